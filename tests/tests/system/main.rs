//! Tests the real server against the promises of its protocol.

mod bingo;
mod bots;
mod computer;
#[cfg(target_os = "linux")]
mod desktop;
mod go;
mod group;
mod https;
mod limits;
mod nim;
mod operating;
mod protocol;
mod release;
mod roles;
mod rooms;
mod storage;
mod terminal;

use std::time::{SystemTime, UNIX_EPOCH};

use parlor_tests::bare;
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

fn chat(text: &str) -> Value {
    json!({"kind": "chat", "text": text})
}

/// One object's fields, with another's in place of them or added.
fn merged(mut usual: Value, more: Value) -> Value {
    let Value::Object(more) = more else {
        panic!("{more} is no object")
    };
    usual.as_object_mut().unwrap().extend(more);
    usual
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
