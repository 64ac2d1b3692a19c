//! Plays many Go games at once. Each player moves as soon as they see the other's move.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::drivers::{Game, Incoming};
use crate::generator::Generator;
use crate::scripts::Script;
use crate::server::Server;

/// How far one game has come. Side 0 is Black, who plays the odd moves.
#[derive(Clone, Default)]
pub struct GameProgress {
    pub sent: u32,
    delivered: u32,
    acks: [u32; 2],
    /// How often each side got new times. `None` without a clock.
    clock_updates: Option<[u32; 2]>,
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
            Incoming::Clock => {
                let updates = self
                    .clock_updates
                    .as_mut()
                    .context("Times came without a clock.")?;
                updates[side] += 1;
                ensure!(updates[side] <= self.sent, "Times came for no move.");
            }
            _ => bail!("A Go player got something other than a move."),
        }
        Ok(false)
    }

    /// The moves that the opponent has, and whose player has the answer. With a clock, both
    /// players must also have the new times.
    pub fn done(&self) -> u32 {
        let timed = self
            .clock_updates
            .map_or(u32::MAX, |[black, white]| black.min(white));
        self.delivered
            .min(timed)
            .min(2 * self.acks[0])
            .min(2 * self.acks[1] + 1)
    }
}

/// Returns the black players, and then the white ones in the same order of rooms.
pub fn seat_pairs(generator: &mut Generator, game: Game, rooms: usize) -> Result<Range<usize>> {
    let black = generator.create(game, rooms)?;
    let white = generator.join(generator.seats_with(black.clone(), rooms), |_, _| Ok(()))?;
    Ok(black.start..white.end)
}

/// Games that follow prepared scripts, each in a room of its own.
pub struct GoGames<'a> {
    generator: Generator,
    progress: Vec<GameProgress>,
    scripts: &'a [Script],
}

impl<'a> GoGames<'a> {
    /// Creates the rooms and seats both players in each.
    pub fn start(server: &Server, game: Game, rooms: usize, scripts: &'a [Script]) -> Result<Self> {
        let mut generator = Generator::new(server)?;
        seat_pairs(&mut generator, game, rooms)?;
        let progress = GameProgress {
            clock_updates: (game == Game::ClockedGo).then_some([0; 2]),
            ..GameProgress::default()
        };
        Ok(Self {
            generator,
            progress: vec![progress; rooms],
            scripts,
        })
    }

    pub fn rooms(&self) -> Vec<String> {
        let creators = 0..self.progress.len();
        creators
            .map(|who| self.generator.room(who).to_owned())
            .collect()
    }

    /// The moves that are complete, in all games.
    pub fn done(&self) -> u32 {
        self.progress.iter().map(GameProgress::done).sum()
    }

    /// Plays for `time`, or until some game reaches move `last`.
    pub fn play_for(&mut self, time: Duration, last: usize) -> Result<()> {
        let end = Instant::now() + time;
        let mut goes_on = true;
        self.play_while(|sent| {
            goes_on &= sent < last && Instant::now() < end;
            goes_on
        })
    }

    /// Plays until every game has reached move `last`.
    pub fn play_to(&mut self, last: usize) -> Result<()> {
        self.play_while(|sent| sent < last)
    }

    /// Plays each game while `goes_on` accepts its number of moves, and waits for every move sent.
    fn play_while(&mut self, mut goes_on: impl FnMut(usize) -> bool) -> Result<()> {
        let rooms = self.progress.len();
        let driver = self.generator.driver;
        let next_point = |room: usize, game: &mut GameProgress| {
            let at = self.scripts[room % self.scripts.len()].get(game.sent as usize);
            game.sent += 1;
            at.context("A game went past the end of its script.")
        };
        let mut under_way = 0;
        for (room, game) in self.progress.iter_mut().enumerate() {
            if goes_on(game.sent as usize) {
                let who = room + game.sent as usize % 2 * rooms;
                let at = next_point(room, game)?;
                self.generator
                    .send(who, |driver, out| driver.play(game.sent, at, out))?;
                under_way += 1;
            }
        }
        while under_way > 0 {
            self.generator.poll(None, |who, message, _, out| {
                let game = &mut self.progress[who % rooms];
                let before = game.done();
                let is_to_play = game.record(who / rooms, message)?;
                if is_to_play && goes_on(game.sent as usize) {
                    let at = next_point(who % rooms, game)?;
                    driver.play(game.sent, at, out);
                    under_way += 1;
                }
                under_way -= game.done() - before;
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

    #[test]
    fn a_move_with_a_clock_counts_once_both_players_have_the_new_times() {
        let mut game = GameProgress {
            sent: 1,
            clock_updates: Some([0; 2]),
            ..GameProgress::default()
        };
        game.record(0, Incoming::Ack).unwrap();
        game.record(1, Incoming::Move(1)).unwrap();
        for side in 0..2 {
            assert_eq!(game.done(), 0);
            game.record(side, Incoming::Clock).unwrap();
        }
        assert_eq!(game.done(), 1);
    }
}
