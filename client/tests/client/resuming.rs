//! Keeping the room up to date, whatever happens to the connection.

use std::time::Duration;

use futures::StreamExt;
use parlor_client::protocol::ErrorCode;
use parlor_client::{Change, Error};
use serde_json::json;

use crate::script::{Script, quick, say, soon};

#[tokio::test]
async fn after_a_cut_it_resumes_and_then_resends_in_order() {
    let (script, mut peer, client) = Script::in_room(quick(), false).await;
    let changes = client.changes();
    let said = [say(&client, "one"), say(&client, "two")];
    let sent = [peer.read().await, peer.read().await];
    drop(peer);
    drop(script.accept().await);

    let mut peer = script.welcome_back().await;
    let resume = peer.read().await;
    assert_eq!(
        resume,
        json!({"type": "join", "id": resume["id"], "room": "KXQ7PM", "resume": true})
    );
    peer.refuse(&resume, "unavailable").await;
    peer.admit(9).await;
    for (said, request) in said.into_iter().zip(sent) {
        assert_eq!(peer.read().await, request);
        peer.ok(&request).await;
        assert_eq!(said.await.unwrap(), Ok(5));
    }
    let seen: Vec<_> = changes
        .take(2)
        .map(|update| (update.change, update.room.seq, update.room.is_online))
        .collect()
        .await;
    assert_eq!(
        seen,
        [(Change::Offline, 5, false), (Change::Joined, 9, true)]
    );
}

#[tokio::test]
async fn a_watcher_comes_back_as_a_watcher() {
    let (script, peer, _client) = Script::in_room(quick(), true).await;
    drop(peer);
    assert_eq!(script.welcome_back().await.admit(5).await["watch"], true);
}

#[tokio::test]
async fn an_event_out_of_step_or_out_of_shape_is_not_applied() {
    for (seq, round) in [(7, json!(2)), (5, json!(2)), (6, json!("two"))] {
        let (script, mut peer, client) = Script::in_room(quick(), false).await;
        peer.set_round(seq, round).await;
        let mut next = script.welcome_back().await;
        let room = client.room().unwrap();
        assert_eq!((room.seq, room.nim().unwrap().round), (5, 1));
        next.admit(8).await;
        soon(client.until(|room| room.seq == 8)).await.unwrap();
    }
}

#[tokio::test]
async fn unknown_messages_and_events_are_passed_over() {
    let (_script, mut peer, client) = Script::in_room(quick(), false).await;
    peer.write(json!({"type": "fanfare"})).await;
    peer.write(json!({"type": "event", "seq": 6, "event": {"kind": "confetti"}}))
        .await;
    peer.set_round(7, json!(2)).await;
    assert_eq!(
        soon(client.until(|room| room.seq == 7))
            .await
            .unwrap()
            .nim()
            .unwrap()
            .round,
        2
    );
}

#[tokio::test]
async fn a_link_that_is_open_but_answers_no_ping_is_replaced() {
    let mut options = quick();
    options.ping_after = Duration::from_millis(500);
    options.patience = Duration::from_secs(2);
    let (script, mut peer, _client) = Script::in_room(options, false).await;
    assert_eq!(peer.read().await, json!({"type": "ping"}));
    peer.write(json!({"type": "pong", "now": 0})).await;
    assert_eq!(peer.read().await, json!({"type": "ping"}));
    script.welcome_back().await.admit(5).await;
}

#[tokio::test]
async fn a_room_that_refuses_the_resume_is_left() {
    let (script, mut peer, client) = Script::in_room(quick(), false).await;
    let changes = client.changes();
    let said = say(&client, "hello");
    peer.read().await;
    drop(peer);
    let mut peer = script.welcome_back().await;
    let resume = peer.read().await;
    peer.refuse(&resume, "no_such_room").await;
    assert_eq!(said.await.unwrap(), Err(Error::NotInRoom));
    let why = client.room().unwrap_err();
    assert_eq!(why.code(), Some(ErrorCode::NoSuchRoom));
    assert_eq!(
        soon(changes.skip(1).next()).await.unwrap().change,
        Change::Left(why)
    );
}

#[tokio::test]
async fn a_refused_hello_ends_the_client() {
    let (script, peer, client) = Script::in_room(quick(), false).await;
    let said = say(&client, "hello");
    drop(peer);
    let mut peer = script.accept().await;
    let hello = peer.read().await;
    peer.refuse(&hello, "unsupported_protocol").await;
    assert_eq!(said.await.unwrap(), Err(Error::Closed));
    assert_eq!(
        client.room().unwrap_err().code(),
        Some(ErrorCode::UnsupportedProtocol)
    );
}

#[tokio::test]
async fn a_hello_put_off_for_an_unknown_reason_is_said_again() {
    let (script, peer, client) = Script::in_room(quick(), false).await;
    let said = say(&client, "hello");
    drop(peer);
    let mut peer = script.accept().await;
    let hello = peer.read().await;
    peer.refuse(&hello, "moving_house").await;
    let mut peer = script.welcome_back().await;
    peer.admit(5).await;
    let action = peer.read().await;
    peer.ok(&action).await;
    assert_eq!(said.await.unwrap(), Ok(5));
}

#[tokio::test]
async fn a_slow_reader_is_told_that_it_skipped_and_holds_nothing_up() {
    let (_script, mut peer, client) = Script::in_room(quick(), false).await;
    let mut changes = client.changes();
    for seq in 6..=400 {
        peer.set_round(seq, json!(seq)).await;
    }
    soon(client.until(|room| room.seq == 400)).await.unwrap();
    let (skipped, next) = (changes.next().await.unwrap(), changes.next().await.unwrap());
    assert_eq!(
        (
            skipped.change,
            skipped.room.seq,
            skipped.room.nim().unwrap().round
        ),
        (Change::Skipped, 145, 145)
    );
    assert!(matches!(next.change, Change::Event(_)) && next.room.seq == 146);
}

#[tokio::test]
async fn it_does_not_return_to_a_room_that_removed_it() {
    let (script, mut peer, client) = Script::in_room(quick(), false).await;
    peer.write(json!({"type": "error", "id": null, "code": "removed", "message": "Out you go."}))
        .await;
    assert_eq!(
        soon(client.until(|_| false)).await.unwrap_err().code(),
        Some(ErrorCode::Removed)
    );
    drop(peer);
    let (mut peer, mut client) = (
        script.welcome_back().await,
        std::sync::Arc::into_inner(client).unwrap(),
    );
    let (joined, join) = tokio::join!(client.join("KXQ7PM".parse().unwrap(), "Cy"), peer.admit(5));
    assert_eq!(
        (joined.unwrap().seq, &join["name"]),
        (5, &json!("Cy")),
        "its first request is the one asked for"
    );
}
