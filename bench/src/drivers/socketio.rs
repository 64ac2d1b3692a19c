//! Socket.IO's protocol 5 over Engine.IO 4. A frame's first digit is its Engine.IO type; in a
//! message (4), the second is its Socket.IO type.

use std::process::Command;

use anyhow::Result;

use super::bun::read_json;
use super::{Driver, Incoming, Launch, Outbox, Seat, after, npm};

pub struct SocketIo;

impl Driver for SocketIo {
    fn name(&self) -> &'static str {
        "Socket.IO"
    }

    fn command(&self, launch: &Launch) -> Command {
        npm::command("node", launch, "socketio")
    }

    fn version(&self, launch: &Launch) -> Result<String> {
        npm::version_on_node(launch, "socket.io")
    }

    fn path(&self, _seat: &mut Seat, _reserved: &[u8]) -> Result<String> {
        Ok("/socket.io/?EIO=4&transport=websocket".into())
    }

    /// The server speaks first.
    fn opened(&self, _seat: &Seat, _out: &mut Outbox) {}

    fn call(&self, number: u32, out: &mut Outbox) {
        // The number before the array asks for an acknowledgement.
        out.text(format_args!(
            r#"42{number}["act",{{"id":"{number}","action":{{"kind":"call"}}}}]"#
        ));
    }

    fn play(&self, number: u32, at: &str, out: &mut Outbox) {
        out.text(format_args!(
            r#"42{number}["act",{{"id":"{number}","action":{{"kind":"play","at":"{at}","number":{number}}}}}]"#
        ));
    }

    fn read(&self, seat: &Seat, frame: &[u8], out: &mut Outbox) -> Incoming {
        match frame {
            // An event: its name, then its payload.
            [b'4', b'2', event @ ..] => after(event, b",").map_or(Incoming::Refused, read_json),
            [b'4', b'3', ..] => Incoming::Ack,
            // Open, answered with CONNECT, which the server confirms.
            [b'0', ..] => {
                out.text(format_args!("40{{{}}}", npm::join_fields(seat)));
                Incoming::Other
            }
            [b'4', b'0', ..] => Incoming::Other,
            // Ping and pong.
            [b'2'] => {
                out.text(format_args!("3"));
                Incoming::Other
            }
            _ => Incoming::Refused,
        }
    }
}
