//! Nim against the computer.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::{assert_has, bare, length};

fn take(heap: u64, count: u64, number: usize) -> Value {
    json!({"kind": "take", "heap": heap, "count": count, "number": number})
}

#[tokio::test]
async fn the_presets_are_the_documented_ones() {
    let server = Server::start().await;
    let defaults = json!({
        "kind": "nim", "preset": "three_heaps", "level": "classic", "first": "player",
        "last_stone": "loses",
    });
    for game in [bare("nim"), defaults.clone()] {
        let player = Socket::create(&server, game).await;
        assert_has(&player.view, defaults.clone());
        assert_has(
            &player.view,
            json!({"phase": "playing", "max_take": null, "moves": [], "winner": null}),
        );
        assert_eq!(
            (length(&player.view["heaps"]), &player.you["role"]),
            (3, &json!("player"))
        );
    }
    let view = Socket::create(&server, json!({"kind": "nim", "preset": "one_heap"}))
        .await
        .view;
    assert!(
        length(&view["heaps"]) == 1 && (10..=29).contains(&view["heaps"][0].as_u64().unwrap()),
        "{view}"
    );
    assert!(
        (2..=5).contains(&view["max_take"].as_u64().unwrap()),
        "{view}"
    );
}

#[tokio::test]
async fn the_computers_reply_comes_before_the_same_ok() {
    let server = Server::start().await;
    let mut player = Socket::create(
        &server,
        json!({"kind": "nim", "heaps": [3, 4, 6], "level": "perfect"}),
    )
    .await;
    let seq = player.seq;
    let expected = [
        json!({
            "type": "event", "seq": seq + 1,
            "event": {"kind": "took", "by": "player", "heap": 2, "count": 1, "heaps": [3, 4, 5]},
        }),
        json!({
            "type": "event", "seq": seq + 2,
            "event": {"kind": "took", "by": "computer", "heap": 0, "count": 2, "heaps": [1, 4, 5]},
        }),
        json!({"type": "ok", "id": "c", "seq": seq + 2}),
    ];
    assert_eq!(
        player
            .exchange(json!({"type": "act", "id": "c", "action": take(2, 1, 1)}))
            .await,
        expected
    );
    player.assert_current(&server).await;
}

#[tokio::test]
async fn the_last_stone_is_really_taken_and_decides_the_game() {
    let server = Server::start().await;
    let games = [
        ("loses", 1, "player"),
        ("loses", 2, "computer"),
        ("wins", 1, "computer"),
        ("wins", 2, "player"),
    ];
    for (last_stone, count, winner) in games {
        let mut player = Socket::create(
            &server,
            json!({"kind": "nim", "heaps": [2], "last_stone": last_stone}),
        )
        .await;
        player.act(take(0, count, 1)).await;
        player.assert_current(&server).await;
        assert_has(
            &player.view,
            json!({"phase": "finished", "heaps": [0], "winner": winner}),
        );
        player
            .refused("wrong_phase", take(0, 1, length(&player.view["moves"]) + 1))
            .await;
    }
}

#[tokio::test]
async fn the_computer_may_go_first_and_does_so_again_in_the_next_round() {
    let server = Server::start().await;
    let mut player = Socket::create(
        &server,
        json!({"kind": "nim", "heaps": [11], "max_take": 3, "first": "computer"}),
    )
    .await;
    for round in [1, 2] {
        let opening = json!([{"by": "computer", "heap": 0, "count": 2}]);
        assert_has(
            &player.view,
            json!({"round": round, "heaps": [9], "moves": opening, "winner": null}),
        );
        player.refused("wrong_phase", bare("next_round")).await;
        for number in [2, 4, 6] {
            player.act(take(0, 1, number)).await;
        }
        assert_eq!(player.view["winner"], "computer");
        player.act(bare("next_round")).await;
        player.assert_current(&server).await;
    }
}

#[tokio::test]
async fn only_the_creator_takes_and_only_what_the_rules_allow() {
    let server = Server::start().await;
    let mut player = Socket::create(
        &server,
        json!({"kind": "nim", "heaps": [2, 9], "max_take": 3}),
    )
    .await;
    let mut guest = player.guest(&server, "Bo").await;
    assert_eq!(guest.you["role"], "watcher");
    guest.refused("not_allowed", take(0, 1, 1)).await;
    player.refused("stale", take(0, 0, 2)).await;
    for (heap, count) in [
        (2, 1),
        (u64::MAX, 1),
        (0, 0),
        (0, 3),
        (1, 4),
        (1, 257),
        (1, u64::MAX),
    ] {
        player.refused("illegal_take", take(heap, count, 1)).await;
    }
    player.assert_current(&server).await;
    assert_has(&player.view, json!({"heaps": [2, 9], "moves": []}));
}
