//! Rate limits on requests, and on wrong guesses.

use futures::future::join_all;
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::raw_client::{RawClient, http, outcome, status, until_hung_up};
use crate::{bare, chat};

const SHARED_ADDRESS: &str = "192.0.2.1";
const OTHER_ADDRESS: &str = "192.0.2.2";

/// Ten at once, and no more within the time of a test.
async fn allowing_ten(flag: &str) -> Server {
    Server::start_with(&[flag, "1", "--trusted-proxy", "127.0.0.1"]).await
}

async fn join_from(server: &Server, address: &str, room: &Value, more: Value) -> String {
    RawClient::at(server, address).await.join(room, more).await
}

#[tokio::test]
async fn requests_past_the_rate_are_told_how_long_to_wait() {
    let server = allowing_ten("--request-rate").await;
    let mut socket = Socket::hello(&server).await;
    for _ in 0..30 {
        socket.send(json!({"type": "ping"})).await;
    }
    for answered in 0..30 {
        let answer = socket.next().await;
        if answer["code"] == "rate_limited" {
            return assert!(
                answered >= 9 && answer["retry_after_ms"].as_u64() > Some(0),
                "{answered} {answer}"
            );
        }
    }
    panic!("all were answered");
}

#[tokio::test]
async fn chat_has_a_rate_for_each_player_that_does_not_stop_play() {
    let server = Server::start_with(&["--chat-rate", "2"]).await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    host.act(chat("one")).await;
    host.act(chat("two")).await;
    let mut again = host.resumed(&server).await;
    again.refused("rate_limited", chat("three")).await;
    host.guest(&server, "Bo").await.act(chat("my first")).await;
    again.act(bare("start")).await;
}

#[tokio::test]
async fn rooms_and_uploads_have_a_rate_for_each_address() {
    let server = Server::start_with(&[
        "--create-rate=1",
        "--upload-rate=1",
        "--trusted-proxy=127.0.0.1",
    ])
    .await;
    let tries = [(SHARED_ADDRESS, "joined", "200"); 10].into_iter();
    for (from, created, uploaded) in tries.chain([
        (SHARED_ADDRESS, "rate_limited", "429"),
        (OTHER_ADDRESS, "joined", "200"),
    ]) {
        let create = json!({"type": "create", "name": "Aki", "game": {"kind": "nim"}});
        assert_eq!(
            outcome(&RawClient::at(&server, from).await.request(create).await),
            created
        );
        let upload = format!(
            "POST /words HTTP/1.1\r\nX-Forwarded-For: {from}\r\nContent-Length: 3\r\nConnection: \
             close"
        );
        assert_eq!(
            status(&until_hung_up(&server, &format!("{upload}\r\n\r\ncat")).await),
            uploaded
        );
    }
    assert_eq!(
        status(&http(&server, "POST /sgf", &[("x-forwarded-for", SHARED_ADDRESS)]).await),
        "429"
    );
}

