//! Nim for two, and a challenge.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::bare;
use crate::release::sample::Sample;

pub fn take(count: u8, number: usize) -> Value {
    json!({"kind": "take", "heap": 0, "count": count, "number": number})
}

pub async fn samples(server: &Server) -> Vec<Sample> {
    let first = Socket::create(server, json!({"kind": "nim", "players": 2, "heaps": [4]})).await;
    let second = first.guest(server, "Bo").await;
    let for_two = Sample::new("Nim for two", [first, second], (0, take(1, 2)))
        .acting(0, take(3, 1))
        .await
        .acting(1, take(1, 2))
        .await
        .acting(1, bare("next_round"))
        .await
        .acting(1, take(1, 1))
        .await
        .asking(0, json!({"kind": "past_round", "round": 1}))
        .await;

    let game = json!({"kind": "nim", "players": 2, "shared_screen": true, "heaps": [4]});
    let both = Socket::create(server, game).await;
    let shared = Sample::new("Nim at one screen", [both], (0, take(1, 2)))
        .acting(0, take(1, 1))
        .await;

    let player = Socket::create(server, json!({"kind": "nim", "challenge": 12})).await;
    let challenge = Sample::new("a challenge, tried again", [player], (0, bare("resign")))
        .acting(0, bare("resign"))
        .await
        .acting(0, bare("next_round"))
        .await;
    vec![for_two, shared, challenge]
}
