//! Makes the fixture of stored data, which holds every kind of record. A released format's fixture
//! is never made again. For a new format, add rooms with its new records, raise `NAME`, and run:
//!
//! ```sh
//! cargo test --workspace --features parlor-server/cluster --test system make_the_fixture -- --ignored
//! ```

use std::fs;

use parlor_tests::services::Postgres;
use parlor_tests::stored::fixture;
use parlor_tests::{FakeEngine, FakeKataGo, PushService, Server};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::sample::Sample;
use super::{format_1, format_2};
use crate::operating::commands::command;
use crate::operating::poll;

const NAME: &str = "format-2";

/// More than a room's log may hold before the server replaces it with a snapshot.
const PADDING_BYTES: usize = 2 << 20;

#[tokio::test]
#[ignore = "writes the fixture"]
async fn make_the_fixture() {
    let [notes, database, dump] =
        ["json", "db", "sql"].map(|end| fixture(&format!("{NAME}.{end}")));
    assert!(!database.exists(), "a fixture is never made again");
    let mut push = PushService::start().await.unwrap();
    let (engine, katago) = (
        FakeEngine::new("A1 crash crash crash"),
        FakeKataGo::new("1.5 -2 3 1 refuse refuse"),
    );
    let (engine, katago) = (engine.flag(), katago.flag());
    let flags = |address| {
        [
            "--no-rate-limits",
            &engine,
            &katago,
            "--public-url",
            address,
        ]
    };

    let mut server = push.server(None, &flags("https://a.example/")).await;
    let mut samples = rooms_that_take_snapshots(&server).await;
    let snapshots = samples.len();
    samples.extend(rooms_that_take_snapshots(&server).await);
    samples.extend(format_1::go::samples(&server).await);
    samples.extend(format_2::go::samples(&server).await);
    samples.push(format_2::long_game::begin(&server, &push).await);

    // A restart leaves a record of its own in the rooms whose time runs.
    server.kill().await;
    for sample in &samples[..snapshots] {
        append(&server, sample.code(), json!([]), PADDING_BYTES);
    }
    let long_game = samples.last().unwrap();
    let weeks_later = format_2::long_game::weeks_later(long_game);
    append(&server, long_game.code(), weeks_later, 0);
    let server = push.server(None, &flags("https://b.example/")).await;
    format_2::long_game::await_notices(&mut push).await;
    for sample in &mut samples {
        sample.resume(&server).await;
    }
    for sample in &mut samples[..snapshots] {
        let any_action = json!({"kind": "hide", "hidden": false});
        sample.members[0].act(any_action).await;
    }
    assert_eq!(count(&server, "checkpoints WHERE version = 0"), snapshots);
    poll(async || count(&server, "dropped_logs") == 0).await;

    let mut rooms = Vec::new();
    for sample in &mut samples {
        rooms.push(sample.describe(&server).await);
    }
    let backup = ["backup", database.to_str().unwrap()];
    command(&server.data(), &backup).await.unwrap();
    for (sample, room) in samples.iter_mut().zip(&mut rooms) {
        room["next"]["view"] = sample.view_after_next_action().await;
    }
    let lines: Vec<_> = rooms.iter().map(Value::to_string).collect();
    fs::write(
        notes,
        format!("{{\"rooms\":[\n{}\n]}}\n", lines.join(",\n")),
    )
    .unwrap();
    fs::write(dump, postgres_dump(&database).await).unwrap();
}

/// Each of these is stored twice: as a log, and as a snapshot.
async fn rooms_that_take_snapshots(server: &Server) -> Vec<Sample> {
    let mut samples = format_1::bingo::samples(server).await;
    samples.extend(format_1::nim::samples(server).await);
    samples.extend(format_2::bingo::samples(server).await);
    samples.extend(format_2::nim::samples(server).await);
    samples.extend(format_2::group::samples(server).await);
    samples
}

/// Adds an entry to a stopped server's log, in place of what would take days of play.
fn append(server: &Server, room: &str, changes: Value, padding: usize) {
    let last: Value = server.stored_lines(room).last().unwrap().parse().unwrap();
    let line = json!({"at": last["at"], "seq": last["seq"].as_u64().unwrap_or(0), "game": changes});
    let batch = format!("{line}{}\n", " ".repeat(padding));
    let database = server.database();
    let next = "SELECT head + 1 FROM rooms WHERE code = ?";
    let position: u64 = database.query_row(next, [room], |row| row.get(0)).unwrap();
    let hash = Sha256::digest(format!("{room} {position} {batch}"));
    let checksum = i32::from_be_bytes(*hash.first_chunk().unwrap());
    let insert =
        "INSERT INTO log SELECT NULL, last, code, head + 1, ?, ? FROM rooms WHERE code = ?";
    database.execute(insert, (batch, checksum, room)).unwrap();
    let advance = "UPDATE rooms SET head = head + 1, last = last_insert_rowid() WHERE code = ?";
    database.execute(advance, [room]).unwrap();
}

fn count(server: &Server, rows: &str) -> usize {
    let query = format!("SELECT count(*) FROM {rows}");
    let database = server.database();
    database.query_row(&query, [], |row| row.get(0)).unwrap()
}

async fn postgres_dump(database: &std::path::Path) -> String {
    let folder = tempfile::TempDir::new().unwrap();
    let restore = ["restore", database.to_str().unwrap()];
    command(folder.path(), &restore).await.unwrap();
    let postgres = Postgres::start().await.unwrap();
    let copy = ["copy", folder.path().to_str().unwrap()];
    command(postgres.url().as_ref(), &copy).await.unwrap();
    postgres.dump().await
}
