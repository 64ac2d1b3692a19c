//! Who is in a room just now.

use parlor_tests::{Server, Socket};
use serde_json::json;

use crate::go::seated;
use crate::{bare, length, now};

#[tokio::test]
async fn a_player_is_present_until_their_last_socket_closes() {
    let server = Server::start().await;
    let [mut black, white] = seated(&server, json!({})).await;
    let (second, watcher) = (white.resumed(&server).await, black.watcher(&server).await);
    black.until(|black| black.presence["watchers"] == 1).await;
    assert_eq!(
        (&black.presence["players"], length(&black.presence["here"])),
        (&json!(2), 2)
    );
    assert_eq!(black.presence.get("seq"), None);

    drop((white, watcher));
    black.until(|black| black.presence["watchers"] == 0).await;
    assert_eq!(black.presence["players"], 2);
    drop(second);
    black
        .until(|black| black.presence["here"] == json!([black.player]))
        .await;
}

#[tokio::test]
async fn a_crowd_arrives_in_no_events_and_about_one_presence_a_second() {
    let server = Server::start().await;
    let started = now();
    let mut host = Socket::create(&server, bare("bingo")).await;
    let (seq, mut guests) = (host.seq, Vec::new());
    for _ in 0..40 {
        guests.push(host.guest(&server, "Bo").await);
    }
    host.until(|host| host.presence["players"] == 41).await;
    let told = host
        .frames
        .iter()
        .filter(|frame| frame.contains(r#""type":"presence""#))
        .count() as u64;
    assert!(
        told <= 3 + (now() - started) / 500,
        "{told} presence messages"
    );
    assert_eq!(host.seq, seq);
}
