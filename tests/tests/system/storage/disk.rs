//! A disk that takes no more, and a database that another program holds.

use std::fs;
use std::path::Path;
use std::time::Duration;

use parlor_tests::{Server, Socket, program};
use serde_json::{Value, json};
use tokio::process::Command;

use crate::go::{play, seated};
use crate::{bare, chat, length, now};

/// The kernel then fails each of the server's writes past this offset in a file, its standard
/// error's too.
async fn limit_files(prlimit: &Path, server: &Server, bytes: impl ToString) {
    let flags = [
        format!("--pid={}", server.pid()),
        format!("--fsize={}:", bytes.to_string()),
    ];
    assert!(
        Command::new(prlimit)
            .args(flags)
            .status()
            .await
            .unwrap()
            .success()
    );
}

fn saying(text: &str) -> Value {
    json!({"type": "act", "id": text, "action": chat(text)})
}

fn lines(socket: &Socket) -> Vec<&str> {
    socket.view["chat"]
        .as_array()
        .unwrap()
        .iter()
        .map(|line| line["text"].as_str().unwrap())
        .collect()
}

#[tokio::test]
async fn a_full_disk_gives_unavailable_and_play_goes_on_when_it_clears() {
    let Some(prlimit) = program("prlimit") else {
        return;
    };
    let mut server = Server::start().await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    let (mut creator, mut guest) = (Socket::hello(&server).await, Socket::hello(&server).await);
    let mut waiting = [
        (
            &mut black,
            json!({"type": "act", "id": "a", "action": {"kind": "play", "at": "C3", "number": 1}}),
        ),
        (
            &mut creator,
            json!({"type": "create", "id": "b", "name": "Chen", "game": bare("nim")}),
        ),
        (
            &mut guest,
            json!({"type": "join", "id": "c", "name": "Dee", "room": white.room}),
        ),
    ];

    limit_files(&prlimit, &server, 0).await;
    for (socket, request) in &mut waiting {
        assert_eq!(
            socket.request(request.clone()).await["code"],
            "unavailable",
            "{request}"
        );
    }
    // Nobody is told of the move, and the room can still be looked at.
    white.catch_up().await;
    assert_eq!(length(&white.view["moves"]), 0);
    white.assert_current(&server).await;

    limit_files(&prlimit, &server, "unlimited").await;
    for (socket, request) in &mut waiting {
        assert_ne!(
            socket.request(request.clone()).await["type"],
            "error",
            "{request}"
        );
    }
    white.assert_current(&server).await;
    server.crash_and_restart().await;
    assert_eq!(
        white.resumed(&server).await.view["moves"],
        json!([{"color": "black", "at": "C3"}])
    );
    assert_eq!(creator.resumed(&server).await.view, creator.view);
}

#[tokio::test]
async fn a_disk_that_fills_in_the_middle_of_a_write_gives_no_false_ok() {
    let Some(prlimit) = program("prlimit") else {
        return;
    };
    let mut server = Server::start().await;
    let (mut player, mut said) = (Socket::create(&server, bare("nim")).await, Vec::new());
    // No limit is a whole number of pages, so the last write is torn.
    for room_left in [10, 3_000, 9_000, 30_000, 70_000] {
        let written = fs::metadata(server.data().join("parlor.db-wal"))
            .unwrap()
            .len();
        limit_files(&prlimit, &server, written + room_left).await;
        let failed = loop {
            assert!(said.len() < 50, "the disk never filled");
            let text = format!("Line {}", said.len());
            let answer = player.request(saying(&text)).await;
            if answer["type"] != "ok" {
                assert_eq!(answer["code"], "unavailable");
                break text;
            }
            said.push(text);
        };
        server.crash_and_restart().await;
        player = player.resumed(&server).await;
        assert_eq!(lines(&player), said);
        assert_eq!(player.request(saying(&failed)).await["type"], "ok");
        said.push(failed);
    }
    assert!(said.len() > 5, "no write fitted");
}

#[tokio::test]
async fn callers_and_clocks_wait_out_a_full_disk_and_go_on_by_themselves() {
    const MAIN_MS: u64 = 2500;
    let Some(prlimit) = program("prlimit") else {
        return;
    };
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "interval_ms": 200})).await;
    let mut seats = seated(
        &server,
        json!({"clock": {"kind": "absolute", "main_ms": MAIN_MS}}),
    )
    .await;
    host.act(bare("start")).await;
    play(&mut seats, "C3").await;
    let [_, white] = &mut seats;
    let time_up = white.view["time"]["since"].as_u64().unwrap() + MAIN_MS;

    limit_files(&prlimit, &server, 0).await;
    host.refused("unavailable", chat("Hello?")).await;
    let called = length(&host.view["calls"]);
    tokio::time::sleep(Duration::from_millis((time_up + 1).saturating_sub(now()))).await;
    host.refused("unavailable", chat("Hello?")).await;
    white.refused("unavailable", chat("Hello?")).await;
    assert_eq!(
        (length(&host.view["calls"]), &white.view["phase"]),
        (called, &json!("playing"))
    );

    limit_files(&prlimit, &server, "unlimited").await;
    host.until(|host| length(&host.view["calls"]) >= called + 3)
        .await;
    white.until(|white| white.view["phase"] == "finished").await;
    assert_eq!(white.view["result"], "B+T");
    assert!(
        now() >= time_up + MAIN_MS,
        "White was charged for the outage"
    );
    host.assert_current(&server).await;
}

#[tokio::test]
async fn a_database_locked_by_another_program_gives_unavailable_until_it_is_let_go() {
    let server = Server::start().await;
    let mut player = Socket::create(&server, bare("nim")).await;
    let other = server.database();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(player.request(saying("Hello")).await["code"], "unavailable");
    assert_eq!(length(&player.watcher(&server).await.view["chat"]), 0);
    drop(other);
    assert_eq!(player.request(saying("Hello")).await["type"], "ok");
    assert_eq!(lines(&player), ["Hello"]);
    player.assert_current(&server).await;
}
