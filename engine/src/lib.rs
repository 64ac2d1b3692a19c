//! Parlor's games and the state of a room, with no input or output of their own.
//!
//! A [`Request`] and the time go into [`Room::handle`]. Log entries and messages come out, through
//! the [`Turn`]. The caller stores the entries first, and sends the messages afterwards.
//!
//! This crate is internal to `parlor-server`: any version may change any part of it.

mod csv;
mod decode;
mod game;
mod games;
pub mod harness;
mod limits;
mod namesakes;
mod parse;
mod picture;
mod request;
pub mod room;
mod secret;
mod text;
pub mod time;
pub mod work;

pub use self::game::{Context, GameResult, Key, Opening, Workload};
pub use self::games::{invitation_title, needs_server_key, player_stats};
pub use self::limits::Limits;
pub use self::parse::{ClientMessage, parse};
pub use self::request::{
    Act, Create, Intent, Join, JoinOptions, Outgoing, Reply, Request, SubscriberId,
};
pub use self::room::{Room, Turn};
