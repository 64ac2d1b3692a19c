//! Paper cards beside the phones.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{
    award, balls, call, check, claim, claim_refused, configure, each, enter, enter_another,
    hand_out, hold, print, prizes, proof, rows, started,
};
use crate::{assert_has, bare, length};

#[tokio::test]
async fn any_number_is_printed_and_printing_again_gives_the_same_cards() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut sets = Vec::new();
    for count in [1, 2, 7, 3000] {
        sets.push(print(&mut host, count).await);
        assert_eq!(length(&sets.last().unwrap().1), count as usize);
    }
    for count in [0, 3001] {
        host.refused("bad_request", json!({"kind": "add_paper", "count": count}))
            .await;
    }
    server.crash_and_restart().await;
    let mut host = host.resumed(&server).await;
    for (first, cards) in sets {
        assert_eq!(
            host.ask(json!({"kind": "paper", "first": first, "last": u32::MAX}))
                .await["cards"],
            cards
        );
    }
    assert_eq!(
        host.guest(&server, "Bo").await.you["cards"][0]["serial"],
        3011
    );
    host.refused("no_such_card", hand_out(1, 3011)).await;
    host.refused("bad_request", hand_out(5, 4)).await;
    let runs = json!([{"first": 9, "last": 9}, {"first": 3, "last": 5}, {"first": 1, "last": 2}]);
    host.act(json!({"kind": "hand_out", "cards": runs})).await;
    assert_eq!(
        host.you["desk"]["handed_out"],
        json!([{"first": 1, "last": 5}, {"first": 9, "last": 9}])
    );
}

#[tokio::test]
async fn a_card_checked_one_call_early_names_the_missing_cell() {
    let server = Server::start().await;
    let mut host = Socket::create(
        &server,
        json!({"kind": "bingo", "cage": true, "false_claim_ms": 60_000}),
    )
    .await;
    let (first, cards) = print(&mut host, 2).await;
    host.act(hand_out(first, first)).await;
    host.act(bare("start")).await;
    let top = balls(&cards[0][0]);
    enter(&mut host, &top[..4]).await;
    let early = host.ask(check(first)).await;
    assert_has(
        &early,
        json!({"rows": cards[0], "mask": 31, "missing": [top[4]], "handed_out": true}),
    );
    assert_eq!(early["refusal"]["code"], "not_a_win");
    host.refused("not_a_win", award(first, "Gran")).await;
    assert_eq!(host.ask(check(first + 1)).await["handed_out"], false);
    host.ask_refused("no_such_card", check(99)).await;

    enter(&mut host, &top).await;
    assert_has(
        &host.ask(check(first)).await,
        json!({"missing": [], "refusal": null}),
    );
    host.act(award(first, "Gran")).await;
    assert_has(
        &host.view["winners"][0],
        json!({"player": null, "name": "Gran", "card": first, "calls": 5}),
    );
    assert_eq!(host.view["phase"], "finished");
}

#[tokio::test]
async fn paper_and_a_phone_that_won_on_the_same_ball_share_whichever_is_heard_first() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    for patterns in [&["line"][..], &["line", "blackout"]] {
        for (is_held, is_phone_first) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            let game = json!({"kind": "bingo", "cage": true, "prizes": prizes(patterns)});
            let (mut host, [mut bo, mut cy, _]) = started(&server, game).await;
            let (paper, cards) = print(&mut host, 1).await;
            enter(
                &mut host,
                &balls(&json!([cards[0][0], rows(&bo)[0], rows(&cy)[0]])),
            )
            .await;
            host.act(hold(is_held)).await;
            for is_phone in [is_phone_first, !is_phone_first] {
                if is_phone {
                    claim(&mut bo).await
                } else {
                    _ = host.act(award(paper, "Gran")).await
                }
            }
            claim_refused(&mut cy, "too_late").await;
            if is_held {
                assert_has(
                    &cy.view,
                    json!({"phase": "calling", "prize": 0, "held": true}),
                );
            }
            host.act(hold(false)).await;
            let phase = if patterns.len() == 1 {
                "finished"
            } else {
                "calling"
            };
            assert_has(
                &host.view,
                json!({"phase": phase, "prize": patterns.len() - 1, "held": false}),
            );
            assert_eq!(each(&host.view["winners"], "prize"), json!([0, 0]));
            assert_eq!(each(&host.view["leaderboard"], "wins"), json!([1, 1]));
        }
    }
}

