//! What is stored of a group.

use parlor_protocol::group::{Outcome, Pairing};
use parlor_protocol::{Person, PlayerId, RoomCode, Settings};
use serde::{Deserialize, Serialize};

use super::people::PersonId;
use super::tables::TableId;
use crate::game::Report;

#[derive(Serialize, Deserialize)]
pub struct Creation {
    pub title: Option<String>,
    pub key: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Joined(Person),
    Left {
        person: PersonId,
    },
    Renamed(Person),
    /// `into` goes on with the token of `person`, and with the games of both.
    Merged {
        person: PersonId,
        into: PersonId,
    },
    HostMoved {
        to: Person,
    },
    KeyChanged {
        key: String,
    },
    RoundStarted {
        game: Box<Settings>,
        pairing: Pairing,
        bye: Option<PersonId>,
    },
    /// In the latest round.
    TableAdded {
        key: u64,
        people: Vec<PersonId>,
    },
    /// The table's room is asked for, with these players.
    RoomRequested {
        key: u64,
        seated: Vec<PlayerId>,
    },
    Reported {
        room: RoomCode,
        report: Box<Report>,
    },
    /// The table's room has expired or been deleted.
    RoomLost {
        table: TableId,
    },
    Overruled {
        table: TableId,
        result: Option<Outcome>,
    },
    RoundEnded,
    /// The latest round is forgotten.
    RoundCancelled,
    Cleared,
}

impl Change {
    pub fn leaves_view_alone(&self) -> bool {
        matches!(
            self,
            Self::Joined(_)
                | Self::TableAdded { .. }
                | Self::RoomRequested { .. }
                | Self::Reported { .. }
        )
    }
}
