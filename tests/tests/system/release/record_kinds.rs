//! Checks that the fixtures leave out no kind of log record.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;

use parlor_tests::stored::fixture;
use rusqlite::{Connection, OpenFlags};
use serde_json::{Value, json};

/// A room whose log has this record is erased at once.
const NEVER_KEPT: &str = "/room/deleted";

/// For a game, the places in a log's line that hold a choice of records.
const CHOICES: [(&str, &str); 8] = [
    ("bingo", "/game"),
    ("go", "/game"),
    ("go", "/game/study"),
    ("go", "/game/evaluation"),
    ("nim", "/game"),
    ("group", "/game"),
    ("go", "/room"),
    ("go", "/room/push"),
];

#[test]
fn every_kind_of_record_is_in_a_fixture() {
    let missing = missing_from(&[&fixture("format-1.db"), &fixture("format-2.db")]);
    assert!(
        missing.is_empty(),
        "a new fixture is needed for {missing:?}"
    );
}

/// The kinds of record that the engine reads, and that none of these databases has.
fn missing_from(databases: &[&Path]) -> Vec<String> {
    let mut headers = BTreeMap::new();
    let mut found = BTreeSet::from([NEVER_KEPT.to_owned()]);
    for (game, position, batch) in databases.iter().flat_map(|file| batches(file)) {
        let mut lines = batch.lines();
        if position == 1 {
            headers.insert(game.clone(), lines.next().unwrap().to_owned());
        }
        for line in lines.map(|line| line.parse::<Value>().unwrap()) {
            add_paths(&line["room"], "/room".into(), &mut found);
            add_paths(&line["game"], format!("{game}/game"), &mut found);
        }
    }
    let wanted = CHOICES.iter().flat_map(|&(game, place)| {
        let owner = if place.starts_with("/room") { "" } else { game };
        let kinds = kinds_at(game, &headers[game], place).into_iter();
        kinds.map(move |kind| format!("{owner}{place}/{kind}"))
    });
    wanted.filter(|path| !found.contains(path)).collect()
}

fn batches(file: &Path) -> Vec<(String, u64, String)> {
    let address = format!("file:{}?immutable=1", file.display());
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let database = Connection::open_with_flags(address, flags).unwrap();
    let query = "SELECT kind, position, batch FROM log JOIN rooms ON code = room";
    let mut query = database.prepare(query).unwrap();
    let rows = query.query_map([], |row| row.try_into()).unwrap();
    rows.map(Result::unwrap).collect()
}

fn add_paths(value: &Value, path: String, paths: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => (items.iter()).for_each(|it| add_paths(it, path.clone(), paths)),
        Value::Object(fields) => {
            (fields.iter()).for_each(|(name, it)| add_paths(it, format!("{path}/{name}"), paths));
        }
        Value::String(name) => _ = paths.insert(format!("{path}/{name}")),
        _ => {}
    }
    paths.insert(path);
}

/// The enums are private, but serde lists their variants when it is given one that does not exist.
fn kinds_at(game: &str, header: &str, place: &str) -> Vec<String> {
    let mut line = place
        .rsplit('/')
        .fold(json!("?"), |inner, name| match name {
            "" => inner,
            "game" => json!({name: [inner]}),
            _ => json!({name: inner}),
        });
    line["at"] = json!(0);
    line["seq"] = json!(0);
    let log = [header.to_owned(), line.to_string()];
    let error = parlor_engine::room::load(game, None, &log).err().unwrap();
    let message = error.source().unwrap().to_string();
    let (_, list) = message.split_once("expected one of").expect(&message);
    let quoted = list.split('`').skip(1).step_by(2);
    quoted.map(Into::into).collect()
}
