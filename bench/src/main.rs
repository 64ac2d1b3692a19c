//! Measures Parlor beside its peers and the bare socket, and prints the outcome as Markdown.
//!
//! Each work gets a fresh server on one core. One thread on another core plays every player.

mod connection;
mod dialects;
mod floor;
mod frames;
mod machine;
mod options;
mod report;
mod server;
mod swarm;
mod works;

use anyhow::{Context, Result};
use clap::Parser;

use crate::options::{Options, Program, Subcommand, Work};
use crate::report::Report;
use crate::server::Bench;
use crate::works::restart::Stored;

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
    let games = works::games::prepare()?;
    let mut stored = None;
    for round in 1..=options.rounds {
        // A machine's speed drifts, so no server always goes first.
        let mut programs = options.servers.clone();
        programs.rotate_left((round - 1) % options.servers.len());
        for &work in &options.works {
            for &program in programs
                .iter()
                .filter(|&&program| takes_part(program, work))
            {
                let title = format!("Round {round}, {work:?}, {}", program.dialect().name());
                let figures = match work {
                    Work::Sockets if round > 1 => continue,
                    Work::Sockets => bench.with_fresh(program, works::sockets::run),
                    Work::Crowd => {
                        bench.with_fresh(program, |server| works::crowd::run(server, &games[0]))
                    }
                    Work::Tenth => bench.with_fresh(program, works::crowd::run_tenth),
                    Work::Moves => {
                        bench.with_fresh(program, |server| works::moves::run(server, &games))
                    }
                    Work::Round => bench.with_fresh(program, works::round::run),
                    Work::Restart => match &stored {
                        Some(stored) => Stored::restart(stored, bench),
                        None => Stored::fill(bench)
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
fn takes_part(program: Program, work: Work) -> bool {
    match work {
        Work::Crowd => true,
        Work::Moves => program != Program::Floor,
        Work::Tenth | Work::Round | Work::Restart | Work::Sockets => program == Program::Parlor,
    }
}
