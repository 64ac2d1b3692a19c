//! What the server sends.

use crate::{Answer, Event, Millis, PlayerId, Refusal, RoomCode, Seq, Token, View, You};

wire! {
    /// What the server sends.
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum Message {
        /// The answer to `hello`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Welcome {
            /// The version of the protocol that the server speaks.
            protocol: u32,
            /// This player's public id.
            player: PlayerId,
            /// This player's secret. Keep it, and give it in the next `hello`.
            token: Token,
            /// The server's date, which the times in a view refer to.
            now: Millis,
        },
        /// The answer to `create` and `join`, with the room's whole state.
        Joined(Box<Joined>),
        /// The request was done. For an action, that means that it is on disk.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Ok {
            /// The id of the request.
            id: String,
            /// The number of the room's latest event.
            seq: Seq,
        },
        /// The answer to `ask`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Answer {
            /// The id of the request.
            id: String,
            /// It has the same `kind` as the question.
            answer: Answer,
        },
        /// A request was not done, or this player was removed from the room.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Error {
            /// The id of the request. Null where there is none, or none could be read.
            id: Option<String>,
            /// The code and the sentence that say why.
            #[serde(flatten)]
            refusal: Refusal,
        },
        /// A public change, which is the same for everyone in the room.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Event {
            /// Its number, which rises by one each time.
            seq: Seq,
            /// What to apply to the view.
            event: Event,
        },
        /// This player's private state has changed.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        You {
            /// The whole new state, in place of the old one.
            you: You,
        },
        /// Someone has connected or left.
        Presence(Presence),
        /// The answer to `ping`. It also comes unasked when the server's date is changed.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Pong {
            /// The server's date, which the times in a view refer to.
            now: Millis,
        },
        /// A message from a newer server.
        #[serde(other, skip_serializing)]
        #[ts(skip)]
        #[schemars(skip)]
        Unknown,
    }

    /// The answer to `create` and `join`.
    pub struct Joined {
        /// The id of the request.
        pub id: String,
        /// The room's code, by which others can join it.
        pub room: RoomCode,
        /// The number of the room's latest event.
        pub seq: Seq,
        /// The whole public state as of event `seq`.
        pub view: View,
        /// This player's private state.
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
