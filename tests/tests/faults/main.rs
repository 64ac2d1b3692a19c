//! Many clients play every game while the server is killed and frozen, its date is moved, sockets
//! are cut and stalled, and actions are resent. Much the same is done to three nodes, whose
//! PostgreSQL and NATS are also restarted.
//!
//! `FAULTS_SEED` and `FAULTS_KILLS` change the run. `scripts/faults` makes a long one.

mod checks;
mod deployment;
mod history;
mod laptop;
mod nodes;
mod player;
mod run;
mod tampering;
mod workload;

use std::env;

use crate::deployment::Deployment;
use crate::laptop::Laptop;
use crate::nodes::Nodes;
use crate::run::Stats;

fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |value| {
        value
            .parse()
            .unwrap_or_else(|_| panic!("{name} must be a whole number"))
    })
}

/// Plays through the faults. Requires that no promise was broken, that the faults hit actions in
/// flight, and that the checks can fail.
async fn run_and_check(deployment: &mut impl Deployment, seed: u64, faults: usize) -> Stats {
    println!("seed {seed}");
    let (history, stats) = run::run(deployment, seed, faults).await;
    stats
        .0
        .iter()
        .for_each(|(what, count)| println!("{count:>8}  {what}"));
    let violations = checks::violations(&history);
    assert!(
        violations.is_empty(),
        "{} violations, such as {:#?}",
        violations.len(),
        &violations[..violations.len().min(3)]
    );

    assert!(
        history
            .values()
            .all(|room| room.replayed["view"]["phase"] == "finished")
    );
    assert!(
        stats.of("resent for want of an answer") >= faults / 2,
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
        assert!(stats.of(what) > 0, "the run had no {what:?}");
    }
    tampering::assert_each_is_noticed(&history);
    stats
}

#[tokio::test]
async fn nothing_is_lost_or_doubled_through_kills_freezes_and_wrong_dates() {
    let Some(mut laptop) = Laptop::start().await else {
        return;
    };
    run_and_check(
        &mut laptop,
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
    let faults = setting("FAULTS_KILLS", nodes::FAULTS.len() as u64) as usize;
    let stats = run_and_check(&mut nodes, setting("FAULTS_SEED", 1), faults).await;
    assert!(stats.of("rooms played on several nodes") > 0);
}
