//! Playing in a room, whatever its game: on the full screen, or in plain lines.

mod commands;
mod lines;
mod paint;
mod screen;
mod sitting;
pub mod table;
mod tty;

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use self::sitting::Sitting;
use crate::door::Seat;
use crate::failure::Failure;

pub async fn run(seat: Seat, plain: bool) -> Result<ExitCode, Failure> {
    let sitting = Sitting::new(seat)?;
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    if plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        lines::run(sitting).await
    } else {
        screen::run(sitting).await
    }
}
