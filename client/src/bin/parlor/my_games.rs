//! `parlor games`: the rooms that this player is in.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use parlor_client::Client;
use parlor_client::protocol::go::Phase;
use parlor_client::protocol::player::{self, MyGame};
use parlor_client::protocol::{Answer, Glance, Join, RoomCode, room};
use serde_json::json;

use crate::connect::{Account, connect, with_timeout};
use crate::failure::{Exit, Failure};
use crate::games;
use crate::output::{json_line, write_lines};

/// How often `--wait` asks. It joins no room, so the player stays away and no clock starts.
const POLL_TIME: Duration = Duration::from_secs(2);

const EXAMPLES: &str = "\
Examples:
  parlor games --wait && notify-send 'Your move'
  parlor games --wait KXQ7PM --json
  parlor games --hide KXQ7PM";

/// Lists your games, with those that wait for you first
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Wait until it is your turn, and list only those games. With a code: until it is your turn
    /// in that game, or it is over
    #[arg(long, value_name = "CODE")]
    wait: Option<Option<RoomCode>>,
    /// First take a game off the list. It comes back if it needs you again
    #[arg(long, value_name = "CODE")]
    hide: Vec<RoomCode>,
    /// First put a hidden game back
    #[arg(long, value_name = "CODE")]
    unhide: Vec<RoomCode>,
    #[command(flatten)]
    account: Account,
}

pub async fn list(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let account = &arguments.account;
    let mut client = connect(&account.server(), &account.profile()?).await?;
    for (rooms, hidden) in [(&arguments.hide, true), (&arguments.unhide, false)] {
        for &room in rooms {
            set_hidden(&mut client, room, hidden).await?;
        }
    }
    let games = match arguments.wait {
        Some(room) => {
            // It leaves any room that it has entered above.
            drop(client);
            wait(
                &connect(&account.server(), &account.profile()?).await?,
                room,
            )
            .await?
        }
        None => games_in(with_timeout(client.ask(player::Question::MyGames)).await?)?,
    };
    if arguments.json {
        let _ = writeln!(io::stdout(), "{}", json_line(&json!({ "games": games })));
    } else if games.is_empty() {
        let hint = "You have no games here yet. Try `parlor nim`.";
        write_lines(io::stderr(), &[hint.into()]);
    } else {
        write_lines(io::stdout(), &Vec::from_iter(games.iter().map(line)));
    }
    Ok(ExitCode::SUCCESS)
}

async fn set_hidden(client: &mut Client, room: RoomCode, hidden: bool) -> Result<(), Failure> {
    let mut join = Join::resuming(room);
    join.background = true;
    if with_timeout(client.join_with(join))
        .await?
        .you
        .name
        .is_none()
    {
        return Err(not_listed(room));
    }
    with_timeout(client.act(room::Action::Hide { hidden })).await?;
    Ok(())
}

/// It has no time limit, so it outlasts a server that sleeps or restarts.
async fn wait(client: &Client, room: Option<RoomCode>) -> Result<Vec<MyGame>, Failure> {
    loop {
        let mut games = games_in(client.ask(player::Question::MyGames).await?)?;
        if let Some(room) = room {
            games.retain(|game| game.room == room);
            games.first().ok_or_else(|| not_listed(room))?;
        }
        let is_over = |game: &Glance| match game {
            Glance::Go(go) => go.phase == Phase::Finished,
            Glance::Nim(nim) => nim.winner.is_some(),
            _ => false,
        };
        games.retain(|it| it.my_turn || room.is_some() && is_over(&it.game));
        if !games.is_empty() {
            return Ok(games);
        }
        tokio::time::sleep(POLL_TIME).await;
    }
}

fn games_in(answer: Answer) -> Result<Vec<MyGame>, Failure> {
    match answer {
        Answer::Player(player::Answer::MyGames { games, .. }) => Ok(games),
        _ => Err(Exit::NoServer.because("The server answered another question.")),
    }
}

fn not_listed(room: RoomCode) -> Failure {
    Exit::Refused.because(format!("{room} is not among your games."))
}

fn line(entry: &MyGame) -> String {
    let turn = if entry.my_turn { "  (your turn)" } else { "" };
    format!("{}  {}{turn}", entry.room, games::summary(&entry.game))
}
