//! The server's CPU time for each person in a group, by the size of the group.
//!
//! The same number of people are split into groups of each size. They join, are paired, and play a
//! game of Nim in step. After each move at every table, each organiser asks for the overview.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::client::Session;
use crate::meter::{Meter, ms};
use crate::report::{Figure, Figures};
use crate::server::Server;

const PEOPLE: usize = 1000;
const MOVES: usize = 20;

pub fn run(server: &Server) -> Result<Figures> {
    // The first run of a process also pays for fresh memory.
    cpu_per_person(server, 20)?;
    Ok(vec![
        (Figure::GroupOf20, cpu_per_person(server, 20)?),
        (Figure::GroupOf200, cpu_per_person(server, 200)?),
        (Figure::GroupOf1000, cpu_per_person(server, 1000)?),
    ])
}

/// In milliseconds.
fn cpu_per_person(server: &Server, size: usize) -> Result<f64> {
    let meter = Meter::start(server)?;
    let mut hosts = Vec::new();
    let mut people = Vec::new();
    for _ in 0..PEOPLE / size {
        let mut host = Session::create(server.address, json!({"kind": "group"}))?;
        for number in 0..size {
            people.push(Session::join(
                server.address,
                &host.room,
                &format!("Pupil {number}"),
            )?);
        }
        let game = json!({"kind": "nim", "heaps": [MOVES]});
        host.act(json!({"kind": "start_round", "game": game, "pairing": "swiss"}))?;
        hosts.push(host);
    }
    let open = |person: &mut Session| open_game(server, person);
    let mut seats = people.iter_mut().map(open).collect::<Result<Vec<_>>>()?;
    for number in 1..=MOVES {
        let side = ["computer", "player"][number % 2];
        for seat in seats.iter_mut().filter(|seat| seat.you["side"] == side) {
            seat.act(json!({"kind": "take", "heap": 0, "count": 1, "number": number}))?;
        }
        for host in &mut hosts {
            host.ask(json!({"kind": "overview"}))?;
        }
    }
    for host in &mut hosts {
        wait_for_results(host, size / 2)?;
    }
    Ok(ms(meter.server()?) / PEOPLE as f64)
}

fn open_game(server: &Server, person: &mut Session) -> Result<Session> {
    person.act(json!({"kind": "open_game"}))?;
    person.wait_for_you(|you| you["seat"]["room"].is_string())?;
    let room = person.you["seat"]["room"].as_str().context("No table.")?;
    let mut seat = Session::connect(server.address, Some(&person.token))?;
    ensure!(seat.resume(room)?, "A table's room is missing.");
    Ok(seat)
}

/// The last reports may still be on their way.
fn wait_for_results(host: &mut Session, games: usize) -> Result<()> {
    let is_won = |table: &&Value| table["result"] == "first_wins";
    for _ in 0..100 {
        let overview = host.ask(json!({"kind": "overview"}))?;
        let tables = overview["tables"].as_array().context("No tables.")?;
        if tables.iter().filter(is_won).count() == games {
            return Ok(());
        }
    }
    anyhow::bail!("A result has not reached its group.")
}
