//! Lets any Go engine that speaks GTP play a seat.

mod player;
mod scoring;

use std::io::stdout;
use std::process::ExitCode;

use futures::StreamExt;
use parlor_client::protocol::go::Phase;
use parlor_client::{Change, Client, Error};
use parlor_gtp::{CommandLine, EngineBoard, EngineError, Gtp};

use self::player::EnginePlayer;
use super::narration::narrate;
use super::wording::describe;
use crate::connect::{PlayOptions, Target};
use crate::failure::{Exit, Failure};
use crate::output::{sanitize, write_lines};
use crate::signals;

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
    pub fn is_given(&self) -> bool {
        self.engine.is_some()
    }

    /// What the engine is called at the board, if there is one.
    fn name(&self) -> Option<String> {
        self.engine
            .as_ref()
            .map(|engine| engine.name().chars().take(NAME_CHARS).collect())
    }

    /// Keeps a mistyped command from making a room or taking a seat.
    fn check(&self) -> Result<(), Failure> {
        self.engine
            .iter()
            .try_for_each(CommandLine::find)
            .map_err(|error| Exit::Engine.because(error.to_string()))
    }
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Self {
        Exit::Engine.because(format!(
            "{} The seat is kept: join the room again under the same profile.",
            sanitize(&error.to_string())
        ))
    }
}

/// Enters a room, and lets the engine play there.
///
/// Without `--profile` it uses `default_profile`, and so is another player than the user. It can
/// then play against its owner or another engine.
pub async fn run(
    target: Target,
    mut options: PlayOptions,
    arguments: &Arguments,
    default_profile: &str,
) -> Result<ExitCode, Failure> {
    arguments.check()?;
    options
        .account
        .profile
        .get_or_insert_with(|| default_profile.into());
    let connection = options.enter(target, arguments.name()).await?;
    let room = connection.client.room()?.code;
    write_lines(stdout(), &[connection.invitation(room)]);
    signals::until_signal(async {
        play_to_end(connection.client, arguments).await?;
        Ok(ExitCode::SUCCESS)
    })
    .await
}

async fn play_to_end(client: Client, arguments: &Arguments) -> Result<(), Failure> {
    let Some(engine) = &arguments.engine else {
        return Ok(());
    };
    let room = client.room()?;
    let (game, color) = player::game_and_color(&room)?;
    let mut board = EngineBoard::new(Gtp::start(engine.to_command()).await?);
    let play = async {
        EnginePlayer::take(&mut board, game, color)
            .await?
            .play(&client)
            .await
    };
    let ending = tokio::select! {
        // First, so that the moves before a failure are printed.
        biased;
        ending = print_changes(&client) => ending,
        ending = player::accept_requests(&client, color) => ending,
        ending = play => ending,
    };
    board.gtp.quit().await;
    ending
}

/// Prints what happens, until the game is over.
async fn print_changes(client: &Client) -> Result<(), Failure> {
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
