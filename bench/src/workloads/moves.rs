//! Go moves a second, in many rooms at once.

use std::time::Duration;

use anyhow::Result;

use crate::drivers::Game;
use crate::go_games::GoGames;
use crate::meter::Meter;
use crate::report::{Figure, Figures};
use crate::scripts::Script;
use crate::server::Server;

pub fn run(server: &Server, scripts: &[Script]) -> Result<Figures> {
    let options = &server.bench.options;
    let time = Duration::from_secs(options.seconds);
    let mut games = GoGames::start(server, Game::Go, options.rooms, scripts)?;
    let length = scripts.iter().map(Vec::len).min().unwrap_or_default();
    // The warm-up lets the peers' compilers settle.
    games.play_for(time / 4, length / 4)?;
    let (before, meter) = (games.done(), Meter::start(server)?);
    games.play_for(time, length)?;
    let (moves, taken) = (f64::from(games.done() - before), meter.started.elapsed());
    let mut figures = vec![
        (Figure::Moves, moves / taken.as_secs_f64()),
        (Figure::MoveCpu, meter.server()?.as_secs_f64() * 1e6 / moves),
        (Figure::MovesGenerator, meter.generator_share()?),
    ];
    for (figure, service) in [Figure::MovePostgres, Figure::MoveNats]
        .into_iter()
        .zip(&meter.services)
    {
        figures.push((figure, service.used()?.as_secs_f64() * 1e6 / moves));
    }
    Ok(figures)
}
