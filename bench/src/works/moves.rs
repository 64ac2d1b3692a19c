//! Many Go games at once. Each player moves as soon as they see the other's move.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::Meter;
use super::games::Script;
use crate::dialects::{Game, Heard};
use crate::report::{Figure, Figures};
use crate::server::Server;
use crate::swarm::Swarm;

/// How far one game has come. Side 0 is Black, who plays the odd moves.
#[derive(Clone, Default)]
pub struct Table {
    pub sent: u32,
    delivered: u32,
    acks: [u32; 2],
}

impl Table {
    /// Returns whether `side` has just seen the other's move.
    pub fn hear(&mut self, side: usize, heard: Heard) -> Result<bool> {
        match heard {
            Heard::Ack => {
                self.acks[side] += 1;
                ensure!(
                    self.acks[side] <= (self.sent + 1 - side as u32) / 2,
                    "An answer came for no move."
                );
            }
            Heard::Move(number) if number as usize % 2 == side => {
                ensure!(
                    number == self.delivered + 1,
                    "Move {number} came after move {}.",
                    self.delivered
                );
                self.delivered = number;
                return Ok(true);
            }
            Heard::Move(_) => {}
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
pub fn seat_pairs(swarm: &mut Swarm, rooms: usize) -> Result<Range<usize>> {
    let black = swarm.create(Game::Go, rooms)?;
    let white = swarm.join(swarm.seats_with(black.clone(), rooms), |_, _| Ok(()))?;
    Ok(black.start..white.end)
}

struct Hall<'a> {
    swarm: Swarm,
    tables: Vec<Table>,
    scripts: &'a [Script],
}

pub fn run(server: &Server, scripts: &[Script]) -> Result<Figures> {
    let (rooms, time) = (
        server.bench.options.rooms,
        Duration::from_secs(server.bench.options.seconds),
    );
    let mut hall = Hall {
        swarm: Swarm::new(server)?,
        tables: vec![Table::default(); rooms],
        scripts,
    };
    seat_pairs(&mut hall.swarm, rooms)?;
    let length = scripts.iter().map(Vec::len).min().unwrap_or_default();
    // The warm-up lets the peers' compilers settle.
    hall.play(time / 4, length / 4)?;
    let (before, meter) = (hall.done(), Meter::start(server)?);
    hall.play(time, length)?;
    let (moves, taken) = (f64::from(hall.done() - before), meter.started.elapsed());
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

impl Hall<'_> {
    fn done(&self) -> u32 {
        self.tables.iter().map(Table::done).sum()
    }

    /// Plays for `time`, or until some game reaches move `last`, and then waits for every move that was sent.
    fn play(&mut self, time: Duration, last: usize) -> Result<()> {
        let (end, rooms, dialect) = (Instant::now() + time, self.tables.len(), self.swarm.dialect);
        let next = |room: usize, table: &mut Table| {
            table.sent += 1;
            (
                table.sent,
                &self.scripts[room % self.scripts.len()][table.sent as usize - 1],
            )
        };
        for (room, table) in self.tables.iter_mut().enumerate() {
            let who = room + table.sent as usize % 2 * rooms;
            let (number, at) = next(room, table);
            self.swarm
                .send(who, |dialect, out| dialect.play(number, at, out))?;
        }
        let (mut under_way, mut goes_on) = (rooms, true);
        while under_way > 0 {
            goes_on &= Instant::now() < end;
            self.swarm.turn(None, |who, heard, _, out| {
                let table = &mut self.tables[who % rooms];
                let before = table.done();
                let is_to_play = table.hear(who / rooms, heard)?;
                goes_on &= (table.sent as usize) < last;
                if is_to_play && goes_on {
                    let (number, at) = next(who % rooms, table);
                    dialect.play(number, at, out);
                    under_way += 1;
                }
                under_way -= (table.done() - before) as usize;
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
            [(0, Heard::Ack), (1, Heard::Move(1))],
            [(1, Heard::Move(1)), (0, Heard::Ack)],
        ] {
            let mut table = Table {
                sent: 1,
                ..Table::default()
            };
            table.hear(0, Heard::Move(1)).unwrap();
            for (side, heard) in order {
                assert_eq!(table.done(), 0);
                table.hear(side, heard).unwrap();
            }
            assert_eq!(table.done(), 1);
        }
    }
}
