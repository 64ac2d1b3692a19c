//! Bingo. Where a test needs a certain card to win, it plays with a cage and names the balls.

mod appearance;
mod basics;
mod books;
mod claims;
mod clues;
mod crowd;
mod host;
mod house_rules;
mod lost_cards;
mod names;
mod new_night;
mod night;
mod no_caller;
mod paper;
mod pictures;
mod prizes;
mod programme;
mod proofs;
mod tambola;
mod tickets;
mod variants;
mod weekly;
mod word_lists;

use parlor_protocol::bingo::Proof;
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::bare;
use crate::operating::poll;

pub fn numbers(list: &Value) -> Vec<u64> {
    serde_json::from_value(list.clone()).unwrap()
}

/// An action on a guest's first card.
pub fn on_card(kind: &str, guest: &Socket) -> Value {
    json!({"kind": kind, "card": guest.you["cards"][0]["serial"]})
}

/// One field of each item.
fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

/// The balls in a row or a whole card, without the free and blank cells.
fn balls(cells: &Value) -> Vec<u64> {
    match cells {
        Value::Array(parts) => parts.iter().flat_map(balls).collect(),
        cell => cell
            .as_u64()
            .filter(|&ball| ball != 0)
            .into_iter()
            .collect(),
    }
}

fn rows(guest: &Socket) -> Value {
    guest.you["cards"][0]["rows"].clone()
}

fn words(count: usize) -> Vec<String> {
    (1..=count)
        .map(|number| format!("wörd \"{number}\" 🎲"))
        .collect()
}

fn prizes(patterns: &[&str]) -> Value {
    patterns
        .iter()
        .map(|pattern| json!({"pattern": pattern}))
        .collect()
}

fn configure(settings: Value) -> Value {
    json!({"kind": "configure", "settings": settings})
}

fn hold(held: bool) -> Value {
    json!({"kind": "hold", "held": held})
}

fn award(card: u64, name: &str) -> Value {
    json!({"kind": "award", "card": card, "name": name})
}

fn check(card: u64) -> Value {
    json!({"kind": "check_card", "card": card})
}

fn hand_out(first: u64, last: u64) -> Value {
    json!({"kind": "hand_out", "cards": [{"first": first, "last": last}]})
}

/// Asks to join the host's room, with these further fields.
async fn try_join(socket: &mut Socket, host: &Socket, mut how: Value) -> Value {
    how["type"] = json!("join");
    how["room"] = host.room.clone();
    socket.request(how).await
}

/// The rows of the results, by the names of the columns. No cell may hold a comma.
async fn results(host: &mut Socket, night: Value) -> Value {
    let answer = host
        .ask(json!({"kind": "night_results", "night": night}))
        .await;
    let csv = answer["csv"]
        .as_str()
        .unwrap()
        .replace(['"', '\u{feff}'], "");
    let mut lines = csv.lines().map(|line| line.split(','));
    let names = lines.next().unwrap();
    lines
        .map(|cells| Value::from_iter(names.clone().zip(cells)))
        .collect()
}

/// Closes a guest's socket, and waits until the room knows.
async fn leave(guest: Socket, host: &mut Socket) {
    let player = guest.player.clone();
    drop(guest);
    let away = json!({"kind": "find_guests", "away": true});
    poll(async || {
        host.ask(away.clone()).await["players"]
            .as_array()
            .unwrap()
            .contains(&player)
    })
    .await;
}

/// Starts a round with a cage, in which a guest's first card wins.
async fn win_round(host: &mut Socket, guest: &mut Socket) {
    host.act(bare("start")).await;
    guest.catch_up().await;
    enter(host, &balls(&rows(guest))).await;
    claim(guest).await;
    host.catch_up().await;
}

async fn mark(guest: &mut Socket, balls: &[u64]) {
    for ball in balls {
        let card = &guest.you["cards"][0]["serial"];
        let action = json!({"kind": "mark", "card": card, "ball": ball, "marked": true});
        guest.act(action).await;
    }
}

async fn claim(guest: &mut Socket) {
    guest.act(on_card("claim", guest)).await;
}

async fn claim_refused(guest: &mut Socket, code: &str) -> Value {
    guest.refused(code, on_card("claim", guest)).await
}

async fn call(host: &mut Socket, count: usize) {
    for _ in 0..count {
        host.act(bare("call")).await;
    }
}

/// Enters those of these balls that have not come out yet.
async fn enter(host: &mut Socket, balls: &[u64]) {
    for &ball in balls {
        if !numbers(&host.view["calls"]).contains(&ball) {
            host.act(json!({"kind": "call", "ball": ball})).await;
        }
    }
}

/// Enters a ball that has not come out, and is not on this card.
async fn enter_another(host: &mut Socket, card: &Value) {
    let used = [balls(card), numbers(&host.view["calls"])].concat();
    enter(host, &[(1..=75).find(|ball| !used.contains(ball)).unwrap()]).await;
}

/// Makes paper cards, and gives the number of the first and the rows of each.
async fn print(host: &mut Socket, count: u64) -> (u64, Value) {
    host.act(json!({"kind": "add_paper", "count": count})).await;
    let set = host.you["desk"]["paper"]
        .as_array()
        .unwrap()
        .last()
        .unwrap()
        .clone();
    let printed = host
        .ask(json!({"kind": "paper", "first": set["first"], "last": set["last"]}))
        .await;
    (set["first"].as_u64().unwrap(), printed["cards"].clone())
}

/// A round's proof, which must hold.
async fn proof(socket: &mut Socket, round: u32) -> Value {
    let proof = socket.ask(json!({"kind": "proof", "round": round})).await["proof"].take();
    assert_eq!(
        serde_json::from_value::<Proof>(proof.clone())
            .unwrap()
            .check(),
        Ok(())
    );
    proof
}

/// A started round, with its host and three guests.
async fn started(server: &Server, game: Value) -> (Socket, [Socket; 3]) {
    let mut host = Socket::create(server, game).await;
    let guests = [
        host.guest(server, "Bo").await,
        host.guest(server, "Cy").await,
        host.guest(server, "Di").await,
    ];
    host.act(bare("start")).await;
    (host, guests)
}

/// The balls that a guest's card lacks for each of its twelve lines.
fn missing_by_line(guest: &Socket, host: &Socket) -> Vec<Vec<u64>> {
    let (rows, calls) = (&guest.you["cards"][0]["rows"], numbers(&host.view["calls"]));
    let line = |cell: &dyn Fn(usize) -> (usize, usize)| -> Vec<u64> {
        let balls = (0..5)
            .map(cell)
            .map(|(row, column)| rows[row][column].as_u64().unwrap());
        balls
            .filter(|ball| *ball != 0 && !calls.contains(ball))
            .collect()
    };
    let straight =
        (0..5).flat_map(|fixed| [line(&|step| (fixed, step)), line(&|step| (step, fixed))]);
    straight
        .chain([line(&|step| (step, step)), line(&|step| (step, 4 - step))])
        .collect()
}

async fn call_until_each_has_a_line(host: &mut Socket, guests: &[Socket]) {
    while !guests
        .iter()
        .all(|guest| missing_by_line(guest, host).contains(&Vec::new()))
    {
        host.act(bare("call")).await;
    }
}

/// Another room's caller shows that several intervals have gone by.
pub async fn let_intervals_pass(server: &Server, interval_ms: u64) {
    let game = json!({"kind": "bingo", "interval_ms": interval_ms});
    let mut other = Socket::create(server, game).await;
    other.act(bare("start")).await;
    other
        .until(|other| numbers(&other.view["calls"]).len() >= 4)
        .await;
}
