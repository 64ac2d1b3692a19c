//! One server on SQLite, which is killed and frozen, and whose date is moved both ways.

use std::net::SocketAddr;
use std::ops::Range;
use std::time::Duration;

use parlor_tests::Server;
use parlor_tests::date::{DAY, HOUR, ShiftedDate};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use crate::deployment::Deployment;

/// Longer than the stall that the server lets pass, and than the workload's short clock.
const FREEZE_MS: Range<u64> = 1_300..1_800;

#[derive(Clone, Copy)]
enum Fault {
    Kill,
    Freeze,
    DateAhead,
    DateBack,
    KillAndChangeDate,
}

const FAULTS: [Fault; 7] = [
    Fault::Kill,
    Fault::Kill,
    Fault::Kill,
    Fault::Freeze,
    Fault::DateAhead,
    Fault::DateBack,
    Fault::KillAndChangeDate,
];

pub struct Laptop {
    server: Server,
    date: ShiftedDate,
    /// In seconds. It moves by whole hours, so no run sees the same date twice.
    shift: i64,
    /// Each is used once before any repeats, so that even a short run has every fault.
    deck: Vec<Fault>,
    outages: Vec<Range<u64>>,
}

impl Laptop {
    pub async fn start() -> Option<Self> {
        let date = ShiftedDate::new()?;
        Some(Self {
            server: Server::start_dated(&date, &["--no-rate-limits"]).await,
            date,
            shift: 0,
            deck: Vec::new(),
            outages: Vec::new(),
        })
    }

    fn move_date(&mut self, direction: i64, rng: &mut StdRng) {
        let step = direction * [HOUR, DAY, 365 * DAY][rng.random_range(0..3)];
        let before = self.date.now();
        self.shift += step;
        self.date.shift_to(self.shift);
        if step > 0 {
            // Anything that is dated well inside the jump would be a fault too.
            let margin = HOUR as u64 * 1000 / 2;
            self.outages.push(before + margin..before + margin + 1);
        }
    }

    async fn kill(&mut self) {
        self.server.kill().await;
        let now = self.date.now();
        self.outages.push(now..now + 1);
    }
}

impl Deployment for Laptop {
    fn addresses(&self) -> Vec<SocketAddr> {
        vec![self.server.address()]
    }

    async fn inject_fault(&mut self, rng: &mut StdRng) -> &'static str {
        if self.deck.is_empty() {
            self.deck = FAULTS.into();
            self.deck.shuffle(rng);
        }
        match self.deck.pop().unwrap() {
            Fault::Kill => {
                self.restart().await;
                "kill"
            }
            Fault::Freeze => {
                self.server.signal("STOP").await;
                let frozen_at = self.date.now();
                tokio::time::sleep(Duration::from_millis(rng.random_range(FREEZE_MS))).await;
                self.outages.push(frozen_at..self.date.now());
                self.server.signal("CONT").await;
                "freeze"
            }
            Fault::DateAhead => {
                self.move_date(1, rng);
                "date ahead"
            }
            Fault::DateBack => {
                self.move_date(-1, rng);
                "date back"
            }
            Fault::KillAndChangeDate => {
                self.kill().await;
                self.move_date(if rng.random() { 1 } else { -1 }, rng);
                self.server.revive().await;
                "kill and change the date"
            }
        }
    }

    fn outages(&self) -> Vec<Range<u64>> {
        self.outages.clone()
    }

    async fn restart(&mut self) {
        self.kill().await;
        self.server.revive().await;
    }

    async fn log_of(&self, room: &str) -> Vec<String> {
        self.server.stored_lines(room)
    }
}
