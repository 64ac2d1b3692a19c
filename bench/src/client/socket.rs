//! A blocking WebSocket that sends and receives text.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::drivers::after;
use crate::frames::{self, Outbox};

/// After this much silence, an awaited message counts as missing.
const TIMEOUT: Duration = Duration::from_secs(120);

/// The most that one read takes, which keeps a read far below a millisecond.
const READ_SIZE: usize = 64 * 1024;

pub struct Socket {
    stream: TcpStream,
    buffer: Vec<u8>,
    /// The start of a frame whose rest has not come.
    partial: Vec<u8>,
    messages: VecDeque<Vec<u8>>,
}

impl Socket {
    pub fn connect(server: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(server)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        stream.set_write_timeout(Some(TIMEOUT))?;
        let mut socket = Self {
            stream,
            buffer: vec![0; READ_SIZE],
            partial: Vec::new(),
            messages: VecDeque::new(),
        };
        let request = frames::upgrade_request(server, "/ws");
        socket.stream.write_all(request.as_bytes())?;
        while after(&socket.partial, b"\r\n\r\n").is_none() {
            ensure!(socket.read()?, "The upgrade got no response.");
        }
        let response = std::mem::take(&mut socket.partial);
        ensure!(
            response.starts_with(b"HTTP/1.1 101"),
            "No upgrade: {}",
            response.escape_ascii()
        );
        Ok(socket)
    }

    pub fn send(&mut self, text: &str) -> Result<()> {
        let mut out = Outbox::default();
        out.frame(frames::TEXT, text.as_bytes());
        Ok(self.stream.write_all(&out.bytes)?)
    }

    /// Waits for the next message.
    pub fn receive(&mut self) -> Result<Vec<u8>> {
        loop {
            if let Some(message) = self.messages.pop_front() {
                return Ok(message);
            }
            ensure!(self.read()?, "A message never arrived.");
            self.split_frames()?;
        }
    }

    /// Reads once without waiting, and returns the messages that `receive` has yet to give.
    pub fn peek(&mut self) -> Result<&VecDeque<Vec<u8>>> {
        self.stream.set_nonblocking(true)?;
        self.read()?;
        self.stream.set_nonblocking(false)?;
        self.split_frames()?;
        Ok(&self.messages)
    }

    /// Returns whether anything came in time.
    fn read(&mut self) -> Result<bool> {
        match self.stream.read(&mut self.buffer) {
            Ok(0) => bail!("The server closed the socket."),
            Ok(count) => {
                self.partial.extend_from_slice(&self.buffer[..count]);
                Ok(true)
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(false),
            Err(error) => Err(error).context("Cannot read from the server"),
        }
    }

    fn split_frames(&mut self) -> Result<()> {
        let mut rest = &self.partial[..];
        let mut out = Outbox::default();
        while let Some(frames::Frame { opcode, payload }) = frames::take(&mut rest)? {
            match opcode {
                frames::TEXT => self.messages.push_back(payload.to_vec()),
                frames::PING => out.frame(frames::PONG, payload),
                _ => bail!("The server closed the socket: {}", payload.escape_ascii()),
            }
        }
        let used = self.partial.len() - rest.len();
        self.partial.drain(..used);
        Ok(self.stream.write_all(&out.bytes)?)
    }
}
