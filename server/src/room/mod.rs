//! Rooms. Each is one task that owns its state, and nothing here names a game.

mod attendance;
mod delivery;
mod door;
mod entry;
mod journal;
mod keeper;
mod kept;
mod mail;
mod members;
mod referee;
mod registry;
mod shape;
mod space;
mod state;
mod task;
#[cfg(test)]
mod trials;
mod turn;

pub use self::journal::stored_host;
pub use self::mail::{Act, Entrance, Purpose, Visit, VisitId, unavailable};
pub use self::registry::{Caller, Rooms};
pub use self::shape::read;
