//! Each room's mailbox, and the messages that it takes.

use std::sync::Arc;

use compact_str::CompactString;
use dashmap::DashMap;
use parlor_engine::{Reply, Request, SubscriberId};
use parlor_protocol::{ErrorCode, Message, Refusal, RoomCode};
use tokio::sync::{mpsc, oneshot};

use super::delivery::Delivery;
use crate::metrics::Timer;
use crate::socket_writer::{Close, SocketWriter};

/// A socket has one request in flight at a time, so the number of sockets bounds a mailbox.
///
/// Messages are boxed because the channel allocates space for 32 of them at once.
pub type Mailbox = mpsc::UnboundedSender<Box<RoomMessage>>;
pub type Inbox = mpsc::UnboundedReceiver<Box<RoomMessage>>;

pub enum RoomMessage {
    Request {
        request: Request,
        responder: Responder,
        /// With a join from a socket on this server: where the room's messages are to be written.
        writer: Option<Arc<SocketWriter>>,
    },
    Leave(SubscriberId),
    /// Another node has players in this room, and wants a copy of each delivery.
    AddNode(mpsc::UnboundedSender<Arc<Delivery>>),
    /// Wakes the room to deal with a failed commit.
    CommitFailed,
    /// The room has been deleted, or may belong to another node by now.
    Stop,
}

/// Where the outcome of a request goes.
pub enum Responder {
    /// To a task that waits for it. That gets an error if the room stops without an answer.
    Channel(oneshot::Sender<Result<Reply, Refusal>>),
    /// Straight to a socket, which saves waking the socket's task for each move.
    Socket(SocketRequest),
}

impl Responder {
    pub fn respond(self, outcome: Result<Reply, Refusal>) {
        match self {
            Self::Channel(sender) => drop(sender.send(outcome)),
            Self::Socket(mut request) => request.finish(outcome.err()),
        }
    }
}

/// A socket's request in flight.
///
/// If it is dropped unfinished, the room has stopped, and the socket is closed so that it resumes.
/// A refusal could be a second answer, since the `ok` may have been written already.
pub struct SocketRequest {
    writer: Arc<SocketWriter>,
    id: CompactString,
    timer: Option<Timer>,
    is_answered: bool,
}

impl SocketRequest {
    /// Actions have a timer, for the metrics.
    pub fn begin(writer: Arc<SocketWriter>, id: CompactString, timer: Option<Timer>) -> Self {
        writer.begin_request();
        Self {
            writer,
            id,
            timer,
            is_answered: false,
        }
    }

    /// Sends the refusal, if there is one, and lets the socket go on to its next request.
    fn finish(&mut self, refusal: Option<Refusal>) {
        self.is_answered = true;
        if let Some(timer) = self.timer {
            timer.end_action(refusal.as_ref());
        }
        if let Some(refusal) = refusal {
            let id = Some(self.id.to_string());
            self.writer.send_message(&Message::Error { id, refusal });
        }
        self.writer.end_request();
    }
}

impl Drop for SocketRequest {
    fn drop(&mut self) {
        if !self.is_answered {
            self.writer.close(Close::Resume);
            // The closed socket takes nothing more, so this only counts the action as failed.
            self.finish(Some(unavailable()));
        }
    }
}

/// The mailboxes of the rooms in memory.
#[derive(Default)]
pub struct Mailboxes(DashMap<RoomCode, Mailbox>);

impl Mailboxes {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Returns the inbox too if the mailbox is new. The caller must then start the room's task.
    pub fn get_or_create(&self, code: RoomCode) -> (Mailbox, Option<Inbox>) {
        let mut new_inbox = None;
        let mailbox = self.0.entry(code).or_insert_with(|| {
            let (mailbox, inbox) = mpsc::unbounded_channel();
            new_inbox = Some(inbox);
            mailbox
        });
        (mailbox.clone(), new_inbox)
    }

    /// Only a room's own task calls this, as it ends. So there are never two tasks for one room.
    pub fn remove(&self, code: RoomCode) {
        self.0.remove(&code);
    }

    /// Does nothing if the room is not in memory.
    pub fn send(&self, code: RoomCode, message: RoomMessage) {
        if let Some(mailbox) = self.0.get(&code) {
            let _ = mailbox.send(Box::new(message));
        }
    }

    pub fn stop_all(&self) {
        for mailbox in &self.0 {
            let _ = mailbox.send(Box::new(RoomMessage::Stop));
        }
    }
}

/// The refusal for a request whose outcome is unknown.
pub fn unavailable() -> Refusal {
    ErrorCode::Unavailable
        .because("The server cannot reach this room's record just now. Try again in a moment.")
}
