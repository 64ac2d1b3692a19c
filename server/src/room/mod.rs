//! Rooms. Each is one task that owns its state, and nothing here names a game.

mod attendance;
mod delivery;
mod entry;
mod journal;
mod keeper;
mod mail;
mod members;
mod registry;
mod shape;
mod state;
mod task;
mod turn;

pub use self::mail::{Act, Entrance, Visit, VisitId};
pub use self::registry::{Caller, Rooms};
pub use self::shape::read;
