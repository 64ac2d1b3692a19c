//! Nim, and helpers for any test that needs a game of it.

mod basics;
mod coach;

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::bare;

pub fn take_from_first_heap(count: usize, number: usize) -> Value {
    json!({"kind": "take", "heap": 0, "count": count, "number": number})
}

/// From three stones, taking two wins and taking one loses.
pub async fn three_stones(server: &Server) -> Socket {
    Socket::create(
        server,
        json!({"kind": "nim", "heaps": [3], "level": "perfect"}),
    )
    .await
}

pub async fn nim_stats(player: &mut Socket) -> Value {
    player.ask(bare("my_record")).await["nim"][0].clone()
}
