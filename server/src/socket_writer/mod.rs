//! The writing end of a WebSocket. Any task may send through it without waiting: the bytes go
//! straight to the kernel, and are queued only when its buffer is full.

mod frames;
mod tls;

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::ErrorKind;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};

use parlor_engine::SubscriberId;
use parlor_protocol::Message;
use rustls::ServerConnection;
use socket2::SockRef;
use tokio::net::tcp::OwnedWriteHalf;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, OpCode};

pub use self::frames::Frames;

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

pub struct SocketWriter {
    stream: OwnedWriteHalf,
    /// Every write holds this lock and is of whole frames, tungstenite's own pongs too. So no
    /// frame lands inside another.
    state: Mutex<State>,
    max_backlog: usize,
    /// Saves a plain socket the lock when it reads.
    is_encrypted: bool,
}

#[derive(Default)]
struct State {
    /// What the kernel has not taken yet.
    backlog: VecDeque<u8>,
    /// How much of the backlog ends with a write that was itself over the limit. That part does not
    /// count, or the next event would cut off a large answer. Only one such write is excused at a time.
    excused: usize,
    tls: Option<Box<ServerConnection>>,
    /// A room that the socket has left may still be sending. Only this subscription's frames pass.
    subscription: Option<SubscriberId>,
    is_closed: bool,
    has_request_in_flight: bool,
    /// Woken when a backlog begins, and when the writer closes.
    flusher: Option<Waker>,
    /// Woken when the request in flight has been answered.
    reader: Option<Waker>,
}

impl SocketWriter {
    pub fn new(
        stream: OwnedWriteHalf,
        mut tls: Option<Box<ServerConnection>>,
        max_backlog: usize,
    ) -> Self {
        if let Some(tls) = &mut tls {
            // The backlog is the only buffer, and has a limit of its own.
            tls.set_buffer_limit(None);
        }
        Self {
            stream,
            is_encrypted: tls.is_some(),
            state: Mutex::new(State {
                tls,
                ..State::default()
            }),
            max_backlog,
        }
    }

    /// Sends whole frames.
    pub fn send(&self, frames: &[u8]) {
        self.write(&mut self.state(), frames);
    }

    pub fn send_message(&self, message: &Message) {
        let mut frames = Frames::default();
        frames.push(message);
        self.send(frames.bytes());
    }

    /// Replaces the socket's subscription.
    pub fn subscribe(&self, id: SubscriberId) {
        self.state().subscription = Some(id);
    }

    pub fn send_if_subscribed(&self, id: SubscriberId, frames: &[u8]) {
        let mut state = self.state();
        if state.subscription == Some(id) {
            self.write(&mut state, frames);
        }
    }

    pub fn close_if_subscribed(&self, id: SubscriberId, why: Close) {
        if self.state().subscription == Some(id) {
            self.close(why);
        }
    }

    /// Sends a close frame, and takes nothing more.
    pub fn close(&self, why: Close) {
        let mut frames = Frames::default();
        frames.push_frame(OpCode::Control(Control::Close), &(why as u16).to_be_bytes());
        let mut state = self.state();
        self.write(&mut state, frames.bytes());
        state.close();
    }

    /// Notes that a room will answer a request by writing to this socket.
    pub fn begin_request(&self) {
        self.state().has_request_in_flight = true;
    }

    pub fn end_request(&self) {
        let mut state = self.state();
        state.has_request_in_flight = false;
        if let Some(reader) = state.reader.take() {
            reader.wake();
        }
    }

    /// Ready when no request is in flight.
    pub fn poll_answered(&self, cx: &mut Context) -> Poll<()> {
        let mut state = self.state();
        if !state.has_request_in_flight {
            return Poll::Ready(());
        }
        state.reader = Some(cx.waker().clone());
        Poll::Pending
    }

    /// Writes the backlog whenever there is one. Returns when the writer is closed.
    pub fn flush_until_closed(&self) -> impl Future<Output = ()> {
        poll_fn(|cx| {
            let mut state = self.state();
            let _ = self.poll_flush(&mut state, cx);
            if state.is_closed {
                return Poll::Ready(());
            }
            if !state
                .flusher
                .as_ref()
                .is_some_and(|waker| waker.will_wake(cx.waker()))
            {
                state.flusher = Some(cx.waker().clone());
            }
            Poll::Pending
        })
    }

    /// Takes nothing more, and writes what is left of the backlog.
    pub async fn finish(&self) {
        self.state().close();
        self.state().queue_close_notify();
        poll_fn(|cx| self.poll_flush(&mut self.state(), cx)).await;
    }

    fn poll_flush(&self, state: &mut State, cx: &mut Context) -> Poll<()> {
        while !state.backlog.is_empty() {
            let ready = ready!(self.stream.as_ref().poll_write_ready(cx));
            match ready.and_then(|()| self.stream.try_write(state.backlog.as_slices().0)) {
                Ok(written) if written == state.backlog.len() => state.clear_backlog(),
                Ok(written) => {
                    state.backlog.drain(..written);
                    state.excused = state.excused.saturating_sub(written);
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(_) => state.abort(),
            }
        }
        Poll::Ready(())
    }

    fn write(&self, state: &mut State, bytes: &[u8]) {
        if state.is_closed {
            return;
        }
        if state.backlog.len() - state.excused > self.max_backlog {
            return state.abort();
        }
        match state.tls.as_mut().map(|tls| tls::encrypt(tls, bytes)) {
            None => self.send_or_queue(state, bytes),
            Some(Ok(records)) => self.send_or_queue(state, &records),
            Some(Err(_)) => state.abort(),
        }
        if bytes.len() > self.max_backlog && state.excused == 0 {
            state.excused = state.backlog.len();
        }
    }

    fn send_or_queue(&self, state: &mut State, bytes: &[u8]) {
        if !state.backlog.is_empty() {
            return state.backlog.extend(bytes);
        }
        // This bypasses tokio, whose readiness check costs a cache miss for each socket.
        let written = match SockRef::from(self.stream.as_ref()).send(bytes) {
            Ok(written) => written,
            Err(error) if error.kind() == ErrorKind::WouldBlock => 0,
            Err(_) => return state.abort(),
        };
        if written < bytes.len() {
            state.backlog.extend(&bytes[written..]);
            state.wake_flusher();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Closes, and drops the backlog.
    fn abort(&mut self) {
        self.clear_backlog();
        self.close();
    }

    /// A new queue frees the memory of the old one.
    fn clear_backlog(&mut self) {
        self.backlog = VecDeque::new();
        self.excused = 0;
    }

    fn close(&mut self) {
        self.is_closed = true;
        self.wake_flusher();
    }

    fn wake_flusher(&mut self) {
        if let Some(flusher) = self.flusher.take() {
            flusher.wake();
        }
    }
}
