//! The floor: the least that any server must do to tell a crowd of a ball. It judges and keeps
//! nothing.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Result;
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};
use socket2::SockRef;

use crate::frames::{FINAL, TEXT};

const LISTENER: Token = Token(usize::MAX);
const BACKLOG: i32 = 1024;

/// The first thing that a socket says is taken for its handshake, and anything later for a call.
pub fn serve() -> Result<()> {
    let mut listener = TcpListener::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, 0)))?;
    SockRef::from(&listener).listen(BACKLOG)?;
    let (mut poll, mut events) = (Poll::new()?, Events::with_capacity(1024));
    poll.registry()
        .register(&mut listener, LISTENER, Interest::READABLE)?;
    println!("http://{}", listener.local_addr()?);

    let welcome = [
        &b"HTTP/1.1 101 \r\n\r\n"[..],
        &frame(r#"{"type":"joined"}"#),
    ]
    .concat();
    let (mut sockets, mut is_open) = (Vec::<TcpStream>::new(), Vec::new());
    let (mut buffer, mut number) = ([0; 1024], 0);
    loop {
        match poll.poll(&mut events, None) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            outcome => outcome?,
        }
        for token in events.iter().map(|event| event.token()) {
            if token == LISTENER {
                while let Ok((mut socket, _)) = listener.accept() {
                    socket.set_nodelay(true)?;
                    poll.registry().register(
                        &mut socket,
                        Token(sockets.len()),
                        Interest::READABLE,
                    )?;
                    sockets.push(socket);
                    is_open.push(false);
                }
            } else if let Ok(1..) = sockets[token.0].read(&mut buffer) {
                if std::mem::replace(&mut is_open[token.0], true) {
                    number += 1;
                    call(&sockets, number)?;
                    sockets[token.0].write_all(&frame(r#"{"type":"ok"}"#))?;
                } else {
                    sockets[token.0].write_all(&welcome)?;
                }
            }
        }
    }
}

/// The sockets do not block: a full one is an error.
fn call(sockets: &[TcpStream], number: u32) -> std::io::Result<()> {
    let event = format!(r#"{{"kind":"called","ball":42,"number":{number}}}"#);
    let frame = frame(&format!(
        r#"{{"type":"event","seq":{number},"event":{event}}}"#
    ));
    sockets
        .iter()
        .try_for_each(|mut socket| socket.write_all(&frame))
}

/// For texts under 126 bytes.
fn frame(text: &str) -> Vec<u8> {
    [&[FINAL | TEXT, text.len() as u8], text.as_bytes()].concat()
}
