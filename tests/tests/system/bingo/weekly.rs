//! A room that plays round after round: 99 guests with six 90-ball tickets, who tap every number.
//!
//! `BINGO_ROUNDS` makes a longer run, as `scripts/weekly-room` does.

use std::time::Instant;

use futures::future::join_all;
use futures::{SinkExt, StreamExt};
use parlor_tests::{Database, Server, Socket, soon};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::{balls, numbers, print, prizes, proof};
use crate::limits::raw_client::RawClient;
use crate::operating::poll;
use crate::{bare, length};

/// The log of all these rounds is longer than `--max-log`.
const USUAL_ROUNDS: u32 = 16;

struct Guest {
    client: RawClient,
    /// Each ticket's number and balls.
    tickets: Vec<(u64, Vec<u64>)>,
}

impl Guest {
    async fn join(server: &Server, room: &Value, number: usize) -> Self {
        let mut client = RawClient::open(server, &[], &Value::Null).await.unwrap();
        let join = json!({"type": "join", "room": room, "name": format!("Guest {number}")});
        let joined = client.request(join).await;
        let ticket = |card: &Value| (card["serial"].as_u64().unwrap(), balls(&card["rows"]));
        let cards = joined["you"]["cards"].as_array().unwrap();
        let tickets = cards.iter().map(ticket).collect();
        Self { client, tickets }
    }

    fn full_house(&self, calls: &[u64]) -> Option<u64> {
        let is_full = |balls: &[u64]| balls.iter().all(|ball| calls.contains(ball));
        let mut tickets = self.tickets.iter();
        tickets.find_map(|(card, balls)| is_full(balls).then_some(*card))
    }

    /// It parses nothing, since a long run has tens of millions of marks.
    async fn mark(&mut self, round: u32, calls: &[u64]) {
        let stream = &mut self.client.stream;
        for ball in calls {
            let mut tickets = self.tickets.iter();
            let (card, _) = tickets.find(|(_, balls)| balls.contains(ball)).unwrap();
            let action = format!(r#"{{"kind":"mark","card":{card},"ball":{ball},"marked":true}}"#);
            let act = format!(r#"{{"type":"act","id":"{round}-{ball}","action":{action}}}"#);
            stream.feed(Message::text(act)).await.unwrap();
        }
        stream.flush().await.unwrap();
        let mut unanswered = calls.len();
        while unanswered > 0 {
            if let Message::Text(text) = stream.next().await.unwrap().unwrap() {
                assert!(!text.starts_with(r#"{"type":"error""#), "{text}");
                unanswered -= usize::from(text.starts_with(r#"{"type":"ok""#));
            }
        }
    }
}

#[tokio::test]
async fn a_weekly_room_goes_on_with_its_cards_results_and_recent_proofs() {
    let rounds = std::env::var("BINGO_ROUNDS").map_or(USUAL_ROUNDS, |it| it.parse().unwrap());
    // The guests tap far faster than people do. Every other limit is as by default.
    let mut server = Server::start_with(&["--no-rate-limits"]).await;
    let game =
        json!({"kind": "bingo", "variant": "90", "cards": 6, "prizes": prizes(&["full_house"])});
    let mut host = Socket::create(&server, game).await;
    let (first, paper) = print(&mut host, 60).await;
    let mut guests = join_all((0..99).map(|number| Guest::join(&server, &host.room, number))).await;

    let mut marks = 0;
    for round in 1..=rounds {
        host.act(bare("start")).await;
        let (calls, winner, card) = loop {
            host.act(bare("call")).await;
            let calls = numbers(&host.view["calls"]);
            let mut hands = guests.iter().enumerate();
            if let Some((winner, card)) =
                hands.find_map(|(at, it)| Some((at, it.full_house(&calls)?)))
            {
                break (calls, winner, card);
            }
        };
        soon(join_all(
            guests.iter_mut().map(|guest| guest.mark(round, &calls)),
        ))
        .await;
        marks += calls.len() * guests.len();
        let claim = json!({"type": "act", "action": {"kind": "claim", "card": card}});
        assert_eq!(guests[winner].client.request(claim).await["type"], "ok");
        host.act(bare("next_round")).await;
        host.frames.clear();
    }
    let size = || Database::bytes(&server.data()).concat().len();
    poll(async || Database::is_settled(&server.data())).await;
    let stored = size();
    assert!(stored < (6 << 20) + 3 * rounds as usize * 1024 + 120_000 * rounds.min(100) as usize);

    server.crash_and_restart().await;
    let began = Instant::now();
    let mut back = host.resumed(&server).await;
    let opened_in = began.elapsed();
    println!("{rounds} rounds, {marks} marks, {stored} bytes stored, opened in {opened_in:?}");
    assert_eq!((&back.view, &back.you), (&host.view, &host.you));
    let results = back.ask(bare("results")).await;
    assert_eq!(
        results["csv"].as_str().unwrap().lines().count(),
        1 + rounds as usize
    );
    for round in [rounds - 10, rounds] {
        assert_eq!(length(&proof(&mut back, round).await["cards"]), 99 * 6);
    }
    let printed = json!({"kind": "paper", "first": first, "last": first + 59});
    assert_eq!(back.ask(printed).await["cards"], paper);
}
