//! Nim, played to its end.

use parlor_tests::{Server, Socket, User};
use serde_json::json;

#[tokio::test]
async fn nim_is_won_by_keys_then_lost_by_mouse() {
    let server = Server::start().await;
    let user = User::new(&server);
    let Some(term) = user
        .terminal(&["nim", "--heaps", "1,4", "--level", "perfect"])
        .await
    else {
        return;
    };
    term.until("Your turn.").await;
    assert!(term.has_color().await);
    term.keys(&["Down", "3", "Left"]).await;
    term.until("Take 4 from heap 2?").await;
    term.keys(&["Enter"]).await;
    term.until("You won.").await;

    term.click_on("[ Play again ]").await;
    let (column, row) = term.find("●  ●  ●").await;
    term.click(column + 3, row).await;
    term.until("You took 3 from heap 2.").await;
    term.until("The computer took").await;
    term.keys(&["Enter"]).await;
    term.until("The computer won.").await;
    term.until("Coach: at move 1").await;
}

#[tokio::test]
async fn a_script_is_answered_in_order_and_told_of_refusals() {
    let server = Server::start().await;
    let (user, game) = (User::new(&server), ["nim", "--heaps", "1,4"]);
    let ran = user
        .run(&game, "wait\nhint\ntake 4 from 2\nwait end\n")
        .await;
    let end = "Coach: take 4 from heap 2.\nYou took 4 from heap 2.\nThe computer took 1 from heap 1.\nYou won.\n";
    assert!(ran.code == 0 && ran.out.ends_with(end), "{ran:?}");
    assert!(user.run(&["games"], "").await.out.contains("Nim    won"));

    let ran = user
        .run(
            &game,
            &format!("take 9 from 1\ndance\n{}\nresign", "x".repeat(40_000)),
        )
        .await;
    assert_eq!(
        (ran.code, ran.err.matches("Cannot: ").count()),
        (1, 3),
        "{ran:?}"
    );
    assert!(ran.out.contains("The computer won."));
}

#[tokio::test]
async fn two_terminals_play_each_other_and_swap_for_the_rematch() {
    let server = Server::start().await;
    let (aki, bo) = (User::new(&server), User::new(&server));
    let mut first = aki.lines(&["nim", "--players", "2", "--heaps", "3", "--name", "Aki"]);
    let room = first.room().await;
    first.until("Waiting for someone").await;
    let Some(second) = bo.terminal(&["join", room.as_str(), "--name", "Bo"]).await else {
        return;
    };
    second.until("Aki is to move.").await;
    first.until("Bo has taken the other seat.").await;
    first.send("take 1").await;
    second.until("Your turn.").await;
    second.keys(&["Enter"]).await;
    first.until("Bo took 1 from heap 1.").await;
    first.send("take 1").await;
    first.until("Bo won.").await;
    first
        .until("at move 1, with 3, taking 2 from heap 1 would have won.")
        .await;
    second.until("You won.").await;
    second.keys(&["n"]).await;
    first.until("Bo is to move.").await;

    let at_one_screen = ["nim", "--shared-screen", "--heaps", "2"];
    let ran = aki.run(&at_one_screen, "take 1\ntake 1\n").await;
    let end = "Player 2 is to move.\nPlayer 2 took 1 from heap 1.\nPlayer 1 won.\n";
    assert!(ran.code == 0 && ran.out.ends_with(end), "{ran:?}");
}

#[tokio::test]
async fn the_coach_gives_no_hope_where_there_is_none() {
    let server = Server::start().await;
    let user = User::new(&server);
    for (heaps, level, words) in [
        ("1", "classic", "neither side has any choice"),
        ("2,2", "perfect", "makes no mistake"),
        ("2,2", "easy", "hope for a slip"),
    ] {
        let ran = user
            .run(&["nim", "--heaps", heaps, "--level", level], "hint\n")
            .await;
        assert!(ran.out.contains(words), "{ran:?}");
    }
}

#[tokio::test]
async fn a_terminal_joins_a_group_and_goes_to_its_challenge() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "group"})).await;
    let user = User::new(&server);
    let mut pupil = user.lines(&["join", host.room.as_str().unwrap(), "--name", "Bo"]);
    pupil.until("Waiting for the organiser").await;
    host.start_round(json!({"kind": "nim", "challenge": 2}), "computer")
        .await;
    assert!(
        pupil
            .until("Round 1")
            .await
            .contains("you play the computer.")
    );
    pupil.send("play\ntake 1").await;
    pupil.until("Nim, challenge 2.").await;
    host.overview_when(|it| it["people"][0]["attempts"] == 1)
        .await;
}
