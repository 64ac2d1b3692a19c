//! The envelopes: what a client sends, and what the server sends.

use crate::{Action, Answer, Event, Millis, PlayerId, Question, Refusal, RoomCode, Seq, Settings, Token, View, You};

wire! {
    /// What a client sends. An `id` is drawn at random, and comes back in the answer.
    #[serde(tag = "type", rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Request {
        /// The first message on a socket. There is no token on a first visit.
        Hello {
            protocol: u32,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            token: Option<Token>,
        },
        Create {
            id: String,
            name: String,
            game: Settings,
            /// For a server that lets only those with its key create bingo and Go rooms.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            host_key: Option<String>,
        },
        Join {
            id: String,
            #[serde(flatten)]
            join: Join,
        },
        Act {
            id: String,
            action: Action,
            /// The last `seq` that the sender saw.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            seen: Option<Seq>,
        },
        /// Reads something that is in no view. It changes nothing.
        Ask { id: String, question: Question },
        Ping,
    }

    /// Which room to enter, and as whom.
    #[ts(optional_fields)]
    #[non_exhaustive]
    pub struct Join {
        pub room: RoomCode,
        /// Needed by a newcomer who comes to take part. A member keeps the name that they first gave.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Only look, whoever the token belongs to.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub watch: bool,
        /// Resume if already a member, and otherwise only look.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub resume: bool,
        /// For a room that has one, unless already a member.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub passcode: Option<String>,
        /// The host's key: become the host.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub key: Option<String>,
    }

    /// What the server sends.
    #[serde(tag = "type", rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Message {
        Welcome { protocol: u32, player: PlayerId, token: Token, now: Millis },
        Joined(Box<Joined>),
        /// The action is on disk. `seq` is the room's latest.
        Ok { id: String, seq: Seq },
        Answer { id: String, answer: Answer },
        Error {
            /// Null where none could be read.
            id: Option<String>,
            #[serde(flatten)]
            refusal: Refusal,
        },
        /// A public change. `seq` rises by one each time.
        Event { seq: Seq, event: Event },
        /// Replaces this player's private state.
        You { you: You },
        Presence(Presence),
        Pong { now: Millis },
        /// A message from a newer server.
        #[serde(other, skip_serializing)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown,
    }

    /// The answer to `create` and `join`.
    pub struct Joined {
        pub id: String,
        pub room: RoomCode,
        pub seq: Seq,
        /// The whole public state as of event `seq`.
        pub view: View,
        pub you: You,
    }

    /// Who is connected.
    #[derive(Default)]
    pub struct Presence {
        /// Members with at least one socket here, the host among them.
        pub players: u32,
        /// Sockets that only look.
        pub watchers: u32,
        /// Those members, or null in a crowd.
        pub here: Option<Vec<PlayerId>>,
    }
}

impl Join {
    /// Takes a seat or cards under a name, or resumes.
    pub fn named(room: RoomCode, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..Self::bare(room) }
    }

    /// Only looks.
    pub fn watching(room: RoomCode) -> Self {
        Self { watch: true, ..Self::bare(room) }
    }

    /// Resumes if already a member, and otherwise only looks.
    pub fn resuming(room: RoomCode) -> Self {
        Self { resume: true, ..Self::bare(room) }
    }

    fn bare(room: RoomCode) -> Self {
        Self { room, name: None, watch: false, resume: false, passcode: None, key: None }
    }
}
