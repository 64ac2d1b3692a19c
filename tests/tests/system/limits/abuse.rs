//! A guest who tries to spoil a room hurts only themself, and the host can always restore order.

use futures::future::join_all;
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::raw_client::{RawClient, outcome};
use crate::bingo::on_card;
use crate::{bare, chat};

const HALL: &str = "192.0.2.1";
const ELSEWHERE: &str = "192.0.2.2";

/// Swaps cards until that is refused. Gives the code, and how many were swapped.
async fn swap_until_refused(guest: &mut Socket) -> (String, usize) {
    for swapped in 0..10_000 {
        let swap = json!({"type": "act", "action": on_card("new_card", guest)});
        let answer = guest.request(swap).await;
        if answer["type"] != "ok" {
            return (outcome(&answer), swapped);
        }
    }
    panic!("nothing was refused");
}

#[tokio::test]
async fn guests_who_fill_the_log_cost_the_others_nothing() {
    let server = Server::start_with(&["--max-log", "128KiB", "--no-rate-limits"]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut honest = host.guest(&server, "Bo").await;
    let mut pests = Vec::new();
    for _ in 0..30 {
        let mut pest = host.guest(&server, "Cy").await;
        assert_eq!(swap_until_refused(&mut pest).await.0, "log_full");
        pests.push(pest);
    }
    let mut again = pests[0].resumed(&server).await;
    assert_eq!(swap_until_refused(&mut again).await, ("log_full".into(), 0));

    honest.act(on_card("new_card", &honest)).await;
    honest.act(chat("Good evening")).await;
    host.guest(&server, "Di").await.act(chat("Hello")).await;
    host.act(json!({"kind": "add_paper", "count": 100})).await;
    host.act(bare("redeal")).await;

    host.act(json!({"kind": "lock", "locked": true})).await;
    for pest in &pests {
        host.act(json!({"kind": "remove", "player": pest.player}))
            .await;
    }
    honest.catch_up().await;
    assert!(swap_until_refused(&mut honest).await.1 > 100);
}

#[tokio::test]
async fn a_host_who_has_filled_the_log_can_still_keep_order_and_start_a_round() {
    let server = Server::start_with(&["--max-log", "4KiB"]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let guest = host.guest(&server, "Bo").await;
    host.act(json!({"kind": "add_paper", "count": 500})).await;
    host.refused("log_full", chat("Hello")).await;
    host.act(json!({"kind": "remove", "player": guest.player}))
        .await;
    host.act(json!({"kind": "lock", "locked": true})).await;
    for kind in ["start", "end_round", "next_round"] {
        host.act(bare(kind)).await;
    }
    host.act(chat("Hello")).await;
}

/// Asks the room until that is refused, and gives how often it answered.
async fn ask_until_limited(client: &mut RawClient) -> usize {
    for answered in 0..1_000 {
        let ask = json!({"type": "ask", "question": bare("expiry")});
        if outcome(&client.request(ask).await) == "rate_limited" {
            return answered;
        }
    }
    panic!("nothing was refused");
}

async fn guest_at(server: &Server, address: &str, room: &Value) -> RawClient {
    let mut guest = RawClient::at(server, address).await;
    assert_eq!(guest.join(room, json!({})).await, "joined");
    guest
}

#[tokio::test]
async fn a_new_socket_brings_no_new_allowance() {
    let server = Server::start_with(&["--request-rate", "1"]).await;
    let host = Socket::create(&server, bare("bingo")).await;
    let began = std::time::Instant::now();
    let mut answered = 0;
    for _ in 0..5 {
        let mut client = RawClient::open(&server, &[], &host.token).await.unwrap();
        client.join(&host.room, json!({})).await;
        answered += ask_until_limited(&mut client).await;
    }
    assert!((10..=11 + began.elapsed().as_secs() as usize).contains(&answered));
}

#[tokio::test]
async fn new_identities_share_their_address_and_leave_each_guest_a_share() {
    let server = Server::start_with(&["--request-rate=1", "--trusted-proxy=127.0.0.1"]).await;
    let room = Socket::create(&server, bare("bingo")).await.room;
    let mut honest = guest_at(&server, HALL, &room).await;
    let mut pests = join_all((0..60).map(|_| guest_at(&server, HALL, &room))).await;

    let began = std::time::Instant::now();
    let answered: usize = (join_all(pests.iter_mut().map(ask_until_limited)).await)
        .iter()
        .sum();
    // Each has one of its own, and the address has a hundred. By socket alone there would be 480.
    let refilled = 16 * (1 + began.elapsed().as_secs() as usize);
    assert!(answered <= 160 + refilled, "{answered}");
    assert!(ask_until_limited(&mut honest).await >= 1);
    let mut other = guest_at(&server, ELSEWHERE, &room).await;
    assert!(ask_until_limited(&mut other).await >= 8);
}

#[tokio::test]
async fn an_address_brings_only_so_many_new_players_into_a_room() {
    let server = Server::start_with(&["--join-rate=1", "--trusted-proxy=127.0.0.1"]).await;
    let host = Socket::create(&server, bare("bingo")).await;
    let mut member = guest_at(&server, HALL, &host.room).await;
    for _ in 1..10 {
        assert_eq!(member.join(&host.room, json!({})).await, "joined");
        guest_at(&server, HALL, &host.room).await;
    }
    let mut late = RawClient::at(&server, HALL).await;
    assert_eq!(late.join(&host.room, json!({})).await, "rate_limited");

    assert_eq!(member.join(&host.room, json!({})).await, "joined");
    let key = json!({"type": "join", "room": host.room, "key": host.you["desk"]["key"]});
    assert_eq!(outcome(&late.request(key).await), "joined");
    guest_at(&server, ELSEWHERE, &host.room).await;
    let another = Socket::create(&server, bare("bingo")).await;
    guest_at(&server, HALL, &another.room).await;
}
