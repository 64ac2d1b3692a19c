//! Nim, and helpers for any test that needs a game of it.

mod basics;
mod coach;
mod for_two;
mod ladder;

use parlor_protocol::nim;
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

/// The move that wins against best play, as the next of this game.
pub fn winning_take(view: &Value) -> Value {
    let view: nim::View = serde_json::from_value(view.clone()).unwrap();
    let takes = view.position().winning_takes();
    json!(nim::Action::take(&view, takes[0]))
}

pub async fn win(player: &mut Socket) {
    while player.view["phase"] == "playing" {
        player.act(winning_take(&player.view)).await;
    }
    assert_eq!(player.view["winner"], "player");
}

pub async fn nim_stats(player: &mut Socket) -> Value {
    player.ask(bare("my_record")).await["nim"][0].clone()
}

/// A new player, who has won one game.
pub async fn won_nim(server: &Server) -> Socket {
    let game = json!({"kind": "nim", "heaps": [1], "last_stone": "wins"});
    let mut player = Socket::create(server, game).await;
    let take = json!({"kind": "take", "heap": 0, "count": 1, "number": 1});
    player.act(take).await;
    player
}
