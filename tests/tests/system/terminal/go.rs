//! Go in the terminal program, on the full screen and in plain lines.

use parlor_client::Client;
use parlor_client::protocol::go::{Action, Color, Phase, Question};
use parlor_tests::{Server, User, soon};

/// Waits for the game to have so many moves, and plays the next.
async fn reply(client: &Client, after: usize, at: &str) {
    soon(client.until(|room| room.go().unwrap().moves.len() == after))
        .await
        .unwrap();
    client
        .act(Action::Play {
            at: at.parse().unwrap(),
            number: after + 1,
        })
        .await
        .unwrap();
}

#[tokio::test]
async fn two_terminals_play_through_an_undo_and_a_disputed_count() {
    let server = Server::start().await;
    let (ann, ben) = (User::new(&server), User::new(&server));
    let create = [
        "go",
        "--name",
        "Ann",
        "--size",
        "7",
        "--color",
        "black",
        "--clock",
        "10m+5x30s",
    ];
    let Some(black) = ann.terminal(&create).await else {
        return;
    };
    let code = black.room().await.to_string();
    let Some(white) = ben.terminal(&["join", &code, "--name", "Ben"]).await else {
        return;
    };
    white.until("10:00 +5x30s").await;
    black.until("Your turn.").await;

    black.keys(&["Left", "Up", "Enter"]).await;
    white.until("1. Black plays C5.").await;
    black.until("1. Black plays C5.").await;
    black.until(" 9:").await;
    black.keys(&["u"]).await;
    white.until("[Accept]").await;
    white.click_on("[Accept]").await;
    black.until("1 move taken back.").await;

    // Two walls. White clicks, finding each point by its coordinates.
    let (left, top) = white.find("A   B   C").await;
    let cell = |column: u16, row: u16| (left + 4 * column, top + 1 + 2 * (7 - row));
    for row in 1..=7 {
        black.keys(&["D", &row.to_string(), "Enter"]).await;
        white.until(&format!("Black plays D{row}.")).await;
        white.click(cell(4, row).0, cell(4, row).1).await;
        black.until(&format!("White plays E{row}.")).await;
    }
    black.keys(&["p"]).await;
    black.until("Pass your turn?").await;
    black.keys(&["y"]).await;
    white.until("15. Black passes.").await;
    white.command("b4").await;
    black.until("White plays B4.").await;
    black.keys(&["p", "y"]).await;
    white.until("17. Black passes.").await;
    white.keys(&["p", "y"]).await;

    black.until("Black leads by 1.5").await;
    black.keys(&["y"]).await;
    white.until("Black accepts the score.").await;
    white.click(cell(1, 4).0, cell(1, 4).1).await;
    black.until("White leads by 20.5").await;
    black.click_on("[Resume play]").await;
    black.until("Your turn.").await;
    black.keys(&["p", "y"]).await;
    white.until("19. Black passes.").await;
    white.keys(&["p", "y"]).await;
    for player in [&black, &white] {
        player.until("Counting:").await;
    }
    black.command("dead b4").await;
    black.until("Black leads by 1.5").await;
    black.command("neutral g1 all").await;
    white.until("Black leads by 15.5").await;
    white.command("count f2 all").await;
    black.until("Black leads by 1.5").await;
    white.click(cell(0, 1).0, cell(0, 1).1).await;
    black.until("Marked nobody's: A1.").await;
    black.command("count a1").await;
    for player in [&black, &white] {
        player.until("Marked territory: A1.").await;
    }
    black.click_on("[Accept score]").await;
    white.until("accepts\n").await;
    white.click_on("[Accept score]").await;
    for player in [&black, &white] {
        let screen = player.until("Black wins by 1.5 points.").await;
        assert!(screen.contains("total          22   20.5"), "{screen}");
    }

    black.keys(&["m"]).await;
    white.until("offers a rematch").await;
    white.keys(&["m"]).await;
    white.until("Your turn.").await;
    black.until("Black to play.").await;
}

