//! Tests the real server against the promises of its protocol.

mod bingo;
mod bots;
#[cfg(target_os = "linux")]
mod computer;
mod desktop;
mod go;
mod group;
mod https;
mod limits;
mod nim;
mod operating;
mod protocol;
mod roles;
mod rooms;
mod storage;
mod terminal;

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

/// Passes when `actual` has each field of `expected`. The protocol may add others.
#[track_caller]
fn assert_has(actual: &Value, expected: Value) {
    let fields = expected.as_object().unwrap();
    assert!(!fields.is_empty(), "nothing is expected of {actual}");
    for (name, value) in fields {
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

/// The time in Unix milliseconds.
fn now() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_millis() as u64
}
