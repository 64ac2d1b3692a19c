//! What a room reads and writes outside itself while it handles a request.

use parlor_protocol::{Message, RoomCode, Seq, You};
use serde::Serialize;
use serde_json::value::RawValue;

use super::log::LogBatch;
use super::presence::PresenceTracker;
use crate::game::Context;
use crate::request::SubscriberId;

/// The surroundings of one request. Several requests may share a batch and an outbox.
pub struct Turn<'a> {
    pub code: RoomCode,
    pub context: Context<'a>,
    /// Whether slow work may be done now. If not, it gets [`WouldBlock`](crate::Reply::WouldBlock).
    pub may_block: bool,
    pub presence: &'a mut PresenceTracker,
    /// What to store.
    pub batch: &'a mut LogBatch,
    /// What to send, but only once the batch is on disk.
    pub outbox: &'a mut dyn Outbox,
}

/// Collects a room's messages. Each subscriber must get its own in the order of these calls.
pub trait Outbox {
    /// For every subscriber.
    fn broadcast(&mut self, message: &Message);

    /// For one subscriber.
    fn send(&mut self, to: SubscriberId, message: &Message);

    /// A new subscriber's `joined`. It gets none of the earlier broadcasts, since that holds them.
    fn send_first(&mut self, to: SubscriberId, joined: &JoinedMessage);

    /// A subscriber's last message, after which its socket is closed.
    fn send_last(&mut self, to: SubscriberId, message: &Message);
}

/// The protocol's `joined`, with a view that is already encoded. A crowd that joins at once then
/// shares one encoding.
#[derive(Serialize)]
#[serde(tag = "type", rename = "joined")]
pub struct JoinedMessage<'a> {
    pub id: &'a str,
    pub room: RoomCode,
    pub seq: Seq,
    pub view: &'a RawValue,
    pub you: You,
}
