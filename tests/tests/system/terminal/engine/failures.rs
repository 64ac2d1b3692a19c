//! Engines that fail, and ending one that is thinking.

use std::io::Write;

use parlor_tests::{Server, User, send_signal, soon};
use serde_json::json;

use super::Opponent;
use super::fake::{SlowAnswers, fake_engine, signal};

#[tokio::test]
async fn failing_engine_is_reported_and_ended_and_another_plays_on() {
    let server = Server::start().await;
    let mut ann = Opponent::invite(&server, json!({"size": 9, "color": "black"})).await;
    let user = User::new(&server);
    let mut waiting = user.lines(&["join", &ann.code, "--engine", &fake_engine(&user, "'' G7")]);
    ann.plays("C3").await;
    waiting.until("G7").await;
    assert!(signal(&user, "KILL").await);
    let ran = waiting.exit().await;
    assert!(
        ran.code == 4 && ran.out.contains("The engine has stopped (signal: 9"),
        "{}",
        ran.out
    );

    ann.plays("D4").await;
    let cases = [
        (
            "die",
            "stopped (exit status: 9). It last wrote: \\u{1b}[2Jout of memory",
        ),
        ("C3", "illegal move, C3"),
        ("T19", "illegal move, T19"),
        (
            "banana",
            "`genmove white` makes no sense in GTP: \"banana\"",
        ),
    ];
    for (answer, report) in cases {
        let ran = user
            .run(
                &[
                    "join",
                    &ann.code,
                    "--engine",
                    &fake_engine(&user, &format!("'' {answer}")),
                ],
                "",
            )
            .await;
        assert!(ran.code == 4 && ran.err.contains(report), "{}", ran.err);
        assert!(!signal(&user, "0").await);
    }
    let _lines = user.lines(&["join", &ann.code, "--engine", &fake_engine(&user, "'' F6")]);
    assert_eq!(ann.turn().await.moves[3].at, "F6".parse().ok());

    ann = Opponent::invite(&server, json!({"size": 7})).await;
    let cases = [
        ("'gnugo", 2, "inside a quotation"),
        ("no-such-engine", 4, "could not be started"),
        ("echo hello", 4, "makes no sense"),
        (
            &fake_engine(&user, "''"),
            4,
            "refused `boardsize 7`: \"unacceptable size\"",
        ),
    ];
    for (engine, code, report) in cases {
        let ran = user.run(&["join", &ann.code, "--engine", engine], "").await;
        assert!(ran.code == code && ran.err.contains(report), "{}", ran.err);
    }
}

#[tokio::test]
async fn signal_ends_an_engine_in_the_middle_of_its_thought() {
    let server = Server::start().await;
    let ann = Opponent::invite(&server, json!({"size": 9, "color": "white"})).await;
    let user = User::new(&server);
    let answers = SlowAnswers::new(&user);
    let mut parlor = user.command(&[
        "join",
        &ann.code,
        "--engine",
        &fake_engine(&user, "'' slow"),
    ]);
    let mut parlor = parlor.stdout(std::process::Stdio::null()).spawn().unwrap();
    let mut thought = answers.once_thinking().await;
    assert!(send_signal("TERM", parlor.id().unwrap()).await);
    assert_eq!(soon(parlor.wait()).await.unwrap().code(), Some(143));
    // With no end of line, a living engine would read on for ever.
    soon(async {
        while thought.write_all(b" ").is_ok() {
            tokio::task::yield_now().await;
        }
    })
    .await;
}
