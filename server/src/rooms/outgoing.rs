//! The queue for what rooms send to others than their sockets.

use parlor_engine::Outgoing;
use parlor_protocol::RoomCode;
use tokio::sync::mpsc;

/// Its reader waits for nothing, so the queue is rarely full.
const MAX_WAITING: usize = 10_000;

/// Each item comes with the room that sends it.
pub type OutgoingReceiver = mpsc::Receiver<(RoomCode, Outgoing)>;
pub type OutgoingSender = mpsc::Sender<(RoomCode, Outgoing)>;

pub fn channel() -> (OutgoingSender, OutgoingReceiver) {
    mpsc::channel(MAX_WAITING)
}

/// Those of one turn, to be sent once it is durable.
pub struct OutgoingBatch {
    pub sender: OutgoingSender,
    pub from: RoomCode,
    pub items: Vec<Outgoing>,
}

impl OutgoingBatch {
    pub fn send(self) {
        for item in self.items {
            if self.sender.try_send((self.from, item)).is_err() {
                tracing::warn!("too many notices are waiting, so one is dropped");
            }
        }
    }
}
