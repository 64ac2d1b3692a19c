//! Many clients play every game while the server is killed, sockets are cut and stalled, and actions are resent.
//! The same is done to three nodes, which are also frozen, and whose PostgreSQL and NATS are restarted.
//!
//! `FAULTS_SEED` and `FAULTS_KILLS` change the run. `scripts/faults` makes a long one.

mod checks;
mod evidence;
mod nodes;
mod player;
mod stage;
mod storm;
mod tables;
mod tampering;

use std::env;

use parlor_tests::Server;

use crate::nodes::Nodes;
use crate::stage::Stage;
use crate::storm::Figures;

fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |value| {
        value
            .parse()
            .unwrap_or_else(|_| panic!("{name} must be a whole number"))
    })
}

/// Runs a storm, and requires that no promise was broken, that it was a real test, and that the checks can fail.
async fn weather(stage: &mut impl Stage, seed: u64, strikes: usize) -> Figures {
    println!("seed {seed}");
    let (evidence, figures) = storm::storm(stage, seed, strikes).await;
    figures
        .0
        .iter()
        .for_each(|(what, count)| println!("{count:>8}  {what}"));
    let breaches = checks::breaches(&evidence);
    assert!(
        breaches.is_empty(),
        "{} breaches, such as {:#?}",
        breaches.len(),
        &breaches[..breaches.len().min(3)]
    );

    assert!(
        evidence
            .values()
            .all(|room| room.replayed["view"]["phase"] == "finished")
    );
    assert!(
        figures.of("resent for want of an answer") >= strikes / 2,
        "the faults hit too few actions in flight"
    );
    let games = ["called bingo", "timed bingo", "go by counting", "nim"]
        .map(|game| format!("finished: {game}"));
    let actions = ["mark", "claim", "chat", "accept_undo"].map(|kind| format!("ok: {kind}"));
    let resends = [
        "cut off once stored",
        "cut off before stored",
        "resent after an ok",
        "refused",
    ]
    .map(String::from);
    for what in games.iter().chain(&actions).chain(&resends) {
        assert!(figures.of(what) > 0, "the run had no {what:?}");
    }
    tampering::assert_each_is_noticed(&evidence);
    figures
}

#[tokio::test]
async fn nothing_is_lost_or_doubled_through_kills_cuts_and_stalls() {
    let mut server = Server::start_with(&["--no-rate-limits"]).await;
    weather(
        &mut server,
        setting("FAULTS_SEED", 1),
        setting("FAULTS_KILLS", 15) as usize,
    )
    .await;
}

#[tokio::test]
async fn nothing_is_lost_or_doubled_on_three_nodes() {
    let Some(mut nodes) = Nodes::start().await else {
        return;
    };
    let strikes = setting("FAULTS_KILLS", nodes::FAULTS.len() as u64) as usize;
    let figures = weather(&mut nodes, setting("FAULTS_SEED", 1), strikes).await;
    assert!(figures.of("rooms played on several nodes") > 0);
}
