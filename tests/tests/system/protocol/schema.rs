//! The JSON Schema that the server serves. In every other test, `Socket` validates its traffic
//! against it too.

use parlor_tests::{Schema, Server, Socket};
use serde_json::{Value, json};

async fn served(server: &Server) -> Value {
    let (status, head, body) = server.http("GET /schema.json", b"").await;
    assert!(
        status == 200 && head.contains("application/schema+json"),
        "{head}"
    );
    serde_json::from_str(&body).unwrap()
}

#[tokio::test]
async fn the_served_schema_is_the_one_that_all_traffic_is_held_to() {
    assert_eq!(
        served(&Server::start().await).await,
        parlor_protocol::json_schema()
    );
}

#[tokio::test]
async fn a_real_message_fits_and_a_spoiled_one_does_not() {
    let server = Server::start().await;
    let schema = Schema::compile(served(&server).await);
    let socket = Socket::create(&server, json!({"kind": "go", "size": 9})).await;
    let joined: Value = serde_json::from_str(&socket.frames[1]).unwrap();
    assert_eq!(schema.check_message(&joined), Ok(()));
    for (place, wrong) in [
        ("/type", json!("welcome")),
        ("/seq", json!(-1)),
        ("/view/kind", json!("nim")),
        ("/view/phase", json!("calling")),
        ("/view/board/0", json!(7)),
        ("/view/captures", json!({"black": 0})),
        ("/view/chat", json!(null)),
        ("/you/role", json!("king")),
    ] {
        let mut spoiled = joined.clone();
        *spoiled.pointer_mut(place).unwrap() = wrong;
        assert!(schema.check_message(&spoiled).is_err(), "{place}");
    }
    // Generated code may count on a field that is always sent, even if it can be null.
    let mut spoiled = joined;
    spoiled["view"]
        .as_object_mut()
        .unwrap()
        .remove("result")
        .unwrap();
    assert!(schema.check_message(&spoiled).is_err());
}

#[tokio::test]
async fn the_schema_and_the_server_refuse_the_same_shapes() {
    let server = Server::start().await;
    let schema = Schema::compile(served(&server).await);
    let mut socket = Socket::create(&server, json!({"kind": "nim"})).await;
    for request in [
        json!({"type": "dance", "id": "a"}),
        json!({"type": "join", "id": "b"}),
        json!({"type": "create", "id": "c", "name": "Bo", "game": {"kind": "chess"}}),
        json!({"type": "create", "id": "d", "name": "Bo", "game": {"kind": "go", "sise": 9}}),
        json!({
            "type": "act", "id": "e",
            "action": {"kind": "take", "heap": 0, "count": "1", "number": 1},
        }),
        json!({"type": "ask", "id": "f", "question": {"kind": "why"}}),
    ] {
        assert!(schema.check_request(&request).is_err(), "{request}");
        let answer = socket.request(request).await;
        assert!(
            answer["code"] == "bad_request" || answer["code"] == "bad_settings",
            "{answer}"
        );
    }
}

#[test]
fn no_two_types_share_a_name() {
    // The generator numbers the second type of a name, and any edit could change which one that is.
    let schema = parlor_protocol::json_schema();
    let names = schema["$defs"].as_object().unwrap().keys();
    let numbered: Vec<_> = names
        .filter(|name| name.ends_with(|last: char| last.is_ascii_digit()))
        .collect();
    assert!(numbered.is_empty(), "{numbered:?}");
}

/// The kinds in one of the schema's unions, each with the game that it belongs to or, with `None`,
/// all of them.
pub fn kinds(union: &str) -> Vec<(Option<String>, String)> {
    let schema = parlor_protocol::json_schema();
    let mut kinds = Vec::new();
    for part in schema["$defs"][union]["anyOf"].as_array().unwrap() {
        let name = part["$ref"]
            .as_str()
            .unwrap()
            .strip_prefix("#/$defs/")
            .unwrap();
        // The name's first word, as in `GoStudyQuestion`.
        let owner = &name[..=name[1..].find(char::is_uppercase).unwrap()];
        let game = (!["Room", "Player"].contains(&owner)).then(|| owner.to_lowercase());
        for shape in schema["$defs"][name]["oneOf"].as_array().unwrap() {
            kinds.push((
                game.clone(),
                shape["properties"]["kind"]["const"]
                    .as_str()
                    .unwrap()
                    .to_owned(),
            ));
        }
    }
    assert!(!kinds.is_empty(), "the schema has no {union}");
    kinds
}
