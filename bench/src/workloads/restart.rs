//! How long Parlor takes from being started to letting someone into a stored room.

use std::time::Instant;

use anyhow::Result;
use tempfile::TempDir;

use crate::drivers::{Game, Incoming, Seat};
use crate::generator::Generator;
use crate::meter::ms;
use crate::options::Program;
use crate::report::{Figure, Figures, median};
use crate::server::Bench;

/// Rooms that are being made at once.
const BATCH: usize = 500;

/// A start takes milliseconds, so one alone is mostly noise.
const STARTS: usize = 9;

/// Two data folders, filled once for all rounds.
pub struct Folders {
    few: Folder,
    many: Folder,
}

impl Folders {
    pub fn fill(bench: &Bench) -> Result<Self> {
        let rooms = bench.options.stored;
        Ok(Self {
            few: Folder::fill(bench, rooms / 100)?,
            many: Folder::fill(bench, rooms)?,
        })
    }

    pub fn restart(&self, bench: &Bench) -> Result<Figures> {
        let (mut few, mut many) = (Vec::new(), Vec::new());
        for _ in 0..STARTS {
            few.push(self.few.time_to_join(bench)?);
            many.push(self.many.time_to_join(bench)?);
        }
        Ok(vec![
            (Figure::RestartFew, median(few)),
            (Figure::RestartMany, median(many)),
        ])
    }
}

struct Folder {
    data: TempDir,
    /// In one of the oldest rooms.
    seats: Vec<Seat>,
}

impl Folder {
    /// Each room has a host of its own, who has started it and called a ball.
    fn fill(bench: &Bench, rooms: usize) -> Result<Self> {
        let (data, started, mut seats) = (bench.folder()?, Instant::now(), Vec::new());
        let flags = ["--unload-after", "1s", "--max-rooms", &rooms.to_string()];
        let server = bench.start(Program::Parlor, data.path(), &flags)?;
        for made in (0..rooms).step_by(BATCH) {
            let mut generator = Generator::new(&server)?;
            let hosts = generator.create(Game::Bingo, BATCH.min(rooms - made))?;
            if made == 0 {
                seats = generator.seats_with(hosts.clone(), 1);
            }
            hosts
                .clone()
                .try_for_each(|host| generator.send(host, |driver, out| driver.call(1, out)))?;
            let mut answered = 0;
            while answered < hosts.len() {
                generator.poll(None, |_, message, _, _| {
                    answered += usize::from(matches!(message, Incoming::Ack));
                    Ok(())
                })?;
            }
        }
        server.stop()?;
        eprintln!("Stored {rooms} rooms in {:.1?}", started.elapsed());
        Ok(Self { data, seats })
    }

    fn time_to_join(&self, bench: &Bench) -> Result<f64> {
        let started = Instant::now();
        let server = bench.start(Program::Parlor, self.data.path(), &[])?;
        let mut generator = Generator::new(&server)?;
        generator.join(self.seats.clone(), |_, _| Ok(()))?;
        let taken = started.elapsed();
        drop(generator);
        server.stop()?;
        Ok(ms(taken))
    }
}
