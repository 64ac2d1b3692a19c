//! The floor is this program again. Its frames read like Parlor's.

use std::process::Command;

use anyhow::Result;

use super::parlor::Parlor;
use super::{Driver, Incoming, Launch, Outbox, Seat};

pub struct Floor;

impl Driver for Floor {
    fn name(&self) -> &'static str {
        "Floor"
    }

    fn command(&self, _launch: &Launch) -> Command {
        let mut command = Command::new("/proc/self/exe");
        command.arg("floor");
        command
    }

    fn version(&self, _launch: &Launch) -> Result<String> {
        Ok("a loop of one `write` a socket".to_owned())
    }

    fn path(&self, _seat: &mut Seat, _reserved: &[u8]) -> Result<String> {
        Ok("/".to_owned())
    }

    fn opened(&self, _seat: &Seat, _out: &mut Outbox) {}

    fn call(&self, _number: u32, out: &mut Outbox) {
        out.text(format_args!("call"));
    }

    /// It takes part in no workload with moves.
    fn play(&self, _number: u32, _at: &str, _out: &mut Outbox) {}

    fn read(&self, seat: &Seat, frame: &[u8], out: &mut Outbox) -> Incoming {
        Parlor::PLAIN.read(seat, frame, out)
    }
}
