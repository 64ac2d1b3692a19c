//! What is measured. Each workload fails unless every message arrives, once and in order.

mod clocks;
mod counting;
mod crowd;
mod expiry;
mod groups;
mod moves;
mod neighbour;
mod reopen;
mod restart;
mod round;
mod sockets;
mod ties;

use anyhow::Result;

use crate::client::SERVER_FLAGS;
use crate::options::{Program, Workload};
use crate::report::Figures;
use crate::scripts::{self, Script};
use crate::server::Bench;

/// Whether `program` does `workload` in this round, counted from 1.
///
/// The peers only relay calls and moves, and the floor only calls.
pub fn is_run(workload: Workload, program: Program, round: usize) -> bool {
    match workload {
        Workload::Crowd => true,
        Workload::Moves => program != Program::Floor,
        Workload::Sockets => program == Program::Parlor && round == 1,
        _ => program == Program::Parlor,
    }
}

/// Runs workloads, and keeps the inputs that are prepared once for all rounds.
pub struct Runner<'a> {
    bench: &'a Bench,
    scripts: Vec<Script>,
    long_scripts: Option<Vec<Script>>,
    restart: Option<restart::Folders>,
    reopen: Option<reopen::Folders>,
    expiry: Option<expiry::Folder>,
}

impl<'a> Runner<'a> {
    pub fn new(bench: &'a Bench) -> Result<Self> {
        Ok(Self {
            bench,
            scripts: scripts::prepare()?,
            long_scripts: None,
            restart: None,
            reopen: None,
            expiry: None,
        })
    }

    pub fn run(&mut self, workload: Workload, program: Program) -> Result<Figures> {
        let bench = self.bench;
        let scripts = &self.scripts;
        match workload {
            Workload::Crowd => {
                bench.with_fresh(program, &[], |server| crowd::run(server, &scripts[0]))
            }
            Workload::Tenth => bench.with_fresh(program, &[], crowd::run_tenth),
            Workload::Moves => bench.with_fresh(program, &[], |server| moves::run(server, scripts)),
            Workload::Clocks => {
                let prepare = || scripts::prepare_long(bench.options.long_game);
                let long_scripts = cached(&mut self.long_scripts, prepare)?;
                bench.with_fresh(program, &[], |server| {
                    clocks::run(server, scripts, long_scripts)
                })
            }
            Workload::Round => bench.with_fresh(program, &[], round::run),
            Workload::Restart => {
                cached(&mut self.restart, || restart::Folders::fill(bench))?.restart(bench)
            }
            Workload::Ties => bench.with_fresh(program, SERVER_FLAGS, ties::run),
            Workload::Reopen => {
                cached(&mut self.reopen, || reopen::Folders::fill(bench))?.reopen(bench)
            }
            Workload::Neighbour => bench.with_fresh(program, SERVER_FLAGS, neighbour::run),
            Workload::Expiry => {
                cached(&mut self.expiry, || expiry::Folder::fill(bench, scripts))?.expire(bench)
            }
            Workload::Counting => bench.with_fresh(program, SERVER_FLAGS, counting::run),
            Workload::Groups => bench.with_fresh(program, SERVER_FLAGS, groups::run),
            Workload::Sockets => bench.with_fresh(program, &[], sockets::run),
        }
    }
}

/// The value in `slot`, which is made on first use.
fn cached<T>(slot: &mut Option<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match slot {
        Some(value) => Ok(value),
        None => Ok(slot.insert(make()?)),
    }
}
