//! Measures the CPU time that the server and the generator use.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::machine::{cpu_time, with_children};
use crate::options::Services;
use crate::server::Server;

/// A duration in milliseconds.
pub fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// Counts the CPU time of the server and of the generator from the moment that it is started.
pub struct Meter {
    server: CpuUsage,
    /// PostgreSQL and NATS, under a cluster.
    pub services: Vec<CpuUsage>,
    generator: Duration,
    pub started: Instant,
}

/// Some processes, each with the CPU time that it had at the start. One that ends, as PostgreSQL's
/// vacuum does, drops out.
pub struct CpuUsage(Vec<(u32, Duration)>);

impl CpuUsage {
    fn start(pids: Vec<u32>) -> Self {
        Self(
            pids.into_iter()
                .filter_map(|pid| Some((pid, cpu_time(pid).ok()?)))
                .collect(),
        )
    }

    pub fn used(&self) -> Result<Duration> {
        let used = self
            .0
            .iter()
            .filter_map(|&(pid, before)| Some(cpu_time(pid).ok()?.saturating_sub(before)));
        used.reduce(|sum, more| sum + more)
            .context("The server has ended.")
    }
}

impl Meter {
    pub fn start(server: &Server) -> Result<Self> {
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
            .map(|pid| with_children(pid).map(CpuUsage::start))
            .collect::<Result<_>>()?;
        Ok(Self {
            server: CpuUsage::start(server.pids()),
            services,
            generator: own_cpu_time()?,
            started: Instant::now(),
        })
    }

    /// With the services, if there are any.
    pub fn server(&self) -> Result<Duration> {
        self.services
            .iter()
            .chain([&self.server])
            .map(CpuUsage::used)
            .sum()
    }

    /// How busy the generator has been, in percent. Near 100, the figure beside it measures the
    /// generator.
    pub fn generator_share(&self) -> Result<f64> {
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
