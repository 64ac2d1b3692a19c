//! Many Go games at once. Each player moves as soon as they see the other's move.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use crate::drivers::{Game, Incoming};
use crate::generator::Generator;
use crate::meter::Meter;
use crate::report::{Figure, Figures};
use crate::scripts::Script;
use crate::server::Server;

/// How far one game has come. Side 0 is Black, who plays the odd moves.
#[derive(Clone, Default)]
pub struct GameProgress {
    pub sent: u32,
    delivered: u32,
    acks: [u32; 2],
}

impl GameProgress {
    /// Returns whether `side` has just seen the other's move.
    pub fn record(&mut self, side: usize, message: Incoming) -> Result<bool> {
        match message {
            Incoming::Ack => {
                self.acks[side] += 1;
                ensure!(
                    self.acks[side] <= (self.sent + 1 - side as u32) / 2,
                    "An answer came for no move."
                );
            }
            Incoming::Move(number) if number as usize % 2 == side => {
                ensure!(
                    number == self.delivered + 1,
                    "Move {number} came after move {}.",
                    self.delivered
                );
                self.delivered = number;
                return Ok(true);
            }
            Incoming::Move(_) => {}
            _ => bail!("A Go player heard of something other than a move."),
        }
        Ok(false)
    }

    /// The moves that the opponent has, and whose player has the answer.
    pub fn done(&self) -> u32 {
        self.delivered
            .min(2 * self.acks[0])
            .min(2 * self.acks[1] + 1)
    }
}

/// Returns the black players, and then the white ones in the same order of rooms.
pub fn seat_pairs(generator: &mut Generator, rooms: usize) -> Result<Range<usize>> {
    let black = generator.create(Game::Go, rooms)?;
    let white = generator.join(generator.seats_with(black.clone(), rooms), |_, _| Ok(()))?;
    Ok(black.start..white.end)
}

struct GoGames<'a> {
    generator: Generator,
    progress: Vec<GameProgress>,
    scripts: &'a [Script],
}

pub fn run(server: &Server, scripts: &[Script]) -> Result<Figures> {
    let (rooms, time) = (
        server.bench.options.rooms,
        Duration::from_secs(server.bench.options.seconds),
    );
    let mut games = GoGames {
        generator: Generator::new(server)?,
        progress: vec![GameProgress::default(); rooms],
        scripts,
    };
    seat_pairs(&mut games.generator, rooms)?;
    let length = scripts.iter().map(Vec::len).min().unwrap_or_default();
    // The warm-up lets the peers' compilers settle.
    games.play(time / 4, length / 4)?;
    let (before, meter) = (games.done(), Meter::start(server)?);
    games.play(time, length)?;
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

impl GoGames<'_> {
    fn done(&self) -> u32 {
        self.progress.iter().map(GameProgress::done).sum()
    }

    /// Plays for `time`, or until some game reaches move `last`, and then waits for every move that was sent.
    fn play(&mut self, time: Duration, last: usize) -> Result<()> {
        let (end, rooms, driver) = (
            Instant::now() + time,
            self.progress.len(),
            self.generator.driver,
        );
        let next = |room: usize, game: &mut GameProgress| {
            game.sent += 1;
            (
                game.sent,
                &self.scripts[room % self.scripts.len()][game.sent as usize - 1],
            )
        };
        for (room, game) in self.progress.iter_mut().enumerate() {
            let who = room + game.sent as usize % 2 * rooms;
            let (number, at) = next(room, game);
            self.generator
                .send(who, |driver, out| driver.play(number, at, out))?;
        }
        let (mut under_way, mut goes_on) = (rooms, true);
        while under_way > 0 {
            goes_on &= Instant::now() < end;
            self.generator.poll(None, |who, message, _, out| {
                let game = &mut self.progress[who % rooms];
                let before = game.done();
                let is_to_play = game.record(who / rooms, message)?;
                goes_on &= (game.sent as usize) < last;
                if is_to_play && goes_on {
                    let (number, at) = next(who % rooms, game);
                    driver.play(number, at, out);
                    under_way += 1;
                }
                under_way -= (game.done() - before) as usize;
                Ok(())
            })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_counts_once_the_opponent_has_it_and_the_mover_the_answer() {
        for order in [
            [(0, Incoming::Ack), (1, Incoming::Move(1))],
            [(1, Incoming::Move(1)), (0, Incoming::Ack)],
        ] {
            let mut game = GameProgress {
                sent: 1,
                ..GameProgress::default()
            };
            game.record(0, Incoming::Move(1)).unwrap();
            for (side, message) in order {
                assert_eq!(game.done(), 0);
                game.record(side, message).unwrap();
            }
            assert_eq!(game.done(), 1);
        }
    }
}
