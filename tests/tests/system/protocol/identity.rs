//! Hello, tokens and pings.

use parlor_tests::{Server, Socket};
use serde_json::json;

use crate::{assert_has, bare, chat, now};

#[tokio::test]
async fn welcome_and_pong_tell_the_time_in_milliseconds() {
    let server = Server::start().await;
    let (mut socket, before) = (Socket::open(&server).await, now());
    socket.send(json!({"type": "hello", "protocol": 1})).await;
    socket.send(json!({"type": "ping"})).await;
    let (welcome, pong) = (socket.next().await, socket.next().await);
    assert_has(&welcome, json!({"type": "welcome", "protocol": 1}));
    assert_eq!(pong["type"], "pong");
    assert!(
        [
            before,
            welcome["now"].as_u64().unwrap(),
            pong["now"].as_u64().unwrap(),
            now()
        ]
        .is_sorted()
    );
}

#[tokio::test]
async fn a_token_is_one_player_across_restarts() {
    let mut server = Server::start().await;
    let (first, other) = (Socket::hello(&server).await, Socket::hello(&server).await);
    assert!(first.token != other.token && first.player != other.player);
    assert!(first.token.as_str().unwrap().len() >= 32);
    server.crash_and_restart().await;
    let again = first.twin(&server).await;
    assert_eq!((again.player, again.token), (first.player, first.token));
}

#[tokio::test]
async fn a_player_id_is_no_token_and_a_refused_hello_may_be_said_again() {
    let server = Server::start().await;
    let known = Socket::hello(&server).await;
    let mut socket = Socket::open(&server).await;
    for token in [
        known.player,
        json!("undefined"),
        json!(""),
        json!(known.token.as_str().unwrap()[..20]),
    ] {
        socket
            .send(json!({"type": "hello", "protocol": 1, "token": token}))
            .await;
        assert_has(
            &socket.next().await,
            json!({"type": "error", "id": null, "code": "bad_token"}),
        );
    }
    for protocol in [0, 2, 999] {
        socket
            .send(json!({"type": "hello", "protocol": protocol}))
            .await;
        assert_eq!(socket.next().await["code"], "unsupported_protocol");
    }
    socket.send(json!({"type": "hello", "protocol": 1})).await;
    assert_eq!(socket.next().await["type"], "welcome");
}

#[tokio::test]
async fn hello_comes_first_and_once() {
    let server = Server::start().await;
    let create = json!({"type": "create", "name": "Aki", "game": bare("nim")});
    assert_eq!(
        Socket::open(&server).await.request(create).await["code"],
        "bad_request"
    );

    let (mut socket, other) = (
        Socket::create(&server, bare("nim")).await,
        Socket::hello(&server).await,
    );
    socket
        .send(json!({"type": "hello", "protocol": 1, "token": other.token}))
        .await;
    assert_eq!(socket.next().await["code"], "bad_request");
    socket.act(chat("who am I?")).await;
    assert_eq!(socket.view["chat"][0]["player"], socket.player);
}

#[tokio::test]
async fn a_token_reaches_no_other_player_no_log_and_no_file() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    host.act(chat("hello")).await;
    guest.assert_current(&server).await;
    let files = std::fs::read_dir(server.data())
        .unwrap()
        .filter_map(|file| std::fs::read(file.unwrap().path()).ok());
    let stored: String = files
        .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        .collect();
    assert!(stored.contains("Aki"));
    for text in [guest.frames.concat(), server.log(), stored] {
        assert!(!text.contains(host.token.as_str().unwrap()));
    }
}
