//! Bingo: cards, marks and the caller.

use std::collections::BTreeSet;

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{let_intervals_pass, numbers, on_card};
use crate::{assert_has, bare, chat, length, now};

fn mark(guest: &Socket, ball: &Value, marked: bool) -> Value {
    json!({"kind": "mark", "card": guest.you["cards"][0]["serial"], "ball": ball, "marked": marked})
}

#[tokio::test]
async fn the_defaults_are_the_documented_ones() {
    let server = Server::start().await;
    let defaults = json!({
        "kind": "bingo", "variant": "75", "cards": 1, "prizes": [{"pattern": "line"}],
        "interval_ms": null, "tie_ms": 0,
    });
    for game in [bare("bingo"), defaults.clone()] {
        let host = Socket::create(&server, game).await;
        assert_has(&host.view, defaults.clone());
        assert_has(
            &host.view,
            json!({"phase": "waiting", "round": 1, "calls": [], "winners": []}),
        );
        assert_has(&host.you, json!({"role": "host", "cards": []}));
        let guest = host.guest(&server, "Bo").await;
        assert_eq!(
            (&guest.you["role"], length(&guest.you["cards"])),
            (&json!("player"), 1)
        );
    }
}

#[tokio::test]
async fn no_card_or_serial_comes_twice_through_swaps_and_a_restart() {
    let mut server = Server::start().await;
    let host = Socket::create(&server, json!({"kind": "bingo", "cards": 6})).await;
    let mut dealt = Vec::new();
    for _ in 0..3 {
        let mut guest = host.guest(&server, "Bo").await;
        let (old, swap) = (
            guest.you["cards"].as_array().unwrap().clone(),
            on_card("new_card", &guest),
        );
        guest.act(swap.clone()).await;
        guest.refused("not_yours", swap).await;
        assert_eq!(guest.you["cards"].as_array().unwrap()[1..], old[1..]);
        dealt.extend(old.into_iter().chain([guest.you["cards"][0].clone()]));
        server.crash_and_restart().await;
    }
    for field in ["serial", "rows"] {
        assert_eq!(
            BTreeSet::from_iter(dealt.iter().map(|card| card[field].to_string())).len(),
            21
        );
    }
    for card in &dealt {
        let cells: Vec<u64> = card["rows"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(numbers)
            .collect();
        let fits = |(cell, &ball): (usize, &u64)| {
            ball.div_ceil(15) == if cell == 12 { 0 } else { cell as u64 % 5 + 1 }
        };
        assert!(
            cells.iter().enumerate().all(fits) && BTreeSet::from_iter(&cells).len() == 25,
            "{card}"
        );
    }
}

#[tokio::test]
async fn each_action_has_its_role_and_its_phase() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let (mut guest, mut other) = (
        host.guest(&server, "Bo").await,
        host.guest(&server, "Cy").await,
    );
    let mut watcher = host.watcher(&server).await;
    for kind in ["start", "call", "next_round"] {
        guest.refused("not_allowed", bare(kind)).await;
        watcher.refused("not_allowed", bare(kind)).await;
    }
    watcher
        .refused("not_allowed", on_card("claim", &guest))
        .await;
    host.refused("wrong_phase", bare("call")).await;
    guest.refused("wrong_phase", on_card("claim", &guest)).await;
    other
        .refused("not_yours", on_card("new_card", &guest))
        .await;

    host.act(bare("start")).await;
    assert_has(&host.view, json!({"phase": "calling", "calls": []}));
    host.refused("wrong_phase", bare("start")).await;
    guest
        .refused("wrong_phase", on_card("new_card", &guest))
        .await;
    other.refused("not_yours", on_card("claim", &guest)).await;
    other
        .refused("not_yours", mark(&guest, &json!(0), true))
        .await;
}

#[tokio::test]
async fn any_cell_is_marked_and_unmarked_and_the_next_round_clears_the_marks() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    let (dealt, corner) = (
        guest.you.clone(),
        guest.you["cards"][0]["rows"][0][0].clone(),
    );
    host.act(bare("start")).await;
    for (ball, marked) in [
        (&corner, true),
        (&json!(0), true),
        (&corner, true),
        (&json!(0), false),
    ] {
        guest.act(mark(&guest, ball, marked)).await;
    }
    guest
        .refused("bad_request", mark(&guest, &json!(76), true))
        .await;
    assert_eq!(guest.you["cards"][0]["marks"], json!([corner]));
    assert_eq!(guest.resumed(&server).await.you, guest.you);

    host.act(bare("call")).await;
    host.act(bare("next_round")).await;
    guest.until(|guest| guest.you == dealt).await;
    guest.assert_current(&server).await;
    assert_has(
        &guest.view,
        json!({"phase": "waiting", "round": 2, "calls": [], "winners": []}),
    );
    assert_eq!(guest.resumed(&server).await.you, dealt);
}

#[tokio::test]
async fn each_ball_is_called_once_and_the_round_stays_open_after_the_last() {
    let server = Server::start().await;
    let mut host = Socket::create(
        &server,
        json!({"kind": "bingo", "prizes": [{"pattern": "blackout"}]}),
    )
    .await;
    let mut guest = host.guest(&server, "Bo").await;
    host.act(bare("start")).await;
    for number in 1..=75 {
        let messages = host
            .exchange(json!({"type": "act", "action": bare("call")}))
            .await;
        assert_eq!(
            messages[0]["event"],
            json!({"kind": "called", "ball": host.view["calls"][number - 1], "number": number})
        );
        if number == 40 {
            assert_eq!(
                host.guest(&server, "Cy").await.view["calls"],
                host.view["calls"]
            );
        }
    }
    let calls = numbers(&host.view["calls"]);
    assert!(!calls.is_sorted() && BTreeSet::from_iter(calls) == (1..=75).collect());
    host.refused("no_balls_left", bare("call")).await;
    guest.act(on_card("claim", &guest)).await;
    assert_eq!(guest.view["phase"], "finished");
}

#[tokio::test]
async fn the_timed_caller_keeps_its_pace_and_stops_while_paused() {
    let server = Server::start().await;
    let timed = json!({"kind": "bingo", "interval_ms": 100});
    let (mut host, started) = (Socket::create(&server, timed).await, now());
    host.act(bare("start")).await;
    assert_eq!(length(&host.view["calls"]), 0);
    host.until(|host| length(&host.view["calls"]) == 3).await;
    assert!(now() - started >= 300);
    host.act(json!({"kind": "pause", "paused": true})).await;
    let called = length(&host.view["calls"]);

    let_intervals_pass(&server, 100).await;
    host.act(chat("ready?")).await;
    assert_eq!(length(&host.view["calls"]), called);

    host.act(json!({"kind": "pause", "paused": false})).await;
    let mut watcher = host.watcher(&server).await;
    drop(host);
    watcher
        .until(|watcher| length(&watcher.view["calls"]) >= called + 3)
        .await;
    watcher.assert_current(&server).await;
}
