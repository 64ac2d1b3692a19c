//! A WebSocket: tungstenite reads it, the outlet writes it, and a heartbeat watches it.

#[cfg(test)]
mod echo;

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

use crate::limits::Limits;
use crate::outlet::{Close, Frames, Outlet};

/// Nearly every request fits, and a longer one grows the buffer. The default would cost 128 KiB a socket.
const READ_BUFFER_BYTES: usize = 256;

/// A socket is given up after this many heartbeats of silence.
const MISSED_HEARTBEATS: u32 = 3;

/// How long a closing socket is given to take its last frames.
const LINGER: Duration = Duration::from_secs(1);

pub struct Link {
    socket: WebSocketStream<Halves>,
    heartbeat: Duration,
    /// Putting a timer off is cheaper than setting a new one for each message.
    alarm: Pin<Box<Sleep>>,
}

impl Link {
    /// `early` is what was read past the end of the HTTP request.
    pub async fn new(stream: TcpStream, early: Vec<u8>, limits: &Limits) -> Self {
        let (reader, writer) = stream.into_split();
        let halves = Halves {
            reader,
            outlet: Arc::new(Outlet::new(writer, limits.max_backlog)),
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
            alarm: Box::pin(sleep(limits.heartbeat)),
        }
    }

    pub fn outlet(&self) -> &Arc<Outlet> {
        &self.socket.get_ref().outlet
    }

    /// The next text or binary message, or `None` once the socket is finished.
    pub async fn receive(&mut self) -> Option<Message> {
        let mut missed = 0;
        let why = loop {
            self.alarm.as_mut().reset(Instant::now() + self.heartbeat);
            let heard = tokio::select! {
                biased;
                heard = self.socket.next() => Ok(heard),
                () = &mut self.alarm => Err(()),
            };
            match heard {
                Ok(Some(Ok(message @ (Message::Text(_) | Message::Binary(_))))) => {
                    return Some(message);
                }
                Ok(Some(Ok(_))) => missed = 0,
                Ok(Some(Err(Error::Capacity(_)))) => break Close::TooBig,
                Ok(Some(Err(Error::Utf8(_)))) => break Close::NotUtf8,
                Ok(Some(Err(Error::Protocol(_)))) => break Close::BrokenProtocol,
                Ok(Some(Err(_)) | None) => return None,
                Err(_) if missed + 1 == MISSED_HEARTBEATS => break Close::Silent,
                Err(_) => {
                    missed += 1;
                    let mut ping = Frames::default();
                    ping.push_frame(OpCode::Control(Control::Ping), &[]);
                    self.outlet().send(ping.bytes());
                }
            }
        };
        self.outlet().close(why);
        None
    }

    /// Lets the last frames out. Closing with input unread would reset the connection, and the peer could lose them.
    pub async fn finish(self) {
        let Halves { mut reader, outlet } = self.socket.into_inner();
        outlet.finish();
        let linger = async {
            outlet.flush().await;
            let _ = socket2::SockRef::from(reader.as_ref()).shutdown(std::net::Shutdown::Write);
            let _ = tokio::io::copy(&mut reader, &mut tokio::io::sink()).await;
        };
        let _ = timeout(LINGER, linger).await;
    }
}

/// The stream as tungstenite sees it.
struct Halves {
    reader: OwnedReadHalf,
    outlet: Arc<Outlet>,
}

impl AsyncRead for Halves {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.reader).poll_read(cx, buffer)
    }
}

impl AsyncWrite for Halves {
    /// Always takes everything, so tungstenite only ever hands over whole frames.
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, frames: &[u8]) -> Poll<io::Result<usize>> {
        self.outlet.send(frames);
        Poll::Ready(Ok(frames.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
