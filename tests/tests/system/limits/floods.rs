//! Clients that send without pause, or never read, cost only themselves.

use std::time::{Duration, Instant};

use futures::SinkExt;
use parlor_tests::{Server, Socket, soon};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::task::JoinSet;

use super::raw_client::RawClient;
use crate::go::{play, seated};
use crate::{bare, chat};

/// Frames whose mask is all zeros.
const REQUEST: &[u8] = b"\x81\x8f\0\0\0\0{\"type\":\"ping\"}";
const PING: &[u8] = b"\x89\x80\0\0\0\0";
const PONG: &[u8] = b"\x8a\x80\0\0\0\0";
const FIRST_FRAGMENT: &[u8] = b"\x01\x80\0\0\0\0";
const EMPTY_FRAGMENT: &[u8] = b"\x00\x80\0\0\0\0";

/// Sends `first`, and then `frame` for ever. It reads all that comes back.
async fn flood(server: &Server, tasks: &mut JoinSet<()>, first: &'static [u8], frame: &[u8]) {
    let (mut reader, mut writer) =
        tokio::io::split(RawClient::at(server, "").await.stream.into_inner());
    let frames = frame.repeat(1000);
    tasks.spawn(async move {
        writer.write_all(first).await.unwrap();
        while writer.write_all(&frames).await.is_ok() {}
    });
    tasks.spawn(async move { drop(tokio::io::copy(&mut reader, &mut tokio::io::sink()).await) });
}

async fn every_flood(server: &Server) -> JoinSet<()> {
    let mut tasks = JoinSet::new();
    for (first, frame) in [
        (&[][..], REQUEST),
        (&[], PING),
        (&[], PONG),
        (FIRST_FRAGMENT, EMPTY_FRAGMENT),
    ] {
        flood(server, &mut tasks, first, frame).await;
    }
    tasks
}

/// Joins, asks for far more than the kernel will hold, and reads none of it.
async fn stall(server: &Server, room: &Value) -> RawClient {
    let mut client = RawClient::at(server, "").await;
    assert_eq!(client.join(room, json!({})).await, "joined");
    let again = json!({"type": "join", "id": "again", "room": room, "resume": true}).to_string();
    for _ in 0..200 {
        let _ = client.stream.send(again.as_str().into()).await;
    }
    client
}

/// A room whose view is about 15 KB.
async fn room_with_large_view(server: &Server) -> Socket {
    let words: Vec<_> = (0..250).map(|word| format!("w{word:055}")).collect();
    Socket::create(
        server,
        json!({"kind": "bingo", "variant": "words", "words": words}),
    )
    .await
}

#[tokio::test]
async fn beside_floods_and_a_stalled_reader_others_play_on() {
    for server in Server::plain_and_tls(&["--heartbeat", "1h"]).await {
        let (_floods, mut host) = (
            every_flood(&server).await,
            room_with_large_view(&server).await,
        );
        let mut stalled = stall(&server, &host.room).await;

        let mut seats = seated(&server, json!({})).await;
        play(&mut seats, "C3 C2 D2 B2").await;
        seats[0].act(bare("resign")).await;
        host.act(bare("start")).await;
        host.act(bare("call")).await;

        // The reader is dropped for its backlog, and only the host is left.
        let mut watcher = host.watcher(&server).await;
        watcher
            .until(|watcher| watcher.presence["players"] == 1)
            .await;
        let _ = soon(tokio::io::copy(
            stalled.stream.get_mut(),
            &mut tokio::io::sink(),
        ))
        .await;
        host.act(chat("still here")).await;
    }
}

#[tokio::test]
async fn a_flood_of_requests_is_read_no_faster_than_its_rate() {
    let (server, began) = (Server::start().await, Instant::now());
    let mut socket = Socket::hello(&server).await;
    for _ in 0..700 {
        socket.send(json!({"type": "ping"})).await;
    }
    for _ in 0..700 {
        socket.next().await;
    }
    // 500 at once, and then 50 a second with at most one refusal between two.
    assert!(
        began.elapsed() > Duration::from_millis(1900),
        "{:?}",
        began.elapsed()
    );
}

#[tokio::test]
async fn a_flood_of_pings_is_left_unread() {
    // At this rate a socket may be read some 40 times at once, and then four times a second.
    for server in Server::plain_and_tls(&["--request-rate", "1"]).await {
        let began = Instant::now();
        let mut stream = RawClient::at(&server, "").await.stream.into_inner();
        stream.write_all(&PING.repeat(48)).await.unwrap();
        for _ in 0..48 {
            assert_eq!(soon(stream.read_u16()).await.unwrap(), 0x8a00);
        }
        assert!(
            began.elapsed() > Duration::from_secs(1),
            "{:?}",
            began.elapsed()
        );
    }
}

#[tokio::test]
#[ignore = "a measurement of a minute, on Linux"]
async fn memory_under_flood_and_stall() {
    let server = Server::start().await;
    let resident = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
        let line = status
            .lines()
            .find(|line| line.starts_with("VmRSS"))
            .unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let mut host = room_with_large_view(&server).await;
    println!("before: {} KiB", resident());
    let (_floods, mut stalled, mut readings) = (every_flood(&server).await, Vec::new(), Vec::new());
    let mut seconds = tokio::time::interval(Duration::from_secs(1));
    for second in 0..=60 {
        seconds.tick().await;
        stalled.push(stall(&server, &host.room).await);
        host.act(json!({"kind": "lock", "locked": false})).await;
        readings.push(resident());
        println!("{second} s: {} KiB", readings[second]);
    }
    assert!(readings[60] < readings[5] + 4096, "{readings:?}");
}
