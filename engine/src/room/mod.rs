//! A room of any game: its members, access, chat, retries and views.
//!
//! `RoomState` is all that follows from the log, and implements [`Room`] in `handle`. A [`Turn`]
//! is everything outside it that one request reads or writes.

mod access;
mod act;
mod handle;
mod join;
mod load;
mod log;
mod members;
mod presence;
mod quota;
mod state;
mod turn;

pub use self::handle::Room;
pub use self::load::{LoadError, create, load};
pub use self::log::{LogBatch, hash};
pub use self::presence::PresenceTracker;
pub use self::state::{CHECKPOINT_VERSION, Metadata, SNAPSHOT_VERSION};
pub use self::turn::{JoinedMessage, Outbox, Turn};
