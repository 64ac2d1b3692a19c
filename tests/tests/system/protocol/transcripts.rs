//! The wire, word for word. In `tests/transcripts`, `aki > …` is a frame that the socket `aki`
//! sends, and `aki bo < …` the next that each of those gets, presence aside. Programs rely on every
//! line there: add files, and change none.

use std::collections::HashMap;

use parlor_protocol::{Event, Message, Request};
use parlor_tests::{FakeEngine, FakeKataGo, Server, Socket, assert_covers};
use serde_json::{Value, from_value, json};
use tokio_tungstenite::tungstenite::Message as Frame;

use super::schema::kinds;

const BINGO: &str = include_str!("../../../transcripts/bingo.txt");
const GO: &str = include_str!("../../../transcripts/go.txt");
const GO_COMPUTER: &str = include_str!("../../../transcripts/go-computer.txt");
const NIM: &str = include_str!("../../../transcripts/nim.txt");
const NIM_TWO: &str = include_str!("../../../transcripts/nim-two.txt");
const GROUP: &str = include_str!("../../../transcripts/group.txt");
const GO_SEATS: &str = include_str!("../../../transcripts/go-seats.txt");
const GO_COUNT: &str = include_str!("../../../transcripts/go-count.txt");
const GO_STUDY: &str = include_str!("../../../transcripts/go-study.txt");
const BINGO_LOST_CARDS: &str = include_str!("../../../transcripts/bingo-lost-cards.txt");
const BINGO_EVENT: &str = include_str!("../../../transcripts/bingo-event.txt");
const BINGO_KINDS: &str = include_str!("../../../transcripts/bingo-kinds.txt");

async fn replay(transcript: &str) {
    replay_on(Server::start().await, transcript).await;
}

async fn replay_on(server: Server, transcript: &str) {
    let mut sockets = HashMap::new();
    let mut is_deleting = false;
    for (line, number) in transcript
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
    {
        let (names, text) = line.split_at(line.find('{').unwrap());
        let written: Value = serde_json::from_str(text).unwrap();
        if let Some(name) = names.strip_suffix(" > ") {
            is_deleting = written["action"]["kind"] == "delete_room";
            assert_covers(
                &json!(from_value::<Request>(written.clone()).unwrap()),
                &written,
                line,
            );
            if !sockets.contains_key(name) {
                sockets.insert(name, Socket::open(&server).await);
            }
            sockets
                .get_mut(name)
                .unwrap()
                .send_frame(Frame::text(text))
                .await;
        } else {
            for name in names.strip_suffix(" < ").unwrap().split(' ') {
                let heard = sockets.get_mut(name).unwrap().next().await;
                assert_covers(&heard, &written, &format!("line {number}, for {name}: "));
                assert_library_reads(&heard);
                if heard["code"] == "removed" || is_deleting {
                    sockets.remove(name).unwrap().until_closed().await;
                }
            }
        }
    }
    for (name, mut socket) in sockets {
        socket.send(json!({"type": "ping"})).await;
        assert_eq!(
            socket.next().await["type"],
            "pong",
            "{name} was sent more than the transcript has"
        );
    }
}

/// The Rust types lose nothing of a message, and would read the same if a later server added a
/// field anywhere.
fn assert_library_reads(heard: &Value) {
    let read: Message = from_value(heard.clone()).unwrap();
    assert!(
        !matches!(
            read,
            Message::Event {
                event: Event::Unknown(_),
                ..
            }
        ),
        "{heard}"
    );
    assert_eq!(&json!(read), heard);
    let mut later = heard.clone();
    add_fields(&mut later);
    assert_covers(
        &json!(from_value::<Message>(later).unwrap()),
        heard,
        "with more fields: ",
    );
}

fn add_fields(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            // A proof is hashed whole, so adding a field would make it another format.
            fields
                .iter_mut()
                .filter(|(name, _)| *name != "proof")
                .for_each(|(_, value)| add_fields(value));
            fields.insert("added_later".into(), json!(1));
        }
        Value::Array(items) => items.iter_mut().for_each(add_fields),
        _ => {}
    }
}

#[tokio::test]
async fn bingo_is_as_written() {
    replay(BINGO).await;
    replay(BINGO_LOST_CARDS).await;
    replay(BINGO_EVENT).await;
    replay(BINGO_KINDS).await;
}

#[tokio::test]
async fn go_is_as_written() {
    replay(GO).await;
    replay(GO_SEATS).await;
    replay(GO_COUNT).await;
    replay(GO_STUDY).await;
}

#[tokio::test]
async fn the_computer_and_katago_are_as_written() {
    let engine = FakeEngine::new("A1 B2");
    let katago = FakeKataGo::new("1.5 -2 3");
    let server = Server::start_with(&[&engine.flag(), &katago.flag()]).await;
    replay_on(server, GO_COMPUTER).await;
}

#[tokio::test]
async fn nim_is_as_written() {
    replay(NIM).await;
    replay(NIM_TWO).await;
}

#[tokio::test]
async fn a_group_is_as_written() {
    replay(GROUP).await;
}

#[test]
fn every_action_event_and_question_is_in_a_transcript() {
    for union in ["Action", "Event", "Question"] {
        for (game, kind) in kinds(union) {
            let is_its_own = |name: &str| game.as_ref().is_none_or(|game| game == name);
            let wanted = format!(r#""{}":{{"kind":"{kind}""#, union.to_lowercase());
            let transcripts = [
                ("bingo", BINGO),
                ("bingo", BINGO_LOST_CARDS),
                ("bingo", BINGO_EVENT),
                ("bingo", BINGO_KINDS),
                ("go", GO),
                ("go", GO_COMPUTER),
                ("go", GO_SEATS),
                ("go", GO_COUNT),
                ("go", GO_STUDY),
                ("nim", NIM),
                ("nim", NIM_TWO),
                ("group", GROUP),
            ];
            assert!(
                transcripts
                    .iter()
                    .any(|(name, text)| is_its_own(name) && text.contains(&wanted)),
                "{game:?} {wanted}"
            );
        }
    }
}
