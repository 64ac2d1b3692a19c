//! Corrupted records in the store.

use std::fs;
use std::path::Path;

use parlor_tests::{Database, Server, Socket};
use serde_json::json;
use tempfile::TempDir;

use crate::go::{play, seated};
use crate::operating::commands::command;
use crate::operating::{code, poll};
use crate::{bare, chat};

/// Each statement corrupts the room named `?1`.
const DAMAGE: [&str; 11] = [
    "UPDATE log SET batch = replace(batch, 'D4', 'D5') WHERE room = ?1",
    "UPDATE log SET batch = (SELECT batch FROM log WHERE room = ?1 AND position = 3),
         checksum = (SELECT checksum FROM log WHERE room = ?1 AND position = 3)
     WHERE room = ?1 AND position = 4",
    "UPDATE rooms SET head = head - 1 WHERE code = ?1",
    "UPDATE log SET batch = 'garbage' WHERE room = ?1 AND position = 1",
    "UPDATE log SET batch = substr(batch, 1, 30) WHERE room = ?1 AND position = 3",
    "UPDATE log SET batch = x'fffe00' WHERE room = ?1 AND position = 3",
    "UPDATE log SET batch = replace(batch, 'played', 'danced') WHERE room = ?1 AND position = 3",
    "DELETE FROM log WHERE room = ?1 AND position = 3",
    "DELETE FROM log WHERE id = (SELECT last FROM rooms WHERE code = ?1)",
    "DELETE FROM log WHERE room = ?1",
    "UPDATE rooms SET kind = 'chess' WHERE code = ?1",
];

#[tokio::test]
async fn a_damaged_record_costs_only_its_room() {
    let mut server = Server::start().await;
    let mut games = Vec::new();
    for _ in 0..=DAMAGE.len() {
        let mut seats = seated(&server, json!({})).await;
        play(&mut seats, "C3 B2 D4").await;
        games.push(seats);
    }
    let [black, white] = games.pop().unwrap();
    let data = server.data();
    command(&data, &["check"]).await.unwrap();
    server.kill().await;
    for ([black, _], damage) in games.iter().zip(DAMAGE) {
        assert!(
            server
                .database()
                .execute(damage, [black.room.as_str()])
                .unwrap()
                > 0
        );
    }
    server.revive().await;

    for ([black, _], damage) in games.iter().zip(DAMAGE) {
        let mut back = black.twin(&server).await;
        let answer = back
            .request(json!({"type": "join", "room": black.room, "name": "Aki"}))
            .await;
        assert_eq!(answer["code"], "room_damaged", "{damage}");
        assert!(
            answer["message"].as_str().unwrap().contains("damaged"),
            "{answer}"
        );
        back.entering(json!({"type": "create", "name": "Aki", "game": bare("nim")}))
            .await;
    }
    let mut seats = [black.resumed(&server).await, white.resumed(&server).await];
    assert_eq!(seats[0].view, black.view);
    play(&mut seats, "A1").await;
    assert_eq!(server.status_of("/healthz").await, 200);
    assert!(server.log().contains("the room is damaged"));

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("backup.db");
    let back_up = ["backup", file.to_str().unwrap(), "--allow-damaged"];
    let damaged: Vec<_> = games.iter().map(|[black, _]| code(black)).collect();
    for said in [
        command(&data, &["check"]).await.unwrap_err(),
        command(&data, &back_up[..2]).await.unwrap_err(),
        command(&data, &back_up).await.unwrap(),
    ] {
        assert!(damaged.iter().all(|code| said.contains(code)), "{said}");
        assert!(!said.contains(code(&black)), "{said}");
    }

    // Even where a chain of batches is broken, none of it is left.
    assert!(!server.stored_lines(damaged[0]).is_empty());
    command(&data, &[&["delete"], &damaged[..]].concat())
        .await
        .unwrap();
    command(&data, &["check"]).await.unwrap();
    poll(async || {
        damaged
            .iter()
            .all(|code| server.stored_lines(code).is_empty())
    })
    .await;
}

