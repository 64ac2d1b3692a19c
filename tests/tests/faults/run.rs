//! Runs the workload while injecting faults, and records the history.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures::future::join_all;
use parlor_tests::{Proxy, soon};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::deployment::Deployment;
use crate::history::{History, list, number, text};
use crate::player::{Player, Shared};
use crate::workload::{self, Workload};

const GROUPS_PER_WORKLOAD: usize = 2;

/// With more than one, some players go on while others are cut off.
const PROXIES_FOR_EACH_ADDRESS: usize = 2;

const FAULTS_PER_ANSWER_LOSS: usize = 4;

/// How often each thing happened.
#[derive(Default)]
pub struct Stats(pub BTreeMap<String, usize>);

impl Stats {
    pub fn of(&self, what: &str) -> usize {
        self.0.get(what).copied().unwrap_or_default()
    }

    fn add(&mut self, what: impl Into<String>, count: impl Into<usize>) {
        *self.0.entry(what.into()).or_default() += count.into();
    }
}

/// The seed fixes the faults and each player's choices. Timing and the server's own draws differ
/// from run to run.
pub async fn run(deployment: &mut impl Deployment, seed: u64, faults: usize) -> (History, Stats) {
    let (mut rng, mut stats) = (StdRng::seed_from_u64(seed), Stats::default());
    let behind = deployment.addresses().repeat(PROXIES_FOR_EACH_ADDRESS);
    let proxies = join_all(
        behind
            .into_iter()
            .map(|address| Proxy::start(address, seed)),
    )
    .await;
    let shared = Arc::new(Shared {
        addresses: proxies.iter().map(Proxy::address).collect(),
        ..Shared::default()
    });

    let (is_stopping, mut players) = (watch::Sender::new(false), JoinSet::new());
    for workload in Workload::ALL.repeat(GROUPS_PER_WORKLOAD) {
        let (rooms, mut player) = (watch::Sender::new(Value::Null), || {
            Player::new(shared.clone(), rng.random())
        });
        for seat in 0..=workload.guests() {
            players.spawn(workload::guest(player(), seat == 0, rooms.subscribe()));
        }
        players.spawn(workload::host(
            player(),
            workload,
            rooms,
            is_stopping.subscribe(),
        ));
    }
    stats.add("clients", players.len());

    for index in 0..faults {
        if index % FAULTS_PER_ANSWER_LOSS == 0 {
            await_progress(&shared, &mut rng).await;
            lose_answers(&proxies).await;
            stats.add("fault: answers lost", true);
        }
        let proxy = proxies.choose(&mut rng).unwrap();
        await_progress(&shared, &mut rng).await;
        let fault = disturb(proxy, &mut rng).await;
        stats.add(format!("fault: {fault}"), true);

        await_progress(&shared, &mut rng).await;
        let fault = deployment.inject_fault(&mut rng).await;
        stats.add(format!("fault: {fault}"), true);
    }
    deployment.heal().await;
    is_stopping.send_replace(true);

    let mut history = History::new();
    for (code, seen) in soon(players.join_all()).await.into_iter().flatten() {
        let room = history.entry(code).or_default();
        room.sessions.extend(seen.sessions);
        room.acts.extend(seen.acts);
    }
    deployment.restart().await;
    let mut auditor = Player::new(shared, rng.random());
    let outages = Arc::from(deployment.outages());
    for (code, room) in &mut history {
        room.outages = Arc::clone(&outages);
        room.replayed = auditor
            .enter(json!({"type": "join", "room": code, "watch": true}))
            .await;
        room.log = deployment
            .log_of(code)
            .await
            .iter()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
    }
    count(&history, deployment.addresses().len(), &mut stats);
    (history, stats)
}

/// Waits for some more actions to be accepted, and for a moment when others are in flight.
async fn await_progress(shared: &Shared, rng: &mut StdRng) {
    let enough = *shared.accepted.borrow() + rng.random_range(5..50);
    let is_busy = || shared.in_flight.load(Relaxed) > 0;
    soon(
        shared
            .accepted
            .subscribe()
            .wait_for(|&accepted| accepted >= enough && is_busy()),
    )
    .await
    .unwrap();
}

async fn disturb(proxy: &Proxy, rng: &mut StdRng) -> &'static str {
    let kind = rng.random_range(0..3);
    if kind > 0 {
        proxy.stall();
        sleep(Duration::from_millis(rng.random_range(20..200))).await;
    }
    if kind == 1 {
        proxy.release()
    } else {
        proxy.cut()
    }
    ["cut", "stall", "stall and cut"][kind]
}

/// Other faults seldom fall between the storing of an action and its answer. This one does.
async fn lose_answers(proxies: &[Proxy]) {
    proxies.iter().for_each(Proxy::stall_answers);
    sleep(Duration::from_millis(150)).await;
    proxies.iter().for_each(Proxy::cut);
}

fn count(history: &History, servers: usize, stats: &mut Stats) {
    for room in history.values() {
        let view = &room.replayed["view"];
        let game = match text(&view["kind"]) {
            "bingo" if view["interval_ms"].is_null() => "called bingo",
            "bingo" => "timed bingo",
            "go" if view["score"].is_null() => "go on time",
            "go" => "go by counting",
            other => other,
        };
        stats.add(format!("finished: {game}"), view["phase"] == "finished");
        let used = BTreeSet::from_iter(
            room.sessions
                .iter()
                .map(|session| session.address_index % servers),
        );
        stats.add("rooms played on several nodes", used.len() > 1);
        stats.add("balls", list(&view["calls"]).len());
        stats.add("views", room.sessions.len());
        stats.add(
            "events heard",
            room.sessions
                .iter()
                .map(|session| session.events.len())
                .sum::<usize>(),
        );
        for act in &room.acts {
            stats.add("resent after an ok", act.repeat_answers.len());
            stats.add("resent for want of an answer", act.unanswered > 0);
            if !act.is_ok() {
                stats.add("refused", true);
                continue;
            }
            stats.add("ok", true);
            stats.add(format!("ok: {}", act.kind()), true);
            // These always make an event, so the `ok` tells which copy was the one applied.
            if act.unanswered > 0 && ["chat", "call", "play", "pass", "take"].contains(&act.kind())
            {
                let was_stored = number(&act.answer["seq"]) <= act.sent_at;
                stats.add(
                    if was_stored {
                        "cut off once stored"
                    } else {
                        "cut off before stored"
                    },
                    true,
                );
            }
        }
    }
}
