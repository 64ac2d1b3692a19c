//! A hundred claims at once from one address, with the rate limits on.

use std::collections::BTreeSet;

use futures::future::join_all;
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{each, missing_by_line, on_card, proof};
use crate::bare;

/// Calls until at least 30 of 100 cards have a line, and lets all claim. Gives how many had a line,
/// and how many won.
async fn claim_at_once(game: Value) -> (usize, usize) {
    let server = Server::start().await;
    let mut host = Socket::create(&server, game).await;
    let mut guests = join_all((0..100).map(|_| host.guest(&server, "Bo"))).await;
    host.act(bare("start")).await;
    let mut is_good = Vec::new();
    while is_good.iter().filter(|&&is_good| is_good).count() < 30 {
        host.act(bare("call")).await;
        is_good = guests
            .iter()
            .map(|guest| missing_by_line(guest, &host).contains(&Vec::new()))
            .collect();
    }
    let claims = guests
        .iter_mut()
        .map(|guest| guest.request(json!({"type": "act", "action": on_card("claim", guest)})));
    let answers = join_all(claims).await;

    let mut accepted = BTreeSet::new();
    for ((answer, guest), is_good) in answers.iter().zip(&guests).zip(&is_good) {
        match (answer["code"].as_str(), is_good) {
            (None, true) => _ = accepted.insert(guest.you["cards"][0]["serial"].as_u64().unwrap()),
            (Some("too_late"), true) | (Some("not_a_win"), false) => {}
            _ => panic!("{answer} for a card that is good: {is_good}"),
        }
    }
    host.assert_current(&server).await;
    if host.view["tie_until"].is_null() {
        assert_eq!(host.view["phase"], "finished");
    } else {
        host.act(bare("end_round")).await;
    }
    let named = each(&host.view["winners"], "card");
    assert_eq!(each(&proof(&mut host, 1).await["winners"], "card"), named);
    let mut named = super::numbers(&named);
    named.sort_unstable();
    assert_eq!(named, Vec::from_iter(accepted));
    (
        is_good.iter().filter(|&&is_good| is_good).count(),
        named.len(),
    )
}

#[tokio::test]
async fn the_first_good_claim_wins_alone() {
    assert_eq!(claim_at_once(bare("bingo")).await.1, 1);
}

#[tokio::test]
async fn every_good_claim_within_the_window_shares() {
    let (good, winners) = claim_at_once(json!({"kind": "bingo", "tie_ms": 60_000})).await;
    assert_eq!(winners, good);
}

#[tokio::test]
async fn play_goes_on_until_exactly_so_many_have_won() {
    assert_eq!(
        claim_at_once(json!({"kind": "bingo", "winners_per_prize": 7}))
            .await
            .1,
        7
    );
}
