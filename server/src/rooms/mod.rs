//! Running rooms: loading, owning, waking and unloading them. Nothing here knows a game's rules.
//!
//! A request goes from a `handle` to the room's `task`, which has the engine decide it. The
//! `committer` stores the outcome, and then writes it to the room's `subscribers`.

// Some of this is only for `cluster`.
#![cfg_attr(not(feature = "cluster"), allow(dead_code, unused_imports))]

mod committer;
mod delivery;
mod expiry;
mod handle;
mod journal;
mod mailbox;
pub mod maintenance;
mod outgoing;
mod placement;
mod registry;
mod shared;
mod subscribers;
mod task;
mod worker;

pub use self::delivery::Delivery;
pub use self::handle::{RoomHandle, call};
pub use self::journal::stored_keys;
pub use self::mailbox::{Inbox, RoomMessage, unavailable};
pub use self::outgoing::OutgoingReceiver;
pub use self::placement::{Place, Placement};
pub use self::registry::{Caller, Rooms};
pub use self::subscribers::{Subscribers, WriteLoop};
pub use self::worker::Worker;
