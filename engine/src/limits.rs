//! The limits that apply inside a room.

use parlor_protocol::{Millis, Refusal};

use crate::text::check_text;

const DAY: Millis = 24 * 3_600_000;

/// The server has a flag for each, whose default is the one here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// The longest name, in characters.
    pub max_name: usize,
    /// The longest chat line, in characters.
    pub max_chat: usize,
    /// The longest list for word bingo.
    pub max_words: u16,
    /// The most members of one room.
    pub max_players: usize,
    /// What one round may add to a room's log for each 100 members, in bytes.
    pub max_log: u64,
    /// How long a room is kept after its last action.
    pub keep_ms: Millis,
    /// How long a room is kept if nobody ever acted in it.
    pub keep_unused_ms: Millis,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_name: 40,
            max_chat: 500,
            max_words: 500,
            max_players: 20_000,
            max_log: 16 << 20,
            keep_ms: 90 * DAY,
            keep_unused_ms: 14 * DAY,
        }
    }
}

impl Limits {
    pub(crate) fn check_name(&self, name: &str) -> Result<String, Refusal> {
        check_text("A name", name, self.max_name)
    }

    pub(crate) fn check_chat(&self, text: &str) -> Result<String, Refusal> {
        let one_line = text.replace("\r\n", " ").replace(['\n', '\t'], " ");
        check_text("A chat line", &one_line, self.max_chat)
    }
}
