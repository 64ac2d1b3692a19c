//! The writing end of a socket. Anyone may send through it without waiting: the bytes go straight to the kernel, and
//! are queued only when that is full.

mod frames;
mod visit_id;

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::sync::{Mutex, MutexGuard, PoisonError};

use socket2::SockRef;
use tokio::net::tcp::OwnedWriteHalf;
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, OpCode};

pub use self::frames::Frames;
pub use self::visit_id::VisitId;

/// Why the server closes a socket, as a WebSocket status code.
#[derive(Clone, Copy)]
pub enum Close {
    Silent = 1001,
    BrokenProtocol = 1002,
    NotUtf8 = 1007,
    TooBig = 1009,
    /// The server is stopping, or the socket may have missed something. Connect and join again.
    Resume = 1012,
}

pub struct Outlet {
    stream: OwnedWriteHalf,
    /// Every write holds this lock and is of whole frames, tungstenite's own pongs too, so none lands inside another.
    queue: Mutex<Queue>,
    /// Tells the socket's task that there is a backlog, or that the outlet has closed.
    attention: Notify,
    max_backlog: usize,
}

#[derive(Default)]
struct Queue {
    backlog: VecDeque<u8>,
    /// A room that the socket has left may still be speaking. Only this visit's frames get through.
    visit: Option<VisitId>,
    is_closed: bool,
}

impl Outlet {
    pub fn new(stream: OwnedWriteHalf, max_backlog: usize) -> Self {
        Self {
            stream,
            queue: Mutex::default(),
            attention: Notify::new(),
            max_backlog,
        }
    }

    pub fn begin(&self, visit: VisitId) {
        self.queue().visit = Some(visit);
    }

    pub fn send_for(&self, visit: VisitId, frames: &Frames) {
        let mut queue = self.queue();
        if queue.visit == Some(visit) {
            self.write(&mut queue, frames.bytes());
        }
    }

    pub fn close_for(&self, visit: VisitId, why: Close) {
        if self.queue().visit == Some(visit) {
            self.close(why);
        }
    }

    pub fn send(&self, frames: &[u8]) {
        self.write(&mut self.queue(), frames);
    }

    pub fn close(&self, why: Close) {
        let mut frames = Frames::default();
        frames.push_frame(OpCode::Control(Control::Close), &(why as u16).to_be_bytes());
        let mut queue = self.queue();
        self.write(&mut queue, frames.bytes());
        self.shut(&mut queue);
    }

    /// Takes nothing more. What is queued still goes out.
    pub fn finish(&self) {
        self.shut(&mut self.queue());
    }

    /// Writes the backlog whenever there is one. Returns when the outlet is closed.
    pub async fn keep_flowing(&self) {
        while !self.queue().is_closed {
            tokio::select! {
                () = self.attention.notified() => {}
                () = self.flush(), if self.has_backlog() => {}
            }
        }
    }

    pub async fn flush(&self) {
        while self.has_backlog() {
            let ready = std::future::poll_fn(|cx| self.stream.as_ref().poll_write_ready(cx)).await;
            let mut queue = self.queue();
            match ready.and_then(|()| self.stream.try_write(queue.backlog.as_slices().0)) {
                Ok(written) if written == queue.backlog.len() => queue.backlog = VecDeque::new(),
                Ok(written) => drop(queue.backlog.drain(..written)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(_) => self.abandon(&mut queue),
            }
        }
    }

    fn write(&self, queue: &mut Queue, bytes: &[u8]) {
        if queue.is_closed {
            return;
        }
        // Judged before adding, so that one large message gets through to a reader who keeps up.
        if queue.backlog.len() > self.max_backlog {
            return self.abandon(queue);
        }
        // Past tokio, whose note of whether the socket is ready costs a cache miss for each player of a crowd.
        let written = match queue
            .backlog
            .is_empty()
            .then(|| SockRef::from(self.stream.as_ref()).send(bytes))
        {
            Some(Ok(written)) => written,
            Some(Err(error)) if error.kind() != ErrorKind::WouldBlock => {
                return self.abandon(queue);
            }
            _ => 0,
        };
        if written < bytes.len() {
            queue.backlog.extend(&bytes[written..]);
            self.attention.notify_one();
        }
    }

    fn abandon(&self, queue: &mut Queue) {
        queue.backlog = VecDeque::new();
        self.shut(queue);
    }

    fn shut(&self, queue: &mut Queue) {
        queue.is_closed = true;
        self.attention.notify_one();
    }

    fn has_backlog(&self) -> bool {
        !self.queue().backlog.is_empty()
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
