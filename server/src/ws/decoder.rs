//! Decoding a socket's bytes into messages, with tungstenite.
//!
//! tungstenite's state and buffer are a third of what an idle socket would cost. So they are
//! dropped whenever they hold nothing, and made again for the next bytes.

use std::io::{self, ErrorKind, Read, Write};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::tcp::OwnedReadHalf;
use tokio::sync::Semaphore;
use tokio_tungstenite::tungstenite::error::CapacityError;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::long_message::{self, Permit};
use crate::socket_writer::SocketWriter;

/// Nearly every request fits, and a longer one grows the buffer.
const READ_BUFFER_BYTES: usize = 512;

/// What may have been read beyond a message's own length: frame headers, and the next one's start.
const SLACK_BYTES: u64 = 8 << 10;

pub struct Decoder {
    protocol: Option<Box<WebSocketContext>>,
    /// The bytes read, less the fewest that the messages so far can have taken. At zero,
    /// tungstenite holds no part of a message. After a fragmented one it never returns to zero.
    unaccounted: u64,
    max_message: usize,
    /// Held from when the buffer outgrows `max_message` until it is dropped.
    long_buffer: Option<Box<Permit>>,
}

impl Decoder {
    /// `early` is what was read past the end of the HTTP request.
    pub fn new(early: Vec<u8>, max_message: usize) -> Self {
        Self {
            unaccounted: early.len() as u64,
            protocol: (!early.is_empty()).then(|| protocol(early, max_message)),
            max_message,
            long_buffer: None,
        }
    }

    /// The answer to a ping or a close is written at the start of the next call.
    pub fn poll_message(
        &mut self,
        stream: &mut OwnedReadHalf,
        writer: &SocketWriter,
        cx: &mut Context,
    ) -> Poll<Result<Message, Error>> {
        if self.protocol.is_none() {
            ready!(stream.as_ref().poll_read_ready(cx))?;
        }
        let protocol = self
            .protocol
            .get_or_insert_with(|| protocol(Vec::new(), self.max_message));
        let bytes_read = &mut self.unaccounted;
        match protocol.read(&mut NonBlockingStream {
            reader: NonBlockingReader { stream, cx },
            writer,
            bytes_read,
        }) {
            Ok(message) => {
                // A close may come with tungstenite's own reason, longer than what was read.
                if !message.is_close() {
                    self.unaccounted -= shortest_frame(message.len());
                }
                if message.len() > self.max_message {
                    if !long_message::carries_settings(&message) {
                        return Poll::Ready(Err(self.too_long()));
                    }
                    self.reserve_long_buffer(&long_message::BUFFERS)?;
                }
                Poll::Ready(Ok(message))
            }
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                if self.unaccounted == 0 {
                    self.protocol = None;
                    self.long_buffer = None;
                } else if self.unaccounted > self.max_message as u64 + SLACK_BYTES {
                    self.reserve_long_buffer(&long_message::BUFFERS)?;
                }
                Poll::Pending
            }
            Err(error) => Poll::Ready(Err(error)),
        }
    }

    fn reserve_long_buffer(&mut self, buffers: &'static Semaphore) -> Result<(), Error> {
        if self.long_buffer.is_none() {
            let permit = buffers.try_acquire().map_err(|_| self.too_long())?;
            self.long_buffer = Some(Box::new(permit));
        }
        Ok(())
    }

    fn too_long(&self) -> Error {
        Error::Capacity(CapacityError::MessageTooLong {
            size: self.max_message.saturating_add(1),
            max_size: self.max_message,
        })
    }
}

fn protocol(early: Vec<u8>, max_message: usize) -> Box<WebSocketContext> {
    let max_message = max_message.saturating_mul(long_message::FACTOR);
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(Some(max_message))
        .max_frame_size(Some(max_message));
    Box::new(WebSocketContext::from_partially_read(
        early,
        Role::Server,
        Some(config),
    ))
}

