//! An engine's part in the count.

use parlor_client::protocol::go::Action;
use parlor_tests::{Server, User};
use serde_json::{Value, json};

use super::Opponent;
use super::fake::{engine_log, fake_engine};

/// Two living groups.
fn settled(rules: &str) -> Value {
    let board = [".XXOO.", "XXXOOO", ".XXOO.", "XXXOOO", ".XXOO.", "XXXOOO"];
    json!({"rules": rules, "color": "black", "start": {"board": board}})
}

#[tokio::test]
async fn disputed_count_is_played_on_once_and_then_follows_the_proposal() {
    let server = Server::start().await;
    let ann = Opponent::invite(&server, settled("chinese")).await;
    let user = User::new(&server);
    let lines = user.lines(&["join", &ann.code, "--engine", &fake_engine(&user, "B2")]);
    ann.plays("pass").await;
    assert_eq!(ann.sees(|game| game.accepted.white).await.dead.len(), 15);
    ann.does(Action::MarkDead {
        at: "B2".parse().unwrap(),
        dead: false,
    })
    .await;
    ann.plays("pass").await;
    assert_eq!(ann.sees(|game| game.accepted.white).await.dead, []);
    // The opponent cannot dictate the result either.
    ann.does(Action::MarkDead {
        at: "E2".parse().unwrap(),
        dead: true,
    })
    .await;
    assert_eq!(ann.sees(|game| game.accepted.white).await.dead, []);
    ann.does(Action::MarkNeutral {
        at: "F2".parse().unwrap(),
        neutral: true,
        region: true,
    })
    .await;
    assert_eq!(
        ann.sees(|game| game.accepted.white)
            .await
            .corrections
            .neutral,
        []
    );
    ann.does(Action::AcceptScore { dead: Vec::new() }).await;
    assert_eq!(lines.exit().await.code, 0);
    assert!(engine_log(&user, "log").contains("kgs-genmove_cleanup white"));
}

#[tokio::test]
async fn under_tromp_taylor_the_engine_cleans_up_and_marks_nothing() {
    let server = Server::start().await;
    let ann = Opponent::invite(&server, settled("tromp_taylor")).await;
    let user = User::new(&server);
    let lines = user.lines(&["join", &ann.code, "--engine", &fake_engine(&user, "B2")]);
    ann.plays("pass").await;
    ann.sees(|game| game.accepted.white).await;
    ann.does(Action::AcceptScore { dead: Vec::new() }).await;
    assert_eq!(lines.exit().await.code, 0);
    let log = engine_log(&user, "log");
    assert!(
        log.contains("kgs-genmove_cleanup white") && !log.contains("final_status_list"),
        "{log}"
    );
}

#[tokio::test]
async fn two_engines_that_disagree_still_finish() {
    let server = Server::start().await;
    let (one, other) = (User::new(&server), User::new(&server));
    let mut host = one.lines(&[
        "go",
        "--size",
        "9",
        "--color",
        "black",
        "--engine",
        &fake_engine(&one, "G7 C3"),
    ]);
    let code = host.room().await;
    let guest = other
        .run(
            &[
                "join",
                &code.to_string(),
                "--engine",
                &fake_engine(&other, "C3 G7"),
            ],
            "",
        )
        .await;
    assert_eq!(
        (guest.code, host.exit().await.code),
        (0, 0),
        "{}",
        guest.err
    );
    let room = server.client().await.watch(code).await.unwrap();
    assert!(room.go().unwrap().score.is_some());
}
