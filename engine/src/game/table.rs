//! What passes between a group and the rooms that are its tables.

use parlor_protocol::group::Outcome;
use parlor_protocol::{Millis, Person, PlayerId, Preview, Seq};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A group's request for a table. Sent again, it finds the same room.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    /// Known only to the group and the table. The room's code follows from it.
    pub key: u64,
    pub kind: String,
    pub settings: Value,
    pub first: Person,
    /// `None` for the computer.
    pub second: Option<Person>,
}

/// A table's whole state for its group, so a lost report is made good by the next. A group stores
/// it, which makes it part of the stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub key: u64,
    /// The table's latest event, since reports can overtake each other.
    pub seq: Seq,
    /// When the table last changed.
    pub at: Millis,
    pub progress: Progress,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub preview: Option<Preview>,
    pub moves: u32,
    /// 0 for the first player, and 1 for the second or the computer.
    pub to_move: Option<u8>,
    /// For two, that of the first game. Against the computer, only once no game can follow.
    pub result: Option<Outcome>,
    /// In order, who has each seat and its key.
    pub seats: Vec<(PlayerId, String)>,
    pub tally: Tally,
    pub challenge: Option<u8>,
}

/// One person's games against the computer.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub attempts: u32,
    pub wins: u32,
    pub hints: u32,
    pub losses_in_a_row: u32,
    /// The highest challenge passed.
    pub passed: u8,
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.attempts += other.attempts;
        self.wins += other.wins;
        self.hints += other.hints;
        self.passed = self.passed.max(other.passed);
    }
}
