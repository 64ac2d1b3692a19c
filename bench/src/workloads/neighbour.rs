//! How long another room waits while a big bingo round is won, and while its proof is fetched.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::json;

use crate::client::{BingoHost, Neighbour, Session};
use crate::meter::ms;
use crate::report::{Figure, Figures, median};
use crate::server::Server;

const REPEATS: usize = 5;

/// The neighbour plays on for this long after the reply, to meet any work that was put off.
const TAIL: Duration = Duration::from_millis(50);

/// After this long, a reply counts as missing.
const TIMEOUT: Duration = Duration::from_secs(60);

/// The neighbour's longest round trip, in milliseconds.
struct LongestWait {
    busy: f64,
    /// In an equally long period just afterwards.
    quiet: f64,
}

pub fn run(server: &Server) -> Result<Figures> {
    let cards = server.bench.options.cards;
    let mut host = BingoHost::create(server.address, cards, 0)?;
    let mut neighbour = Neighbour::create(server.address)?;
    let mut wins = Vec::new();
    let mut proofs = Vec::new();
    for round in 1..=REPEATS {
        host.start()?;
        let winner = host.call_until_win()?;

        host.send_award(winner)?;
        wins.push(longest_wait(&mut neighbour, &mut host.session)?);
        host.wait_for_award(winner)?;
        host.session.expect_phase("finished")?;

        host.session
            .send_question(json!({"kind": "proof", "round": round}))?;
        proofs.push(longest_wait(&mut neighbour, &mut host.session)?);
        let answer = host.session.wait_for_answer()?;
        host.check_proof(&answer["proof"], cards, winner)?;

        host.next_round()?;
    }
    Ok(vec![
        (Figure::WinWait, median(wins.iter().map(|wait| wait.busy))),
        (Figure::WinQuiet, median(wins.iter().map(|wait| wait.quiet))),
        (
            Figure::ProofWait,
            median(proofs.iter().map(|wait| wait.busy)),
        ),
        (
            Figure::ProofQuiet,
            median(proofs.iter().map(|wait| wait.quiet)),
        ),
    ])
}

/// Measures until the host has the reply to the request just sent.
///
/// The reply is read a piece at a time between the neighbour's moves, and parsed only later, so
/// the generator's own work on it is in no round trip.
fn longest_wait(neighbour: &mut Neighbour, host: &mut Session) -> Result<LongestWait> {
    let sent = Instant::now();
    let until_reply = neighbour.move_until(|| {
        ensure!(sent.elapsed() < TIMEOUT, "A reply never arrived.");
        host.has_reply()
    })?;
    let tail = neighbour.move_for(TAIL)?;
    let quiet = neighbour.move_for(until_reply.period + tail.period)?;
    Ok(LongestWait {
        busy: ms(until_reply.longest.max(tail.longest)),
        quiet: ms(quiet.longest),
    })
}
