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
//! Later versions add fields and variants, so nearly every type is non-exhaustive. Start settings
//! from their `Default`, and match with `..` and `_`. An action or a question never gains a field,
//! and is written out as above.
//!
//! The feature `schema` describes the types as JSON Schema and TypeScript. The feature `server`
//! turns that on, and is for `parlor-server` alone. What they bring may change in any version.

// `without_schema_attributes!` takes one step for each token of a type.
#![recursion_limit = "1024"]

#[macro_use]
mod macros;

pub mod bingo;
mod code;
mod game;
pub mod go;
pub mod group;
mod identity;
mod message;
pub mod nim;
pub mod player;
pub mod push;
mod refusal;
mod request;
pub mod room;
#[cfg(feature = "schema")]
mod schema;
mod view;

pub use code::{BadRoomCode, RoomCode};
pub use game::{
    Action, Answer, Event, GameView, GameYou, Glance, Preview, Question, Recap, Settings,
};
pub use identity::{BadPlayerId, BadToken, Person, PlayerId, Token};
pub use message::{Joined, Message, Presence};
pub use refusal::{ErrorCode, Refusal};
pub use request::{Create, Join, Request};
#[cfg(feature = "schema")]
pub use schema::{json_schema, typescript};
pub use view::{BadEvent, Role, View, You};

/// The version that a `hello` names.
pub const PROTOCOL: u32 = 1;

/// The longest request id, in bytes.
pub const MAX_ID_BYTES: usize = 64;

/// How many of a player's latest action ids a room remembers, to recognise a retry. A client must
/// not leave more actions than this unanswered.
pub const REMEMBERED_ACTIONS: usize = 32;

/// A moment in Unix milliseconds, or a duration where the name ends in `_ms`.
pub type Millis = u64;

/// The number of an event in its room, counted from 1.
pub type Seq = u64;
