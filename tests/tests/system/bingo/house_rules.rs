//! The house rules, the caller's holds, and a real cage.

use parlor_tests::Server;
use serde_json::json;

use super::{
    balls, call_until_each_has_a_line, claim, claim_refused, each, enter, enter_another, hold,
    let_intervals_pass, prizes, rows, started,
};
use crate::{assert_has, bare, length, now};

#[tokio::test]
async fn play_goes_on_until_so_many_people_have_won_and_a_second_card_takes_no_second_place() {
    let server = Server::start().await;
    let game = json!({"kind": "bingo", "cage": true, "cards": 2, "winners_per_prize": 2});
    let (mut host, [mut bo, mut cy, mut di]) = started(&server, game).await;
    let second = bo.you["cards"][1].clone();
    enter(
        &mut host,
        &[balls(&rows(&bo)[0]), balls(&second["rows"][0])].concat(),
    )
    .await;
    claim(&mut bo).await;
    bo.refused(
        "already_won",
        json!({"kind": "claim", "card": second["serial"]}),
    )
    .await;
    assert_eq!(bo.view["phase"], "calling");
    enter(
        &mut host,
        &[balls(&rows(&cy)[0]), balls(&rows(&di)[0])].concat(),
    )
    .await;
    claim(&mut cy).await;
    claim_refused(&mut di, "too_late").await;
    assert_eq!(
        (each(&di.view["winners"], "name"), &di.view["phase"]),
        (json!(["Bo", "Cy"]), &json!("finished"))
    );
}

#[tokio::test]
async fn a_win_that_was_slept_on_needs_a_new_line_when_the_latest_ball_counts() {
    let server = Server::start().await;
    let game = json!({
        "kind": "bingo", "cage": true, "needs_latest_ball": true, "false_claim_ms": 600_000,
    });
    let (mut host, [mut guest, ..]) = started(&server, game).await;
    let card = rows(&guest);
    enter(&mut host, &balls(&card[0])).await;
    enter_another(&mut host, &card).await;
    claim_refused(&mut guest, "missed_ball").await;
    enter(&mut host, &balls(&card[1])).await;
    claim(&mut guest).await;
    assert_eq!(guest.view["winners"][0]["mask"], 31 << 5);
}

#[tokio::test]
async fn a_false_claim_costs_its_maker_a_wait_that_outlasts_a_crash_but_not_the_round() {
    let mut server = Server::start().await;
    let game = json!({"kind": "bingo", "cage": true, "false_claim_ms": 600_000});
    let (mut host, [mut bo, cy, _]) = started(&server, game).await;
    assert_eq!(
        claim_refused(&mut bo, "not_a_win").await["retry_after_ms"],
        600_000
    );
    assert!(bo.you["wait_until"].as_u64().unwrap() > now());
    enter(&mut host, &[balls(&rows(&bo)), balls(&rows(&cy))].concat()).await;
    server.crash_and_restart().await;
    let (mut host, mut bo) = (host.resumed(&server).await, bo.resumed(&server).await);
    assert!(claim_refused(&mut bo, "must_wait").await["retry_after_ms"].is_u64());
    claim(&mut cy.resumed(&server).await).await;
    host.act(bare("next_round")).await;
    bo.until(|bo| bo.you["wait_until"].is_null()).await;
}

#[tokio::test]
async fn a_claim_is_heard_again_after_the_wait() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let game = json!({"kind": "bingo", "cage": true, "false_claim_ms": 50});
    let (mut host, [mut guest, ..]) = started(&server, game).await;
    let refusal = claim_refused(&mut guest, "not_a_win").await;
    assert_eq!(refusal["retry_after_ms"], 50);
    enter(&mut host, &balls(&rows(&guest)[0])).await;
    let action = json!({"type": "act", "action": super::on_card("claim", &guest)});
    parlor_tests::soon(async {
        while guest.request(action.clone()).await["code"] == "must_wait" {}
    })
    .await;
    assert_eq!(length(&guest.view["winners"]), 1);
}

