//! The real server, held to what its protocol promises.

mod bad_input;
mod bingo;
mod bots;
mod bots_tls;
mod connections;
mod crashes;
#[cfg(target_os = "linux")]
mod disk;
mod disk_damage;
mod door;
mod go;
mod go_clocks;
mod go_endings;
mod go_records;
mod go_setup;
mod identity;
mod limits;
mod nim;
mod operating;
mod operating_commands;
mod operating_expiry;
mod order;
mod python;
mod records;
mod resends;
mod roles;
mod rooms;
mod schema;
mod secrets;
mod share;
mod start_up;
#[cfg(unix)]
mod stopping;
mod stored;
mod stored_making;
mod terminal;
mod transcripts;

use serde_json::{Value, json};

/// Passes when `actual` has each field of `expected`. The protocol may add others.
#[track_caller]
fn assert_has(actual: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(name), Some(value), "{name} of {actual}");
    }
}

/// An action that has nothing but its kind.
fn bare(kind: &str) -> Value {
    json!({"kind": kind})
}

fn chat(text: &str) -> Value {
    json!({"kind": "chat", "text": text})
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}
