//! The upgrade from format 1.

use std::fs;
use std::path::Path;
use std::time::Duration;

use parlor_tests::stored::{KEEP_ALL, assert_plays_on, fixture, greeted, rooms};
use parlor_tests::{Database, Server, server_command};
use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use super::backups::backups;
use super::corruption::damage_a_page;
use crate::bare;
use crate::operating::commands::command;
use crate::operating::poll;

fn folder_of_format_1() -> TempDir {
    let folder = TempDir::new().unwrap();
    let bytes = fs::read(fixture("format-1.db")).unwrap();
    fs::write(Database::file(folder.path()), bytes).unwrap();
    folder
}

fn format_of(file: &Path) -> u32 {
    let db = Connection::open(file).unwrap();
    db.pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap()
}

/// Adds batches to a room, each of one long line that changes nothing.
fn pad_log(data: &Path, room: &str, batches: usize, bytes: usize) {
    let mut db = Connection::open(Database::file(data)).unwrap();
    let db = db.transaction().unwrap();
    let last = "SELECT batch FROM log JOIN rooms ON last = log.id WHERE code = ?";
    let last: String = db.query_row(last, [room], |row| row.get(0)).unwrap();
    let last: serde_json::Value = serde_json::from_str(last.lines().last().unwrap()).unwrap();
    let line = json!({"at": last["at"], "seq": last["seq"]});
    let line = format!("{line}{}\n", " ".repeat(bytes));
    for _ in 0..batches {
        let insert =
            "INSERT INTO log SELECT NULL, last, code, head + 1, ? FROM rooms WHERE code = ?";
        db.execute(insert, (&line, room)).unwrap();
        let advance = "UPDATE rooms SET head = head + 1, last = last_insert_rowid() WHERE code = ?";
        db.execute(advance, [room]).unwrap();
    }
    db.commit().unwrap();
}

#[tokio::test]
async fn commands_work_on_format_1_and_leave_it_so() {
    let folder = folder_of_format_1();
    let data = folder.path();
    let all = rooms("format-1.json");
    let first = all[0]["code"].as_str().unwrap();
    let key = all[0]["members"][0]["you"]["desk"]["key"].as_str().unwrap();
    let list = command(data, &["rooms", "--keys"]).await.unwrap();
    assert!(list.contains(key));
    command(data, &["check"]).await.unwrap();
    command(data, &["delete", first]).await.unwrap();
    assert!(!command(data, &["rooms"]).await.unwrap().contains(first));
    assert_eq!(format_of(&Database::file(data)), 1);
}

#[tokio::test]
async fn an_upgrade_that_is_killed_again_and_again_loses_nothing_and_keeps_the_old_data() {
    let folder = folder_of_format_1();
    let data = folder.path();
    let padded = rooms("format-1.json")[1]["code"].take();
    pad_log(data, padded.as_str().unwrap(), 4_000, 500);

    let mut kills = 0;
    let mut delay = Duration::from_millis(5);
    while format_of(&Database::file(data)) == 1 {
        let mut start = server_command("127.0.0.1:0", data);
        let quiet = std::process::Stdio::null;
        let start = start.args(KEEP_ALL).stdout(quiet()).stderr(quiet());
        let mut process = start.spawn().unwrap();
        tokio::time::sleep(delay).await;
        process.kill().await.unwrap();
        kills += 1;
        delay = delay.mul_f32(1.2);
        assert!(kills < 60, "the upgrade never ended");
    }
    assert!(kills > 2, "the upgrade was over too soon to be killed");
    let server = Server::start_on(data.to_str().unwrap(), &KEEP_ALL).await;
    assert_plays_on(&server, "format-1.json").await;

    let old = backups(data).remove(0);
    assert_eq!(format_of(&old), 1, "{old:?}");
    let other = TempDir::new().unwrap();
    let restore = ["restore", old.to_str().unwrap()];
    command(other.path(), &restore).await.unwrap();
    assert_eq!(format_of(&Database::file(other.path())), 1);
    let server = Server::start_on(other.path().to_str().unwrap(), &KEEP_ALL).await;
    assert_plays_on(&server, "format-1.json").await;
}

#[tokio::test]
async fn a_room_whose_log_was_full_plays_again_and_gives_the_space_back() {
    let folder = folder_of_format_1();
    let all = rooms("format-1.json");
    let is_over = |room: &&serde_json::Value| room["next"]["action"] == bare("next_round");
    let room = all.iter().find(is_over).unwrap();
    // More than twice the default limit, at which format 1 took not even a mark.
    pad_log(
        folder.path(),
        room["code"].as_str().unwrap(),
        330,
        100 << 10,
    );

    let server = Server::start_on(folder.path().to_str().unwrap(), &KEEP_ALL).await;
    let resume = json!({"type": "join", "room": room["code"], "resume": true});
    let host = greeted(&server, &room["members"][0]["token"]).await;
    let mut host = host.entering(resume).await;
    for kind in ["next_round", "start", "call"] {
        let act = json!({"type": "act", "id": kind, "action": bare(kind)});
        assert_eq!(host.request(act).await["type"], "ok");
    }
    let size = || fs::metadata(Database::file(folder.path())).unwrap().len();
    poll(async || size() < 2 << 20).await;
}

#[tokio::test]
async fn an_upgrade_that_meets_a_damaged_page_names_the_way_out() {
    let folder = folder_of_format_1();
    let data = folder.path();
    damage_a_page(data);
    let said = command(data, &[]).await.unwrap_err();
    let copy = backups(data).remove(0);
    let copy = copy.to_str().unwrap();
    assert!(said.contains("damaged") && said.contains(copy), "{said}");
    let restore = ["restore", copy, "--allow-damaged"];
    let said = command(data, &restore).await.unwrap();

    let server = Server::start_on(data.to_str().unwrap(), &KEEP_ALL).await;
    let mut sound = rooms("format-1.json");
    sound.retain(|room| !said.contains(room["code"].as_str().unwrap()));
    assert!((15..19).contains(&sound.len()), "{said}");
    for room in sound {
        let resume = json!({"type": "join", "room": room["code"], "resume": true});
        let member = greeted(&server, &room["members"][0]["token"]).await;
        member.entering(resume).await;
    }
}
