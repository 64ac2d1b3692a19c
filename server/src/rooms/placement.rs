//! Which node runs a room, in a cluster.

use futures::future::BoxFuture;
use parlor_protocol::RoomCode;

use super::mailbox::Inbox;

pub trait Placement: Send + Sync {
    /// Finds or claims the room's owner. If that is another node, this relays the inbox to it, and
    /// returns only when it no longer can.
    fn place<'a>(&'a self, code: RoomCode, inbox: &'a mut Inbox) -> BoxFuture<'a, Place>;

    /// What keeps this node from running rooms, if anything.
    fn health(&self) -> Result<(), &'static str>;
}

pub enum Place {
    Here,
    /// Here from now on. Its previous owner is gone, so there was downtime.
    TakenOver,
    Elsewhere,
    Unknown,
}
