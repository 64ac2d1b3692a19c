//! Daily backups, `restore`, and a folder whose database has gone.

use std::fs;
use std::path::{Path, PathBuf};

use parlor_tests::date::{DAY, ShiftedDate};
use parlor_tests::{Database, Server, Socket};
use tempfile::TempDir;

use crate::operating::commands::command;
use crate::operating::{code, poll};
use crate::{bare, chat, length};

/// The oldest first.
pub fn backups(data: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(data.join("backups")).into_iter().flatten();
    let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|it| it == "db"));
    files.sort();
    files
}

fn names(data: &Path) -> Vec<String> {
    let name = |file: &PathBuf| file.file_name().unwrap().to_str().unwrap().to_owned();
    backups(data).iter().map(name).collect()
}

async fn restore(data: &Path, file: &Path) -> Result<String, String> {
    command(data, &["restore", file.to_str().unwrap()]).await
}

/// A stopped server with one line of chat in its backup, and two in its database.
async fn with_a_backup() -> (Server, Socket, PathBuf) {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    host.act(chat("before")).await;
    server.crash_and_restart().await;
    poll(async || !backups(&server.data()).is_empty()).await;
    host.resumed(&server).await.act(chat("after")).await;
    server.kill().await;
    let backup = backups(&server.data()).remove(0);
    (server, host, backup)
}

async fn chat_lines(server: &mut Server, host: &Socket) -> usize {
    server.revive().await;
    let lines = length(&host.resumed(server).await.view["chat"]);
    server.kill().await;
    lines
}

#[tokio::test]
async fn a_few_daily_backups_are_kept_and_damaged_ones_do_not_push_out_the_last_sound_one() {
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let server = Server::start_dated(&date, &["--backups", "2"]).await;
    let data = server.data();
    Socket::create(&server, bare("bingo")).await;
    let mut day = 0;
    let mut pass_days = async |count| {
        for _ in 0..count {
            let before = backups(&data).pop();
            day += 1;
            date.shift_to(day * DAY);
            poll(async || backups(&data).pop() != before).await;
        }
    };
    pass_days(1).await;
    let own = data.join("backups/mine.txt");
    fs::write(&own, "mine").unwrap();
    pass_days(2).await;
    poll(async || backups(&data).len() == 2).await;
    let sound = names(&data).pop().unwrap();

    let damage = "UPDATE log SET batch = replace(batch, 'Aki', 'Abi')";
    server.database().execute(damage, []).unwrap();
    pass_days(3).await;
    poll(async || backups(&data).len() == 3).await;
    let names = names(&data);
    assert_eq!(names[0], sound);
    assert!(names[1..].iter().all(|name| name.ends_with("-damaged.db")));
    assert!(server.log().contains("parlor-server check") && own.exists());
}

#[tokio::test]
async fn restores_push_out_no_daily_backup_and_an_empty_database_still_does() {
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let mut server = Server::start_dated(&date, &["--backups", "2"]).await;
    let data = server.data();
    let host = Socket::create(&server, bare("bingo")).await;
    date.shift_to(DAY);
    poll(async || backups(&data).len() == 1).await;
    server.kill().await;
    let first = backups(&data).remove(0);
    for _ in 0..3 {
        restore(&data, &first).await.unwrap();
    }
    command(&data, &["delete", code(&host)]).await.unwrap();

    date.shift_to(2 * DAY);
    server.revive().await;
    poll(async || backups(&data).len() == 5).await;
    server.crash_and_restart().await;
    assert!(first.exists());
    date.shift_to(3 * DAY);
    poll(async || backups(&data).len() == 2).await;
}

#[tokio::test]
async fn a_restore_keeps_what_it_replaces() {
    let (mut server, host, backup) = with_a_backup().await;
    let data = server.data();
    let said = restore(&data, &backup).await.unwrap();
    let replaced = backups(&data).pop().unwrap();
    assert!(said.contains(replaced.to_str().unwrap()), "{said}");
    assert_eq!(chat_lines(&mut server, &host).await, 1);

    restore(&data, &replaced).await.unwrap();
    assert_eq!(chat_lines(&mut server, &host).await, 2);
}

#[tokio::test]
async fn a_backup_is_restored_into_a_new_folder() {
    let (_server, host, backup) = with_a_backup().await;
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("new laptop");
    restore(&data, &backup).await.unwrap();
    let list = command(&data, &["rooms"]).await.unwrap();
    assert!(list.contains(code(&host)));
}

#[tokio::test]
async fn a_restore_that_is_refused_changes_nothing() {
    let (mut server, host, backup) = with_a_backup().await;
    let (data, folder) = (server.data(), TempDir::new().unwrap());
    let bytes = fs::read(&backup).unwrap();
    let mut altered = bytes.clone();
    let place = bytes.windows(6).position(|it| it == b"before").unwrap();
    altered[place] = b'B';
    let other = folder.path().join("other");
    let db = rusqlite::Connection::open(&other).unwrap();
    db.execute_batch("CREATE TABLE notes (text)").unwrap();

    let file = folder.path().join("file");
    for (content, why) in [
        (vec![], "not a Parlor backup"),
        (
            b"Dear club, this is a letter.".to_vec(),
            "not a Parlor backup",
        ),
        (fs::read(other).unwrap(), "no Parlor data"),
        (bytes[..bytes.len() / 2].to_vec(), "earlier backup"),
        (altered, code(&host)),
    ] {
        fs::write(&file, content).unwrap();
        let said = restore(&data, &file).await.unwrap_err();
        assert!(said.contains(why), "{said}");
    }
    server.revive().await;
    let said = restore(&data, &backup).await.unwrap_err();
    assert!(said.contains("Another Parlor server"), "{said}");
    assert_eq!(length(&host.resumed(&server).await.view["chat"]), 2);
}

#[tokio::test]
async fn a_lost_database_is_reported_with_the_latest_backup() {
    type Lose = fn(PathBuf);
    let losses: [(&str, Lose); 3] = [
        ("missing", |file| fs::remove_file(file).unwrap()),
        ("empty", |file| fs::write(file, "").unwrap()),
        ("damaged", |file| {
            fs::write(&file, [7; 5000]).unwrap();
            fs::remove_file(file.with_extension("db-wal")).unwrap();
        }),
    ];
    for (word, lose) in losses {
        let (mut server, host, backup) = with_a_backup().await;
        let data = server.data();
        lose(Database::file(&data));
        // The second start too, which must not take the folder for a new one.
        for words in [&[][..], &["rooms"], &[]] {
            let said = command(&data, words).await.unwrap_err();
            assert!(said.contains(word), "{said}");
            assert!(said.contains(backup.to_str().unwrap()), "{said}");
        }
        restore(&data, &backup).await.unwrap();
        assert_eq!(chat_lines(&mut server, &host).await, 1);
    }
}

#[tokio::test]
async fn a_lost_database_is_reported_when_there_is_no_backup() {
    let mut server = Server::start_with(&["--backups", "0"]).await;
    Socket::create(&server, bare("go")).await;
    server.kill().await;
    fs::remove_file(Database::file(&server.data())).unwrap();
    let said = command(&server.data(), &[]).await.unwrap_err();
    assert!(
        said.contains("missing") && said.contains("no backup"),
        "{said}"
    );
}