#[tokio::test]
async fn full_board_fits_and_a_larger_one_scrolls() {
    let server = Server::start().await;
    let user = User::new(&server);
    let Some(term) = user
        .terminal(&["go", "--shared-screen", "--clock", "10m+25/5m"])
        .await
    else {
        return;
    };
    let screen = term.until("10:00 +25/5m").await;
    assert_eq!(
        screen
            .matches("A B C D E F G H J K L M N O P Q R S T")
            .count(),
        2,
        "{screen}"
    );
    assert!(
        (1..=19).all(|row| screen.contains(&format!("\n{row:>2} · "))),
        "{screen}"
    );

    let Some(term) = user
        .terminal(&["go", "--shared-screen", "--size", "25"])
        .await
    else {
        return;
    };
    assert!(!term.until("▼").await.contains("\n 1 "));
    term.keys(&["Down"; 12]).await;
    term.until("\n 1 ").await;
    term.keys(&["Enter"]).await;
    term.until("Black plays N1.").await;
}

#[tokio::test]
async fn plain_lines_tell_of_handicap_requests_and_captures() {
    let server = Server::start().await;
    let user = User::new(&server);
    let mut black = user.lines(&[
        "go",
        "--size",
        "9",
        "--color",
        "black",
        "--handicap",
        "2",
        "--placement",
        "free",
        "--clock",
        "1h+10s",
    ]);
    let mut white = server.client().await;
    white.join(black.room().await, "Ben").await.unwrap();
    black.until("You have 2 handicap stones to place.").await;
    black.send("a2").await;
    black.send("play E5").await;
    black.until("Black places a handicap stone at E5.").await;
    soon(white.until(|room| room.go().unwrap().to_play == Color::White))
        .await
        .unwrap();
    reply(&white, 0, "A1").await;
    black.until("Your turn. Time: ").await;
    black.send("b1").await;
    black.until("2. Black plays B1 and captures A1.").await;

    black.send("undo").await;
    black.send("withdraw").await;
    black.until("The request to undo is dropped.").await;
    // The answer comes after every earlier event, so White acts on the game as it is.
    white.ask(Question::Sgf).await.unwrap();
    white.act(Action::RequestPause).await.unwrap();
    black.until("Type accept or decline.").await;
    black.send("accept").await;
    black.until("The game is paused.").await;
    black.send("resume").await;
    black.until("The pause is over.").await;
    black.send("board").await;
    black.until(" 1 .(X). . .").await;
    black.send("resign").await;
    black.until("Game over. White wins by resignation.").await;
    soon(white.until(|room| room.go().unwrap().phase == Phase::Finished))
        .await
        .unwrap();
    assert_eq!(black.finish().await.code, 0);
}

#[tokio::test]
async fn script_counts_a_game_and_saves_it_over_no_file() {
    let server = Server::start().await;
    let user = User::new(&server);
    let file = user.folder().join("Game.sgf");
    let script = format!(
        "c3\nsave {0}\npass\npass\nalive c3\naccept\nsave {0}\n",
        file.display()
    );
    let ran = user
        .run(
            &["go", "--size", "5", "--rules", "chinese", "--shared-screen"],
            &script,
        )
        .await;
    assert!(
        ran.out
            .contains("Black has 25 points: territory 24, stones 1."),
        "{}",
        ran.out
    );
    assert!(
        ran.out.contains("Black wins by 17.5 points."),
        "{}",
        ran.out
    );
    assert!(ran.err.contains("already exists"), "{}", ran.err);
    assert_eq!(ran.code, 1);
    let sgf = std::fs::read_to_string(file).unwrap();
    assert!(sgf.contains("B[cc]") && !sgf.contains("RE["), "{sgf}");
}

#[tokio::test]
async fn bad_settings_are_explained() {
    let server = Server::start().await;
    let user = User::new(&server);
    for (flag, value, why) in [
        ("--clock", "10", "5m+10s (Fischer)"),
        ("--komi", "6.3", "half points"),
        ("--rules", "ing", "tromp-taylor"),
    ] {
        let ran = user.run(&["go", flag, value], "").await;
        assert!(ran.code == 2 && ran.err.contains(why), "{}", ran.err);
    }
}
