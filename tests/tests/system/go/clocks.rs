//! Go: the clocks that the server keeps.

use parlor_tests::{Database, Server, Socket};
use serde_json::{Value, json};

use super::{move_at, play, seated};
use crate::operating::poll;
use crate::{assert_has, bare};

const HOUR: u64 = 3_600_000;

async fn timed(server: &Server, clock: Value) -> [Socket; 2] {
    seated(server, json!({ "clock": clock })).await
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

/// Returns once the server's own clock is past a moment.
async fn wait_past(socket: &mut Socket, moment: u64) {
    loop {
        socket.send(json!({"type": "ping"})).await;
        let now = loop {
            if let Some(now) = socket.next().await["now"].as_u64() {
                break now;
            }
        };
        if now > moment {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(moment - now + 1)).await;
    }
}

#[tokio::test]
async fn each_move_is_charged_what_it_took_and_the_first_is_free() {
    let server = Server::start().await;
    let mut seats = timed(
        &server,
        json!({"kind": "fischer", "main_ms": HOUR, "increment_ms": 5000}),
    )
    .await;
    assert_eq!(seats[0].view["time"]["running"], Value::Null);
    play(&mut seats, "C3").await;
    let before = seats[0].view["time"].clone();
    assert_eq!(
        (&before["running"], number(&before["black"]["main_ms"])),
        (&json!("white"), HOUR)
    );
    wait_past(&mut seats[1], number(&before["since"]) + 20).await;
    play(&mut seats, "B2").await;
    let after = &seats[0].view["time"];
    let thought = number(&after["since"]) - number(&before["since"]);
    assert!(thought > 20);
    assert_eq!(
        (&after["running"], number(&after["white"]["main_ms"])),
        (&json!("black"), HOUR - thought + 5000)
    );
    seats[0].assert_current(&server).await;
}

#[tokio::test]
async fn time_runs_out_with_nobody_connected_and_the_room_out_of_memory() {
    let mut server = Server::start().await;
    let mut seats = timed(&server, json!({"kind": "absolute", "main_ms": 3000})).await;
    play(&mut seats, "C3").await;
    server.kill().await;
    let stored = Database::open(&server.data());
    assert_eq!(stored.deadlines(), 1, "time ran out before the crash");
    server.revive().await;
    // The store shows the loss before anyone has come back to the room.
    poll(async || stored.deadlines() == 0).await;
    let mut white = seats[1].resumed(&server).await;
    assert_has(&white.view, json!({"phase": "finished", "result": "B+T"}));
    assert_eq!(white.view["time"]["white"]["main_ms"], 0);
    white.refused("wrong_phase", move_at("B2", 2)).await;
}

#[tokio::test]
async fn undo_from_byo_yomi_gives_the_main_time_back() {
    let server = Server::start().await;
    let mut seats = timed(
        &server,
        json!({"kind": "byo_yomi", "main_ms": 200, "period_ms": HOUR, "periods": 1}),
    )
    .await;
    play(&mut seats, "C3").await;
    let before = seats[1].view["time"].clone();
    wait_past(&mut seats[1], number(&before["since"]) + 200).await;
    play(&mut seats, "B2 D4").await;
    assert_has(
        &seats[1].view["time"]["white"],
        json!({"main_ms": 0, "period_ms": HOUR, "periods": 1}),
    );

    let asked = seats[1].act(bare("request_undo")).await;
    seats[0].until(|black| black.seq == asked).await;
    seats[0].act(bare("accept_undo")).await;
    let after = &seats[0].view["time"];
    assert_has(
        after,
        json!({"black": before["black"], "white": before["white"], "running": "white"}),
    );
    assert!(number(&after["since"]) > number(&before["since"]) + 200);
    assert_eq!(seats[0].view["phase"], "playing");
}

#[tokio::test]
async fn counting_is_free_and_the_right_clock_runs_after_a_resumption() {
    let server = Server::start().await;
    let mut seats = timed(
        &server,
        json!({"kind": "canadian", "main_ms": HOUR, "period_ms": HOUR, "stones": 5}),
    )
    .await;
    play(&mut seats, "C3 pass pass").await;
    let stopped = seats[0].view["time"].clone();
    assert_eq!(stopped["running"], Value::Null);
    wait_past(&mut seats[0], number(&stopped["since"]) + 20).await;
    seats[0].act(bare("resume")).await;
    let resumed = seats[0].view["time"].clone();
    assert_has(
        &resumed,
        json!({"black": stopped["black"], "white": stopped["white"], "running": "white"}),
    );
    assert!(number(&resumed["since"]) > number(&stopped["since"]) + 20);
    play(&mut seats, "B2").await;
    assert_has(
        &seats[0].view["time"],
        json!({"black": stopped["black"], "running": "black"}),
    );
}

#[tokio::test]
async fn a_pause_needs_consent_and_outlasts_a_restart() {
    let mut server = Server::start().await;
    let mut seats = timed(&server, json!({"kind": "absolute", "main_ms": HOUR})).await;
    play(&mut seats, "C3").await;
    let [black, white] = &mut seats;
    black.refused("stale", bare("accept_pause")).await;
    white.act(bare("request_pause")).await;
    assert_eq!(white.view["time"]["running"], "white");
    white.refused("stale", bare("accept_pause")).await;
    black.act(bare("accept_pause")).await;
    let paused = black.view["time"].clone();
    assert_eq!(paused["running"], Value::Null);

    server.crash_and_restart().await;
    let mut white = white.resumed(&server).await;
    assert_has(&white.view, json!({"paused": true, "time": paused}));
    white.refused("wrong_phase", move_at("B2", 2)).await;
    white.act(bare("cancel_pause")).await;
    assert_has(
        &white.view["time"],
        json!({"white": paused["white"], "running": "white"}),
    );
    assert!(number(&white.view["time"]["since"]) > number(&paused["since"]));
}

#[tokio::test]
async fn time_while_the_server_was_down_is_charged_to_nobody() {
    let mut server = Server::start().await;
    let mut seats = timed(&server, json!({"kind": "absolute", "main_ms": HOUR})).await;
    play(&mut seats, "C3 B2").await;
    let before = seats[0].view["time"].clone();
    server.kill().await;
    let down_at = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    server.revive().await;
    let after = seats[0].resumed(&server).await.view["time"].clone();
    assert_has(
        &after,
        json!({"black": before["black"], "white": before["white"], "running": "black"}),
    );
    assert!(number(&after["since"]) >= down_at);
}
