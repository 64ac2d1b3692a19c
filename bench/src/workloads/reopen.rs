//! How long a room of many paper cards takes to open after a crash, by the rounds played in it.

use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;
use tempfile::TempDir;

use crate::client::{BingoHost, Session};
use crate::meter::ms;
use crate::options::Program;
use crate::report::{Figure, Figures, median};
use crate::server::Bench;

const REPEATS: usize = 3;

/// Two data folders with a room each, filled once for all rounds of the benchmark.
pub struct Folders {
    short: Folder,
    long: Folder,
}

impl Folders {
    pub fn fill(bench: &Bench) -> Result<Self> {
        let rounds = bench.options.reopen_rounds;
        Ok(Self {
            short: Folder::fill(bench, rounds / 10)?,
            long: Folder::fill(bench, rounds)?,
        })
    }

    pub fn reopen(&self, bench: &Bench) -> Result<Figures> {
        let mut short = Vec::new();
        let mut long = Vec::new();
        for _ in 0..REPEATS {
            short.push(self.short.time_to_join(bench)?);
            long.push(self.long.time_to_join(bench)?);
        }
        Ok(vec![
            (Figure::ReopenShort, median(short)),
            (Figure::ReopenLong, median(long)),
        ])
    }
}

struct Folder {
    data: TempDir,
    room: String,
    host_token: String,
    rounds: usize,
}

impl Folder {
    /// Plays each round to a win, and then kills the server.
    fn fill(bench: &Bench, rounds: usize) -> Result<Self> {
        let started = Instant::now();
        let data = bench.folder()?;
        let server = bench.start(Program::Parlor, data.path(), &[])?;
        let mut host = BingoHost::create(server.address, bench.options.reopen_cards, 0)?;
        for round in 1..=rounds {
            if round > 1 {
                host.next_round()?;
            }
            host.start()?;
            let winner = host.call_until_win()?;
            host.award(winner)?;
            host.session.expect_phase("finished")?;
        }
        // While the host is still in the room, so that the server has no chance to tidy up.
        drop(server);
        eprintln!("Stored {rounds} rounds in {:.1?}", started.elapsed());
        Ok(Self {
            data,
            room: host.session.room,
            host_token: host.session.token,
            rounds,
        })
    }

    /// Uses a copy, since opening the room may store something that speeds up the next opening.
    fn time_to_join(&self, bench: &Bench) -> Result<f64> {
        let data = bench.copy_folder(self.data.path())?;
        let server = bench.start(Program::Parlor, data.path(), &[])?;
        let mut host = Session::connect(server.address, Some(&self.host_token))?;
        let sent = Instant::now();
        ensure!(host.resume(&self.room)?, "The room is gone.");
        let taken = sent.elapsed();

        host.expect_phase("finished")?;
        ensure!(
            host.view["round"] == self.rounds,
            "The room is in another round."
        );
        let all_cards = json!([{"first": 1, "last": bench.options.reopen_cards}]);
        ensure!(
            host.you["desk"]["handed_out"] == all_cards,
            "The room has other cards."
        );
        Ok(ms(taken))
    }
}
