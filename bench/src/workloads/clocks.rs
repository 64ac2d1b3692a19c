//! The server's CPU time for a Go move with a clock and without one, early and late in a game.

use std::ops::Range;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::drivers::Game;
use crate::go_games::GoGames;
use crate::meter::{Meter, ms};
use crate::report::{Figure, Figures};
use crate::scripts::Script;
use crate::server::Server;

/// The two kinds of game take turns after this many moves, so that both meet the same machine
/// even if its speed drifts.
const BLOCK: usize = 50;

/// The long scripts must have `--long-game` moves.
pub fn run(server: &Server, scripts: &[Script], long_scripts: &[Script]) -> Result<Figures> {
    let options = &server.bench.options;
    let late_start = options.long_game.checked_sub(options.clock_moves);
    let late_start = late_start.context("--long-game is less than --clock-moves.")?;
    let early = cpu_per_move(server, options.clock_rooms, scripts, 0..options.clock_moves)?;
    let late = cpu_per_move(
        server,
        options.long_rooms,
        long_scripts,
        late_start..options.long_game,
    )?;
    Ok(vec![
        (Figure::EarlyPlain, early.plain),
        (Figure::EarlyClocked, early.clocked),
        (Figure::LatePlain, late.plain),
        (Figure::LateClocked, late.clocked),
    ])
}

/// In microseconds.
struct CpuPerMove {
    plain: f64,
    clocked: f64,
}

/// Plays the same games with a clock and without, and measures the moves in `measured`.
fn cpu_per_move(
    server: &Server,
    rooms: usize,
    scripts: &[Script],
    measured: Range<usize>,
) -> Result<CpuPerMove> {
    let mut plain = GoGames::start(server, Game::Go, rooms, scripts)?;
    let mut clocked = GoGames::start(server, Game::ClockedGo, rooms, scripts)?;
    // Taking turns here too lets the sockets of both kinds answer the server's pings.
    for last in block_ends(0..measured.start) {
        plain.play_to(last)?;
        clocked.play_to(last)?;
    }
    let mut plain_cpu = Duration::ZERO;
    let mut clocked_cpu = Duration::ZERO;
    for last in block_ends(measured.clone()) {
        plain_cpu += cpu_to_reach(server, &mut plain, last)?;
        clocked_cpu += cpu_to_reach(server, &mut clocked, last)?;
    }
    let moves = (rooms * measured.len()) as f64;
    Ok(CpuPerMove {
        plain: ms(plain_cpu) * 1e3 / moves,
        clocked: ms(clocked_cpu) * 1e3 / moves,
    })
}

fn block_ends(moves: Range<usize>) -> impl Iterator<Item = usize> {
    let end = moves.end;
    moves
        .step_by(BLOCK)
        .map(move |start| end.min(start + BLOCK))
}

fn cpu_to_reach(server: &Server, games: &mut GoGames, last: usize) -> Result<Duration> {
    let meter = Meter::start(server)?;
    games.play_to(last)?;
    meter.server()
}
