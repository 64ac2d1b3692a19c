//! Every message between a Parlor server and its clients, and how an event changes a view.
//!
//! ```
//! use parlor_protocol::{Request, go};
//!
//! let play = go::Action::Play { at: "D4".parse().unwrap(), number: 1 };
//! let request = Request::act("c", play, None);
//! assert_eq!(
//!     serde_json::to_string(&request).unwrap(),
//!     r#"{"type":"act","id":"c","action":{"kind":"play","at":"D4","number":1}}"#,
//! );
//! ```
//!
//! Later versions add fields and variants, so nearly every type is non-exhaustive. Start settings from their `Default`,
//! and match with `..` and `_`. An action or a question never gains a field, and is written out as above.
//!
//! The feature `server` is for `parlor-server` alone, and what it brings may change in any version.

/// Wire types that may grow. The server sees them whole: it must build every field, and answer every action.
macro_rules! wire {
    ($($item:item)*) => {
        closed! {$(
            #[cfg_attr(not(feature = "server"), non_exhaustive)]
            $item
        )*}
    };
}

/// Wire types that never grow. Each gets JSON both ways, a JSON Schema and a TypeScript declaration.
macro_rules! closed {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema, ts_rs::TS)]
        $item
    )*};
}

/// Implements `From` for the variants of an enum that each wrap one type.
macro_rules! wraps {
    ($outer:ident: $($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner.into())
            }
        }
    )*};
}

pub mod bingo;
mod code;
#[cfg(feature = "server")]
mod describe;
mod game;
pub mod go;
mod identity;
mod message;
pub mod nim;
pub mod player;
mod refusal;
mod request;
pub mod room;
mod view;

pub use code::{BadRoomCode, RoomCode};
#[cfg(feature = "server")]
pub use describe::{json_schema, typescript};
pub use game::{Action, Answer, Event, GameView, GameYou, Glance, Question, Recap, Settings};
pub use identity::{BadPlayerId, BadToken, Person, PlayerId, Token};
pub use message::{Joined, Message, Presence};
pub use refusal::{ErrorCode, Refusal};
pub use request::{Create, Join, Request};
pub use view::{BadEvent, Role, View, You};

/// The version that a `hello` names.
pub const PROTOCOL: u32 = 1;

/// The longest request id, in bytes.
pub const MAX_ID_BYTES: usize = 64;

/// How many of a player's latest actions a room knows again by their ids, and so the most that a client may leave
/// unanswered.
pub const REMEMBERED_ACTIONS: usize = 32;

/// A moment in Unix milliseconds, or a duration where the name ends in `_ms`.
pub type Millis = u64;

/// The number of an event in its room, counted from 1.
pub type Seq = u64;
