//! How each server is started and spoken to. The generator itself knows none of them.

pub mod bun;
pub mod colyseus;
pub mod floor;
mod npm;
pub mod parlor;
pub mod socketio;

use std::path::Path;
use std::process::Command;

use anyhow::Result;

pub use crate::frames::Outbox;

/// What a server needs in order to start.
pub struct Launch<'a> {
    /// The folder of the peers' sources and their `node_modules`.
    pub peers: &'a Path,
    /// Parlor's server program.
    pub parlor: &'a Path,
    /// A folder on a real disk.
    pub data: &'a Path,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Game {
    Bingo,
    Go,
    /// With a Fischer clock that never runs out. Only Parlor has clocks.
    ClockedGo,
}

/// The place that one socket takes.
#[derive(Clone)]
pub struct Seat {
    pub game: Game,
    /// The first in a room creates it, and has joined before anyone else tries.
    pub creates: bool,
    /// For a creator, a fresh name. For the others, the room that the creator got.
    pub room: String,
    pub name: String,
}

/// An HTTP POST of JSON that comes before the socket, on the same connection.
pub struct Post {
    pub path: String,
    pub body: String,
}

/// What a frame from the server means.
pub enum Incoming {
    /// With the room's name, if the server chose it.
    Joined(Option<String>),
    /// The call of this number, counted from 1.
    Ball(u32),
    /// The move of this number, counted from 1, whoever played it.
    Move(u32),
    /// The players' times after a move.
    Clock,
    /// This socket's oldest unanswered request was accepted.
    Ack,
    /// Fails the run.
    Refused,
    Other,
}

pub trait Driver {
    fn name(&self) -> &'static str;

    /// The server itself, not a wrapper. Its first line of output holds `://127.0.0.1:PORT`.
    fn command(&self, launch: &Launch) -> Command;

    fn version(&self, launch: &Launch) -> Result<String>;

    fn speaks_tls(&self) -> bool {
        false
    }

    fn reservation(&self, _seat: &Seat) -> Option<Post> {
        None
    }

    /// The socket's path. `reserved` is the body that answered the reservation, or empty.
    /// A room that the server named there is written to `seat.room`.
    fn path(&self, seat: &mut Seat, reserved: &[u8]) -> Result<String>;

    /// What to send once the socket is open.
    fn opened(&self, seat: &Seat, out: &mut Outbox);

    fn call(&self, number: u32, out: &mut Outbox);

    fn play(&self, number: u32, at: &str, out: &mut Outbox);

    /// Reads a text or binary frame, and answers a handshake's steps and pings in `out`.
    fn read(&self, seat: &Seat, frame: &[u8], out: &mut Outbox) -> Incoming;
}

/// What follows the first `key` in `bytes`.
pub fn after<'a>(bytes: &'a [u8], key: &[u8]) -> Option<&'a [u8]> {
    let last = key.len().checked_sub(1)?;
    let found = bytes
        .windows(key.len())
        .position(|window| window[last] == key[last] && window == key)?;
    Some(&bytes[found + key.len()..])
}

/// The decimal number that follows the first `key` in `bytes`.
pub fn number_after(bytes: &[u8], key: &[u8]) -> Option<u32> {
    let rest = after(bytes, key)?;
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&rest[..digits]).ok()?.parse().ok()
}
