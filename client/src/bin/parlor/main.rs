//! Parlor in the terminal. Each subcommand is a module.

mod terminal;
mod verify;

use std::process::ExitCode;

use clap::Parser;

/// Parlor in the terminal
#[derive(Parser)]
#[command(name = "parlor", version)]
enum Command {
    /// Checks the proof of a bingo round, offline
    ///
    /// Exits with 0 if the proof holds, 1 if it does not, and 2 if the file cannot be read as a proof.
    Verify(verify::Arguments),
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Verify(arguments) => verify::run(&arguments),
    }
}
