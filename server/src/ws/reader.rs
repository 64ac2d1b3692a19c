//! The reading end of a WebSocket, with its heartbeat.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use futures::StreamExt;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio::time::{Instant, Sleep, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::config::Limits;
use crate::socket_writer::{Close, Frames, SocketWriter};

/// Nearly every request fits, and a longer one grows the buffer. The default would cost 128 KiB a socket.
const READ_BUFFER_BYTES: usize = 256;

/// A socket is given up after this many heartbeats of silence.
const MISSED_HEARTBEATS: u32 = 3;

/// How long a closing socket is given to take its last frames.
const LINGER: Duration = Duration::from_secs(1);

pub struct SocketReader {
    socket: WebSocketStream<SplitStream>,
    heartbeat: Duration,
    /// It is not reset for each message. When it fires, `heard_at` shows whether it is really due.
    timer: Pin<Box<Sleep>>,
    heard_at: Instant,
    /// Pings sent since then.
    missed: u32,
}

impl SocketReader {
    /// `early` is what was read past the end of the HTTP request.
    pub async fn new(stream: TcpStream, early: Vec<u8>, limits: &Limits) -> Self {
        let (reader, write_half) = stream.into_split();
        let halves = SplitStream {
            reader,
            writer: Arc::new(SocketWriter::new(write_half, limits.max_backlog)),
        };
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(limits.max_message))
            .max_frame_size(Some(limits.max_message));
        let socket =
            WebSocketStream::from_partially_read(halves, early, Role::Server, Some(config)).await;
        Self {
            socket,
            heartbeat: limits.heartbeat,
            timer: Box::pin(sleep(limits.heartbeat)),
            heard_at: Instant::now(),
            missed: 0,
        }
    }

    pub fn writer(&self) -> &Arc<SocketWriter> {
        &self.socket.get_ref().writer
    }

    /// The next text or binary message, or `None` once the socket is finished.
    ///
    /// Nothing that is read has any effect until the request before it has been answered. That keeps
    /// a socket's requests in order, slows a flood at its source, and bounds every mailbox.
    pub async fn receive(&mut self) -> Option<Message> {
        let why = loop {
            let read = tokio::select! {
                biased;
                read = self.socket.next() => Some(read),
                () = &mut self.timer => None,
            };
            let read = match read {
                Some(Some(Ok(message))) => Ok(message),
                Some(Some(Err(Error::Capacity(_)))) => Err(Some(Close::TooBig)),
                Some(Some(Err(Error::Utf8(_)))) => Err(Some(Close::NotUtf8)),
                Some(Some(Err(Error::Protocol(_)))) => Err(Some(Close::BrokenProtocol)),
                Some(Some(Err(_)) | None) => Err(None),
                None if self.is_silent() => break Some(Close::Silent),
                None => continue,
            };
            self.writer().until_answered().await;
            self.heard_at = Instant::now();
            self.missed = 0;
            match read {
                Ok(message @ (Message::Text(_) | Message::Binary(_))) => return Some(message),
                Ok(_) => {}
                Err(why) => break why,
            }
        };
        self.writer().close(why?);
        None
    }

    /// Called when the timer fires. Sends a ping if one is due, and sets the timer again.
    fn is_silent(&mut self) -> bool {
        let now = Instant::now();
        let mut next = self.heard_at + self.heartbeat;
        if next <= now {
            self.missed += 1;
            if self.missed == MISSED_HEARTBEATS {
                return true;
            }
            let mut ping = Frames::default();
            ping.push_frame(OpCode::Control(Control::Ping), &[]);
            self.writer().send(ping.bytes());
            next = now + self.heartbeat;
        }
        self.timer.as_mut().reset(next);
        false
    }

    /// Lets the last frames out. Closing with input unread would reset the connection, and the peer could lose them.
    pub async fn finish(self) {
        let SplitStream { mut reader, writer } = self.socket.into_inner();
        let linger = async {
            writer.finish().await;
            let _ = socket2::SockRef::from(reader.as_ref()).shutdown(std::net::Shutdown::Write);
            let _ = tokio::io::copy(&mut reader, &mut tokio::io::sink()).await;
        };
        let _ = timeout(LINGER, linger).await;
    }
}

/// The stream as tungstenite sees it.
struct SplitStream {
    reader: OwnedReadHalf,
    writer: Arc<SocketWriter>,
}

impl AsyncRead for SplitStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.reader).poll_read(cx, buffer)
    }
}

impl AsyncWrite for SplitStream {
    /// Always takes everything, so tungstenite only ever hands over whole frames.
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, frames: &[u8]) -> Poll<io::Result<usize>> {
        self.writer.send(frames);
        Poll::Ready(Ok(frames.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
