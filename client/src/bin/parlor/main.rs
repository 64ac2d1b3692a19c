//! Parlor in the terminal.

// Built together with the server, the protocol's types are exhaustive. Built alone, they need their wildcards.
#![allow(unreachable_patterns)]

mod door;
mod engine;
mod failure;
mod games;
mod identity;
mod my_games;
mod play;
mod record;
mod signals;
mod terminal;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::door::{Account, Invitation, Visit, Way};
use crate::failure::{Exit, Failure};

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
  parlor join KXQ7PM --profile guest      A second player on this computer
  parlor join KXQ7PM --engine 'gnugo --mode gtp'";

/// Bingo, Go and Nim in the terminal, in the same rooms as players in a browser
#[derive(Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES)]
enum Command {
    /// Hosts a game of bingo
    #[command(after_help = games::bingo::EXAMPLES)]
    Bingo {
        #[command(flatten)]
        game: games::bingo::Arguments,
        #[command(flatten)]
        visit: Visit,
    },
    /// Starts a game of Go
    #[command(after_help = games::go::EXAMPLES)]
    Go {
        #[command(flatten)]
        game: games::go::Arguments,
        #[command(flatten)]
        engine: engine::Arguments,
        #[command(flatten)]
        visit: Visit,
    },
    /// Plays Nim against the computer
    #[command(after_help = games::nim::EXAMPLES)]
    Nim {
        #[command(flatten)]
        game: games::nim::Arguments,
        #[command(flatten)]
        visit: Visit,
    },
    /// Joins a room, goes back to one, or watches
    #[command(after_help = JOIN_EXAMPLES)]
    Join {
        #[command(flatten)]
        invitation: Invitation,
        #[command(flatten)]
        engine: engine::Arguments,
        #[command(flatten)]
        visit: Visit,
    },
    /// Lists your games, with those that wait for you first
    Games(Account),
    /// Checks the proof of a bingo round, offline
    ///
    /// Exits with 0 if the proof holds, 1 if it does not, and 2 if the file cannot be read as a proof.
    Verify(verify::Arguments),
    /// Shows the last position of a Go record
    Sgf(record::Arguments),
    /// Counts the last position of a Go record, judging the dead stones itself
    Score(record::Arguments),
    /// Prints a script that completes commands in your shell
    #[command(after_help = "Example:\n  source <(parlor completions bash)")]
    Completions { shell: clap_complete::Shell },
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
        terminal::write_lines(
            io::stderr(),
            &message.lines().map(String::from).collect::<Vec<_>>(),
        );
        exit.into()
    })
}

async fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Bingo { game, visit } => sit(Way::Create(game.settings()?), &visit).await,
        Command::Go {
            game,
            engine,
            visit,
        } if engine.name().is_some() => {
            seat_engine(Way::Create(game.settings()?), visit, &engine, "engine-go").await
        }
        Command::Go { game, visit, .. } => sit(Way::Create(game.settings()?), &visit).await,
        Command::Nim { game, visit } => sit(Way::Create(game.settings()), &visit).await,
        Command::Join {
            invitation,
            engine,
            visit,
        } if engine.name().is_some() => {
            seat_engine(Way::Join(invitation), visit, &engine, "engine-join").await
        }
        Command::Join {
            invitation, visit, ..
        } => sit(Way::Join(invitation), &visit).await,
        Command::Games(account) => my_games::list(&account).await,
        Command::Verify(arguments) => Ok(verify::run(&arguments)),
        Command::Sgf(arguments) => Ok(record::run(&arguments, record::show)),
        Command::Score(arguments) => Ok(record::run(&arguments, record::score)),
        Command::Completions { shell } => {
            // Written straight to a pipe that has closed, it would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "parlor", &mut script);
            let _ = io::stdout().write_all(&script);
            Ok(ExitCode::SUCCESS)
        }
    }
}

async fn sit(way: Way, visit: &Visit) -> Result<ExitCode, Failure> {
    let seat = visit.enter(way, None).await?;
    signals::unless_ended(play::run(seat, visit.plain)).await
}

/// An engine has a profile of its own, so that it can play its owner or another engine.
async fn seat_engine(
    way: Way,
    mut visit: Visit,
    engine: &engine::Arguments,
    profile: &str,
) -> Result<ExitCode, Failure> {
    engine.check()?;
    visit.account.profile.get_or_insert_with(|| profile.into());
    let seat = visit.enter(way, engine.name()).await?;
    terminal::write_lines(io::stdout(), &[seat.invitation(seat.client.room()?.code)]);
    signals::unless_ended(async {
        engine::run(seat.client, engine)
            .await
            .map(|()| ExitCode::SUCCESS)
    })
    .await
}
