//! How long a big bingo room's Start takes alone, and while large Go games are being counted.

use std::time::Instant;

use anyhow::{Result, ensure};
use parlor_rules::go::{Board, Color, Game, Point, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde_json::json;

use crate::client::{BingoHost, Session};
use crate::meter::ms;
use crate::report::{Figure, Figures, median};
use crate::server::Server;

const STARTS_ALONE: usize = 3;

const BOARD_SIZE: u8 = 25;

/// Scattered stones leave many chains in doubt, which makes the search for dead stones long.
const STONES: usize = 200;

pub fn run(server: &Server) -> Result<Figures> {
    let options = &server.bench.options;
    let mut host = BingoHost::create(server.address, options.cards, 0)?;
    // The first Start of a process also pays for fresh memory.
    time_start(&mut host)?;
    host.next_round()?;
    let mut alone = Vec::new();
    for _ in 0..STARTS_ALONE {
        alone.push(time_start(&mut host)?);
        host.next_round()?;
    }

    let mut random = StdRng::seed_from_u64(25);
    let mut games = (0..options.counts)
        .map(|_| game_after_one_pass(server, &mut random))
        .collect::<Result<Vec<_>>>()?;
    let passed = Instant::now();
    for game in &mut games {
        game.send_action(json!({"kind": "pass", "number": 2}))?;
    }
    for game in &mut games {
        game.wait_for_ok()?;
        game.expect_phase("scoring")?;
        // The room answers this once its search is over.
        game.send_question(json!({"kind": "glance"}))?;
    }
    let last_pass = ms(passed.elapsed());
    let mut is_counting = false;
    for game in &mut games {
        is_counting |= game.view["proposing"] == true && !game.has_reply()?;
    }
    ensure!(
        is_counting,
        "The counts were over before the Start was sent."
    );
    let while_counting = time_start(&mut host)?;
    for game in &mut games {
        game.wait_for_answer()?;
        ensure!(
            game.view["proposing"] == false && game.view["score"].is_object(),
            "A game has not been counted."
        );
    }
    Ok(vec![
        (Figure::StartAlone, median(alone)),
        (Figure::StartWhileCounting, while_counting),
        (Figure::LastPass, last_pass),
        (Figure::LastCount, ms(passed.elapsed())),
    ])
}

fn time_start(host: &mut BingoHost) -> Result<f64> {
    let sent = Instant::now();
    host.start()?;
    Ok(ms(sent.elapsed()))
}

fn game_after_one_pass(server: &Server, random: &mut StdRng) -> Result<Session> {
    let start = json!({"board": scattered_board(random)?.rows()});
    let settings = json!({"kind": "go", "shared_screen": true, "start": start});
    let mut game = Session::create(server.address, settings)?;
    game.act(json!({"kind": "pass", "number": 1}))?;
    Ok(game)
}

fn scattered_board(random: &mut StdRng) -> Result<Board> {
    let mut game = Game::new(Rules::Japanese, Board::empty(BOARD_SIZE)?, Color::Black);
    let mut points: Vec<Point> = game.board().points().collect();
    points.shuffle(random);
    for &at in &points[..STONES] {
        if let Ok(played) = game.judge(Some(at)) {
            game.record(played);
        }
    }
    Ok(game.board().clone())
}
