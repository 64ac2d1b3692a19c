//! Which server runs a room, where there are several.

use std::sync::Arc;

use futures::future::BoxFuture;
use parlor_protocol::RoomCode;

use super::mail::Inbox;
use super::registry::Rooms;

pub trait Placement: Send + Sync {
    /// If another server runs the room, this passes the mail on, and returns only when it no longer can.
    fn place<'a>(&'a self, code: RoomCode, inbox: &'a mut Inbox) -> BoxFuture<'a, Place>;

    /// Does this server's part for the others for as long as it serves, and then leaves them its rooms.
    fn take_part<'a>(
        &'a self,
        rooms: &'a Arc<Rooms>,
        serving: BoxFuture<'a, ()>,
    ) -> BoxFuture<'a, ()>;

    /// What keeps this server from running rooms, if anything.
    fn health(&self) -> Result<(), &'static str>;
}

pub enum Place {
    Here,
    /// Here from now on. Its last server is gone, so there was an outage.
    TakenOver,
    Elsewhere,
    Unknown,
}
