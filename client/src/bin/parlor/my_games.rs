//! `parlor games`: the rooms that this player is in.

use std::io;
use std::process::ExitCode;

use parlor_client::protocol::Answer;
use parlor_client::protocol::player::{self, MyGame};

use crate::connect::{Account, connect, with_timeout};
use crate::failure::{Exit, Failure};
use crate::games;
use crate::output::write_lines;

pub async fn list(account: &Account) -> Result<ExitCode, Failure> {
    let client = connect(&account.server(), &account.profile()?).await?;
    let Answer::Player(player::Answer::MyGames { games, .. }) =
        with_timeout(client.ask(player::Question::MyGames)).await?
    else {
        return Err(Exit::NoServer.because("The server answered another question."));
    };
    if games.is_empty() {
        write_lines(
            io::stderr(),
            &["You have no games here yet. Try `parlor nim`.".into()],
        );
    }
    write_lines(
        io::stdout().lock(),
        &games.iter().map(line).collect::<Vec<_>>(),
    );
    Ok(ExitCode::SUCCESS)
}

fn line(entry: &MyGame) -> String {
    let turn = if entry.my_turn { "  (your turn)" } else { "" };
    format!("{}  {}{turn}", entry.room, games::summary(&entry.game))
}