/// The length of a client's frame with this payload: two bytes, any extended length, and the mask.
fn shortest_frame(payload: usize) -> u64 {
    let header = match payload {
        0..=125 => 6,
        126..=0xffff => 8,
        _ => 14,
    };
    header + payload as u64
}

/// The socket's reading half as a `Read`. It reports `WouldBlock` once the task's waker is set.
struct NonBlockingReader<'a, 'b> {
    stream: &'a mut OwnedReadHalf,
    cx: &'a mut Context<'b>,
}

impl Read for NonBlockingReader<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        match Pin::new(&mut *self.stream).poll_read(self.cx, &mut buffer)? {
            Poll::Ready(()) => Ok(buffer.filled().len()),
            Poll::Pending => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

/// The socket behind the `std::io` traits that tungstenite uses.
struct NonBlockingStream<'a, 'b> {
    reader: NonBlockingReader<'a, 'b>,
    writer: &'a SocketWriter,
    bytes_read: &'a mut u64,
}

impl Read for NonBlockingStream<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.writer.read_from(&mut self.reader, buffer)?;
        *self.bytes_read += length as u64;
        Ok(length)
    }
}

impl Write for NonBlockingStream<'_, '_> {
    /// It always takes everything, so tungstenite only ever hands over whole frames.
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        self.writer.send(frames);
        Ok(frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use tokio::io::AsyncWriteExt;
    use tokio::net::{TcpListener, TcpStream};

    use super::*;

    /// With a mask of zeros, the payload stands as it is.
    fn frame(first_byte: u8, text: &str) -> Vec<u8> {
        let length = match text.len() {
            short @ 0..=125 => vec![0x80 | short as u8],
            long => [&[0xfe][..], &(long as u16).to_be_bytes()].concat(),
        };
        [&[first_byte][..], &length, &[0; 4], text.as_bytes()].concat()
    }

    #[test]
    fn only_so_many_sockets_hold_a_long_message_at_once() {
        static ONE: Semaphore = Semaphore::const_new(1);
        let [mut first, mut second] = [(); 2].map(|()| Decoder::new(Vec::new(), 1000));
        assert!(first.reserve_long_buffer(&ONE).is_ok() && first.reserve_long_buffer(&ONE).is_ok());
        assert!(matches!(
            second.reserve_long_buffer(&ONE),
            Err(Error::Capacity(_))
        ));
        drop(first);
        assert!(second.reserve_long_buffer(&ONE).is_ok());
    }

    #[tokio::test]
    async fn messages_are_whole_wherever_the_bytes_are_cut_and_an_idle_decoder_holds_nothing() {
        let long = "x".repeat(126);
        let whole = [frame(0x81, ""), frame(0x81, &long), frame(0x89, "ping")].concat();
        let fragmented = [frame(0x01, "a"), frame(0x89, ""), frame(0x80, "b")].concat();
        let cases = [
            (whole, vec!["", &long, "ping"], true),
            (fragmented, vec!["", "ab"], false),
        ];
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        for (bytes, wanted, ends_empty) in cases {
            for cut in 0..=bytes.len() {
                let mut client = TcpStream::connect(listener.local_addr().unwrap())
                    .await
                    .unwrap();
                let (mut stream, write_half) = listener.accept().await.unwrap().0.into_split();
                let writer = SocketWriter::new(write_half, None, 1000);
                let mut decoder = Decoder::new(bytes[..cut].to_vec(), 1000);
                let mut poll = |cx: &mut Context| decoder.poll_message(&mut stream, &writer, cx);
                let mut received = Vec::new();
                while let Poll::Ready(message) = poll_fn(|cx| Poll::Ready(poll(cx))).await {
                    received.push(message.unwrap().into_text().unwrap());
                }
                client.write_all(&bytes[cut..]).await.unwrap();
                while received.len() < wanted.len() {
                    received.push(poll_fn(&mut poll).await.unwrap().into_text().unwrap());
                }
                assert_eq!(received, wanted);
                assert!(poll_fn(|cx| Poll::Ready(poll(cx))).await.is_pending());
                assert_eq!(decoder.protocol.is_none(), ends_empty);
            }
        }
    }
}
