//! A night that uses everything is the same after `kill -9`, from its log and from a checkpoint.

use parlor_tests::{Database, Server, Socket};
use serde_json::{Value, json};

use super::{
    award, balls, call, claim, claim_refused, configure, enter, hand_out, hold, print, proof, rows,
    words,
};
use crate::operating::poll;
use crate::{bare, chat};

/// Three rounds, and a fourth left mid-way. Gives the host, who has moved, and then the other
/// members.
async fn play(server: &Server) -> Vec<Socket> {
    let shape = json!({
        "pattern": "custom", "shape": {"cells": 7, "rotate": true, "anywhere": true},
        "label": "Jam",
    });
    let game = json!({"kind": "bingo", "cards": 2, "prizes": [{"pattern": "line"}, shape]});
    let mut first_host = Socket::create(server, game).await;
    let (mut bo, mut cy) = (
        first_host.guest(server, "Bo").await,
        first_host.guest(server, "Cy").await,
    );
    let key =
        json!({"type": "join", "room": first_host.room, "key": first_host.you["desk"]["key"]});
    let mut host = Socket::hello(server).await.entering(key).await;
    let (paper, _) = print(&mut host, 4).await;
    host.act(hand_out(paper, paper + 2)).await;
    host.act(json!({"kind": "start", "phrase": "one"})).await;
    call(&mut host, 75).await;
    let mut di = host.guest(server, "Di").await;
    host.act(hold(true)).await;
    claim(&mut bo).await;
    host.act(award(paper + 3, "Gran")).await;
    host.act(hold(false)).await;
    claim(&mut cy).await;

    host.act(bare("next_round")).await;
    host.act(configure(json!({"variant": "90", "cage": true})))
        .await;
    host.act(bare("start")).await;
    di.catch_up().await;
    let line = balls(&rows(&di)[0]);
    enter(&mut host, &line).await;
    claim(&mut di).await;
    host.act(json!({"kind": "take_back", "ball": line[4]}))
        .await;
    enter(&mut host, &line).await;
    claim(&mut di).await;
    di.act(chat("rude")).await;
    host.act(json!({"kind": "remove", "player": di.player}))
        .await;

    host.act(bare("next_round")).await;
    host.act(configure(
        json!({"variant": "words", "words": words(30), "size": 4}),
    ))
    .await;
    print(&mut host, 2).await;
    host.act(bare("start")).await;
    call(&mut host, 5).await;

    host.act(bare("next_round")).await;
    host.act(configure(
        json!({"prizes": [{"pattern": "x"}], "skip_columns": true, "false_claim_ms": 600_000}),
    ))
    .await;
    host.act(bare("redeal")).await;
    host.act(json!({"kind": "start", "phrase": "four"})).await;
    call(&mut host, 3).await;
    host.act(json!({"kind": "set_cards", "player": host.player, "cards": 1}))
        .await;
    bo.act(chat("good luck")).await;
    claim_refused(&mut bo, "not_a_win").await;
    bo.act(
        json!({"kind": "mark", "card": bo.you["cards"][0]["serial"], "ball": 0, "marked": true}),
    )
    .await;
    host.act(json!({"kind": "pause", "paused": true})).await;
    host.act(json!({"kind": "set_pace", "interval_ms": 5000}))
        .await;
    host.act(json!({"kind": "set_chat", "on": false})).await;
    host.act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;
    host.act(json!({"kind": "lock", "locked": true})).await;
    first_host.catch_up().await;
    vec![host, first_host, bo, cy]
}

async fn snapshot(members: &mut [Socket]) -> Vec<Value> {
    let host = &mut members[0];
    let mut known = vec![proof(host, 1).await, proof(host, 3).await];
    let questions = [
        bare("results"),
        bare("guests"),
        json!({"kind": "paper", "first": 5, "last": 8}),
    ];
    for question in questions
        .into_iter()
        .chain([json!({"kind": "check_card", "card": 5})])
    {
        known.push(host.ask(question).await);
    }
    for member in members {
        member.catch_up().await;
        known.push(json!([member.seq, member.view, member.you]));
    }
    known
}

async fn assert_survives_crash(mut server: Server, mut members: Vec<Socket>, checkpoints: u32) {
    let before = snapshot(&mut members).await;
    assert_eq!(Database::open(&server.data()).checkpoints(), checkpoints);
    // Once the start of the log has been erased, the checkpoint cannot be passed over.
    let query = "SELECT min(position) FROM log";
    let first = || {
        server
            .database()
            .query_row(query, [], |row| row.get::<_, u32>(0))
    };
    poll(async || (first().unwrap() > 1) == (checkpoints > 0)).await;
    server.crash_and_restart().await;
    for member in &mut members {
        *member = member
            .twin(&server)
            .await
            .entering(json!({"type": "join", "room": member.room, "resume": true}))
            .await;
    }
    for (after, before) in snapshot(&mut members).await.iter().zip(&before) {
        assert_eq!(after, before);
    }
    // The open round goes on with the draw that it was sealed with.
    let host = &mut members[0];
    let draw = host.view["draw"].clone();
    call(host, 2).await;
    host.act(bare("end_round")).await;
    let proof = proof(host, 4).await;
    assert_eq!(
        (&proof["commitment"], &proof["seal"]),
        (&draw["commitment"], &draw["seal"])
    );

    assert_eq!(Database::open(&server.data()).checkpoints(), checkpoints);
}

#[tokio::test]
async fn a_night_is_the_same_from_its_log() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let members = play(&server).await;
    assert_survives_crash(server, members, 0).await;
}

#[tokio::test]
async fn a_night_is_the_same_from_a_checkpoint() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let mut members = play(&server).await;
    // Each set adds about 250 KB to the log.
    for _ in 0..5 {
        members[0]
            .act(json!({"kind": "add_paper", "count": 3000}))
            .await;
    }
    members[0].act(hold(true)).await;
    members[0].act(hold(false)).await;
    assert_survives_crash(server, members, 1).await;
}
