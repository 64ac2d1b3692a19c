//! A server that is frozen, and one whose date is wrong.

use std::time::Duration;

use parlor_tests::date::{DAY, HOUR, ShiftedDate};
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{code, commands::command, poll};
use crate::bingo::on_card;
use crate::go::{play, seated};
use crate::nim::won_nim;
use crate::{bare, chat, length, now};

fn absolute(main_ms: u64) -> Value {
    json!({"clock": {"kind": "absolute", "main_ms": main_ms}})
}

fn since(socket: &Socket) -> u64 {
    socket.view["time"]["since"].as_u64().unwrap()
}

async fn calls_go_on(host: &mut Socket) {
    host.catch_up().await;
    let called = length(&host.view["calls"]);
    host.until(|host| length(&host.view["calls"]) >= called + 2)
        .await;
}

#[tokio::test]
async fn nobody_is_charged_for_the_time_that_the_server_is_frozen() {
    const MAIN_MS: u64 = 3_000;
    let server = Server::start_with(&["--unload-after", "1ms"]).await;
    let mut seats = seated(&server, absolute(MAIN_MS)).await;
    play(&mut seats, "C3").await;
    server.signal("STOP").await;
    let time_up = since(&seats[0]) + MAIN_MS;
    tokio::time::sleep(Duration::from_millis((time_up + 500).saturating_sub(now()))).await;
    let woken_at = now();
    server.signal("CONT").await;

    let [_, white] = &mut seats;
    white.until(|white| since(white) + 2 >= woken_at).await;
    assert_eq!(white.view["phase"], "playing");
    white.until(|white| white.view["phase"] == "finished").await;
    assert_eq!(white.view["result"], "B+T");
    assert!(now() + 2 >= woken_at + MAIN_MS, "White was charged");
}

#[tokio::test]
async fn a_date_that_is_a_year_ahead_for_a_while_costs_nothing() {
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let mut server = Server::start_dated(&date, &["--keep-results", "100d"]).await;
    let mut seats = seated(&server, absolute(600_000)).await;
    play(&mut seats, "C3").await;
    let unused = Socket::create(&server, bare("bingo")).await;
    let player = won_nim(&server).await;

    date.shift_to(365 * DAY);
    poll(async || server.log().contains("too old to keep")).await;
    assert!(server.log().contains("rooms=3 results=1"));
    seats[1].catch_up().await;
    assert!(since(&seats[1]) > now() + 364 * DAY as u64 * 1000);
    // A restart does not make the wrong date any more credible.
    server.crash_and_restart().await;
    poll(async || server.log().matches("too old to keep").count() == 2).await;

    date.shift_to(0);
    let mut seats = [
        seats[0].resumed(&server).await,
        seats[1].resumed(&server).await,
    ];
    assert!(since(&seats[1]) <= now());
    play(&mut seats, "B2").await;
    assert!(seats[1].view["time"]["white"]["main_ms"].as_u64() > Some(500_000));
    unused.resumed(&server).await;
    let mut player = player.resumed(&server).await;
    assert_eq!(player.ask(bare("my_record")).await["nim"][0]["wins"], 1);
}

#[tokio::test]
async fn a_start_after_months_warns_and_keeps_the_rooms() {
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let mut server = Server::start_dated(&date, &[]).await;
    let player = won_nim(&server).await;
    server.signal("TERM").await;
    server.exit().await;

    date.shift_to(200 * DAY);
    server.revive().await;
    poll(async || server.log().contains("too old to keep")).await;
    let log = server.log();
    assert!(log.contains("rooms=1") && log.contains("days"), "{log}");
    player.resumed(&server).await.act(chat("I am back")).await;
}

#[tokio::test]
async fn time_switched_off_counts_once_the_server_has_run_for_the_grace_period() {
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let mut server = Server::start_dated(&date, &["--keep", "4s"]).await;
    let player = won_nim(&server).await;
    server.kill().await;
    date.shift_to(DAY);
    server.revive().await;
    poll(async || server.log().contains("room expired")).await;
    let log = server.log();
    assert!(log.find("too old to keep").unwrap() < log.find("room expired").unwrap());
    let list = command(&server.data(), &["rooms"]).await.unwrap();
    assert!(!list.contains(code(&player)));
}

#[tokio::test]
async fn play_goes_on_when_the_date_is_put_back() {
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let server = Server::start_dated(&date, &[]).await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "interval_ms": 700})).await;
    host.act(bare("start")).await;
    let mut seats = seated(&server, absolute(3_000)).await;
    play(&mut seats, "C3").await;

    date.shift_to(-HOUR);
    calls_go_on(&mut host).await;
    seats[0].until(|it| it.view["phase"] == "finished").await;
    // Clients were given the new date, by which to show the clocks.
    let told = seats[0].frames.iter().find(|frame| frame.contains("pong"));
    let told: Value = serde_json::from_str(told.unwrap()).unwrap();
    assert!(told["now"].as_u64().unwrap() <= date.now());
}

#[tokio::test]
async fn rooms_with_nobody_in_them_go_on_after_a_restart_under_an_earlier_date() {
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let mut server = Server::start_dated(&date, &[]).await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "interval_ms": 700})).await;
    host.act(bare("start")).await;
    let mut seats = seated(&server, absolute(2_000)).await;
    play(&mut seats, "C3").await;
    server.kill().await;
    let lines = server.stored_lines(code(&host)).len();

    date.shift_to(-HOUR);
    server.revive().await;
    poll(async || server.stored_lines(code(&host)).len() > lines + 2).await;
    poll(async || {
        server
            .stored_lines(code(&seats[0]))
            .concat()
            .contains("B+T")
    })
    .await;
}

#[tokio::test]
async fn a_penalty_does_not_grow_when_the_date_is_put_back() {
    let Some(date) = ShiftedDate::new() else {
        return;
    };
    let server = Server::start_dated(&date, &[]).await;
    let game = json!({"kind": "bingo", "false_claim_ms": 30_000});
    let mut host = Socket::create(&server, game).await;
    let mut guest = host.guest(&server, "Bo").await;
    host.act(bare("start")).await;
    guest.refused("not_a_win", on_card("claim", &guest)).await;

    date.shift_to(-HOUR);
    guest.catch_up().await;
    assert!(guest.you["wait_until"].as_u64().unwrap() <= date.now() + 30_000);
}
