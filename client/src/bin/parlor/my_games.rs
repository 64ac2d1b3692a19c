//! `parlor games`: the rooms that this player is in.

use std::io;
use std::process::ExitCode;

use parlor_client::protocol::player::{self, MyGame};
use parlor_client::protocol::{Answer, Glance, Person, go, nim};

use crate::door::{Account, connect, in_time};
use crate::failure::{Exit, Failure};
use crate::terminal::write_lines;

pub async fn list(account: &Account) -> Result<ExitCode, Failure> {
    let client = connect(&account.server(), &account.profile()?).await?;
    let Answer::Player(player::Answer::MyGames { games, .. }) =
        in_time(client.ask(player::Question::MyGames)).await?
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

fn line(
    MyGame {
        room,
        my_turn,
        game,
        ..
    }: &MyGame,
) -> String {
    let what = match game {
        Glance::Bingo(bingo) => format!(
            "Bingo  round {}, hosted by {}",
            bingo.round, bingo.host.name
        ),
        Glance::Go(go::Glance {
            size,
            players,
            result,
            ..
        }) => {
            let name = |seat: &Option<Person>| {
                seat.as_ref()
                    .map_or("an empty seat".into(), |who| who.name.clone())
            };
            let result = result
                .as_ref()
                .map(|result| format!(", {result}"))
                .unwrap_or_default();
            format!(
                "Go     {size}x{size}, {} against {}{result}",
                name(&players.black),
                name(&players.white)
            )
        }
        Glance::Nim(nim) => match nim.winner {
            Some(nim::Side::Player) => "Nim    won".into(),
            Some(nim::Side::Computer) => "Nim    lost".into(),
            None => format!("Nim    heaps of {}", crate::games::nim::list(&nim.heaps)),
        },
        _ => "A game that this program does not know".into(),
    };
    format!(
        "{room}  {what}{}",
        if *my_turn { "  (your turn)" } else { "" }
    )
}
