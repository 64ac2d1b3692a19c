//! Games of Nim that the first release can make.

use parlor_tests::{Server, Socket};
use serde_json::json;

use crate::release::sample::Sample;
use crate::{bare, chat};

pub async fn samples(server: &Server) -> Vec<Sample> {
    let take = |count, number| json!({"kind": "take", "heap": 0, "count": count, "number": number});
    let player = Socket::create(server, json!({"kind": "nim", "heaps": [20], "max_take": 3})).await;
    let playing = Sample::new("Nim, with a hint", [player], (0, take(1, 3)))
        .acting(0, take(2, 1))
        .await;
    let player = Socket::create(
        server,
        json!({"kind": "nim", "heaps": [3], "level": "perfect"}),
    )
    .await;
    let over = Sample::new("Nim, won and then lost", [player], (0, bare("next_round")))
        .acting(0, take(2, 1))
        .await;
    let over = over
        .acting(0, bare("next_round"))
        .await
        .acting(0, take(1, 1))
        .await
        .acting(0, take(1, 3))
        .await;
    let player = Socket::create(
        server,
        json!({"kind": "nim", "heaps": [4, 4], "last_stone": "wins"}),
    )
    .await;
    let lost = Sample::new("Nim, from a lost start", [player], (0, bare("resign")))
        .acting(0, chat("oh no"))
        .await;
    vec![playing.acting(0, bare("hint")).await, over, lost]
}
