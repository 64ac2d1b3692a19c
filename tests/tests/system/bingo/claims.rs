//! Bingo: claims, prizes, ties and late cards.

use parlor_tests::{Database, Server};
use serde_json::json;

use super::{call_until_each_has_a_line, missing_by_line, numbers, on_card, started};
use crate::{assert_has, bare, length};

#[tokio::test]
async fn a_claim_is_judged_by_the_calls_and_told_what_is_missing() {
    let server = Server::start().await;
    let (mut host, [mut guest, ..]) = started(&server, bare("bingo")).await;
    let card = guest.you["cards"][0].clone();
    for ball in numbers(&card["rows"][0]) {
        guest
            .act(json!({"kind": "mark", "card": card["serial"], "ball": ball, "marked": true}))
            .await;
    }
    while !missing_by_line(&guest, &host).contains(&Vec::new()) {
        let missing =
            numbers(&guest.refused("not_a_win", on_card("claim", &guest)).await["missing"]);
        let missing_by_line = missing_by_line(&guest, &host);
        assert!(
            missing_by_line.contains(&missing)
                && missing_by_line
                    .iter()
                    .all(|line| line.len() >= missing.len()),
            "{missing:?}"
        );
        host.act(bare("call")).await;
    }
    guest.act(on_card("claim", &guest)).await;
    let winner = json!({
        "prize": 0, "player": guest.player, "name": "Bo", "card": card["serial"],
        "rows": card["rows"],
    });
    let won = host.next().await;
    assert_eq!(won["event"]["kind"], "won");
    assert_has(&won["event"], winner);
    host.assert_current(&server).await;
    assert_eq!(
        (&host.view["phase"], length(&host.view["winners"])),
        (&json!("finished"), 1)
    );
    host.refused("wrong_phase", bare("call")).await;
}

#[tokio::test]
async fn prizes_are_won_in_order() {
    let server = Server::start().await;
    let prizes =
        ["line", "four_corners", "x", "blackout"].map(|pattern| json!({"pattern": pattern}));
    let (mut host, mut guests) = started(&server, json!({"kind": "bingo", "prizes": prizes})).await;
    for _ in 0..75 {
        host.act(bare("call")).await;
    }
    for prize in 0..4 {
        let guest = &mut guests[prize % 3];
        guest.act(on_card("claim", guest)).await;
        assert_has(
            &guest.view["winners"][prize],
            json!({"prize": prize, "player": guest.player}),
        );
        assert_eq!(
            guest.view["phase"],
            if prize < 3 { "calling" } else { "finished" }
        );
    }
    host.assert_current(&server).await;
}

#[tokio::test]
async fn a_good_card_for_a_prize_that_has_gone_is_too_late_while_the_next_is_played_for() {
    let server = Server::start().await;
    let game = json!({
        "kind": "bingo", "cards": 1, "prizes": [{"pattern": "line"}, {"pattern": "blackout"}],
    });
    let (mut host, mut guests) = started(&server, game).await;
    call_until_each_has_a_line(&mut host, &guests[..2]).await;
    guests[0].act(on_card("claim", &guests[0])).await;
    let calls = numbers(&host.view["calls"]);
    let rows = guests[1].you["cards"][0]["rows"].as_array().unwrap();
    let is_full = rows
        .iter()
        .flat_map(numbers)
        .all(|ball| ball == 0 || calls.contains(&ball));
    let answer = guests[1]
        .request(json!({"type": "act", "action": on_card("claim", &guests[1])}))
        .await;
    assert_eq!(answer["code"].as_str(), (!is_full).then_some("too_late"));
}

#[tokio::test]
async fn good_claims_within_the_tie_share_the_prize_and_no_ball_is_called_meanwhile() {
    let server = Server::start().await;
    let (mut host, mut guests) = started(&server, json!({"kind": "bingo", "tie_ms": 30_000})).await;
    call_until_each_has_a_line(&mut host, &guests[..2]).await;
    for guest in &mut guests[..2] {
        guest.act(on_card("claim", guest)).await;
        guest.refused("already_won", on_card("claim", guest)).await;
        host.refused("wrong_phase", bare("call")).await;
    }
    host.assert_current(&server).await;
    assert_eq!(length(&host.view["winners"]), 2);
    for (index, name) in ["Bo", "Cy"].into_iter().enumerate() {
        assert_has(
            &host.view["winners"][index],
            json!({"prize": 0, "name": name}),
        );
    }
}

#[tokio::test]
async fn a_tie_closes_by_itself_even_across_a_crash() {
    let mut server = Server::start().await;
    let (mut host, mut guests) = started(&server, json!({"kind": "bingo", "tie_ms": 2_000})).await;
    call_until_each_has_a_line(&mut host, &guests).await;
    guests[0].act(on_card("claim", &guests[0])).await;
    server.kill().await;
    let open_ties = Database::open(&server.data()).deadlines();
    assert_eq!(open_ties, 1, "the tie closed before the crash");
    server.revive().await;
    let mut slow = guests[1].resumed(&server).await;
    slow.until(|slow| slow.view["phase"] == "finished").await;
    slow.refused("too_late", on_card("claim", &slow)).await;
    slow.assert_current(&server).await;
}

#[tokio::test]
async fn a_card_dealt_after_the_first_ball_wins_from_the_next_round_unless_allowed() {
    let server = Server::start().await;
    for late_cards_win in [false, true] {
        let game = json!({"kind": "bingo", "late_cards_win": late_cards_win, "tie_ms": 30_000});
        let (mut host, _) = started(&server, game).await;
        let just_in_time = host.guest(&server, "Ed").await;
        host.act(bare("call")).await;
        let mut guests = [just_in_time, host.guest(&server, "Flo").await];
        call_until_each_has_a_line(&mut host, &guests).await;
        guests[0].act(on_card("claim", &guests[0])).await;
        if !late_cards_win {
            guests[1]
                .refused("late_card", on_card("claim", &guests[1]))
                .await;
            host.act(bare("next_round")).await;
            host.act(bare("start")).await;
            call_until_each_has_a_line(&mut host, &guests).await;
        }
        guests[1].act(on_card("claim", &guests[1])).await;
    }
}
