//! Data that an earlier version wrote. `make_fixture.rs` made the fixture, and says what is in it.

use parlor_tests::stored::{KEEP_ALL, assert_plays_on, fixture, rooms};
use parlor_tests::{Database, Server, Socket};
use tempfile::TempDir;

use crate::bare;
use crate::operating::commands::{command, restore};

#[tokio::test]
async fn data_of_format_1_opens_whole_and_play_goes_on() {
    let mut server = Server::start_with(&KEEP_ALL).await;
    restore(&mut server, &fixture("format-1.db")).await;
    assert_eq!(
        command(&server.data(), &["rooms"])
            .await
            .unwrap()
            .lines()
            .count(),
        1 + rooms("format-1.json").len()
    );
    assert_plays_on(&server, "format-1.json").await;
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