#[tokio::test]
async fn a_winners_second_tap_costs_no_wait() {
    let server = Server::start().await;
    let game = json!({
        "kind": "bingo", "cage": true, "false_claim_ms": 600_000, "prizes": prizes(&["line", "x"]),
    });
    let (mut host, [mut guest, ..]) = started(&server, game).await;
    enter(&mut host, &balls(&rows(&guest)[0])).await;
    claim(&mut guest).await;
    assert!(claim_refused(&mut guest, "not_a_win").await["retry_after_ms"].is_null());
    enter_another(&mut host, &rows(&guest)).await;
    assert_eq!(
        claim_refused(&mut guest, "not_a_win").await["retry_after_ms"],
        600_000
    );
}

#[tokio::test]
async fn the_pace_changes_mid_round_and_the_caller_stops_for_a_shout_and_for_a_win() {
    let server = Server::start().await;
    let game = json!({"kind": "bingo", "prizes": prizes(&["line", "blackout"])});
    let (mut host, mut guests) = started(&server, game).await;
    let pace = |interval_ms: Option<u64>| json!({"kind": "set_pace", "interval_ms": interval_ms});
    host.refused("bad_settings", pace(Some(99))).await;
    host.act(pace(Some(100))).await;
    host.until(|host| length(&host.view["calls"]) >= 2).await;
    let held_at = host.act(hold(true)).await;
    host.refused("wrong_phase", bare("call")).await;
    let_intervals_pass(&server, 100).await;
    assert_eq!(host.watcher(&server).await.seq, held_at);

    host.act(pace(None)).await;
    host.act(hold(false)).await;
    call_until_each_has_a_line(&mut host, &guests[..1]).await;
    let (called, claimed_at) = (length(&host.view["calls"]), now());
    claim(&mut guests[0]).await;
    host.act(pace(Some(100))).await;
    host.until(|host| length(&host.view["calls"]) > called)
        .await;
    assert!(now() - claimed_at >= 6_000);
}

#[tokio::test]
async fn only_a_cage_takes_named_balls_and_each_once() {
    let server = Server::start().await;
    let named = |kind: &str, ball: u64| json!({"kind": kind, "ball": ball});
    let (mut host, _) = started(&server, bare("bingo")).await;
    host.refused("not_allowed", named("call", 7)).await;
    host.act(bare("call")).await;
    host.refused(
        "not_allowed",
        named("take_back", host.view["calls"][0].as_u64().unwrap()),
    )
    .await;

    let (mut host, _) = started(&server, json!({"kind": "bingo", "cage": true})).await;
    for action in [bare("call"), named("call", 0), named("call", 76)] {
        host.refused("bad_request", action).await;
    }
    host.refused(
        "bad_settings",
        json!({"kind": "set_pace", "interval_ms": 1000}),
    )
    .await;
    enter(&mut host, &[7, 8]).await;
    host.refused("already_called", named("call", 7)).await;
    host.refused("stale", named("take_back", 7)).await;
    host.act(named("take_back", 8)).await;
    host.act(named("take_back", 7)).await;
    host.refused("stale", named("take_back", 7)).await;
    host.act(named("call", 8)).await;
    assert_has(&host.view, json!({"calls": [8], "draw": null}));
    host.act(bare("end_round")).await;
    host.ask_refused("wrong_phase", json!({"kind": "proof", "round": 1}))
        .await;
}

#[tokio::test]
async fn taking_back_a_slip_takes_back_the_win_on_it_and_no_other() {
    let server = Server::start().await;
    let game = json!({"kind": "bingo", "cage": true, "prizes": prizes(&["line", "blackout"])});
    let (mut host, [mut guest, ..]) = started(&server, game).await;
    let card = balls(&rows(&guest));
    for count in [5, 24] {
        enter(&mut host, &card[..count]).await;
        claim(&mut guest).await;
    }
    host.act(json!({"kind": "take_back", "ball": card[23]}))
        .await;
    assert_has(
        &host.view,
        json!({"phase": "calling", "prize": 1, "calls": card[..23]}),
    );
    assert_eq!(
        (
            length(&host.view["winners"]),
            each(&host.view["leaderboard"], "wins")
        ),
        (1, json!([1]))
    );
    assert_eq!(
        host.ask(bare("results")).await["csv"]
            .as_str()
            .unwrap()
            .lines()
            .count(),
        2
    );
    claim_refused(&mut guest, "not_a_win").await;
    guest.assert_current(&server).await;
}
