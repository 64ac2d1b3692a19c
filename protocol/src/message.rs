//! What the server sends.

use crate::{Answer, Event, Millis, PlayerId, Refusal, RoomCode, Seq, Token, View, You};

wire! {
    /// What the server sends.
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum Message {
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Welcome { protocol: u32, player: PlayerId, token: Token, now: Millis },
        Joined(Box<Joined>),
        /// The action is on disk. `seq` is the room's latest.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Ok { id: String, seq: Seq },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Answer { id: String, answer: Answer },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Error {
            /// Null where none could be read.
            id: Option<String>,
            #[serde(flatten)]
            refusal: Refusal,
        },
        /// A public change. `seq` rises by one each time.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Event { seq: Seq, event: Event },
        /// Replaces this player's private state.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        You { you: You },
        Presence(Presence),
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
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
        /// The ids of those members, or null when there are too many to list.
        pub here: Option<Vec<PlayerId>>,
    }
}
