//! Measures Parlor beside its peers and the bare socket, and prints the outcome as Markdown.
//!
//! Each workload gets a fresh server on one core. One thread on another core plays every player.

mod call_tracker;
mod client;
mod connection;
mod drivers;
mod floor;
mod frames;
mod generator;
mod go_games;
mod machine;
mod meter;
mod options;
mod report;
mod scripts;
mod server;
mod tls;
mod workloads;

use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;

use crate::options::{Options, Subcommand};
use crate::report::Samples;
use crate::server::Bench;
use crate::workloads::Runner;

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(Subcommand::Floor) = options.command {
        return floor::serve();
    }
    let bench = Bench::new(options)?;
    let setting = bench.describe()?;
    let samples = measure(&bench)?;
    println!("{}\n{setting}", report::tables(&samples, &bench.options));
    Ok(())
}

fn measure(bench: &Bench) -> Result<Samples> {
    let options = &bench.options;
    let mut samples = Samples::default();
    let mut runner = Runner::new(bench)?;
    for round in 1..=options.rounds {
        // A machine's speed drifts, so no server always goes first.
        let mut programs = options.servers.clone();
        programs.rotate_left((round - 1) % options.servers.len());
        for &workload in &options.works {
            for &program in &programs {
                if !workloads::is_run(workload, program, round) {
                    continue;
                }
                let title = format!("Round {round}, {workload:?}, {}", program.driver().name());
                let started = Instant::now();
                let figures = runner
                    .run(workload, program)
                    .with_context(|| format!("{title} failed"))?;
                eprintln!("{title}, in {:.1?}: {figures:.2?}", started.elapsed());
                samples.add(program, figures);
            }
        }
    }
    Ok(samples)
}
