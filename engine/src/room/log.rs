//! The lines of a room's log. These types, with each game's changes, are the stored format.

use std::collections::BTreeSet;

use parlor_protocol::push::Subscription;
use parlor_protocol::room::ChatLine;
use parlor_protocol::{Millis, Person, PlayerId, RoomCode, Seq};
use serde::{Deserialize, Serialize};

use crate::game::GameResult;
use crate::request::Outgoing;
use crate::secret::hash;

/// Enough for a move, so that writing one does not grow the buffer.
const USUAL_LINE_BYTES: usize = 384;

/// The first line.
#[derive(Serialize, Deserialize)]
pub struct LogHeader<C> {
    pub at: Millis,
    pub creator: Person,
    /// Tells a `create` that is sent again from another that drew the same code.
    pub key: u64,
    pub game: C,
}

/// Every later line: all that came of one request or deadline.
#[derive(Serialize, Deserialize)]
pub struct LogEntry<C> {
    pub at: Millis,
    /// The room's `seq` afterwards. It is stored because a later version may announce the same
    /// change with a different number of events.
    pub seq: Seq,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub act: Option<ActId>,
    /// Whose allowance the entry counts against, if it is not that of an action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomChange>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub game: Vec<C>,
}

impl<C> LogEntry<C> {
    pub fn cause(&self) -> Cause {
        let player = || self.by.map_or(Cause::Server, Cause::Player);
        self.act.map_or_else(player, Cause::Act)
    }
}

/// What an entry is written for.
#[derive(Clone, Copy)]
pub enum Cause {
    Act(ActId),
    /// Something else that a player could repeat for ever, such as a false claim.
    Player(PlayerId),
    /// A timer or a join, of which there are only so many.
    Server,
}

impl Cause {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Act(act) => Some(act.by),
            Self::Player(player) => Some(player),
            Self::Server => None,
        }
    }
}

/// A change to what every room has, whatever its game.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomChange {
    Joined(Person),
    Chatted(ChatLine),
    ChatSet {
        on: bool,
    },
    Locked {
        locked: bool,
    },
    PasscodeSet {
        passcode: Option<String>,
        /// The big screens that were connected.
        #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
        screens: BTreeSet<PlayerId>,
    },
    Removed {
        player: PlayerId,
    },
    RemovedMany {
        players: BTreeSet<PlayerId>,
    },
    Renamed(Person),
    Deleted,
    Muted {
        player: PlayerId,
        muted: bool,
    },
    Hidden {
        player: PlayerId,
        hidden: bool,
    },
    Push(PushChange),
    /// The room is one of this group's tables or, with `None`, the group is gone.
    GroupSet {
        group: Option<RoomCode>,
    },
}

/// A change to the room's push subscriptions.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PushChange {
    Subscribed {
        player: PlayerId,
        subscription: Box<Subscription>,
    },
    Unsubscribed {
        player: PlayerId,
    },
    /// The push service no longer knows it.
    Expired {
        endpoint: String,
    },
    /// The subscribers have been told of this new public address.
    AddressChanged {
        address: String,
    },
}

/// An idempotency key: what is needed to recognise an action when it is sent again.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ActId {
    pub by: PlayerId,
    /// A hash of the request's id.
    pub id: u64,
    /// A hash of the action's JSON as it was sent, with its keys sorted. Hashing the parsed action
    /// would not do, because its type gains fields between versions.
    pub action: u32,
}

impl ActId {
    pub fn new(by: PlayerId, id: &str, action: &str) -> Self {
        Self {
            by,
            id: hash(id.as_bytes()),
            action: hash(action.as_bytes()) as u32,
        }
    }
}

/// What some requests leave to be stored, all in one transaction.
#[derive(Default)]
pub struct LogBatch {
    /// One line of JSON for each entry.
    pub lines: Vec<u8>,
    /// In order: whose list of games gains this room (true) or loses it.
    pub members: Vec<(PlayerId, bool)>,
    pub results: Vec<GameResult>,
    /// While this is false, the room's glance is as it was before the batch.
    pub may_change_glance: bool,
    /// Not stored, but sent once the rest is.
    pub outgoing: Vec<Outgoing>,
}

impl LogBatch {
    /// Returns the length of the line.
    pub(super) fn push_line(&mut self, line: &impl Serialize) -> usize {
        let start = self.lines.len();
        self.lines.reserve(USUAL_LINE_BYTES);
        serde_json::to_writer(&mut self.lines, line).expect("log entries have only string keys");
        self.lines.push(b'\n');
        self.lines.len() - start
    }
}
