//! Measures Parlor beside its peers and the bare socket, and prints the outcome as Markdown.
//!
//! Each workload gets a fresh server on one core. One thread on another core plays every player.

mod call_tracker;
mod connection;
mod drivers;
mod floor;
mod frames;
mod generator;
mod machine;
mod meter;
mod options;
mod report;
mod scripts;
mod server;
mod workloads;

use anyhow::{Context, Result};
use clap::Parser;

use crate::options::{Options, Program, Subcommand, Workload};
use crate::report::Report;
use crate::server::Bench;
use crate::workloads::restart::Folders;

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(Subcommand::Floor) = options.command {
        return floor::serve();
    }
    let bench = Bench::new(options)?;
    let setting = bench.describe()?;
    let report = measure(&bench)?;
    println!(
        "{}\n{}\n{setting}",
        report.figures(&bench.options),
        report.targets(&bench.options)
    );
    Ok(())
}

fn measure(bench: &Bench) -> Result<Report> {
    let options = &bench.options;
    let mut report = Report::default();
    let games = scripts::prepare()?;
    let mut stored = None;
    for round in 1..=options.rounds {
        // A machine's speed drifts, so no server always goes first.
        let mut programs = options.servers.clone();
        programs.rotate_left((round - 1) % options.servers.len());
        for &workload in &options.works {
            for &program in programs
                .iter()
                .filter(|&&program| takes_part(program, workload))
            {
                let title = format!("Round {round}, {workload:?}, {}", program.driver().name());
                let figures =
                    match workload {
                        Workload::Sockets if round > 1 => continue,
                        Workload::Sockets => bench.with_fresh(program, workloads::sockets::run),
                        Workload::Crowd => bench
                            .with_fresh(program, |server| workloads::crowd::run(server, &games[0])),
                        Workload::Tenth => bench.with_fresh(program, workloads::crowd::run_tenth),
                        Workload::Moves => bench
                            .with_fresh(program, |server| workloads::moves::run(server, &games)),
                        Workload::Round => bench.with_fresh(program, workloads::round::run),
                        Workload::Restart => match &stored {
                            Some(stored) => Folders::restart(stored, bench),
                            None => Folders::fill(bench)
                                .and_then(|filled| stored.insert(filled).restart(bench)),
                        },
                    };
                let figures = figures.with_context(|| format!("{title} failed"))?;
                eprintln!("{title}: {figures:.2?}");
                report.add(program, figures);
            }
        }
    }
    Ok(report)
}

/// The peers keep nothing and know no marks, and the floor can only call.
fn takes_part(program: Program, workload: Workload) -> bool {
    match workload {
        Workload::Crowd => true,
        Workload::Moves => program != Program::Floor,
        Workload::Tenth | Workload::Round | Workload::Restart | Workload::Sockets => {
            program == Program::Parlor
        }
    }
}
