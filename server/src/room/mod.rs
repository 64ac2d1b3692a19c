//! Rooms. Each is one task that owns its state, and nothing here names a game.

// Some of this is only for `cluster`.
#![cfg_attr(not(feature = "cluster"), allow(dead_code, unused_imports))]

mod attendance;
mod audience;
mod delivery;
mod door;
mod entry;
mod journal;
mod keeper;
mod kept;
mod mail;
mod members;
mod placement;
mod referee;
mod registry;
mod shape;
mod space;
mod state;
mod task;
#[cfg(test)]
mod trials;
mod turn;
mod visit;

pub use self::audience::Audience;
pub use self::delivery::Delivery;
pub use self::journal::stored_host;
pub use self::mail::{Act, Arrival, Entrance, Inbox, Mail, Purpose, Reply, Request, unavailable};
pub use self::placement::{Place, Placement};
pub use self::registry::{Caller, Rooms};
pub use self::shape::read;
pub use self::visit::Visit;
