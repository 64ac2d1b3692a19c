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
//! Read each text frame as a [`Message`]. `joined` brings a [`View`], and [`View::apply`] keeps it
//! up to date with each event:
//!
//! ```
//! use parlor_protocol::{GameView, Message};
//!
//! # let joined = r#"{"type": "joined", "id": "a", "room": "KXQ7PM", "seq": 0,
//! #     "you": {"kind": "nim", "role": "watcher", "name": null},
//! #     "view": {"kind": "nim", "player": {"player": "9f2acda8965604ce42cb207e", "name": "Bo"},
//! #         "level": "easy", "first": "player", "last_stone": "loses", "hints": true,
//! #         "round": 1, "phase": "playing", "first_heaps": [3, 4, 5], "heaps": [3, 4, 5],
//! #         "moves": [], "hinted": false,
//! #         "chat": [], "chat_on": true, "locked": false, "has_passcode": false}}"#;
//! let Message::Joined(mut room) = serde_json::from_str(joined)? else { panic!() };
//! for frame in [
//!     r#"{"type": "event", "seq": 1, "event":
//!         {"kind": "took", "by": "player", "heap": 0, "count": 2, "heaps": [1, 4, 5]}}"#,
//!     r#"{"type": "event", "seq": 2, "event": {"kind": "changed", "view": {"hinted": true}}}"#,
//!     r#"{"type": "from_a_newer_server"}"#,
//! ] {
//!     if let Message::Event { seq, event, .. } = serde_json::from_str(frame)? {
//!         assert_eq!(seq, room.seq + 1, "after a gap, join again");
//!         room.view.apply(&event)?;
//!         room.seq = seq;
//!     }
//! }
//! let GameView::Nim(game) = room.view.game else { panic!() };
//! assert_eq!((game.heaps, game.hinted), (vec![1, 4, 5], true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`bingo::Proof::check`] verifies the draw and the winners of a round of bingo.
//!
//! Later versions add fields and variants, so nearly every type is non-exhaustive. Start settings
//! from their `Default`, and match with `..` and `_`. An action or a question never gains a field,
//! and is written out as a literal.
//!
//! The feature `schema` describes the types as JSON Schema and TypeScript. The feature `server`
//! turns that on, and is for `parlor-server` alone. What they bring may change in any version.

// `without_schema_attributes!` takes one step for each token of a type.
#![recursion_limit = "1024"]
#![warn(missing_docs)]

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
