//! `rooms`, `delete` and `backup`, beside a running server.

use std::cell::Cell;
use std::fs;
use std::path::Path;

pub use parlor_tests::command;
use parlor_tests::{Database, Server, Socket};
use serde_json::json;
use tempfile::TempDir;

use super::{code, metric, poll};
use crate::{bare, chat};

/// Stops the server, and starts it on a new data folder that holds only this file.
pub async fn restore(server: &mut Server, backup: &Path) {
    server.kill().await;
    fs::remove_dir_all(server.data()).unwrap();
    fs::create_dir(server.data()).unwrap();
    fs::write(Database::file(&server.data()), fs::read(backup).unwrap()).unwrap();
    server.revive().await;
}

#[tokio::test]
async fn listing_and_backing_up_write_nothing_to_the_data() {
    let (mut server, folder) = (Server::start().await, TempDir::new().unwrap());
    let (bingo, go) = (
        Socket::create(&server, bare("bingo")).await,
        Socket::create(&server, bare("go")).await,
    );
    for is_running in [true, false] {
        if is_running {
            poll(async || Database::is_settled(&server.data())).await;
        } else {
            Socket::create(&server, bare("nim")).await;
            server.kill().await;
        }
        let before = Database::bytes(&server.data());
        let list = command(&server.data(), &["rooms"]).await.unwrap();
        assert!(
            list.contains(&format!("{}  bingo", code(&bingo)))
                && list.contains(&format!("{}  go", code(&go)))
        );
        let key = bingo.you["desk"]["key"].as_str().unwrap();
        assert!(
            !list.contains(key)
                && command(&server.data(), &["rooms", "--keys"])
                    .await
                    .unwrap()
                    .contains(key)
        );
        let file = folder.path().join(is_running.to_string());
        command(&server.data(), &["backup", file.to_str().unwrap()])
            .await
            .unwrap();
        assert!(Database::bytes(&server.data()) == before);
    }
}

#[tokio::test]
async fn a_deleted_room_is_dropped_by_the_running_server_and_nothing_brings_it_back() {
    let mut server = Server::start_with(&["--metrics"]).await;
    let create = json!({"type": "create", "id": "same", "name": "Aki", "game": bare("bingo")});
    let mut host = Socket::hello(&server).await.entering(create.clone()).await;
    let mut guest = host.guest(&server, "Bo").await;
    let mut other = Socket::create(&server, bare("bingo")).await;
    let games = host.ask(bare("my_games")).await;
    assert_eq!(games["games"][0]["room"], host.room);

    command(&server.data(), &["delete", &code(&host).to_lowercase()])
        .await
        .unwrap();
    host.until_closed().await;
    guest.until_closed().await;
    poll(async || metric(&server, "rooms_in_memory").await == 1.0).await;
    other.act(chat("still here")).await;

    for _ in 0..2 {
        let mut back = host.twin(&server).await;
        let resume = json!({"type": "join", "room": host.room, "resume": true});
        assert_eq!(back.request(resume).await["code"], "no_such_room");
        assert_eq!(back.request(create.clone()).await["code"], "no_such_room");
        assert_eq!(back.ask(bare("my_games")).await["games"], json!([]));
        server.crash_and_restart().await;
    }
    let list = command(&server.data(), &["rooms"]).await.unwrap();
    assert!(
        list.contains(code(&other)) && !list.contains(code(&host)),
        "{list}"
    );
}

#[tokio::test]
async fn a_join_just_after_a_deletion_is_told_that_the_room_has_gone() {
    let server = Server::start().await;
    let (host, mut late) = (
        Socket::create(&server, bare("bingo")).await,
        Socket::hello(&server).await,
    );
    command(&server.data(), &["delete", code(&host)])
        .await
        .unwrap();
    assert_eq!(
        late.request(json!({"type": "join", "room": host.room, "name": "Bo"}))
            .await["code"],
        "no_such_room"
    );
}

#[tokio::test]
async fn commands_name_what_they_cannot_find() {
    let (server, empty) = (Server::start().await, TempDir::new().unwrap());
    let host = Socket::create(&server, bare("nim")).await;
    assert!(
        command(&server.data(), &["delete", code(&host), "!"])
            .await
            .unwrap_err()
            .contains("room's code")
    );
    command(&server.data(), &["delete", code(&host)])
        .await
        .unwrap();
    assert!(
        command(&server.data(), &["delete", code(&host)])
            .await
            .unwrap_err()
            .contains(code(&host))
    );
    assert!(
        command(empty.path(), &["rooms"])
            .await
            .unwrap_err()
            .contains("--data")
    );
    assert_eq!(fs::read_dir(empty.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn a_backup_made_during_play_restores_all_that_was_acknowledged_before_it() {
    let (mut server, folder) = (
        Server::start_with(&["--no-rate-limits"]).await,
        TempDir::new().unwrap(),
    );
    let file = folder.path().join("backup.db");
    let mut player = Socket::create(
        &server,
        json!({"kind": "nim", "heaps": [1], "last_stone": "wins"}),
    )
    .await;
    let (wins, is_done) = (Cell::new(0), Cell::new(false));
    let take = json!({"kind": "take", "heap": 0, "count": 1, "number": 1});
    let play = async {
        while !is_done.get() {
            player.act(take.clone()).await;
            wins.set(wins.get() + 1);
            player.act(bare("next_round")).await;
        }
    };
    let back_up = async {
        poll(async || wins.get() >= 3).await;
        let before = wins.get();
        command(&server.data(), &["backup", file.to_str().unwrap()])
            .await
            .unwrap();
        is_done.set(true);
        before
    };
    let ((), before) = tokio::join!(play, back_up);
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(&file).unwrap()) & 0o777,
        0o600
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    restore(&mut server, &file).await;
    let mut player = player.resumed(&server).await;
    let restored = player.ask(bare("my_record")).await["nim"][0]["wins"]
        .as_u64()
        .unwrap();
    assert!(
        (before..=wins.get()).contains(&restored),
        "{restored} wins, of {before} to {}",
        wins.get()
    );
    // The log and the record are different tables, and must be of the same moment.
    let is_playing = player.view["phase"] == "playing";
    assert_eq!(player.view["round"], restored + u64::from(is_playing));
    player
        .act(if is_playing { take } else { bare("next_round") })
        .await;
}

#[tokio::test]
async fn a_backup_that_fails_overwrites_nothing_and_leaves_nothing() {
    let (mut server, folder) = (Server::start().await, TempDir::new().unwrap());
    let (data, file) = (server.data(), folder.path().join("backup.db"));
    let back_up = async |file: &Path| command(&data, &["backup", file.to_str().unwrap()]).await;
    back_up(&file).await.unwrap();
    let first = fs::read(&file).unwrap();
    Socket::create(&server, bare("go")).await;
    assert!(back_up(&file).await.unwrap_err().contains("already exists"));
    assert!(fs::read(&file).unwrap() == first);
    assert!(
        back_up(&folder.path().join("absent/backup.db"))
            .await
            .unwrap_err()
            .contains("Cannot write a backup")
    );

    // With its second half corrupted the data still opens, so the copy fails partway.
    server.kill().await;
    fs::remove_dir_all(&data).unwrap();
    fs::create_dir(&data).unwrap();
    let mut spoilt = first.clone();
    spoilt[first.len() / 2..].fill(0xff);
    fs::write(Database::file(&data), spoilt).unwrap();
    assert!(
        back_up(&folder.path().join("second.db"))
            .await
            .unwrap_err()
            .contains("Cannot write a backup")
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
