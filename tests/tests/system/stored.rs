//! Data that an earlier version wrote. `stored_making.rs` made the fixture, and says what is in it.

use std::fs;
use std::path::{Path, PathBuf};

use parlor_tests::{Database, Server, Socket};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::operating_commands::{command, restore};
use crate::{bare, length};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)
}

pub async fn greeted(server: &Server, token: &Value) -> Socket {
    let mut socket = Socket::open(server).await;
    socket.send(json!({"type": "hello", "protocol": 1, "token": token})).await;
    assert_eq!(socket.next().await["type"], "welcome");
    socket
}

/// A later version may add fields at any depth, and change nothing else.
#[track_caller]
fn assert_covers(actual: &Value, expected: &Value, path: &str) {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            for (name, value) in expected {
                let found = actual.get(name).unwrap_or_else(|| panic!("{path}.{name} is missing"));
                assert_covers(found, value, &format!("{path}.{name}"));
            }
        }
        (Value::Array(actual), Value::Array(expected)) if actual.len() == expected.len() => {
            for (index, (found, value)) in actual.iter().zip(expected).enumerate() {
                assert_covers(found, value, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(actual, expected, "{path}"),
    }
}

#[tokio::test]
async fn data_of_format_1_opens_whole_and_play_goes_on() {
    let mut server = Server::start_with(&["--keep", "99y", "--keep-unused", "99y", "--keep-results", "99y"]).await;
    restore(&mut server, &fixture("format-1.db")).await;
    let expected: Value = serde_json::from_slice(&fs::read(fixture("format-1.json")).unwrap()).unwrap();
    let rooms = expected["rooms"].as_array().unwrap();
    assert_eq!(command(&server.data(), &["rooms"]).await.unwrap().lines().count(), 1 + rooms.len());

    for room in rooms {
        let title = room["title"].as_str().unwrap();
        let resume = json!({"type": "join", "room": room["code"], "resume": true});
        let mut members = Vec::new();
        for member in room["members"].as_array().unwrap() {
            let mut socket = greeted(&server, &member["token"]).await;
            assert_covers(&socket.ask(bare("my_games")).await, &member["games"], title);
            assert_covers(&socket.ask(bare("my_record")).await, &member["record"], title);
            members.push(socket);
        }
        for (socket, member) in members.iter_mut().zip(room["members"].as_array().unwrap()) {
            assert_eq!(socket.request(resume.clone()).await["type"], "joined", "{title}");
            assert_covers(&socket.view, &room["view"], title);
            assert_covers(&socket.you, &member["you"], title);
            assert!(socket.seq >= room["seq"].as_u64().unwrap(), "{title}");
        }
        for exchange in room["exchanges"].as_array().unwrap() {
            let mut socket = greeted(&server, &exchange["token"]).await;
            if exchange["is_inside"] == true {
                socket = socket.entering(resume.clone()).await;
            }
            assert_covers(&socket.request(exchange["request"].clone()).await, &exchange["answer"], title);
        }
        let mover = &mut members[room["next"]["by"].as_u64().unwrap() as usize];
        let seq = mover.seq;
        mover.catch_up().await;
        assert_eq!(mover.seq, seq, "a request sent again changed {title}");
        // The ids that a socket counts out were used when the fixture was made, and are still remembered.
        let answer = mover.request(json!({"type": "act", "id": "going-on", "action": room["next"]["action"]})).await;
        assert!(answer["type"] == "ok" && mover.seq > seq, "{title}: {answer}");
        assert_covers(&mover.view, &room["next"]["view"], title);
    }
    assert!(length(&expected["rooms"]) >= 13 && !server.log().contains("ERROR"));
}

#[tokio::test]
async fn a_newer_format_is_refused_with_its_bytes_untouched() {
    let (mut server, folder) = (Server::start().await, TempDir::new().unwrap());
    let host = Socket::create(&server, bare("bingo")).await;
    server.kill().await;
    Database::open(&server.data()).set_format(1000);
    let (before, backup) = (Database::bytes(&server.data()), folder.path().join("backup.db"));
    for words in [&[][..], &["rooms"], &["delete", host.room.as_str().unwrap()], &["backup", backup.to_str().unwrap()]]
    {
        let said = command(&server.data(), words).await.unwrap_err();
        assert!(said.contains("newer Parlor") && said.contains("1000"), "{said}");
        assert!(Database::bytes(&server.data()) == before, "{words:?} changed the data");
    }
}
