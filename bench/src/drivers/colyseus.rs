//! Colyseus: a seat is reserved over HTTP, and then taken with a socket. A frame is a code,
//! and for data a name and a payload in MessagePack.

use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Driver, Incoming, Launch, Outbox, Post, Seat, after, npm};

const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;

// MessagePack's tags. The first two have a length added to them.
const MAP: u8 = 0x80;
const TEXT: u8 = 0xa0;
const U8: u8 = 0xcc;
const U16: u8 = 0xcd;
const U32: u8 = 0xce;

pub struct Colyseus;

impl Driver for Colyseus {
    fn name(&self) -> &'static str {
        "Colyseus"
    }

    fn command(&self, launch: &Launch) -> Command {
        npm::command("node", launch, "colyseus")
    }

    fn version(&self, launch: &Launch) -> Result<String> {
        npm::version_on_node(launch, "@colyseus/core")
    }

    fn reservation(&self, seat: &Seat) -> Option<Post> {
        let path = if seat.creates {
            "/matchmake/create/relay".into()
        } else {
            format!("/matchmake/joinById/{}", seat.room)
        };
        let body = format!("{{{}}}", npm::join_fields(seat));
        Some(Post { path, body })
    }

    fn path(&self, seat: &mut Seat, reserved: &[u8]) -> Result<String> {
        let refused = || {
            format!(
                "Colyseus gave no seat: {}",
                String::from_utf8_lossy(reserved)
            )
        };
        let answer: Value = serde_json::from_slice(reserved).with_context(refused)?;
        let field = |name: &str| answer[name].as_str().with_context(refused);
        let (process, room, session) = (field("processId")?, field("roomId")?, field("sessionId")?);
        seat.room = room.into();
        Ok(format!("/{process}/{room}?sessionId={session}"))
    }

    /// The server speaks first.
    fn opened(&self, _seat: &Seat, _out: &mut Outbox) {}

    fn call(&self, number: u32, out: &mut Outbox) {
        out.binary(&act(number, 1, &["kind", "call"]));
    }

    fn play(&self, number: u32, at: &str, out: &mut Outbox) {
        let mut frame = act(number, 3, &["kind", "play", "at", at, "number"]);
        frame.push(U32);
        frame.extend(number.to_be_bytes());
        out.binary(&frame);
    }

    fn read(&self, _seat: &Seat, frame: &[u8], out: &mut Outbox) -> Incoming {
        match frame {
            [ROOM_DATA, data @ ..] => read_data(data).unwrap_or(Incoming::Refused),
            // The room holds all messages back until this is echoed.
            [JOIN_ROOM, ..] => {
                out.binary(&[JOIN_ROOM]);
                Incoming::Other
            }
            _ => Incoming::Refused,
        }
    }
}

/// The message `act`, up to and with the `texts` of an action that has so many `fields`.
fn act(id: u32, fields: u8, texts: &[&str]) -> Vec<u8> {
    let mut frame = Vec::with_capacity(64);
    frame.push(ROOM_DATA);
    pack(&mut frame, &["act"]);
    frame.push(MAP + 2);
    pack(&mut frame, &["id", &id.to_string(), "action"]);
    frame.push(MAP + fields);
    pack(&mut frame, texts);
    frame
}

/// Only for texts of under 32 bytes, whose length fits in the tag.
fn pack(frame: &mut Vec<u8>, texts: &[&str]) {
    for text in texts {
        frame.push(TEXT + text.len() as u8);
        frame.extend(text.as_bytes());
    }
}

/// Looks for packed keys and decodes no more, so that the generator keeps up.
fn read_data(data: &[u8]) -> Option<Incoming> {
    if let Some(event) = data.strip_prefix(b"\xa5event") {
        let kind = after(event, b"\xa4kind")?;
        let number = unpack_number(after(kind, b"\xa6number")?)?;
        if kind.starts_with(b"\xa6called") {
            Some(Incoming::Ball(number))
        } else {
            kind.starts_with(b"\xa6played")
                .then_some(Incoming::Move(number))
        }
    } else if data.starts_with(b"\xa2ok") {
        Some(Incoming::Ack)
    } else {
        data.starts_with(b"\xa6joined")
            .then_some(Incoming::Joined(None))
    }
}

fn unpack_number(bytes: &[u8]) -> Option<u32> {
    match *bytes {
        [number @ ..MAP, ..] | [U8, number, ..] => Some(number.into()),
        [U16, a, b, ..] => Some(u16::from_be_bytes([a, b]).into()),
        [U32, a, b, c, d, ..] => Some(u32::from_be_bytes([a, b, c, d])),
        _ => None,
    }
}
