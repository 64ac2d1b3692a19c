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

const MOVES: usize = 20;

pub fn run(server: &Server) -> Result<Figures> {
    let people = server.bench.options.group_people;
    // The first run of a process also pays for fresh memory.
    cpu_per_person(server, people / 50)?;
    Ok(vec![
        (Figure::SmallGroups, cpu_per_person(server, people / 50)?),
        (Figure::LargeGroups, cpu_per_person(server, people / 5)?),
        (Figure::OneGroup, cpu_per_person(server, people)?),
    ])
}

/// In milliseconds.
fn cpu_per_person(server: &Server, size: usize) -> Result<f64> {
    let meter = Meter::start(server)?;
    let mut hosts = Vec::new();
    let mut people = Vec::new();
    for _ in 0..server.bench.options.group_people / size {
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
    act_together(people.iter_mut(), json!({"kind": "open_game"}))?;
    let open = |person: &mut Session| enter_game(server, person);
    let mut seats = people.iter_mut().map(open).collect::<Result<Vec<_>>>()?;
    for number in 1..=MOVES {
        let side = ["computer", "player"][number % 2];
        let movers = seats.iter_mut().filter(|seat| seat.you["side"] == side);
        act_together(
            movers,
            json!({"kind": "take", "heap": 0, "count": 1, "number": number}),
        )?;
        for host in &mut hosts {
            host.ask(json!({"kind": "overview"}))?;
        }
    }
    for host in &mut hosts {
        wait_for_results(host, size / 2)?;
    }
    Ok(ms(meter.server()?) / people.len() as f64)
}

/// Together they share commits, whose fixed cost would otherwise hide any growth in their own.
fn act_together<'a>(sessions: impl Iterator<Item = &'a mut Session>, action: Value) -> Result<()> {
    let mut sessions = Vec::from_iter(sessions);
    for session in &mut sessions {
        session.send_action(action.clone())?;
    }
    sessions.into_iter().try_for_each(Session::wait_for_ok)
}

fn enter_game(server: &Server, person: &mut Session) -> Result<Session> {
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
