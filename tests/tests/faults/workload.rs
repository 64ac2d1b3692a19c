//! Groups of players who play one game after another, each in a new room.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::history::{History, list, number, text};
use crate::player::Player;

const BINGO_GUESTS: usize = 4;

/// After this many moves both sides pass.
const GO_MOVES: usize = 12;

#[derive(Clone, Copy)]
pub enum Workload {
    CalledBingo,
    TimedBingo,
    Go,
    Nim,
}

impl Workload {
    pub const ALL: [Self; 4] = [Self::CalledBingo, Self::TimedBingo, Self::Go, Self::Nim];

    /// The players in addition to the creator and one watcher.
    pub fn guests(self) -> usize {
        match self {
            Self::CalledBingo | Self::TimedBingo => BINGO_GUESTS,
            Self::Go => 1,
            Self::Nim => 0,
        }
    }

    fn settings(self, rng: &mut StdRng) -> Value {
        let bingo = |interval_ms: Option<u64>, tie_ms: u64| {
            json!({
                "kind": "bingo", "cards": 3, "interval_ms": interval_ms, "tie_ms": tie_ms,
                "late_cards_win": true,
            })
        };
        match self {
            Self::CalledBingo => bingo(None, rng.random_range(0..2) * 100),
            Self::TimedBingo => bingo(Some(100), 0),
            Self::Go if rng.random_ratio(1, 6) => {
                json!({"kind": "go", "size": 5, "clock": {"kind": "absolute", "main_ms": 400}})
            }
            Self::Go => {
                json!({
                    "kind": "go", "size": 5,
                    "clock": {"kind": "fischer", "main_ms": 600_000, "increment_ms": 1000},
                })
            }
            Self::Nim => json!({"kind": "nim"}),
        }
    }
}

/// Opens rooms until the run is stopping, and plays each game to its end.
pub async fn host(
    mut player: Player,
    workload: Workload,
    rooms: watch::Sender<Value>,
    is_stopping: watch::Receiver<bool>,
) -> History {
    while !*is_stopping.borrow() {
        let game = workload.settings(&mut player.rng);
        rooms.send_replace(
            player
                .enter(json!({"type": "create", "name": "Aki", "game": game}))
                .await["room"]
                .take(),
        );
        play(&mut player).await;
    }
    player.history
}

pub async fn guest(mut player: Player, watch: bool, mut rooms: watch::Receiver<Value>) -> History {
    while rooms.changed().await.is_ok() {
        let room = rooms.borrow_and_update().clone();
        player
            .enter(json!({"type": "join", "room": room, "name": "Bo", "watch": watch}))
            .await;
        play(&mut player).await;
    }
    player.history
}

async fn play(player: &mut Player) {
    let mut wants_undo = true;
    loop {
        player.think().await;
        if player.view["phase"] == "finished" {
            return;
        }
        if player.you["role"] == "watcher" {
            continue;
        }
        let action = match (player.rng.random_range(0..40), text(&player.view["kind"])) {
            (0, _) => Some(
                json!({"kind": "chat", "text": format!("Line {}", player.rng.random::<u32>())}),
            ),
            (1..=2, _) => {
                player.repeat().await;
                None
            }
            (_, "bingo") => bingo(player),
            (_, "go") => go(player, &mut wants_undo),
            _ => nim(player),
        };
        if let Some(action) = action {
            player.act(action).await;
        }
    }
}

fn bingo(
    Player {
        view,
        you,
        presence,
        rng,
        ..
    }: &mut Player,
) -> Option<Value> {
    let calls = list(&view["calls"]);
    match (text(&you["role"]), text(&view["phase"])) {
        ("host", "waiting") => {
            (presence["players"].as_u64()? > 1).then(|| json!({"kind": "start"}))
        }
        ("host", _) => {
            (view["interval_ms"].is_null() && calls.len() < 75).then(|| json!({"kind": "call"}))
        }
        (_, "waiting") => None,
        _ => {
            let card = list(&you["cards"]).choose(rng)?;
            let rows = list(&card["rows"]);
            let is_out = |ball: &Value| *ball == 0 || calls.contains(ball);
            let has_row = rows.iter().any(|row| list(row).iter().all(is_out));
            let has_column = (0..5).any(|column| rows.iter().all(|row| is_out(&row[column])));
            // Now and then a hopeful claim, to be refused.
            if has_row || has_column || rng.random_ratio(1, 40) {
                return Some(json!({"kind": "claim", "card": card["serial"]}));
            }
            let ball = rows
                .iter()
                .flat_map(list)
                .find(|ball| is_out(ball) && !list(&card["marks"]).contains(ball))?;
            Some(json!({"kind": "mark", "card": card["serial"], "ball": ball, "marked": true}))
        }
    }
}

fn go(Player { view, you, rng, .. }: &mut Player, wants_undo: &mut bool) -> Option<Value> {
    let (color, moves) = (text(&you["color"]), list(&view["moves"]).len());
    // Any point, so that some moves are refused.
    let (row, column) = (rng.random_range(0..5), rng.random_range(0..5));
    let at = format!("{}{}", ["A", "B", "C", "D", "E"][column], 5 - row);
    let has_stone = text(&view["board"][row]).as_bytes()[column] != b'.';
    Some(match (text(&view["phase"]), rng.random_range(0..20)) {
        ("scoring", 0) => json!({"kind": "resume"}),
        ("scoring", 1..=5) if has_stone => {
            json!({"kind": "mark_dead", "at": at, "dead": rng.random::<bool>()})
        }
        ("scoring", _) if view["accepted"][color] == false => {
            json!({"kind": "accept_score", "dead": view["dead"]})
        }
        ("playing", _) if view["undo_request"].as_str().is_some_and(|by| by != color) => {
            json!({"kind": "accept_undo"})
        }
        ("playing", _) if view["to_play"] != color || view["undo_request"] == color => return None,
        ("playing", _) if moves >= 4 && std::mem::take(wants_undo) => {
            json!({"kind": "request_undo"})
        }
        // A short clock is left to run out.
        ("playing", _) if view["clock"]["kind"] == "absolute" && moves >= GO_MOVES / 2 => {
            return None;
        }
        ("playing", _) if moves < GO_MOVES => {
            json!({"kind": "play", "at": at, "number": moves + 1})
        }
        ("playing", _) => json!({"kind": "pass", "number": moves + 1}),
        _ => return None,
    })
}

fn nim(Player { view, rng, .. }: &mut Player) -> Option<Value> {
    let heaps: Vec<_> = list(&view["heaps"])
        .iter()
        .map(number)
        .enumerate()
        .filter(|&(_, size)| size > 0)
        .collect();
    let &(heap, size) = heaps.choose(rng)?;
    let count = rng.random_range(1..=size.min(2));
    Some(json!({
        "kind": "take", "heap": heap, "count": count, "number": list(&view["moves"]).len() + 1,
    }))
}
