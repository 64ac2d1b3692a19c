//! Evaluating a game, with a stand-in for KataGo.

use parlor_tests::{FakeKataGo, Server, Socket, assert_covers};
use serde_json::{Value, json};

use crate::go::{open_record, play, seated};
use crate::length;

const THREE_MOVES: &str = "(;SZ[5]KM[6.5];B[cc];W[bb];B[dd])";

async fn server_with(leads: &str, flags: &[&str]) -> (Server, FakeKataGo) {
    let katago = FakeKataGo::new(leads);
    let server = Server::start_with(&[&[katago.flag().as_str()], flags].concat()).await;
    (server, katago)
}

fn evaluate() -> Value {
    json!({"kind": "evaluate"})
}

/// Waits until no work is left, and gives the results.
async fn results(socket: &mut Socket) -> Value {
    let is_idle = |it: &Socket| {
        let progress = &it.view["evaluation"];
        progress["running"] == false && progress["waiting"] == json!([])
    };
    socket.until(is_idle).await;
    socket.ask(json!({"kind": "evaluations", "from": 0})).await["evaluations"].take()
}

async fn leads(socket: &mut Socket) -> Vec<f64> {
    let all = results(socket).await;
    let all = all.as_array().unwrap().iter();
    all.map(|result| result["lead"].as_f64().unwrap()).collect()
}

#[tokio::test]
async fn a_game_is_evaluated_only_once_it_is_over_and_katago_is_told_only_the_position() {
    let (server, katago) = server_with("1 2.04 -3 4 5", &[]).await;
    let mut seats = seated(&server, json!({})).await;
    for moves in ["C3 pass", "pass"] {
        play(&mut seats, moves).await;
        seats[0].refused("wrong_phase", evaluate()).await;
        seats[0]
            .refused("wrong_phase", json!({"kind": "evaluate_node", "node": 0}))
            .await;
    }
    let [mut aki, mut bo] = seats;
    aki.act(json!({"kind": "resign"})).await;
    aki.act(json!({"kind": "set_comment", "node": 1, "text": "Private", "edits": 0}))
        .await;
    bo.act(evaluate()).await;
    assert_eq!(leads(&mut aki).await, [1.0, 2.0, -3.0, 4.0]);
    let second = json!({
        "id": "3", "boardXSize": 5, "boardYSize": 5, "rules": "japanese", "komi": 6.5,
        "whiteHandicapBonus": "0", "initialStones": [], "initialPlayer": "B",
        "moves": [["B", "C3"]], "maxVisits": 25, "includeOwnership": true,
        "overrideSettings": {"reportAnalysisWinratesAs": "BLACK", "maxTime": 15.0},
    });
    assert_eq!(katago.queries()[1], second);

    aki.act(json!({"kind": "add_node", "parent": 1, "color": "white", "at": "D4"}))
        .await;
    for _ in 0..2 {
        aki.act(json!({"kind": "evaluate_node", "node": 4})).await;
        aki.act(evaluate()).await;
    }
    let variation = json!({
        "node": 4, "lead": 5.0, "best": [{"at": "B2", "lead": 5.0}, {"at": null, "lead": 5.0}],
        "ownership": ["88888", "44444", "44444", "44444", "00000"],
    });
    assert_eq!(results(&mut aki).await[4], variation);
    assert_eq!(katago.queries().len(), 5);
    assert_eq!(
        katago.queries()[4]["moves"],
        json!([["B", "C3"], ["W", "D4"]])
    );
    aki.assert_current(&server).await;
}

#[tokio::test]
async fn prisoners_and_a_komi_that_katago_refuses_still_count() {
    let (server, katago) = server_with("", &[]).await;
    // Black takes a stone, and then moves again out of turn.
    let sgf = "(;SZ[5]RU[Japanese]KM[200]AW[aa]AB[ba];B[ab];B[cc];W[dd])";
    let mut aki = open_record(&server, sgf).await;
    aki.act(json!({"kind": "evaluate_node", "node": 3})).await;
    assert_eq!(leads(&mut aki).await, [150.0 - (200.0 - 1.0)]);
    let told = json!({"komi": 150.0, "moves": [["B", "C3"], ["W", "D2"]]});
    assert_covers(&katago.queries()[0], &told, "");
    assert_eq!(length(&katago.queries()[0]["initialStones"]), 2);
}

#[tokio::test]
async fn a_server_with_no_katago_and_a_board_too_large_for_it_are_refused() {
    let (with, _katago) = server_with("", &[]).await;
    let without = Server::start().await;
    open_record(&with, "(;SZ[21];B[cc])")
        .await
        .refused("bad_request", evaluate())
        .await;
    open_record(&without, THREE_MOVES)
        .await
        .refused("bad_request", evaluate())
        .await;
    assert!(with.text_of("/engines").await.contains(r#""katago":true"#));
    assert!(
        without
            .text_of("/engines")
            .await
            .contains(r#""katago":false"#)
    );
}

#[tokio::test]
async fn a_crash_or_a_hang_is_tried_again_and_then_stops_the_work_until_it_is_asked_for() {
    let flags = ["--katago-timeout=3s", "--engine-idle=1ms"];
    let (server, katago) = server_with("1 hang 2 crash refuse 3 4", &flags).await;
    let mut aki = open_record(&server, THREE_MOVES).await;
    aki.act(evaluate()).await;
    assert_eq!(leads(&mut aki).await, [1.0, 2.0]);
    assert_covers(
        &aki.view["evaluation"],
        &json!({"done": 2, "total": 4, "stopped": "failed"}),
        "",
    );
    aki.act(evaluate()).await;
    assert_eq!(leads(&mut aki).await, [1.0, 2.0, 3.0, 4.0]);
    assert_eq!(aki.view["evaluation"]["stopped"], json!(null));
    katago.until_all_ended().await;
}

#[tokio::test]
async fn results_survive_a_restart_and_the_rest_follow_with_nobody_there() {
    let (mut server, katago) = server_with("1 2 hang 3 4", &[]).await;
    let mut aki = open_record(&server, THREE_MOVES).await;
    aki.act(evaluate()).await;
    aki.until(|aki| aki.view["evaluation"]["done"] == 2).await;
    katago.until_asked(3).await;
    server.kill().await;
    katago.until_all_ended().await;
    server.revive().await;
    katago.until_asked(5).await;
    assert_eq!(
        leads(&mut aki.resumed(&server).await).await,
        [1.0, 2.0, 3.0, 4.0]
    );
}

#[tokio::test]
async fn a_room_past_the_queue_is_told_that_katago_is_busy() {
    let (server, katago) = server_with("hang", &["--max-evaluations=1"]).await;
    let mut first = open_record(&server, THREE_MOVES).await;
    first.act(evaluate()).await;
    katago.until_asked(1).await;
    let mut second = open_record(&server, THREE_MOVES).await;
    second.act(evaluate()).await;
    assert_eq!(results(&mut second).await, json!([]));
    assert_eq!(second.view["evaluation"]["stopped"], "busy");
    first
        .act(json!({"kind": "chat", "text": "This room goes on."}))
        .await;
    assert_eq!(first.view["evaluation"]["running"], true);
}

#[tokio::test]
async fn a_katago_that_prints_without_end_is_replaced() {
    let (server, _katago) = server_with("flood 1", &[]).await;
    let mut aki = open_record(&server, THREE_MOVES).await;
    aki.act(json!({"kind": "evaluate_node", "node": 0})).await;
    assert_eq!(leads(&mut aki).await, [1.0]);
    assert!(server.log().contains("printed too much"));
}