#[tokio::test]
async fn a_hold_keeps_the_prize_open_past_the_window_for_ties() {
    let server = Server::start().await;
    let (mut host, [mut guest, ..]) = started(
        &server,
        json!({"kind": "bingo", "cage": true, "tie_ms": 50}),
    )
    .await;
    enter(&mut host, &balls(&rows(&guest)[0])).await;
    host.act(hold(true)).await;
    claim(&mut guest).await;
    assert!(guest.view["tie_until"].is_u64());
    guest.until(|guest| guest.view["tie_until"].is_null()).await;
    assert_eq!(guest.view["phase"], "calling");
    host.act(hold(false)).await;
    assert_eq!(host.view["phase"], "finished");
}

#[tokio::test]
async fn a_shout_may_reach_the_host_two_balls_late_but_must_have_won_with_the_phone() {
    let server = Server::start().await;
    let game = json!({"kind": "bingo", "cage": true, "prizes": prizes(&["frame", "blackout"])});
    let (mut host, [mut guest, ..]) = started(&server, game).await;
    let (first, cards) = print(&mut host, 3).await;
    // One ball of the third frame is kept back, unless the other frames need them all.
    let frame = |card: &Value| {
        let sides: Value = (1..4)
            .map(|row| json!([card[row][0], card[row][4]]))
            .collect();
        balls(&json!([card[0], card[4], sides]))
    };
    let needed = [frame(&rows(&guest)), frame(&cards[0]), frame(&cards[1])].concat();
    let kept_back = frame(&cards[2])
        .into_iter()
        .find(|ball| !needed.contains(ball));
    enter(&mut host, &needed).await;
    enter(
        &mut host,
        &Vec::from_iter(
            frame(&cards[2])
                .into_iter()
                .filter(|&ball| Some(ball) != kept_back),
        ),
    )
    .await;
    claim(&mut guest).await;
    let (won_at, is_beaten) = (
        length(&host.view["calls"]),
        async |host: &mut Socket, card| {
            let checked = host.ask(check(card)).await;
            checked["prize"] == 1
        },
    );
    if let Some(ball) = kept_back {
        enter(&mut host, &[ball]).await;
        assert!(is_beaten(&mut host, first + 2).await);
    }
    while length(&host.view["calls"]) < won_at + 2 {
        enter_another(&mut host, &Value::Null).await;
    }
    host.act(award(first, "Gran")).await;
    assert_eq!(
        each(&host.view["winners"], "calls"),
        json!([won_at, won_at])
    );
    assert_eq!(each(&host.view["winners"], "prize"), json!([0, 0]));
    enter_another(&mut host, &Value::Null).await;
    assert!(is_beaten(&mut host, first + 1).await);
}

#[tokio::test]
async fn paper_plays_in_every_round_of_its_kind() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let (card, _) = print(&mut host, 1).await;
    host.act(configure(json!({"variant": "90"}))).await;
    let (ticket, strip) = print(&mut host, 6).await;
    assert_eq!(
        std::collections::BTreeSet::from_iter(balls(&strip)),
        (1..=90).collect()
    );
    host.act(hand_out(card, ticket)).await;
    for (round, (balls, plays, rests)) in
        (1..).zip([(75, card, ticket), (90, ticket, card), (75, card, ticket)])
    {
        host.act(configure(json!({"variant": balls.to_string()})))
            .await;
        assert_eq!(
            each(&host.you["desk"]["paper"], "fits"),
            json!([balls == 75, balls == 90])
        );
        host.act(bare("start")).await;
        call(&mut host, balls).await;
        host.refused("no_such_card", award(rests, "")).await;
        host.act(award(plays, "")).await;
        assert_eq!(
            each(&proof(&mut host, round).await["cards"], "serial"),
            json!([plays])
        );
        host.act(bare("next_round")).await;
    }
    let standing = |card, wins| json!({"player": null, "name": "", "card": card, "wins": wins});
    assert_eq!(
        host.view["leaderboard"],
        json!([standing(card, 2), standing(ticket, 1)])
    );
}
