//! Data that a release wrote. The rooms in each fixture are those of `release/format_N`.

use parlor_tests::stored::{KEEP_ALL, assert_plays_on, fixture, rooms};
use parlor_tests::{Database, Server, Socket};
use tempfile::TempDir;

use crate::bare;
use crate::operating::commands::{command, restore};

async fn assert_opens_whole(format: &str) {
    let mut server = Server::start_with(&[&KEEP_ALL[..], &["--no-rate-limits"]].concat()).await;
    restore(&mut server, &fixture(&format!("{format}.db"))).await;
    let notes = format!("{format}.json");
    let list = command(&server.data(), &["rooms"]).await.unwrap();
    for room in rooms(&notes) {
        assert!(list.contains(room["code"].as_str().unwrap()), "{list}");
    }
    assert_plays_on(&server, &notes).await;
    command(&server.data(), &["check"]).await.unwrap();
}

#[tokio::test]
async fn data_of_format_1_opens_whole_and_play_goes_on() {
    assert_opens_whole("format-1").await;
}

#[tokio::test]
async fn data_of_format_2_opens_whole_and_play_goes_on() {
    assert_opens_whole("format-2").await;
}

#[tokio::test]
async fn a_newer_format_is_refused_with_its_bytes_untouched() {
    let (mut server, folder) = (Server::start().await, TempDir::new().unwrap());
    let host = Socket::create(&server, bare("bingo")).await;
    server.kill().await;
    Database::open(&server.data()).set_format(1000);
    let (before, backup) = (
        Database::bytes(&server.data()),
        folder.path().join("backup.db"),
    );
    for words in [
        &[][..],
        &["rooms"],
        &["delete", host.room.as_str().unwrap()],
        &["backup", backup.to_str().unwrap()],
    ] {
        let said = command(&server.data(), words).await.unwrap_err();
        assert!(
            said.contains("newer Parlor") && said.contains("1000"),
            "{said}"
        );
        assert!(
            Database::bytes(&server.data()) == before,
            "{words:?} changed the data"
        );
    }
}
