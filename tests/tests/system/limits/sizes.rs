//! Each size is taken up to its limit, and refused past it.

use parlor_tests::{Server, Socket};
use serde_json::json;

use super::raw_client::{http, outcome, status};
use crate::chat;

#[tokio::test]
async fn names_chat_words_players_and_messages_end_where_their_flags_say() {
    let flags = "--max-name 3 --max-chat 4 --max-words 9 --max-players 2 --max-message 1000";
    let server = Server::start_with(&flags.split(' ').collect::<Vec<_>>()).await;
    let game = |words: u8| {
        let words: Vec<_> = (0..words).map(|word| format!("w{word}")).collect();
        json!({"kind": "bingo", "variant": "words", "size": 3, "words": words})
    };
    let mut host = Socket::create(&server, game(9)).await;
    assert_eq!(
        host.request(json!({"type": "create", "name": "Aki", "game": game(10)}))
            .await["code"],
        "bad_settings"
    );
    host.act(chat("四文字だ")).await;
    host.refused("bad_request", chat("five!")).await;
    for (name, expected) in [
        ("Dana", "bad_request"),
        ("Éva", "joined"),
        ("Cy", "room_full"),
    ] {
        let join = json!({"type": "join", "room": host.room, "name": name});
        assert_eq!(
            outcome(&Socket::hello(&server).await.request(join).await),
            expected
        );
    }

    let ping = |bytes: usize| format!("{:bytes$}", r#"{"type":"ping"}"#).into();
    host.catch_up().await;
    host.send_frame(ping(1000)).await;
    assert_eq!(host.next().await["type"], "pong");
    host.send_frame(ping(1001)).await;
    host.until_closed().await;
}

#[tokio::test]
async fn only_a_message_with_settings_may_be_32_times_as_long() {
    let server = Server::start_with(&["--max-message", "1000"]).await;
    let game = json!({"kind": "bingo"});
    let act = |action| json!({"type": "act", "id": "long", "action": action});
    for (request, most) in [
        (
            json!({"type": "create", "id": "long", "name": "Aki", "game": game}),
            32_000,
        ),
        (act(json!({"kind": "configure", "settings": {}})), 32_000),
        (
            act(json!({"kind": "set_programme", "programme": []})),
            32_000,
        ),
        (act(chat("configure")), 1000),
    ] {
        let padded = |bytes: usize| format!("{:bytes$}", request.to_string()).into();
        let mut host = Socket::create(&server, game.clone()).await;
        host.send_frame(padded(most)).await;
        let answer = loop {
            let message = host.next().await;
            if message["id"] == "long" {
                break message;
            }
        };
        assert_ne!(answer["type"], "error", "{answer}");
        host.send_frame(padded(most + 1)).await;
        host.until_closed().await;
    }
}

#[tokio::test]
async fn an_oversized_upload_or_head_is_refused() {
    let server = Server::start().await;
    let (code, _, body) = server.http("POST /words?column=x", b"cat").await;
    assert!(
        code == 400 && body.contains(r#""code":"bad_request""#),
        "{body}"
    );
    assert_eq!(
        server.http("POST /words", &vec![b'a'; 512 << 10]).await.0,
        200
    );
    assert_eq!(
        server
            .http("POST /words", &vec![b'a'; (512 << 10) + 1])
            .await
            .0,
        413
    );
    assert_eq!(
        status(&http(&server, "GET /", &[("cookie", &"a".repeat(200 << 10))]).await),
        "431"
    );
}
