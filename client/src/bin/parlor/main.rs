//! Parlor in the terminal.

// In a build with the server the protocol's enums are exhaustive, which makes their `_` arms
// unreachable. In a build of the client alone those arms are required.
#![allow(unreachable_patterns)]

mod connect;
mod failure;
mod games;
mod my_games;
mod output;
mod play;
mod signals;
mod wrap;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::connect::{JoinArguments, PlayOptions, Target};
use crate::failure::{Exit, Failure};
use crate::games::bingo::verify;
use crate::games::go::{engine, sgf};

const EXAMPLES: &str = "\
Examples:
  parlor nim                          Play Nim against the computer
  parlor go --size 9                  Start a game of Go, and get a link for your opponent
  parlor bingo                        Host a bingo night
  parlor join KXQ7PM --name Bo        Join by a room's code, or by its link
  parlor games                        List the games that you are in

Exit codes:
  0  Done                             3  No server answers
  1  Refused, or a proof is false     4  The Go engine failed
  2  Bad arguments, or a bad file     128 + N  Ended by signal N";

const JOIN_EXAMPLES: &str = "\
Examples:
  parlor join KXQ7PM --name Bo
  parlor join http://192.168.1.5:7420/r/KXQ7PM --watch
  parlor join KXQ7PM --profile guest         A second player on this computer
  parlor join KXQ7PM --key BCDF-GHJK-MNPQ    Take your Go seat back
  parlor join KXQ7PM --engine 'gnugo --mode gtp'";

/// Bingo, Go and Nim in the terminal, in the same rooms as players in a browser
#[derive(Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES)]
enum Command {
    #[command(flatten)]
    Game(games::Command),
    /// Joins a room, goes back to one, or watches
    #[command(after_help = JOIN_EXAMPLES)]
    Join {
        #[command(flatten)]
        room: JoinArguments,
        #[command(flatten)]
        engine: engine::Arguments,
        #[command(flatten)]
        options: PlayOptions,
    },
    Games(my_games::Arguments),
    /// Checks the proof of a bingo round, offline
    ///
    /// Exits with 0 if the proof holds, 1 if it does not, and 2 if the file cannot be read as a
    /// proof.
    Verify(verify::Arguments),
    /// Shows the last position of a Go record
    Sgf(sgf::Arguments),
    /// Counts the last position of a Go record, judging the dead stones itself
    Score(sgf::Arguments),
    /// Prints a script that completes commands in your shell
    #[command(after_help = "Example:\n  source <(parlor completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let outcome = tokio::runtime::Runtime::new()
        .map_err(|error| Exit::BadInput.because(format!("Cannot start: {error}.")))
        .and_then(|runtime| {
            let outcome = runtime.block_on(run(Command::parse()));
            // A read of the standard input may never end.
            runtime.shutdown_background();
            outcome
        });
    outcome.unwrap_or_else(|Failure { exit, message }| {
        output::write_lines(
            io::stderr(),
            &message.lines().map(String::from).collect::<Vec<_>>(),
        );
        exit.into()
    })
}

async fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Game(command) => command.run().await,
        Command::Join {
            room,
            engine,
            options,
        } => {
            let target = Target::Join(room);
            if engine.is_given() {
                engine::run(target, options, &engine, "engine-join").await
            } else {
                play::run(target, &options, games::ui_for).await
            }
        }
        Command::Games(arguments) => my_games::list(&arguments).await,
        Command::Verify(arguments) => Ok(verify::run(&arguments)),
        Command::Sgf(arguments) => Ok(sgf::run(&arguments, sgf::show)),
        Command::Score(arguments) => Ok(sgf::run(&arguments, sgf::score)),
        Command::Completions { shell } => {
            // Written straight to a pipe that has closed, it would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "parlor", &mut script);
            let _ = io::stdout().write_all(&script);
            Ok(ExitCode::SUCCESS)
        }
    }
}
