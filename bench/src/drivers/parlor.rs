//! Parlor as shipped, through its public protocol.

use std::fmt::Arguments;
use std::process::Command;

use anyhow::{Context, Result};

use super::{Driver, Game, Incoming, Launch, Outbox, Seat, after, number_after};

pub struct Parlor {
    column: &'static str,
    speaks_tls: bool,
}

impl Parlor {
    pub const PLAIN: Self = Self {
        column: "Parlor",
        speaks_tls: false,
    };
    pub const TLS: Self = Self {
        column: "Over TLS",
        speaks_tls: true,
    };
    pub const CLUSTER: Self = Self {
        column: "Three nodes",
        speaks_tls: false,
    };
}

impl Driver for Parlor {
    fn name(&self) -> &'static str {
        self.column
    }

    fn speaks_tls(&self) -> bool {
        self.speaks_tls
    }

    fn command(&self, launch: &Launch) -> Command {
        let mut command = Command::new(launch.parlor);
        command
            .args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--data"])
            .arg(launch.data);
        for (name, _) in
            std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"PARLOR_"))
        {
            command.env_remove(name);
        }
        command
    }

    fn version(&self, launch: &Launch) -> Result<String> {
        let output = Command::new(launch.parlor).arg("--version").output();
        let output = output.with_context(|| format!("Cannot run {}", launch.parlor.display()))?;
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }

    fn path(&self, _seat: &mut Seat, _reserved: &[u8]) -> Result<String> {
        Ok("/ws".to_owned())
    }

    fn opened(
        &self,
        Seat {
            game,
            creates,
            room,
            name,
        }: &Seat,
        out: &mut Outbox,
    ) {
        out.text(format_args!(r#"{{"type":"hello","protocol":1}}"#));
        let game = match game {
            Game::Bingo => r#"{"kind":"bingo"}"#,
            Game::Go => r#"{"kind":"go","size":19,"color":"black"}"#,
            Game::ClockedGo => concat!(
                r#"{"kind":"go","size":19,"color":"black","#,
                r#""clock":{"kind":"fischer","main_ms":3600000,"increment_ms":10000}}"#
            ),
        };
        if *creates {
            out.text(format_args!(
                r#"{{"type":"create","id":"enter","name":"{name}","game":{game}}}"#
            ));
        } else {
            out.text(format_args!(
                r#"{{"type":"join","id":"enter","name":"{name}","room":"{room}"}}"#
            ));
        }
    }

    fn call(&self, number: u32, out: &mut Outbox) {
        if number == 1 {
            out.text(format_args!(
                r#"{{"type":"act","id":"start","action":{{"kind":"start"}}}}"#
            ));
        }
        act(number, format_args!(r#""kind":"call""#), out);
    }

    fn play(&self, number: u32, at: &str, out: &mut Outbox) {
        act(
            number,
            format_args!(r#""kind":"play","at":"{at}","number":{number}"#),
            out,
        );
    }

    fn read(&self, seat: &Seat, frame: &[u8], _out: &mut Outbox) -> Incoming {
        let Some(rest) = frame.strip_prefix(br#"{"type":""#) else {
            return Incoming::Refused;
        };
        if rest.starts_with(b"event") {
            let numbered = |rest, message: fn(u32) -> Incoming| {
                number_after(rest, br#""number":"#).map_or(Incoming::Refused, message)
            };
            match after(rest, br#""kind":""#) {
                Some(kind) if kind.starts_with(b"called") => numbered(kind, Incoming::Ball),
                Some(kind) if kind.starts_with(b"played") => numbered(kind, Incoming::Move),
                Some(kind) if seat.game == Game::ClockedGo && has_running_clock(kind) => {
                    Incoming::Clock
                }
                _ => Incoming::Other,
            }
        } else if rest.starts_with(b"ok") && !rest.starts_with(br#"ok","id":"start""#) {
            Incoming::Ack
        } else if rest.starts_with(b"joined") {
            Incoming::Joined(seat.creates.then(|| room_code(rest)).flatten())
        } else if rest.starts_with(b"error") {
            Incoming::Refused
        } else {
            Incoming::Other
        }
    }
}

/// `event` starts at the event's kind. No clock runs before the first move.
fn has_running_clock(event: &[u8]) -> bool {
    event.starts_with(b"changed") && after(event, br#""running":""#).is_some()
}

fn room_code(joined: &[u8]) -> Option<String> {
    let code = after(joined, br#""room":""#)?
        .split(|&byte| byte == b'"')
        .next()?;
    String::from_utf8(code.to_vec()).ok()
}

pub fn mark(card: u64, ball: u32, out: &mut Outbox) {
    act(
        ball,
        format_args!(r#""kind":"mark","card":{card},"ball":{ball},"marked":true"#),
        out,
    );
}

/// The id is about as long as a random one.
fn act(id: u32, action: Arguments, out: &mut Outbox) {
    out.text(format_args!(
        r#"{{"type":"act","id":"request-no-{id}","action":{{{action}}}}}"#
    ));
}
