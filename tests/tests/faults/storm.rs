//! Plays at every table while faults strike, and gathers the evidence.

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

use crate::evidence::{Evidence, list, number, text};
use crate::player::{Hall, Player};
use crate::stage::Stage;
use crate::tables::{self, Table};

const TABLES_OF_EACH_KIND: usize = 2;

/// With more than one, some players go on while others are cut off.
const PROXIES_FOR_EACH_ADDRESS: usize = 2;

const STRIKES_FOR_EACH_LOSS_OF_ANSWERS: usize = 4;

/// How often each thing happened.
#[derive(Default)]
pub struct Figures(pub BTreeMap<String, usize>);

impl Figures {
    pub fn of(&self, what: &str) -> usize {
        self.0.get(what).copied().unwrap_or_default()
    }

    fn add(&mut self, what: impl Into<String>, count: impl Into<usize>) {
        *self.0.entry(what.into()).or_default() += count.into();
    }
}

/// The seed fixes the faults and each player's dice. Timing and the server's own draws differ from run to run.
pub async fn storm(stage: &mut impl Stage, seed: u64, strikes: usize) -> (Evidence, Figures) {
    let (mut rng, mut figures) = (StdRng::seed_from_u64(seed), Figures::default());
    let behind = stage.addresses().repeat(PROXIES_FOR_EACH_ADDRESS);
    let proxies = join_all(
        behind
            .into_iter()
            .map(|address| Proxy::start(address, seed)),
    )
    .await;
    let hall = Arc::new(Hall {
        addresses: proxies.iter().map(Proxy::address).collect(),
        ..Hall::default()
    });

    let (is_closing, mut players) = (watch::Sender::new(false), JoinSet::new());
    for table in Table::ALL.repeat(TABLES_OF_EACH_KIND) {
        let (rooms, mut player) = (watch::Sender::new(Value::Null), || {
            Player::new(hall.clone(), rng.random())
        });
        for seat in 0..=table.guests() {
            players.spawn(tables::guest(player(), seat == 0, rooms.subscribe()));
        }
        players.spawn(tables::host(player(), table, rooms, is_closing.subscribe()));
    }
    figures.add("clients", players.len());

    for strike in 0..strikes {
        if strike % STRIKES_FOR_EACH_LOSS_OF_ANSWERS == 0 {
            play_on(&hall, &mut rng).await;
            lose_answers(&proxies).await;
            figures.add("fault: answers lost", true);
        }
        let proxy = proxies.choose(&mut rng).unwrap();
        play_on(&hall, &mut rng).await;
        let fault = disturb(proxy, &mut rng).await;
        figures.add(format!("fault: {fault}"), true);

        play_on(&hall, &mut rng).await;
        let fault = stage.strike(&mut rng).await;
        figures.add(format!("fault: {fault}"), true);
    }
    stage.heal().await;
    is_closing.send_replace(true);

    let mut evidence = Evidence::new();
    for (code, seen) in soon(players.join_all()).await.into_iter().flatten() {
        let room = evidence.entry(code).or_default();
        room.visits.extend(seen.visits);
        room.acts.extend(seen.acts);
    }
    stage.restart().await;
    let mut auditor = Player::new(hall, rng.random());
    for (code, room) in &mut evidence {
        room.replayed = auditor
            .enter(json!({"type": "join", "room": code, "watch": true}))
            .await;
        room.log = stage
            .log_of(code)
            .await
            .iter()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
    }
    count(&evidence, stage.addresses().len(), &mut figures);
    (evidence, figures)
}

/// Waits for some more actions to be accepted, and for a moment when others are in flight.
async fn play_on(hall: &Hall, rng: &mut StdRng) {
    let enough = *hall.accepted.borrow() + rng.random_range(5..50);
    let is_busy = || hall.in_flight.load(Relaxed) > 0;
    soon(
        hall.accepted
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

fn count(evidence: &Evidence, servers: usize, figures: &mut Figures) {
    for room in evidence.values() {
        let view = &room.replayed["view"];
        let game = match text(&view["kind"]) {
            "bingo" if view["interval_ms"].is_null() => "called bingo",
            "bingo" => "timed bingo",
            "go" if view["score"].is_null() => "go on time",
            "go" => "go by counting",
            other => other,
        };
        figures.add(format!("finished: {game}"), view["phase"] == "finished");
        let used = BTreeSet::from_iter(room.visits.iter().map(|visit| visit.door % servers));
        figures.add("rooms played on several nodes", used.len() > 1);
        figures.add("balls", list(&view["calls"]).len());
        figures.add("views", room.visits.len());
        figures.add(
            "events heard",
            room.visits
                .iter()
                .map(|visit| visit.events.len())
                .sum::<usize>(),
        );
        for act in &room.acts {
            figures.add("resent after an ok", act.echoes.len());
            figures.add("resent for want of an answer", act.strays > 0);
            if !act.is_ok() {
                figures.add("refused", true);
                continue;
            }
            figures.add("ok", true);
            figures.add(format!("ok: {}", act.kind()), true);
            // These always make an event, so the `ok` tells which copy was the one applied.
            if act.strays > 0 && ["chat", "call", "play", "pass", "take"].contains(&act.kind()) {
                let was_stored = number(&act.answer["seq"]) <= act.sent_at;
                figures.add(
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
