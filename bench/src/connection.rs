//! One player's socket, from connecting through HTTP to frames.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use mio::net::TcpStream;
use socket2::{Domain, SockRef, Socket, Type};

use crate::drivers::{Driver, Incoming, Seat, after, number_after};
use crate::frames::{self, Outbox};
use crate::tls::TlsClient;

/// Sockets come from this many loopback addresses, so that ports neither run out nor take long to
/// find.
const SOURCES: usize = 200;

const HEAD_END: &[u8] = b"\r\n\r\n";

enum Stage {
    Reserving,
    Upgrading,
    Open,
}

pub struct Connection {
    pub stream: TcpStream,
    pub seat: Seat,
    pub bytes_received: usize,
    driver: &'static dyn Driver,
    server: SocketAddr,
    stage: Stage,
    tls: Option<Box<TlsClient>>,
    unread: Vec<u8>,
    unsent: Vec<u8>,
}

impl Connection {
    pub fn open(
        driver: &'static dyn Driver,
        server: SocketAddr,
        seat: Seat,
        index: usize,
    ) -> Result<Self> {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
        socket.set_nonblocking(true)?;
        socket.set_tcp_nodelay(true)?;
        socket.bind(
            &SocketAddr::from((Ipv4Addr::new(127, 0, 0, 2 + (index % SOURCES) as u8), 0)).into(),
        )?;
        // It is still in progress. If it fails, so does the first write.
        let _ = socket.connect(&server.into());
        let (stream, stage) = (TcpStream::from_std(socket.into()), Stage::Reserving);
        let mut this = Self {
            stream,
            seat,
            bytes_received: 0,
            driver,
            server,
            stage,
            tls: driver
                .speaks_tls()
                .then(|| TlsClient::new(server))
                .transpose()?,
            unread: vec![],
            unsent: vec![],
        };
        let mut out = Outbox::default();
        match driver.reservation(&this.seat) {
            Some(post) => write!(
                out.bytes,
                "POST {} HTTP/1.1\r\nHost: {server}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                post.path,
                post.body.len(),
                post.body
            )?,
            None => this.upgrade(&[], &mut out)?,
        }
        this.send(&mut out)?;
        Ok(this)
    }

    /// Empties `out`. What the socket does not take now goes with the next call.
    pub fn send(&mut self, out: &mut Outbox) -> Result<()> {
        match &mut self.tls {
            Some(tls) => tls.encrypt(&mut out.bytes, &mut self.unsent)?,
            None => self.unsent.append(&mut out.bytes),
        }
        if !self.unsent.is_empty() {
            match self.stream.write(&self.unsent) {
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    /// Reads what has come, hands each message that matters to `on_message`, and sends the replies.
    pub fn receive(
        &mut self,
        buffer: &mut [u8],
        out: &mut Outbox,
        mut on_message: impl FnMut(Incoming, &[u8], &mut Outbox) -> Result<()>,
    ) -> Result<()> {
        loop {
            let count = match self.stream.read(buffer) {
                Ok(0) => bail!("The server closed the socket."),
                Ok(count) => count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) => return Err(error.into()),
            };
            self.bytes_received += count;
            let mut earlier = std::mem::take(&mut self.unread);
            let mut bytes = &buffer[..count];
            if let Some(tls) = &mut self.tls {
                tls.decrypt(bytes, &mut earlier)?;
                bytes = &earlier;
            } else if !earlier.is_empty() {
                earlier.extend_from_slice(bytes);
                bytes = &earlier;
            }
            self.parse(&mut bytes, out, &mut on_message)?;
            self.unread = bytes.to_vec();
            // A short read emptied the socket, which saves asking again.
            if count < buffer.len() {
                break;
            }
        }
        self.send(out)
    }

    fn parse(
        &mut self,
        bytes: &mut &[u8],
        out: &mut Outbox,
        on_message: &mut impl FnMut(Incoming, &[u8], &mut Outbox) -> Result<()>,
    ) -> Result<()> {
        if let Stage::Reserving = self.stage {
            let Some(body) = whole_body(bytes)? else {
                return Ok(());
            };
            *bytes = &[];
            return self.upgrade(&body, out);
        }
        if let Stage::Upgrading = self.stage {
            let Some(rest) = after(bytes, HEAD_END) else {
                return Ok(());
            };
            ensure!(
                bytes.starts_with(b"HTTP/1.1 101"),
                "No upgrade: {}",
                bytes.escape_ascii()
            );
            (*bytes, self.stage) = (rest, Stage::Open);
            self.driver.opened(&self.seat, out);
        }
        while let Some(frames::Frame { opcode, payload }) = frames::take(bytes)? {
            match opcode {
                frames::TEXT | frames::BINARY => match self.driver.read(&self.seat, payload, out) {
                    Incoming::Other => {}
                    Incoming::Refused => bail!("Refused: {}", payload.escape_ascii()),
                    Incoming::Joined(Some(room)) => {
                        self.seat.room = room;
                        on_message(Incoming::Joined(None), payload, out)?;
                    }
                    message => on_message(message, payload, out)?,
                },
                frames::PING => out.frame(frames::PONG, payload),
                frames::PONG => {}
                _ => bail!("The server closed the socket: {}", payload.escape_ascii()),
            }
        }
        Ok(())
    }

    fn upgrade(&mut self, reserved: &[u8], out: &mut Outbox) -> Result<()> {
        let path = self.driver.path(&mut self.seat, reserved)?;
        self.stage = Stage::Upgrading;
        out.bytes
            .extend(frames::upgrade_request(self.server, &path).as_bytes());
        Ok(())
    }
}

impl Drop for Connection {
    /// A reset leaves no port in TIME_WAIT to slow the next server's work.
    fn drop(&mut self) {
        let _ = SockRef::from(&self.stream).set_linger(Some(Duration::ZERO));
    }
}

/// The body of an HTTP response, once all of it is there.
fn whole_body(response: &[u8]) -> Result<Option<Vec<u8>>> {
    let Some(mut rest) = after(response, HEAD_END) else {
        return Ok(None);
    };
    ensure!(
        response.starts_with(b"HTTP/1.1 200"),
        "No reservation: {}",
        response.escape_ascii()
    );
    let head = response[..response.len() - rest.len()].to_ascii_lowercase();
    if let Some(length) = number_after(&head, b"content-length: ") {
        return Ok(rest.get(..length as usize).map(<[u8]>::to_vec));
    }
    let mut body = Vec::new();
    while let Some(data) = after(rest, b"\r\n") {
        let size = str::from_utf8(&rest[..rest.len() - data.len()])?.trim();
        let size = u32::from_str_radix(size, 16).context("A chunk has no size.")? as usize;
        let Some((chunk, later)) = data.split_at_checked(size + 2) else {
            break;
        };
        if size == 0 {
            return Ok(Some(body));
        }
        body.extend_from_slice(&chunk[..size]);
        rest = later;
    }
    Ok(None)
}
