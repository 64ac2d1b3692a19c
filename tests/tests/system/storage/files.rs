//! What is in the data folder's files, after a stop, a quiet moment or a deletion.

use std::fs;
use std::path::Path;

use futures::future::join_all;
use parlor_tests::{Database, Server, Socket};
use serde_json::json;
use tempfile::TempDir;

use crate::operating::commands::command;
use crate::operating::{code, poll};
use crate::{bare, chat};

/// A folder that holds a copy of this one's `parlor.db`, and nothing else.
fn copy_of_database(data: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    fs::copy(Database::file(data), Database::file(copy.path())).unwrap();
    copy
}

async fn assert_whole(copy: &Path, hosts: &[Socket]) {
    command(copy, &["check"]).await.unwrap();
    let list = command(copy, &["rooms"]).await.unwrap();
    assert!(hosts.iter().all(|host| list.contains(code(host))), "{list}");
}

/// All the files directly in the folder, as one text.
fn contents(data: &Path) -> String {
    let files = fs::read_dir(data).unwrap().map(|file| file.unwrap().path());
    let bytes = files.flat_map(|file| fs::read(file).unwrap_or_default());
    String::from_utf8(bytes.filter(u8::is_ascii_graphic).collect()).unwrap()
}

#[cfg(unix)]
#[tokio::test]
async fn after_a_clean_stop_the_database_file_alone_is_whole() {
    let mut server = Server::start_with(&["--no-rate-limits"]).await;
    let mut hosts = Vec::new();
    for _ in 0..10 {
        // Callers keep writing up to the last moment.
        for _ in 0..3 {
            let game = json!({"kind": "bingo", "interval_ms": 100});
            let mut host = Socket::create(&server, game).await;
            host.act(bare("start")).await;
            hosts.push(host);
        }
        server.signal("TERM").await;
        join_all(hosts.iter_mut().map(Socket::until_closed)).await;
        assert!(server.exit().await.success());
        assert_whole(copy_of_database(&server.data()).path(), &hosts).await;
        assert!(!server.data().join("parlor.db-wal").exists());
        server.revive().await;
    }
    assert!(!server.log().contains("ERROR") && !server.log().contains("WARN"));
}

#[tokio::test]
async fn an_idle_server_moves_its_write_ahead_log_into_the_database() {
    let server = Server::start().await;
    let host = Socket::create(&server, bare("go")).await;
    poll(async || Database::is_settled(&server.data())).await;
    assert_whole(copy_of_database(&server.data()).path(), &[host]).await;
}

#[tokio::test]
async fn what_is_deleted_is_gone_from_the_files() {
    let mut server = Server::start_with(&["--no-rate-limits"]).await;
    let mut hosts = join_all((0..100).map(|_| Socket::create(&server, bare("bingo")))).await;
    for line in 0..10 {
        let say = async |host: &mut Socket| {
            let text = format!("secret-of-{} {}", code(host), "x".repeat(line * 40));
            host.act(chat(&text)).await;
        };
        join_all(hosts.iter_mut().map(say)).await;
    }
    let data = server.data();
    let readable = |hosts: &[Socket]| {
        let files = contents(&data);
        let is_there = |host: &&Socket| files.contains(&format!("secret-of-{}", code(host)));
        hosts.iter().filter(is_there).count()
    };
    let delete = async |hosts: &[Socket]| {
        let words: Vec<_> = ["delete"]
            .into_iter()
            .chain(hosts.iter().map(code))
            .collect();
        command(&data, &words).await.unwrap();
    };

    delete(&hosts[..50]).await;
    poll(async || readable(&hosts[..50]) == 0).await;
    assert_eq!(readable(&hosts[50..]), 50);

    // The first deletion moved these rooms' rows, and must have left no copies behind.
    server.kill().await;
    delete(&hosts[50..90]).await;
    assert_eq!(readable(&hosts[..90]), 0);
    assert_whole(&data, &hosts[90..]).await;
}

#[tokio::test]
async fn what_expires_is_gone_from_the_files() {
    let server = Server::start_with(&["--keep", "3s"]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    host.act(chat("a-secret")).await;
    // The text may be moving from one file to another as they are read.
    poll(async || contents(&server.data()).contains("a-secret")).await;
    host.until_closed().await;
    poll(async || !contents(&server.data()).contains("a-secret")).await;
}
