//! All that was sent, heard and stored in a storm, room by room.

use std::collections::BTreeMap;

use serde_json::Value;

pub type Evidence = BTreeMap<String, Room>;

#[derive(Clone, Default)]
pub struct Room {
    /// Each player's are in the order that they were made.
    pub visits: Vec<Visit>,
    pub acts: Vec<Act>,
    pub log: Vec<Value>,
    /// The `joined` of a freshly started server.
    pub replayed: Value,
}

/// One socket's stay in a room.
#[derive(Clone)]
pub struct Visit {
    pub player: String,
    /// Which of the hall's addresses the socket went to.
    pub door: usize,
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
    pub echoes: Vec<Value>,
    /// Copies that went out and had no answer, or `unavailable`.
    pub strays: usize,
    /// The player's `seq` as the answered copy went out.
    pub sent_at: u64,
    /// How many visits the player had made to the room when the answer came.
    pub visits: usize,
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
