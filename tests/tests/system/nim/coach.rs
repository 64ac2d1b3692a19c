//! Nim's coach: hints during a game, and the lesson after it.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{nim_stats, take_from_first_heap, three_stones};
use crate::{assert_has, bare};

#[tokio::test]
async fn a_hint_wins_and_marks_the_game() {
    let server = Server::start().await;
    let mut player = three_stones(&server).await;
    player.act(bare("hint")).await;
    assert_has(
        &player.view,
        json!({"hinted": true, "hint": {"take": {"heap": 0, "count": 2}, "wins": true}}),
    );
    player.act(take_from_first_heap(2, 1)).await;
    assert_has(
        &player.view,
        json!({"winner": "player", "hint": null, "lesson": null}),
    );
    assert_has(
        &nim_stats(&mut player).await,
        json!({"wins": 1, "hinted_wins": 1, "streak": 0}),
    );
    assert_eq!(
        player.ask(bare("my_record")).await["recent"][0]["game"]["hinted"],
        true
    );
    player.act(bare("next_round")).await;
    assert_eq!(player.view["hinted"], false);

    let mut pupil = Socket::create(&server, json!({"kind": "nim", "hints": false})).await;
    pupil.refused("not_allowed", bare("hint")).await;
    pupil.refused("not_allowed", bare("explain")).await;
}

#[tokio::test]
async fn the_lesson_names_the_move_that_gave_the_game_away() {
    let server = Server::start().await;
    let game = json!({"kind": "nim", "heaps": [8], "max_take": 2, "level": "perfect"});
    let mut player = Socket::create(&server, game).await;
    for (count, number) in [(2, 1), (1, 3), (1, 5)] {
        assert_eq!(player.view["lesson"], Value::Null);
        player.act(take_from_first_heap(count, number)).await;
    }
    assert_eq!(
        player.view["lesson"],
        json!({"number": 1, "heaps": [8], "better": {"heap": 0, "count": 1}})
    );
}
