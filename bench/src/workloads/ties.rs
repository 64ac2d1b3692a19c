//! The server's CPU time for each of many tied claims on one ball.
//!
//! The claims are paper cards that the host awards one after another, so a room has one socket.
//! With a socket for each winner, sending every `won` to all of them would be quadratic on any
//! server. What is left is the cost of judging a claim, storing it and announcing it once.

use anyhow::Result;

use crate::client::BingoHost;
use crate::meter::{Meter, ms};
use crate::report::{Figure, Figures, median};
use crate::server::Server;

const REPEATS: usize = 3;

/// Rooms that have such a tie at the same time. They share commits, whose fixed cost would
/// otherwise hide the growth in a claim's own.
const ROOMS: usize = 8;

/// The longest that the protocol allows.
const TIE_MS: u64 = 60_000;

/// After all of them, every card has won.
const BALLS: usize = 75;

pub fn run(server: &Server) -> Result<Figures> {
    let claims = server.bench.options.ties;
    let mut few = Vec::new();
    let mut many = Vec::new();
    for _ in 0..REPEATS {
        few.push(cpu_per_claim(server, claims / 4)?);
        many.push(cpu_per_claim(server, claims)?);
    }
    Ok(vec![
        (Figure::FewTies, median(few)),
        (Figure::ManyTies, median(many)),
    ])
}

/// In microseconds.
fn cpu_per_claim(server: &Server, claims: usize) -> Result<f64> {
    let mut hosts = (0..ROOMS)
        .map(|_| BingoHost::create(server.address, claims, TIE_MS))
        .collect::<Result<Vec<_>>>()?;
    hosts.iter_mut().try_for_each(BingoHost::start)?;
    for _ in 0..BALLS {
        hosts.iter_mut().try_for_each(BingoHost::send_call)?;
        hosts.iter_mut().try_for_each(BingoHost::wait_for_call)?;
    }
    let meter = Meter::start(server)?;
    for card in 1..=claims {
        for host in &mut hosts {
            host.send_award(card)?;
        }
        for host in &mut hosts {
            host.wait_for_award(card)?;
        }
    }
    let cpu = meter.server()?;
    for host in &mut hosts {
        host.session.expect_phase("calling")?;
        // Otherwise the tie would close by itself, perhaps during a later measurement.
        host.next_round()?;
    }
    Ok(ms(cpu) * 1e3 / (ROOMS * claims) as f64)
}
