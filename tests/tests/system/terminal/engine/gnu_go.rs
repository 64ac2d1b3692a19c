//! Games with the real GNU Go.

use std::fs;

use parlor_client::protocol::go::{Action, Color};
use parlor_tests::{Server, User, program};
use serde_json::json;

use super::Opponent;

fn gnugo(seed: u8) -> Option<String> {
    Some(format!(
        "'{}' --mode gtp --level 0 --seed {seed} --never-resign",
        program("gnugo")?.display()
    ))
}

#[tokio::test]
async fn two_gnu_go_engines_finish_and_count_a_game() {
    let (Some(black), Some(white)) = (gnugo(1), gnugo(2)) else {
        return;
    };
    let server = Server::start().await;
    let user = User::new(&server);
    let mut host = user.lines(&["go", "--size", "9", "--color", "black", "--engine", &black]);
    let code = host.room().await;
    let guest = user
        .run(&["join", &code.to_string(), "--engine", &white], "")
        .await;
    assert_eq!(
        (guest.code, host.exit().await.code),
        (0, 0),
        "{}",
        guest.err
    );

    let room = server.client().await.watch(code).await.unwrap();
    let game = room.go().unwrap();
    assert!(game.moves.len() > 20 && game.score.is_some(), "{game:?}");
    // A third GNU Go counts the same moves by itself.
    let mut script = "boardsize 9\nkomi 6.5\n".to_owned();
    for played in &game.moves {
        script += &format!(
            "play {:?} {}\n",
            played.color,
            played.at.map_or("pass".into(), |at| at.to_string())
        );
    }
    let file = user.folder().join("moves");
    fs::write(&file, script + "final_score\n").unwrap();
    let mut referee = tokio::process::Command::new(program("gnugo").unwrap());
    let said = referee
        .args(["--mode", "gtp", "--seed", "1", "--gtp-input"])
        .arg(file)
        .output()
        .await
        .unwrap()
        .stdout;
    assert_eq!(
        String::from_utf8(said)
            .unwrap()
            .split_whitespace()
            .last()
            .unwrap(),
        game.result.unwrap().to_string()
    );
}

#[tokio::test]
async fn gnu_go_plays_either_side_of_a_free_or_fixed_handicap() {
    let Some(engine) = gnugo(1) else { return };
    let server = Server::start().await;
    for (placement, color) in [
        ("free", "white"),
        ("free", "black"),
        ("fixed", "white"),
        ("fixed", "black"),
    ] {
        let ann = Opponent::invite(
            &server,
            json!({"size": 9, "handicap": 3, "placement": placement, "color": color}),
        )
        .await;
        let user = User::new(&server);
        let lines = user.lines(&["join", &ann.code, "--engine", &engine]);
        match (placement, color) {
            (_, "white") => ann.plays("A1").await,
            ("free", _) => {
                for at in ["E5", "C3", "G7"] {
                    ann.plays(at).await;
                }
            }
            _ => {}
        }
        let game = ann.turn().await;
        assert_eq!(
            game.first_board
                .points()
                .filter_map(|at| game.first_board.get(at))
                .collect::<Vec<_>>(),
            [Color::Black; 3]
        );
        assert!(game.moves.last().unwrap().at.is_some());
        ann.does(Action::Resign).await;
        assert_eq!(lines.exit().await.code, 0);
    }
}
