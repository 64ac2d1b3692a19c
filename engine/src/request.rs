//! What can be asked of a room. These types also cross between the nodes of a cluster.

use std::sync::Arc;

use compact_str::CompactString;
use parlor_protocol::push::{Notice, Subscription};
use parlor_protocol::{Answer, Millis, PlayerId, RoomCode, Seq};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::{Opening, Workload};
use crate::work::TaskResult;

/// Identifies one socket's stay in one room. A socket gets a new one each time it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SubscriberId(pub u64);

/// The input of [`Room::handle`](crate::Room::handle).
#[derive(Serialize, Deserialize)]
pub enum Request {
    Join(Box<Join>),
    Act(SubscriberId, Act),
    Ask {
        from: SubscriberId,
        id: String,
        question: Value,
    },
    Background {
        from: SubscriberId,
        id: String,
        background: bool,
    },
    /// Another room's [`Outgoing::ToRoom`]. Null says that `from` does not exist.
    FromRoom {
        from: RoomCode,
        message: Value,
    },
    /// A group's [`Outgoing::OpenTable`]. It makes the room if there is none.
    OpenTable {
        group: RoomCode,
        opening: Box<Opening>,
    },
    /// The push service no longer knows this endpoint.
    PushExpired(String),
    /// The server's public address is now this one.
    AddressChanged(String),
    /// A question from outside the room, with no identity and no passcode.
    AskAnonymously(Value),
    /// The result of the [`Task`](crate::work::Task) with this id. It is ignored unless the room
    /// still wants that.
    TaskDone {
        id: u64,
        result: TaskResult,
    },
    /// Does what time alone brings, such as a timed call or a loss on time.
    Tick {
        /// The end of the latest period in which no server could run the room.
        downtime_until: Millis,
    },
}

/// What a room sends to others than its sockets. It is sent at most once.
pub enum Outgoing {
    Push(Box<(Subscription, Notice)>),
    ToRoom(RoomCode, Value),
    OpenTable(Box<Opening>),
    /// The host has deleted this room. It asks again whenever someone tries to join.
    DeleteRoom,
}

/// The outcome of a request that was not refused.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The `joined`, `ok` or `answer` is in the outbox, in its place among the events.
    Done,
    /// The answer to [`Request::AskAnonymously`].
    Answer(Box<Answer>),
    /// Another room has the code that this `create` or table drew.
    CodeTaken,
    /// Nothing was done, because it would take long. Ask again in a turn that may block.
    WouldBlock(Workload),
}

/// A `join` or a `create`.
#[derive(Serialize, Deserialize)]
pub struct Join {
    /// The id of the client's message.
    pub id: String,
    pub subscriber: SubscriberId,
    pub player: PlayerId,
    pub options: JoinOptions,
    /// The room to create if there is none.
    pub create: Option<Arc<Create>>,
}

/// As whom a player joins, and with which secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct JoinOptions {
    pub intent: Intent,
    pub passcode: Option<String>,
    pub is_background: bool,
    pub ticket: Option<String>,
    /// A watcher that is a big screen.
    pub is_screen: bool,
}

/// What a player joins for.
#[derive(Clone, Serialize, Deserialize)]
pub enum Intent {
    /// To take part. A member needs no name.
    Play {
        name: Option<String>,
    },
    /// To go on as a member if the player is one, and otherwise to watch.
    Resume,
    Watch,
    /// To become the host, or take the seat, that the key belongs to.
    Key {
        key: String,
    },
}

/// The game and settings of a new room.
#[derive(Serialize, Deserialize)]
pub struct Create {
    pub kind: String,
    pub settings: Value,
    /// A hash of the token and the whole request. The room's code follows from it, so a `create`
    /// that is sent twice finds the same room.
    pub key: u64,
}

impl Create {
    /// `None` unless a setting is a long text, such as a record, which takes time to read.
    pub fn workload(&self) -> Option<Workload> {
        const LONG_TEXT: usize = 16 << 10;
        let mut texts = self
            .settings
            .as_object()?
            .values()
            .filter_map(Value::as_str);
        texts
            .any(|text| text.len() > LONG_TEXT)
            .then_some(Workload::Bulk)
    }
}

/// An `act`. The action stays JSON until it reaches the room, which knows its game.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Act {
    pub id: CompactString,
    /// The action's `kind`.
    pub kind: CompactString,
    /// The whole action, with its keys sorted and no white space.
    pub action: String,
    /// The last event that the sender had seen.
    pub seen: Option<Seq>,
}
