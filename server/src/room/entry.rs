//! One line of a room's log. This shape, with each game's records, is the stored format.

use parlor_protocol::room::ChatLine;
use parlor_protocol::{Millis, Person, PlayerId, Seq};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

/// The first line.
#[derive(Serialize, Deserialize)]
pub struct Opened<O> {
    pub at: Millis,
    pub creator: Person,
    /// Tells a `create` that is sent again from another that drew the same code.
    pub key: u64,
    pub game: O,
}

/// Every later line: all that came of one request or deadline.
#[derive(Serialize, Deserialize)]
pub struct Entry<R> {
    pub at: Millis,
    /// The room's `seq` afterwards. It is stored because a later version may tell the same change in other events.
    pub seq: Seq,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub act: Option<ActId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomRecord>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub game: Vec<R>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomRecord {
    Joined(Person),
    Chatted(ChatLine),
    ChatSet { on: bool },
    Locked { locked: bool },
    PasscodeSet { passcode: Option<String> },
    Removed { player: PlayerId },
}

/// What is needed to know an action when it is sent again.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ActId {
    pub by: PlayerId,
    /// A hash of the request's id.
    pub id: u64,
    /// A hash of the action as it was sent, with its keys sorted. Its type would not do: settings gain fields.
    pub action: u32,
}

impl ActId {
    pub fn new(by: PlayerId, id: &str, action: &Value) -> Self {
        let action = serde_json::to_vec(action).unwrap_or_default();
        Self {
            by,
            id: hash(id.as_bytes()),
            action: hash(&action) as u32,
        }
    }
}

/// The first 64 bits of SHA-256.
pub fn hash(bytes: &[u8]) -> u64 {
    Sha256::digest(bytes)
        .first_chunk()
        .map_or(0, |&first| u64::from_be_bytes(first))
}

pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records and state have only string keys") + "\n"
}
