//! The reading end of a WebSocket, with its heartbeat.

use std::io::Read;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use rustls::ServerConnection;
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio::time::{Instant, Sleep, sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, OpCode};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::decoder::Decoder;
use crate::config::Limits;
use crate::socket_writer::{Close, Frames, SocketWriter};

/// A socket is closed after this many heartbeats of silence.
const MISSED_HEARTBEATS: u8 = 3;

/// How long a closing socket is given to take its last frames.
const LINGER: Duration = Duration::from_secs(1);

pub struct SocketReader {
    stream: OwnedReadHalf,
    writer: Arc<SocketWriter>,
    decoder: Decoder,
    /// What was read while a request was still in flight.
    held: Option<Box<Result<Message, Error>>>,
    heartbeat: Duration,
    /// It is not reset for each message. When it fires, `heard_at` shows whether it is really due.
    timer: Pin<Box<Sleep>>,
    heard_at: Instant,
    /// The heartbeats since then.
    missed: u8,
}

impl SocketReader {
    /// `early` is what was read past the end of the HTTP request.
    pub fn new(
        stream: TcpStream,
        mut tls: Option<Box<ServerConnection>>,
        mut early: Vec<u8>,
        limits: &Limits,
    ) -> Self {
        if let Some(tls) = &mut tls {
            // What is already decrypted would not make the socket readable. This ends in `WouldBlock`.
            let _ = tls.reader().read_to_end(&mut early);
        }
        let (stream, write_half) = stream.into_split();
        Self {
            stream,
            writer: Arc::new(SocketWriter::new(write_half, tls, limits.max_backlog)),
            decoder: Decoder::new(early, limits.max_message),
            held: None,
            heartbeat: limits.heartbeat,
            timer: Box::pin(sleep(limits.heartbeat)),
            heard_at: Instant::now(),
            missed: 0,
        }
    }

    pub fn writer(&self) -> &Arc<SocketWriter> {
        &self.writer
    }

    /// The next text or binary message, or `None` once the socket is finished.
    ///
    /// Nothing that is read has any effect until the request before it has been answered. That
    /// keeps a socket's requests in order, slows a flood at its source, and bounds every mailbox.
    pub fn poll_receive(&mut self, cx: &mut Context) -> Poll<Option<Message>> {
        let read = match self.held.take() {
            Some(read) => *read,
            None => match (self.decoder).poll_message(&mut self.stream, &self.writer, cx) {
                Poll::Ready(read) => read,
                Poll::Pending => {
                    ready!(self.poll_silence(cx));
                    return self.close(Close::Silent);
                }
            },
        };
        if self.writer.poll_answered(cx).is_pending() {
            self.held = Some(Box::new(read));
            return Poll::Pending;
        }
        self.heard_at = Instant::now();
        self.missed = 0;
        match read {
            Ok(message @ (Message::Text(_) | Message::Binary(_))) => Poll::Ready(Some(message)),
            // Rate limits count polls, so each control frame takes one of its own.
            Ok(_) => {
                cx.waker().wake_by_ref();
                Poll::Pending
            }
            Err(Error::Capacity(_)) => self.close(Close::TooBig),
            Err(Error::Utf8(_)) => self.close(Close::NotUtf8),
            Err(Error::Protocol(_)) => self.close(Close::BrokenProtocol),
            Err(_) => Poll::Ready(None),
        }
    }

    fn close(&self, why: Close) -> Poll<Option<Message>> {
        self.writer.close(why);
        Poll::Ready(None)
    }

    /// Pings a quiet socket, and is ready once it has been silent for too long.
    fn poll_silence(&mut self, cx: &mut Context) -> Poll<()> {
        loop {
            ready!(self.timer.as_mut().poll(cx));
            let now = Instant::now();
            let mut next = self.heard_at + self.heartbeat;
            if next <= now {
                self.missed += 1;
                if self.missed == MISSED_HEARTBEATS {
                    return Poll::Ready(());
                }
                let mut ping = Frames::default();
                ping.push_frame(OpCode::Control(Control::Ping), &[]);
                self.writer.send(ping.bytes());
                next = now + self.heartbeat;
            }
            self.timer.as_mut().reset(next);
        }
    }

    /// Lets the last frames out. Closing with input unread would reset the connection, and the
    /// peer could lose them.
    pub async fn finish(&mut self) {
        let linger = async {
            self.writer.finish().await;
            let socket = socket2::SockRef::from(self.stream.as_ref());
            let _ = socket.shutdown(std::net::Shutdown::Write);
            let _ = tokio::io::copy(&mut self.stream, &mut tokio::io::sink()).await;
        };
        let _ = timeout(LINGER, linger).await;
    }
}