#[tokio::test]
async fn a_guesser_of_codes_learns_nothing_while_the_hall_still_gets_in() {
    let server = allowing_ten("--wrong-code-rate").await;
    let (hall, nowhere) = ([("x-forwarded-for", SHARED_ADDRESS)], json!("BBBBBB"));
    let tonight = Socket::create(&server, json!({"kind": "bingo"})).await.room;
    let (own, strangers) = (
        Socket::create(&server, json!({"kind": "go"})).await,
        json!({"kind": "go"}),
    );
    let strangers = Socket::create(&server, strangers).await.room;
    let link = format!("GET /r/{}", strangers.as_str().unwrap());
    assert!(http(&server, &link, &hall).await.contains("Aki invites"));
    assert_eq!(
        join_from(&server, SHARED_ADDRESS, &tonight, json!({})).await,
        "joined"
    );

    for _ in 0..4 {
        assert_eq!(
            join_from(&server, SHARED_ADDRESS, &nowhere, json!({})).await,
            "no_such_room"
        );
    }
    for _ in 0..3 {
        assert_eq!(status(&http(&server, "GET /r/BBBBBB", &hall).await), "200");
        assert_eq!(
            status(&http(&server, "GET /r/BBBBBB/game.sgf", &hall).await),
            "404"
        );
    }
    for room in [&nowhere, &strangers] {
        for how in [
            json!({}),
            json!({"resume": true}),
            json!({"watch": true}),
            json!({"key": "owl"}),
        ] {
            assert_eq!(
                join_from(&server, SHARED_ADDRESS, room, how).await,
                "rate_limited"
            );
        }
        let link = format!("GET /r/{}", room.as_str().unwrap());
        assert!(
            http(&server, &link, &hall)
                .await
                .contains("You are invited to a game")
        );
        assert_eq!(
            status(&http(&server, &format!("{link}/game.sgf"), &hall).await),
            "429"
        );
    }

    assert_eq!(
        join_from(&server, SHARED_ADDRESS, &tonight, json!({})).await,
        "joined",
        "a newcomer to the hall's room"
    );
    let mut member = RawClient::open(&server, &hall, &own.token).await.unwrap();
    assert_eq!(
        member.join(&own.room, json!({"resume": true})).await,
        "joined",
        "a member, from a new address"
    );
    assert_eq!(
        join_from(&server, OTHER_ADDRESS, &strangers, json!({})).await,
        "joined"
    );
}

#[tokio::test]
async fn a_guesser_of_passcodes_learns_nothing_while_members_resume() {
    let server = allowing_ten("--wrong-secret-rate").await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    host.act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;
    let (room, right) = (host.room.clone(), || json!({"passcode": "owl"}));
    let mut member = RawClient::at(&server, SHARED_ADDRESS).await;
    for _ in 0..12 {
        assert_eq!(
            join_from(&server, SHARED_ADDRESS, &room, json!({})).await,
            "wrong_passcode",
            "giving none is no guess"
        );
        assert_eq!(member.join(&room, right()).await, "joined");
    }

    let tries = join_all((0..60).map(|n| {
        join_from(
            &server,
            SHARED_ADDRESS,
            &room,
            json!({"passcode": n.to_string()}),
        )
    }))
    .await;
    let judged = tries
        .iter()
        .filter(|outcome| *outcome == "wrong_passcode")
        .count();
    assert!((10..=26).contains(&judged), "{tries:?}");
    assert_eq!(
        join_from(&server, SHARED_ADDRESS, &room, right()).await,
        "rate_limited"
    );

    assert_eq!(
        member
            .join(&room, json!({"resume": true, "passcode": "owl"}))
            .await,
        "joined"
    );
    assert_eq!(
        join_from(&server, OTHER_ADDRESS, &room, right()).await,
        "joined"
    );
    host.act(json!({"kind": "set_passcode", "passcode": null}))
        .await;
    assert_eq!(
        join_from(&server, SHARED_ADDRESS, &room, right()).await,
        "joined"
    );
}

#[tokio::test]
async fn a_guesser_of_a_rooms_key_learns_nothing() {
    let server = allowing_ten("--wrong-secret-rate").await;
    let host = Socket::create(&server, json!({"kind": "bingo"})).await;
    for _ in 0..10 {
        assert_eq!(
            join_from(&server, SHARED_ADDRESS, &host.room, json!({"key": "owl"})).await,
            "wrong_key"
        );
    }
    let right = json!({"key": host.you["desk"]["key"]});
    assert_eq!(
        join_from(&server, SHARED_ADDRESS, &host.room, right.clone()).await,
        "rate_limited"
    );
    assert_eq!(
        join_from(&server, SHARED_ADDRESS, &host.room, json!({})).await,
        "joined"
    );
    assert_eq!(
        join_from(&server, OTHER_ADDRESS, &host.room, right).await,
        "joined"
    );
}
