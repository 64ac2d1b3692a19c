//! The Python programs that the manual prints, run as printed.

use std::fs;
use std::path::Path;
use std::process::Output;

use parlor_tests::{Server, Socket, python, soon};
use serde_json::json;
use tokio::process::Command;

use crate::bare;

/// Runs the first Python block of a page of the manual.
async fn run(python: &Path, page: &str, argument: &str) -> Output {
    let page = fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../docs")
            .join(page),
    )
    .unwrap();
    let (program, _) = page
        .split_once("```python\n")
        .unwrap()
        .1
        .split_once("```")
        .unwrap();
    let mut command = Command::new(python);
    // websockets would go through a proxy that the environment names, even to loopback.
    command
        .args(["-c", program, argument])
        .env("no_proxy", "*")
        .kill_on_drop(true);
    soon(command.output()).await.unwrap()
}

#[tokio::test]
async fn the_manuals_client_wins_a_game_of_nim() {
    let Some(python) = python("websockets") else {
        return;
    };
    let server = Server::start().await;
    let output = run(
        &python,
        "protocol.md",
        &format!("ws://{}/ws", server.address()),
    )
    .await;
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed.lines().last(), Some("The player won."));

    let join = json!({"type": "join", "room": printed.split_whitespace().nth(1), "watch": true});
    let view = Socket::hello(&server).await.entering(join).await.view;
    assert_eq!(
        (&view["heaps"], &view["winner"]),
        (&json!([0, 0, 0]), &json!("player"))
    );
}

#[tokio::test]
async fn the_manuals_checker_passes_a_real_proof_and_fails_an_altered_one() {
    let Some(python) = python("websockets") else {
        return;
    };
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "variant": "30"})).await;
    let mut guest = host.guest(&server, "Bo").await;
    host.act(json!({"kind": "start", "phrase": "Zoë says \"owl\" 🦉"}))
        .await;
    for _ in 0..30 {
        host.act(bare("call")).await;
    }
    guest
        .act(json!({"kind": "claim", "card": guest.you["cards"][0]["serial"]}))
        .await;
    let proof = guest.ask(json!({"kind": "proof", "round": 1})).await["proof"].take();

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof.json");
    fs::write(&file, proof.to_string()).unwrap();
    let output = run(&python, "fair-draws.md", file.to_str().unwrap()).await;
    assert!(
        output.status.success() && output.stdout.starts_with(b"The proof holds."),
        "{output:?}"
    );

    for (place, wrong, fails_at) in [
        ("/secret", json!("0".repeat(64)), "commitment"),
        ("/cards/0/serial", json!(999_999), "seal"),
        ("/phrase", json!("another"), "calls"),
        ("/winners/0/calls", json!(8), "winners"),
        ("/winners", json!([]), "receipt"),
    ] {
        let mut altered = proof.clone();
        *altered.pointer_mut(place).unwrap() = wrong;
        fs::write(&file, altered.to_string()).unwrap();
        let output = run(&python, "fair-draws.md", file.to_str().unwrap()).await;
        assert!(!output.status.success(), "{place}");
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).trim(),
            format!("The proof fails at: {fails_at}")
        );
    }
}

#[tokio::test]
async fn the_manuals_checker_follows_wild_numbers_and_jackpots() {
    let Some(python) = python("websockets") else {
        return;
    };
    let server = Server::start().await;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof.json");
    for wild in ["odd", "even", "odd_or_even", "last_digit"] {
        let prizes = json!([{"pattern": "blackout", "jackpot": {"calls": 30}}]);
        let game = json!({"kind": "bingo", "variant": "30", "wild": wild, "prizes": prizes});
        let mut host = Socket::create(&server, game).await;
        let mut guest = host.guest(&server, "Bo").await;
        host.act(bare("start")).await;
        let call = json!({"type": "act", "action": bare("call")});
        while host.request(call.clone()).await["type"] == "ok" {}
        guest.act(json!({"kind": "claim", "card": 1})).await;
        let mut proof = guest.ask(json!({"kind": "proof", "round": 1})).await["proof"].take();
        for said in ["", "The proof fails at: winners"] {
            fs::write(&file, proof.to_string()).unwrap();
            let output = run(&python, "fair-draws.md", file.to_str().unwrap()).await;
            assert_eq!(String::from_utf8_lossy(&output.stderr).trim(), said);
            proof["winners"][0]["jackpot"] = json!(false);
        }
    }
}

#[tokio::test]
async fn the_manuals_checker_follows_the_patterns_that_depend_on_a_ticket() {
    let Some(python) = python("websockets") else {
        return;
    };
    let server = Server::start().await;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof.json");
    for pattern in ["early_five", "four_corners"] {
        let game = json!({"kind": "bingo", "variant": "90", "prizes": [{"pattern": pattern}]});
        let mut host = Socket::create(&server, game).await;
        let mut guest = host.guest(&server, "Bo").await;
        host.act(bare("start")).await;
        let claim = json!({"type": "act", "action": {"kind": "claim", "card": 1}});
        while guest.request(claim.clone()).await["type"] != "ok" {
            host.act(bare("call")).await;
        }
        let mut proof = guest.ask(json!({"kind": "proof", "round": 1})).await["proof"].take();
        for said in ["", "The proof fails at: winners"] {
            fs::write(&file, proof.to_string()).unwrap();
            let output = run(&python, "fair-draws.md", file.to_str().unwrap()).await;
            assert_eq!(String::from_utf8_lossy(&output.stderr).trim(), said);
            let calls = proof["calls"].as_array().unwrap().len();
            proof["winners"][0]["calls"] = json!(calls - 1);
        }
    }
}
