//! Literal JSON, and room for what a newer server may add.

use parlor_protocol::{Answer, ErrorCode, Event, Glance, Message, Request, Settings, player};
use serde_json::{Value, from_value, json, to_value};

#[test]
fn requests_are_written_as_they_are_read() {
    let requests = [
        json!({"type": "hello", "protocol": 1}),
        json!({"type": "join", "id": "b", "room": "KXQ7PM", "name": "Bo"}),
        json!({"type": "join", "id": "b", "room": "KXQ7PM", "watch": true}),
        json!({
            "type": "act", "id": "c", "seen": 6,
            "action": {"kind": "play", "at": "D4", "number": 1},
        }),
        json!({
            "type": "act", "id": "c",
            "action": {"kind": "mark", "card": 17, "ball": 20, "marked": true},
        }),
        json!({
            "type": "act", "id": "c",
            "action": {"kind": "take", "heap": 0, "count": 2, "number": 1},
        }),
        json!({"type": "ping"}),
    ];
    for request in requests {
        assert_eq!(
            to_value(from_value::<Request>(request.clone()).unwrap()).unwrap(),
            request
        );
    }
}

#[test]
fn a_mistyped_setting_is_refused_by_name() {
    for kind in ["bingo", "go", "nim", "group"] {
        let error = from_value::<Settings>(json!({"kind": kind, "komy": 5})).unwrap_err();
        assert!(error.to_string().contains("komy"), "{error}");
    }
}

#[test]
fn what_a_newer_server_adds_is_still_read() {
    let read = |message: Value| from_value::<Message>(message).unwrap();
    assert_eq!(
        read(json!({"type": "fanfare", "loud": true})),
        Message::Unknown
    );
    assert_eq!(
        read(json!({"type": "pong", "now": 5, "load": 1})),
        Message::Pong { now: 5 }
    );
    let event = read(json!({"type": "event", "seq": 3, "event": {"kind": "confetti"}}));
    assert!(matches!(
        event,
        Message::Event {
            seq: 3,
            event: Event::Unknown(_)
        }
    ));
    let chess =
        json!({"room": "KXQ7PM", "my_turn": true, "updated_at": 5, "game": {"kind": "chess"}});
    let list = read(
        json!({"type": "answer", "id": "a", "answer": {"kind": "my_games", "games": [chess]}}),
    );
    let Message::Answer {
        answer: Answer::Player(player::Answer::MyGames { games }),
        ..
    } = list
    else {
        panic!()
    };
    assert!(matches!(games[0].game, Glance::Unknown(_)));
    let error = read(json!({"type": "error", "id": null, "code": "too_loud", "message": "Hush."}));
    assert!(
        matches!(error, Message::Error { id: None, refusal } if refusal.code == ErrorCode::Unknown)
    );
}

#[test]
fn a_pattern_from_a_newer_server_is_read_as_custom_in_a_view_and_refused_in_settings() {
    let joined = include_str!("../../../tests/transcripts/bingo.txt")
        .lines()
        .find(|line| line.contains("joined"));
    let text = joined
        .unwrap()
        .replace("blackout", "spiral")
        .replace("$string", &"0".repeat(64));
    let Message::Joined(joined) = serde_json::from_str(&text[text.find('{').unwrap()..]).unwrap()
    else {
        panic!()
    };
    assert_eq!(
        json!(joined.view)["prizes"],
        json!([{"pattern": "custom", "label": "Cake"}])
    );
    assert!(
        from_value::<Settings>(json!({"kind": "bingo", "prizes": [{"pattern": "spiral"}]}))
            .is_err()
    );
}
