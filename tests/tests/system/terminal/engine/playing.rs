//! What an engine is told, and which of its answers are played.

use std::io::Write;

use parlor_client::protocol::go::{Action, Color, Margin, Outcome};
use parlor_tests::{Server, User};
use serde_json::json;

use super::Opponent;
use super::fake::{SlowAnswers, engine_log, fake_engine, noisy_engine};

#[tokio::test]
async fn engine_is_told_the_terms_and_the_position_again_after_an_undo() {
    let server = Server::start().await;
    let clock = json!({"kind": "byo_yomi", "main_ms": 600_000, "period_ms": 30_000, "periods": 5});
    let start = json!({
        "board": ["....", ".O..", "....", "X..."], "moves": [{"color": "white", "at": "D4"}],
    });
    let ann = Opponent::invite(
        &server,
        json!({"rules": "aga", "color": "black", "clock": clock, "start": start}),
    )
    .await;
    let user = User::new(&server);
    let lines = user.lines(&[
        "join",
        &ann.code,
        "--engine",
        &fake_engine(&user, "'' c3 resign"),
    ]);
    ann.plays("B2").await;
    ann.turn().await;
    ann.does(Action::RequestUndo).await;
    ann.sees(|game| game.moves.len() == 1).await;
    ann.does(Action::RequestPause).await;
    ann.sees(|game| game.paused).await;
    ann.does(Action::CancelPause).await;
    ann.plays("C2").await;
    assert_eq!(lines.exit().await.code, 0);
    let game = ann.sees(|game| game.result.is_some()).await;
    assert_eq!(
        game.result,
        Some(Outcome::Win(Color::Black, Margin::Resignation))
    );

    let log = engine_log(&user, "log");
    let (times, commands): (Vec<_>, Vec<_>) = log
        .lines()
        .partition(|line| line.starts_with("time_left white "));
    let start = "clear_board, play black A1, play white B3, play white D4";
    let expected = format!(
        "list_commands, boardsize 4, kgs-rules aga, komi 7.5, kgs-time_settings byoyomi 600 30 5, \
         {start}, play black B2, genmove white, {start}, play black C2, genmove white, quit"
    );
    assert_eq!((commands.join(", "), times.len()), (expected, 2));
}

#[tokio::test]
async fn move_for_a_position_that_was_undone_is_dropped() {
    let server = Server::start().await;
    let ann = Opponent::invite(&server, json!({"size": 9, "color": "black"})).await;
    let user = User::new(&server);
    let answers = SlowAnswers::new(&user);
    let _lines = user.lines(&[
        "join",
        &ann.code,
        "--engine",
        &fake_engine(&user, "'' slow G7"),
    ]);
    ann.plays("C3").await;
    let mut thought = answers.once_thinking().await;
    ann.does(Action::RequestUndo).await;
    ann.plays("D4").await;
    thought.write_all(b"A1\n").unwrap();
    assert_eq!(ann.turn().await.moves[1].at, "G7".parse().ok());
}

#[tokio::test]
async fn engine_that_prints_stray_lines_plays_and_counts() {
    let server = Server::start().await;
    for (dead, marked) in [("''", 0), ("A6", 1)] {
        let ann = Opponent::invite(&server, json!({"size": 9, "color": "black"})).await;
        let user = User::new(&server);
        let engine = noisy_engine(&user, &format!("{dead} G7"));
        let lines = user.lines(&["join", &ann.code, "--engine", &engine]);
        ann.plays("A6").await;
        assert_eq!(ann.turn().await.moves[1].at, "G7".parse().ok());
        ann.plays("pass").await;
        let dead = ann.sees(|game| game.accepted.white).await.dead;
        assert_eq!(dead.len(), marked);
        ann.does(Action::AcceptScore { dead }).await;
        assert_eq!(lines.exit().await.code, 0);
    }
}
