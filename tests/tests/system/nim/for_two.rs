//! Nim between two people.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::take_from_first_heap as take;
use crate::{assert_has, bare};

async fn seated(server: &Server, mut game: Value) -> (Socket, Socket) {
    game["kind"] = json!("nim");
    game["players"] = json!(2);
    let mut aki = Socket::create(server, game).await;
    assert_eq!(aki.view["phase"], "waiting");
    aki.refused("wrong_phase", take(1, 1)).await;
    let bo = aki.guest(server, "Bo").await;
    aki.catch_up().await;
    (aki, bo)
}

#[tokio::test]
async fn two_take_turns_and_the_rematch_swaps_who_starts() {
    let mut server = Server::start().await;
    let (mut aki, mut bo) = seated(&server, json!({"heaps": [5], "max_take": 2})).await;
    assert_has(&aki.view, json!({"phase": "playing", "hints": false}));
    assert_has(&bo.you, json!({"role": "player", "side": "computer"}));
    let mut third = aki.guest(&server, "Cy").await;
    third.refused("not_allowed", take(1, 1)).await;
    bo.refused("not_your_turn", take(1, 1)).await;
    aki.refused("not_allowed", bare("hint")).await;

    aki.act(take(1, 1)).await;
    aki.refused("stale", take(1, 1)).await;
    aki.refused("not_your_turn", take(1, 2)).await;
    assert_eq!(bo.ask(bare("my_games")).await["games"][0]["my_turn"], true);
    bo.refused("illegal_take", take(3, 2)).await;
    bo.act(take(1, 2)).await;
    aki.act(take(1, 3)).await;

    server.crash_and_restart().await;
    let (mut aki, mut bo) = (aki.resumed(&server).await, bo.resumed(&server).await);
    bo.act(take(1, 4)).await;
    aki.act(take(1, 5)).await;
    let lesson = json!({"number": 3, "heaps": [3], "better": {"heap": 0, "count": 2}});
    assert_has(&aki.view, json!({"winner": "computer", "lesson": lesson}));

    aki.act(bare("next_round")).await;
    assert_has(&aki.view, json!({"round": 2, "first": "computer"}));
    aki.refused("not_your_turn", take(1, 1)).await;
    bo.act(take(1, 1)).await;
    aki.act(bare("resign")).await;
    bo.act(bare("next_round")).await;
    assert_has(&bo.view, json!({"round": 3, "first": "player"}));
    bo.assert_current(&server).await;

    // Each record is from its own side, and leaves the streaks against the computer alone.
    for (player, wins, winner, opponent) in [
        (&mut aki, 0, "computer", "Bo"),
        (&mut bo, 2, "player", "Aki"),
    ] {
        let record = player.ask(bare("my_record")).await;
        let score = json!({"wins": wins, "losses": 2 - wins});
        assert_has(&record, json!({"nim": [], "nim_for_two": score}));
        let latest = &record["recent"][0];
        assert_eq!(latest["round"], 2);
        assert_eq!(latest["game"]["winner"], winner);
        assert_eq!(latest["game"]["opponent"]["name"], opponent);
    }
}

#[tokio::test]
async fn the_other_variants_and_hints_can_be_chosen() {
    let server = Server::start().await;
    let game = json!({"heaps": [2], "last_stone": "wins", "first": "computer", "hints": true});
    let (mut aki, mut bo) = seated(&server, game).await;
    assert_eq!(aki.view["moves"], json!([]));
    aki.refused("not_your_turn", bare("hint")).await;
    bo.act(bare("hint")).await;
    bo.act(take(2, 1)).await;
    assert_has(&bo.view, json!({"winner": "computer", "hinted": true}));

    for bad in [
        json!({"kind": "nim", "players": 3}),
        json!({"kind": "nim", "shared_screen": true}),
        json!({"kind": "nim", "players": 2, "challenge": 1}),
    ] {
        let create = json!({"type": "create", "name": "Aki", "game": bad});
        assert_eq!(aki.request(create).await["code"], "bad_settings", "{bad}");
    }
}

#[tokio::test]
async fn at_one_screen_the_creator_plays_both_sides_and_nothing_is_recorded() {
    let server = Server::start().await;
    let game = json!({"kind": "nim", "players": 2, "shared_screen": true, "heaps": [4]});
    let mut aki = Socket::create(&server, game).await;
    assert_eq!(aki.guest(&server, "Bo").await.you["role"], "watcher");
    aki.act(take(1, 1)).await;
    aki.act(take(1, 2)).await;
    aki.act(take(1, 3)).await;
    aki.act(bare("resign")).await;
    assert_has(&aki.view, json!({"winner": "player", "heaps": [1]}));
    assert_eq!(aki.ask(bare("my_record")).await["recent"], json!([]));
}

#[tokio::test]
async fn each_recent_game_can_be_read_back_as_it_ended() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let mut aki = Socket::create(&server, json!({"kind": "nim", "first": "computer"})).await;
    let mut endings = Vec::new();
    for _ in 0..51 {
        aki.act(bare("resign")).await;
        endings.push(aki.view.clone());
        aki.act(bare("next_round")).await;
    }
    let past = |round: usize| json!({"kind": "past_round", "round": round});
    for round in [2, 30, 51] {
        assert_has(
            &endings[round - 1],
            aki.ask(past(round)).await["game"].take(),
        );
    }
    for round in [1, 52] {
        aki.ask_refused("bad_request", past(round)).await;
    }
}
