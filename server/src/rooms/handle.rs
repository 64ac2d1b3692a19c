//! The handle through which a socket sends requests to its room.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use parlor_engine::{Act, Reply, Request, SubscriberId};
use parlor_protocol::Refusal;
use serde_json::Value;
use tokio::sync::oneshot;

use super::mailbox::{Mailbox, Responder, RoomMessage, SocketRequest};
use crate::metrics::Timer;
use crate::socket_writer::SocketWriter;

/// One socket's subscription to one room. Dropping it leaves the room.
pub struct RoomHandle {
    pub(super) id: SubscriberId,
    mailbox: Mailbox,
}

impl RoomHandle {
    pub(super) fn new(mailbox: Mailbox) -> Self {
        // The counter starts at random, so that the ids of two nodes differ.
        static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(rand::random()));
        Self::with_id(SubscriberId(NEXT.fetch_add(1, Ordering::Relaxed)), mailbox)
    }

    /// For a socket on another node, which has chosen the id.
    pub fn with_id(id: SubscriberId, mailbox: Mailbox) -> Self {
        Self { id, mailbox }
    }

    /// Returns at once. The `ok` or the refusal is written to the socket later.
    pub fn act(&self, act: Act, writer: Arc<SocketWriter>, timer: Timer) {
        let in_flight = SocketRequest::begin(writer, act.id.clone(), Some(timer));
        post(
            &self.mailbox,
            Request::Act(self.id, act),
            Responder::Socket(in_flight),
            None,
        );
    }

    /// Returns at once. The `ok` is written to the socket later.
    pub fn set_background(&self, id: String, background: bool, writer: Arc<SocketWriter>) {
        let in_flight = SocketRequest::begin(writer, id.as_str().into(), None);
        let request = Request::Background {
            from: self.id,
            id,
            background,
        };
        post(&self.mailbox, request, Responder::Socket(in_flight), None);
    }

    /// Returns at once. The answer or the refusal is written to the socket later.
    pub fn ask(&self, id: String, question: Value, writer: Arc<SocketWriter>) {
        let in_flight = SocketRequest::begin(writer, id.as_str().into(), None);
        let request = Request::Ask {
            from: self.id,
            id,
            question,
        };
        post(&self.mailbox, request, Responder::Socket(in_flight), None);
    }
}

impl Drop for RoomHandle {
    fn drop(&mut self) {
        let _ = self.mailbox.send(Box::new(RoomMessage::Leave(self.id)));
    }
}

/// Sends a request whose outcome the caller waits for.
pub fn call(
    mailbox: &Mailbox,
    request: Request,
    writer: Option<Arc<SocketWriter>>,
) -> oneshot::Receiver<Result<Reply, Refusal>> {
    let (sender, outcome) = oneshot::channel();
    post(mailbox, request, Responder::Channel(sender), writer);
    outcome
}

fn post(
    mailbox: &Mailbox,
    request: Request,
    responder: Responder,
    writer: Option<Arc<SocketWriter>>,
) {
    // If the room has stopped, the responder is dropped here, which reports that.
    let _ = mailbox.send(Box::new(RoomMessage::Request {
        request,
        responder,
        writer,
    }));
}
