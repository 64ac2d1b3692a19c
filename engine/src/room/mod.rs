//! A room of any game: its members, access, chat, retries and views.
//!
//! `RoomState` is all that follows from the log, and implements [`Room`] in `handle`. A [`Turn`]
//! is everything outside it that one request reads or writes.

mod access;
mod act;
mod apply;
mod handle;
mod join;
mod load;
mod log;
mod members;
mod metadata;
mod notices;
mod presence;
mod push;
mod quota;
mod room_action;
mod state;
mod table;
mod turn;

pub use self::handle::Room;
pub use self::load::{LoadError, create, create_table, load};
pub use self::log::LogBatch;
pub use self::metadata::Metadata;
pub use self::presence::PresenceTracker;
pub use self::push::push_index;
pub use self::state::{CHECKPOINT_VERSION, SNAPSHOT_VERSION};
pub use self::turn::{JoinedMessage, Outbox, Turn};
pub use crate::secret::hash;
