//! The history of a run: all that was sent, received and stored, room by room.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

pub type History = BTreeMap<String, Room>;

#[derive(Clone, Default)]
pub struct Room {
    /// Each player's sessions and actions are in the order that they happened.
    pub sessions: Vec<Session>,
    pub acts: Vec<Act>,
    pub log: Vec<Value>,
    /// The `joined` of a freshly started server.
    pub replayed: Value,
    /// Times that no player may be charged for, by the server's date.
    pub outages: Arc<[Range<u64>]>,
}

/// One socket's time in a room, from its `joined` until it closes.
#[derive(Clone)]
pub struct Session {
    pub player: String,
    /// The index in `Shared::addresses` that the socket connected to.
    pub address_index: usize,
    pub joined: Value,
    /// The frames, byte for byte.
    pub events: Vec<String>,
}

#[derive(Clone)]
pub struct Act {
    pub player: String,
    pub request: Value,
    /// The first answer other than `unavailable`.
    pub answer: Value,
    /// The answers to sending it again after an `ok`.
    pub repeat_answers: Vec<Value>,
    /// Copies that went out and had no answer, or `unavailable`.
    pub unanswered: usize,
    /// The player's `seq` as the answered copy went out.
    pub sent_at: u64,
    /// How many sessions the player had had in the room when the answer came.
    pub sessions: usize,
}

impl Act {
    pub fn is_ok(&self) -> bool {
        self.answer["type"] == "ok"
    }

    pub fn kind(&self) -> &str {
        text(&self.request["action"]["kind"])
    }
}

pub fn number(value: &Value) -> u64 {
    value
        .as_u64()
        .unwrap_or_else(|| panic!("{value} is no number"))
}

pub fn text(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| panic!("{value} is no string"))
}

/// A field that is missing is an empty list.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
