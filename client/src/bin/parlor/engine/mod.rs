//! A seat at the board for any Go engine that speaks GTP.

mod answer;
mod board;
mod count;
mod fault;
mod gtp;
mod seat;
mod terms;

use std::io::stdout;

use futures::StreamExt;
use parlor_client::protocol::go::Phase;
use parlor_client::{Change, Client, Error};

use self::board::EngineBoard;
use self::gtp::{CommandLine, Gtp};
use self::seat::Seat;
use crate::failure::{Exit, Failure};
use crate::games::go::{describe, narrate};
use crate::terminal::write_lines;

/// Well within the longest name that a server takes.
const NAME_CHARS: usize = 20;

#[derive(clap::Args)]
#[group(id = "engine-arguments")]
pub struct Arguments {
    /// Lets a Go engine play your seat, as in 'gnugo --mode gtp'
    #[arg(long, value_name = "COMMAND")]
    engine: Option<CommandLine>,
}

impl Arguments {
    /// What the engine is called at the board, if there is one.
    pub fn name(&self) -> Option<String> {
        self.engine
            .as_ref()
            .map(|engine| engine.name().chars().take(NAME_CHARS).collect())
    }

    /// Keeps a mistyped command from making a room or taking a seat.
    pub fn check(&self) -> Result<(), Failure> {
        self.engine
            .iter()
            .try_for_each(CommandLine::find)
            .map_err(|fault| Exit::Engine.because(fault.to_string()))
    }
}

/// Plays the game in the client's room to its end.
pub async fn run(client: Client, arguments: &Arguments) -> Result<(), Failure> {
    let Some(engine) = &arguments.engine else {
        return Ok(());
    };
    let room = client.room()?;
    let (game, color) = seat::place(&room)?;
    let mut board = EngineBoard::new(Gtp::start(engine).await?);
    let play = async {
        Seat::take(&mut board, game, color)
            .await?
            .play(&client)
            .await
    };
    let ending = tokio::select! {
        // First, so that the moves before a failure are printed.
        biased;
        ending = follow(&client) => ending,
        ending = seat::oblige(&client, color) => ending,
        ending = play => ending,
    };
    board.gtp.quit().await;
    ending
}

/// Prints what happens, until the game is over.
async fn follow(client: &Client) -> Result<(), Failure> {
    let mut changes = client.changes();
    let mut before = client.room()?;
    write_lines(stdout(), &describe(&before));
    while before
        .go()
        .is_some_and(|game| game.phase != Phase::Finished)
    {
        let update = changes.next().await.ok_or(Error::Closed)?;
        match update.change {
            Change::Left(why) => return Err(why.into()),
            Change::Offline => write_lines(
                stdout(),
                &["The connection is lost. Trying again.".to_owned()],
            ),
            _ if update.room.seq < before.seq => continue,
            _ => write_lines(stdout(), &narrate(&before, &update.room)),
        }
        before = update.room;
    }
    Ok(())
}
