//! A class or a club behind one code.

mod cost;
mod lasting;
mod people;
mod rounds;

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::bare;

/// The organiser, and the others in the order given.
async fn group_of(server: &Server, names: &[&str]) -> (Socket, Vec<Socket>) {
    let host = Socket::create(server, json!({"kind": "group", "title": "7B"})).await;
    let mut people = Vec::new();
    for name in names {
        people.push(host.guest(server, name).await);
    }
    (host, people)
}

fn nim() -> Value {
    json!({"kind": "nim", "heaps": [3], "level": "perfect"})
}

/// Pairs these two by two, in order.
async fn pair_by_hand(host: &mut Socket, game: Value, people: &[Socket]) {
    let players = Vec::from_iter(people.iter().map(|it| &it.player));
    host.act(json!({"kind": "start_round", "game": game, "pairing": "hand", "players": players}))
        .await;
}

/// Gives up their game, and waits until the group knows.
async fn resign(server: &Server, person: &mut Socket) {
    person.at_table(server).await.act(bare("resign")).await;
    (person.until(|it| it.you["seat"]["result"] == "second_wins")).await;
}

/// A row of an answer's `people`.
fn row<'a>(answer: &'a Value, name: &str) -> &'a Value {
    let mut rows = answer["people"].as_array().unwrap().iter();
    rows.find(|row| row["name"] == name).expect(name)
}
