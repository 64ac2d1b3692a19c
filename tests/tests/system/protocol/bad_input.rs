//! Bad input gets a code and a sentence, changes nothing and disturbs nobody.

use parlor_client::Error;
use parlor_client::protocol::{nim, room};
use parlor_tests::{Server, Socket, soon};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::go::{move_at, seated};
use crate::{assert_has, bare, chat};

/// Black's first move is still the next thing that White hears of.
async fn assert_undisturbed([mut black, mut white]: [Socket; 2]) {
    black.act(move_at("D4", 1)).await;
    assert_has(
        &white.next().await["event"],
        json!({"kind": "played", "number": 1}),
    );
}

#[tokio::test]
async fn a_frame_with_no_readable_id_gets_an_error_with_a_null_one() {
    let server = Server::start().await;
    let [mut black, white] = seated(&server, json!({})).await;
    let (deep, long_id) = (
        "[".repeat(2000),
        json!({"type": "act", "id": "é".repeat(33), "action": chat("hi")}).to_string(),
    );
    let texts = [
        "",
        "hello",
        "null",
        "42",
        "[]",
        r#"["ping"]"#,
        "{}",
        r#"{"type":"ping""#,
        r#"{"type":"ping"}{"type":"ping"}"#,
        r#"{"type":7}"#,
        r#"{"type":"act","action":{"kind":"resign"}}"#,
        r#"{"type":"act","id":7,"action":{"kind":"resign"}}"#,
        r#"{"type":"act","id":"\ud800","action":{"kind":"resign"}}"#,
        &deep,
    ];
    for frame in texts
        .map(Message::text)
        .into_iter()
        .chain([Message::binary(&br#"{"type":"ping"}"#[..])])
    {
        black.send_frame(frame.clone()).await;
        let error = black.next().await;
        assert_eq!(
            (&error["code"], error.get("id")),
            (&json!("bad_request"), Some(&json!(null))),
            "{frame}"
        );
    }
    black.send_frame(long_id.into()).await;
    assert_eq!(black.next().await["code"], "bad_request");
    assert_undisturbed([black, white]).await;
}

#[tokio::test]
async fn a_request_of_the_wrong_shape_is_refused_under_its_id() {
    let server = Server::start().await;
    let [mut black, white] = seated(&server, json!({})).await;
    let requests = [
        json!({}),
        json!({"type": "dance"}),
        json!({"type": "act"}),
        json!({"type": "act", "action": bare("resign"), "seen": "now"}),
        json!({"type": "act", "action": bare("resign"), "seen": -1}),
        json!({"type": "join", "name": "Bo"}),
        json!({"type": "join", "room": 7, "name": "Bo"}),
        json!({"type": "join", "room": black.room, "watch": "yes"}),
        json!({"type": "create", "name": "Aki"}),
        json!({"type": "create", "game": bare("nim")}),
        json!({"type": "ask", "question": bare("meaning")}),
    ];
    for request in requests {
        assert_eq!(
            black.request(request.clone()).await["code"],
            "bad_request",
            "{request}"
        );
    }
    let actions = [
        json!(null),
        json!("resign"),
        json!(["resign"]),
        json!({}),
        bare("dance"),
        bare("call"),
        bare("play"),
        move_at("I4", 1),
        move_at("碁", 1),
        json!({"kind": "play", "at": "D4"}),
        json!({"kind": "play", "at": "D4", "number": "1"}),
        json!({"kind": "play", "at": "D4", "number": -1}),
        json!({"kind": "play", "at": "D4", "number": 1.5}),
        json!({"kind": "play", "at": "D4", "number": 1e300}),
        json!({"kind": "chat", "text": 7}),
        chat(""),
        chat(" \n "),
        chat(&"long ".repeat(600)),
    ];
    for action in actions {
        black.refused("bad_request", action).await;
    }
    assert_undisturbed([black, white]).await;
}

#[tokio::test]
async fn an_empty_or_huge_name_is_refused_and_takes_no_seat() {
    let server = Server::start().await;
    let (creator, mut socket) = (
        Socket::create(&server, bare("go")).await,
        Socket::hello(&server).await,
    );
    for name in [
        json!(""),
        json!(" \t"),
        json!("\u{200b}"),
        json!("n".repeat(1000)),
        json!(7),
        json!(null),
    ] {
        let join = json!({"type": "join", "room": creator.room, "name": name});
        for request in [
            join,
            json!({"type": "create", "name": name, "game": bare("nim")}),
        ] {
            assert_eq!(
                socket.request(request.clone()).await["code"],
                "bad_request",
                "{request}"
            );
        }
    }
    assert_eq!(creator.guest(&server, "Bo").await.you["role"], "player");
}

#[tokio::test]
async fn a_bad_setting_is_refused_by_name() {
    let server = Server::start().await;
    let mut socket = Socket::hello(&server).await;
    let settings = [
        ("go", "komy", json!([5.5])),
        ("go", "size", json!([0, 1, 26, 300, -9, "9", 9.5])),
        ("go", "rules", json!(["ing", 1])),
        ("go", "komi", json!([0.3, 1e300, "six"])),
        ("go", "color", json!(["red"])),
        ("go", "handicap", json!([-1, 1000])),
        ("go", "clock", json!(["soon"])),
        ("bingo", "card", json!([1])),
        ("bingo", "variant", json!(["76"])),
        ("bingo", "cards", json!([0, 7, 300])),
        (
            "bingo",
            "prizes",
            json!([[], "line", [{"pattern": "frown"}], [{"patern": "x"}], vec![json!({
                "pattern": "x",
            }); 100]]),
        ),
        ("bingo", "interval_ms", json!([0, 99, -1, u64::MAX])),
        ("bingo", "tie_ms", json!([-1, u64::MAX])),
        ("nim", "heap", json!([[3]])),
        ("nim", "heaps", json!([[], [0], [3, 300], vec![1; 100], 3])),
        ("nim", "max_take", json!([0, -1])),
        ("nim", "level", json!(["hard"])),
    ];
    for (kind, name, values) in settings {
        for value in values.as_array().unwrap() {
            let error = socket
                .request(
                    json!({"type": "create", "name": "Aki", "game": {"kind": kind, name: value}}),
                )
                .await;
            assert_eq!(error["code"], "bad_settings", "{name}: {value}");
            assert!(
                error["message"]
                    .as_str()
                    .unwrap()
                    .to_lowercase()
                    .contains(name),
                "{name}: {value} got {error}"
            );
        }
    }
    let nested = [
        (
            "clock.periods",
            json!({"kind": "go", "clock": {"kind": "absolute", "main_ms": 1000, "periods": 3}}),
        ),
        (
            "start.moves[0].a",
            json!({
                "kind": "go",
                "start": {"board": ["..", ".."], "moves": [{"color": "black", "a": "A1"}]},
            }),
        ),
        (
            "prizes[1].lable",
            json!({
                "kind": "bingo", "prizes": [{"pattern": "x"}, {"pattern": "line", "lable": "Tea"}],
            }),
        ),
        (
            "prizes[0].shape.turn",
            json!({
                "kind": "bingo",
                "prizes": [{"pattern": "custom", "shape": {"cells": 7, "turn": true}}],
            }),
        ),
    ];
    for (path, game) in nested {
        let error = socket
            .request(json!({"type": "create", "name": "Aki", "game": game}))
            .await;
        assert!(
            error["code"] == "bad_settings" && error["message"].as_str().unwrap().starts_with(path),
            "{error}"
        );
    }
    assert_eq!(
        socket
            .request(json!({"type": "create", "name": "Aki", "game": bare("chess")}))
            .await["code"],
        "bad_settings"
    );
    socket.refused("not_in_room", chat("anyone?")).await;
}

#[tokio::test]
async fn an_oversized_frame_closes_only_its_own_socket() {
    let server = Server::start().await;
    let [mut black, white] = seated(&server, json!({})).await;
    black
        .send(json!({"type": "act", "id": "c", "action": chat(&"x".repeat(4 << 20))}))
        .await;
    black.until_closed().await;
    assert_undisturbed([black.resumed(&server).await, white]).await;
}

#[tokio::test]
async fn the_library_gives_up_an_oversized_request_and_plays_on() {
    let server = Server::start().await;
    let mut client = server.client().await;
    client
        .create("Aki", nim::Settings::default())
        .await
        .unwrap();
    assert_eq!(
        soon(client.act(room::Action::Chat {
            text: "x".repeat(4 << 20)
        }))
        .await,
        Err(Error::TooLarge)
    );
    soon(client.act(nim::Action::Take {
        heap: 0,
        count: 1,
        number: 1,
    }))
    .await
    .unwrap();
}

#[tokio::test]
async fn a_mistyped_setting_is_answered_with_the_real_names() {
    let server = Server::start().await;
    let mut socket = Socket::hello(&server).await;
    for (game, wanted) in [
        (json!({"kind": "bingo", "varient": "90"}), "`variant`"),
        (
            json!({"kind": "bingo", "variant": "91"}),
            "variant: unknown value `91`",
        ),
    ] {
        let create = json!({"type": "create", "name": "Aki", "game": game});
        let answer = socket.request(create).await;
        assert!(
            answer["message"].as_str().unwrap().contains(wanted),
            "{answer}"
        );
    }
}
