//! Sockets that overlap, and sockets that fall silent.

use parlor_tests::Server;
use serde_json::json;

use crate::go::{move_at, seated};
use crate::{chat, length, now};

#[tokio::test]
async fn a_resume_beside_a_living_socket_outlasts_its_closing() {
    let server = Server::start().await;
    let [mut old, mut white] = seated(&server, json!({})).await;
    let mut new = old.resumed(&server).await;
    old.act(move_at("C3", 1)).await;
    new.act(chat("On my phone now")).await;
    white.act(move_at("B2", 2)).await;
    old.assert_current(&server).await;
    white.until(|white| white.presence["players"] == 2).await;
    let heard = white.frames.len();

    drop(old);
    new.act(move_at("D4", 3)).await;
    // More watchers than ever before, so that a later presence is sure to be sent.
    let _watchers = [white.watcher(&server).await, white.watcher(&server).await];
    white
        .until(|white| white.presence["watchers"] == 2 && length(&white.view["moves"]) == 3)
        .await;
    let mut presences = white.frames[heard..]
        .iter()
        .filter(|frame| frame.contains(r#""type":"presence""#));
    assert!(presences.all(|frame| frame.contains(new.player.as_str().unwrap())));
}

#[tokio::test]
async fn a_silent_socket_is_away_after_three_heartbeats_and_a_thinking_one_is_not() {
    let server = Server::start_with(&["--heartbeat=700ms"]).await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    let last_heard = now();
    white.catch_up().await;
    // A socket answers pings only while it is read, and from here on only Black's is.
    black.until(|black| black.presence["players"] == 2).await;
    black
        .until(|black| black.presence["here"] == json!([black.player]))
        .await;
    assert!(now() - last_heard >= 3 * 700);
    black.act(move_at("C3", 1)).await;

    white.until_closed().await;
    white.resumed(&server).await.act(move_at("B2", 2)).await;
}
