//! Bun's own WebSockets and pub/sub, with one JSON object a frame.

use std::process::Command;

use anyhow::Result;

use super::{Driver, Incoming, Launch, Outbox, Seat, after, npm, number_after};

pub struct Bun;

impl Driver for Bun {
    fn name(&self) -> &'static str {
        "Bun"
    }

    fn command(&self, launch: &Launch) -> Command {
        npm::command(launch.peers.join("node_modules/.bin/bun"), launch, "bun")
    }

    fn version(&self, launch: &Launch) -> Result<String> {
        npm::version(launch, "bun")
    }

    fn path(&self, _seat: &mut Seat, _reserved: &[u8]) -> Result<String> {
        Ok("/".into())
    }

    fn opened(&self, seat: &Seat, out: &mut Outbox) {
        out.text(format_args!(
            r#"{{"type":"join",{}}}"#,
            npm::join_fields(seat)
        ));
    }

    fn call(&self, number: u32, out: &mut Outbox) {
        out.text(format_args!(
            r#"{{"type":"act","id":"{number}","action":{{"kind":"call"}}}}"#
        ));
    }

    fn play(&self, number: u32, at: &str, out: &mut Outbox) {
        out.text(format_args!(
            r#"{{"type":"act","id":"{number}","action":{{"kind":"play","at":"{at}","number":{number}}}}}"#
        ));
    }

    fn read(&self, _seat: &Seat, frame: &[u8], _out: &mut Outbox) -> Incoming {
        read_json(frame)
    }
}

/// Reads a message of `peers/src/table.ts`, whose fields come in a fixed order.
pub(super) fn read_json(message: &[u8]) -> Incoming {
    if let Some(rest) = message.strip_prefix(br#"{"type":"event""#) {
        match (
            after(rest, br#""kind":""#),
            number_after(rest, br#""number":"#),
        ) {
            (Some(kind), Some(number)) if kind.starts_with(b"called") => Incoming::Ball(number),
            (Some(kind), Some(number)) if kind.starts_with(b"played") => Incoming::Move(number),
            _ => Incoming::Refused,
        }
    } else if message.starts_with(br#"{"type":"ok""#) {
        Incoming::Ack
    } else if message.starts_with(br#"{"type":"joined""#) {
        Incoming::Joined(None)
    } else {
        Incoming::Refused
    }
}