/// A stopped server with one room that has a checkpoint, in which a letter is then changed.
async fn with_damaged_checkpoint(game: &str) -> (Server, Socket) {
    let mut server = Server::start_with(&["--no-rate-limits", "--max-chat", "50000"]).await;
    let mut host = Socket::create(&server, bare(game)).await;
    while Database::open(&server.data()).checkpoints() == 0 {
        host.act(chat(&"a".repeat(50_000))).await;
    }
    server.kill().await;
    let damage = "UPDATE checkpoints SET state = replace(state, 'Aki', 'Abi')";
    assert_eq!(server.database().execute(damage, []), Ok(1));
    (server, host)
}

#[tokio::test]
async fn a_damaged_checkpoint_costs_nothing() {
    let (mut server, host) = with_damaged_checkpoint("go").await;
    command(&server.data(), &["check"]).await.unwrap();
    server.revive().await;
    let mut back = host.resumed(&server).await;
    assert!((back.seq, &back.view) == (host.seq, &host.view));
    back.act(chat("Again")).await;
}

#[tokio::test]
async fn a_damaged_snapshot_is_found() {
    let (mut server, host) = with_damaged_checkpoint("bingo").await;
    let said = command(&server.data(), &["check"]).await.unwrap_err();
    assert!(said.contains(code(&host)), "{said}");
    server.revive().await;
    let resume = json!({"type": "join", "room": host.room, "resume": true});
    let answer = host.twin(&server).await.request(resume).await;
    assert_eq!(answer["code"], "room_damaged");
}

/// Spoils the header of a page in the middle of the log's table, as a failing disk might.
pub fn damage_a_page(data: &Path) {
    let file = Database::file(data);
    let db = rusqlite::Connection::open(&file).unwrap();
    let leaves = "SELECT pgoffset FROM dbstat WHERE name = 'log' AND pagetype = 'leaf'";
    let mut leaves = db.prepare(leaves).unwrap();
    let offsets = leaves.query_map([], |row| row.get(0)).unwrap();
    let offsets: Vec<usize> = offsets.map(Result::unwrap).collect();
    let mut bytes = fs::read(&file).unwrap();
    bytes[offsets[offsets.len() / 2]] = 0x77;
    fs::write(file, bytes).unwrap();
}

#[cfg(unix)]
#[tokio::test]
async fn a_damaged_page_stops_neither_erasing_nor_backups_and_can_be_mended() {
    let mut server = Server::start_with(&["--no-rate-limits", "--backups", "0"]).await;
    let mut hosts = Vec::new();
    for _ in 0..5 {
        let mut host = Socket::create(&server, bare("bingo")).await;
        for _ in 0..40 {
            host.act(chat(&"a".repeat(500))).await;
        }
        hosts.push(host);
    }
    server.signal("TERM").await;
    server.exit().await;
    let data = server.data();
    damage_a_page(&data);
    let said = command(&data, &["check"]).await.unwrap_err();
    assert!(
        said.contains(code(&hosts[2])) && said.contains("the file"),
        "{said}"
    );

    server.revive().await;
    let is_erased = || {
        let files = Database::bytes(&data).concat();
        let player = hosts[0].player.as_str().unwrap();
        !String::from_utf8_lossy(&files).contains(player)
    };
    assert!(!is_erased());
    let delete = ["delete", code(&hosts[2]), code(&hosts[0])];
    command(&data, &delete).await.unwrap();
    poll(async || is_erased()).await;

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("backup.db");
    server.kill().await;
    for name in ["backup", "restore"] {
        let words = [name, file.to_str().unwrap(), "--allow-damaged"];
        command(&data, &words).await.unwrap();
    }
    command(&data, &["check"]).await.unwrap();
    server.revive().await;
    for host in [&hosts[1], &hosts[3], &hosts[4]] {
        assert_eq!(host.resumed(&server).await.view, host.view);
    }
}
