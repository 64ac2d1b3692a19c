//! Checks a server against the data that a released version stored.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::{Server, Socket, assert_covers};

/// Turns expiry off, since the fixtures get older every day.
pub const KEEP_ALL: [&str; 6] = [
    "--keep",
    "99y",
    "--keep-unused",
    "99y",
    "--keep-results",
    "99y",
];

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("fixtures")
        .join(name)
}

pub async fn greeted(server: &Server, token: &Value) -> Socket {
    let mut socket = Socket::open(server).await;
    socket
        .send(json!({"type": "hello", "protocol": 1, "token": token}))
        .await;
    assert_eq!(socket.next().await["type"], "welcome");
    socket
}

/// What each room must show, as noted when it was stored.
pub fn rooms(expected: &str) -> Vec<Value> {
    let expected: Value = serde_json::from_slice(&fs::read(fixture(expected)).unwrap()).unwrap();
    let rooms = expected["rooms"].as_array().unwrap();
    assert!(rooms.len() >= 19);
    rooms.clone()
}

/// Every room of a fixture is as its notes say, and takes another action.
pub async fn assert_plays_on(server: &Server, expected: &str) {
    assert_rooms_play_on(server, &rooms(expected)).await;
}

/// Every room has its view, cards, lists and records, remembers its ids, and takes another action.
pub async fn assert_rooms_play_on(server: &Server, rooms: &[Value]) {
    // All lists come first, since a player may be in several rooms.
    for room in rooms {
        let title = room["title"].as_str().unwrap();
        for member in room["members"].as_array().unwrap() {
            let mut socket = greeted(server, &member["token"]).await;
            let games = socket.ask(json!({"kind": "my_games"})).await;
            assert_covers(&games, &member["games"], title);
            let record = socket.ask(json!({"kind": "my_record"})).await;
            assert_covers(&record, &member["record"], title);
        }
    }
    for room in rooms {
        let title = room["title"].as_str().unwrap();
        let resume = json!({"type": "join", "room": room["code"], "resume": true});
        let mut members = Vec::new();
        for member in room["members"].as_array().unwrap() {
            members.push(greeted(server, &member["token"]).await);
        }
        for (socket, member) in members.iter_mut().zip(room["members"].as_array().unwrap()) {
            assert_eq!(
                socket.request(resume.clone()).await["type"],
                "joined",
                "{title}"
            );
            assert_covers(&socket.view, &room["view"], title);
            assert_covers(&socket.you, &member["you"], title);
            assert!(socket.seq >= room["seq"].as_u64().unwrap(), "{title}");
        }
        for exchange in room["exchanges"].as_array().unwrap() {
            let mut socket = greeted(server, &exchange["token"]).await;
            if exchange["is_inside"] == true {
                socket = socket.entering(resume.clone()).await;
            }
            assert_covers(
                &socket.request(exchange["request"].clone()).await,
                &exchange["answer"],
                title,
            );
        }
        let mover = &mut members[room["next"]["by"].as_u64().unwrap() as usize];
        let seq = mover.seq;
        mover.catch_up().await;
        assert_eq!(mover.seq, seq, "a request sent again changed {title}");
        // A socket's default ids were used when the fixture was made, and the room still remembers
        // them.
        let answer = mover
            .request(json!({"type": "act", "id": "going-on", "action": room["next"]["action"]}))
            .await;
        assert!(
            answer["type"] == "ok" && mover.seq > seq,
            "{title}: {answer}"
        );
        assert_covers(&mover.view, &room["next"]["view"], title);
    }
    assert!(!server.log().contains("ERROR"));
}
