//! What is measured. Each work fails unless every message arrives, once and in order.

pub mod crowd;
pub mod games;
pub mod moves;
pub mod restart;
pub mod round;
pub mod sockets;

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::machine::{cpu_time, family};
use crate::options::Services;
use crate::server::Server;

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// Counts the CPU time of the server and of the generator from the moment that it is started.
struct Meter {
    server: Share,
    /// PostgreSQL and NATS, under a cluster.
    services: Vec<Share>,
    generator: Duration,
    started: Instant,
}

/// Some processes, each with the CPU time that it had at the start. One that ends, as PostgreSQL's vacuum does, drops out.
struct Share(Vec<(u32, Duration)>);

impl Share {
    fn start(pids: Vec<u32>) -> Self {
        Self(
            pids.into_iter()
                .filter_map(|pid| Some((pid, cpu_time(pid).ok()?)))
                .collect(),
        )
    }

    fn used(&self) -> Result<Duration> {
        let used = self
            .0
            .iter()
            .filter_map(|&(pid, before)| Some(cpu_time(pid).ok()?.saturating_sub(before)));
        used.reduce(|sum, more| sum + more)
            .context("The server has ended.")
    }
}

impl Meter {
    fn start(server: &Server) -> Result<Self> {
        let Services {
            postgres_pid,
            nats_pid,
            ..
        } = server.bench.options.services;
        let services = [postgres_pid, nats_pid]
            .into_iter()
            .flatten()
            .filter(|_| !server.others.is_empty());
        let services = services
            .map(|pid| family(pid).map(Share::start))
            .collect::<Result<_>>()?;
        Ok(Self {
            server: Share::start(server.pids()),
            services,
            generator: own_cpu_time()?,
            started: Instant::now(),
        })
    }

    /// With the services, if there are any.
    fn server(&self) -> Result<Duration> {
        self.services
            .iter()
            .chain([&self.server])
            .map(Share::used)
            .sum()
    }

    /// How busy the generator has been, in percent. Near 100, the figure beside it measures the generator.
    fn generator_share(&self) -> Result<f64> {
        Ok(100.0
            * own_cpu_time()?
                .saturating_sub(self.generator)
                .div_duration_f64(self.started.elapsed()))
    }
}

fn own_cpu_time() -> Result<Duration> {
    // The kernel brings a running thread's count up to date only at a tick, or when it yields.
    std::thread::yield_now();
    cpu_time(std::process::id())
}

/// Which balls each player has. A host may hear them too, but nobody waits for that.
struct Hearers {
    guests: Range<usize>,
    latest: Vec<u32>,
    deliveries: usize,
}

impl Hearers {
    fn new(guests: Range<usize>) -> Self {
        Self {
            latest: vec![0; guests.end],
            guests,
            deliveries: 0,
        }
    }

    fn hear(&mut self, who: usize, number: u32) -> Result<()> {
        ensure!(who < self.guests.end, "A call came to another room.");
        let latest = std::mem::replace(&mut self.latest[who], number);
        ensure!(
            number == latest + 1,
            "Call {number} came after call {latest}."
        );
        self.deliveries += usize::from(self.guests.contains(&who));
        Ok(())
    }

    fn all_have(&self, number: u32) -> bool {
        self.deliveries == self.guests.len() * number as usize
    }

    fn any_has(&self, number: u32) -> bool {
        self.deliveries > self.guests.len() * (number as usize - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::Hearers;

    #[test]
    fn a_call_is_complete_only_when_every_guest_has_it() {
        let mut hearers = Hearers::new(1..3);
        for who in 0..3 {
            assert!(!hearers.all_have(1));
            hearers.hear(who, 1).unwrap();
        }
        assert!(hearers.all_have(1));
    }

    #[test]
    fn a_skipped_or_repeated_call_fails_the_run() {
        let mut hearers = Hearers::new(0..2);
        assert!(hearers.hear(0, 2).is_err());
        hearers.hear(1, 1).unwrap();
        assert!(hearers.hear(1, 1).is_err());
    }
}
