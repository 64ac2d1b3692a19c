//! The default limits never hurt a real crowd.

use futures::future::join_all;
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::raw_client::RawClient;
use crate::bare;

#[tokio::test]
async fn five_hundred_guests_behind_one_address_join_and_come_back_after_a_restart() {
    // Each guest is an open file here too.
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    host.act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;
    let arrive = async |number: u32| {
        let mut guest = RawClient::open(&server, &[], &Value::Null).await.unwrap();
        if number.is_multiple_of(5) {
            assert_eq!(
                guest.join(&json!("BBBBBB"), json!({})).await,
                "no_such_room"
            );
            assert_eq!(
                guest.join(&host.room, json!({"passcode": "oil"})).await,
                "wrong_passcode"
            );
        }
        let joined = guest
            .request(json!({"type": "join", "room": host.room, "name": "Bo", "passcode": "owl"}))
            .await;
        assert!(joined["you"]["cards"][0].is_object(), "{joined}");
        (guest, joined["you"].clone())
    };
    let guests = join_all((0..500).map(arrive)).await;

    server.crash_and_restart().await;
    let come_back = async |(old, you): (RawClient, Value)| {
        let token = old.greeting["token"].clone();
        drop(old);
        let mut guest = RawClient::open(&server, &[], &token).await.unwrap();
        let resume = json!({"type": "join", "room": host.room, "resume": true, "passcode": "owl"});
        assert_eq!(guest.request(resume).await["you"], you);
        guest
    };
    join_all(guests.into_iter().map(come_back)).await;
}

#[tokio::test]
async fn a_class_of_thirty_starts_and_replays_nim_at_once() {
    let server = Server::start().await;
    let pupil = async |_| {
        for _ in 0..3 {
            let mut pupil = Socket::create(&server, json!({"kind": "nim", "heaps": [2]})).await;
            for round in 1..=3 {
                pupil
                    .act(json!({"kind": "take", "heap": 0, "count": 1, "number": 1}))
                    .await;
                assert_eq!(
                    (&pupil.view["winner"], &pupil.view["round"]),
                    (&json!("player"), &json!(round))
                );
                pupil.act(bare("next_round")).await;
            }
        }
    };
    join_all((0..30).map(pupil)).await;
}
