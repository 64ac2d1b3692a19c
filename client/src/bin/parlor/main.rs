//! Parlor in the terminal. Each subcommand is a module.

mod record;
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
    /// Shows the last position of a Go record
    Sgf(record::Arguments),
    /// Counts the last position of a Go record, judging the dead stones itself
    Score(record::Arguments),
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Sgf(arguments) => record::run(&arguments, record::show),
        Command::Score(arguments) => record::run(&arguments, record::score),
    }
}
