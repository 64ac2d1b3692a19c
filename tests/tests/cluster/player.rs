//! Helpers for a player who reconnects and resends as the protocol asks.

use parlor_tests::{Server, Socket, poll, soon};
use serde_json::{Value, json};

pub fn stone(at: &str, number: usize) -> Value {
    json!({"kind": "play", "at": at, "number": number})
}

/// The points played in a game of Go.
pub fn moves(socket: &Socket) -> Vec<&str> {
    socket.view["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|played| played["at"].as_str().unwrap())
        .collect()
}

/// Black and White at a 5x5 board. Black's node owns the room.
pub async fn seated(black: &Server, white: &Server, clock: Value) -> [Socket; 2] {
    let mut black = Socket::create(
        black,
        json!({"kind": "go", "size": 5, "color": "black", "clock": clock}),
    )
    .await;
    let white = black.guest(white, "Bo").await;
    black.until(|black| black.seq == white.seq).await;
    [black, white]
}

/// Black's node owns the room, and White has seen that it is their turn.
pub async fn after_first_move(black: &Server, white: &Server) -> [Socket; 2] {
    let mut seats = seated(black, white, Value::Null).await;
    let seq = seats[0].act(stone("C3", 1)).await;
    seats[1].until(|white| white.seq == seq).await;
    seats
}

/// The answer to a request that has an id, or nothing if the socket closes first.
pub async fn attempt(socket: &mut Socket, request: &Value) -> Option<Value> {
    socket.send(request.clone()).await;
    answer(socket, request).await
}

pub async fn answer(socket: &mut Socket, request: &Value) -> Option<Value> {
    loop {
        let message = soon(socket.read()).await?;
        if message["id"] == request["id"] {
            return Some(message);
        }
    }
}

pub fn join(socket: &Socket) -> Value {
    json!({"type": "join", "id": "back", "room": socket.room, "name": socket.you["name"]})
}

/// A new socket of this player in the same room, as soon as the node can give one.
pub async fn reconnect(old: &Socket, node: &Server) -> Socket {
    let mut back = None;
    poll(async || {
        let socket = back.insert(old.twin(node).await);
        is_answered(attempt(socket, &join(old)).await, "joined")
    })
    .await;
    back.unwrap()
}

/// Sends an action under one id until it has its `ok`, coming back through the node whenever the
/// socket closes.
pub async fn act_until_ok(socket: &mut Socket, node: &Server, action: Value) {
    let request =
        json!({"type": "act", "id": format!("{:x}", rand::random::<u64>()), "action": action});
    poll(async || {
        loop {
            match attempt(socket, &request).await {
                None => *socket = reconnect(socket, node).await,
                answer => return is_answered(answer, "ok"),
            }
        }
    })
    .await;
}

/// Reads up to an event, coming back through the node whenever the socket closes.
pub async fn follow(socket: &mut Socket, node: &Server, seq: u64) {
    soon(async {
        while socket.seq < seq {
            if socket.read().await.is_none() {
                *socket = reconnect(socket, node).await;
            }
        }
    })
    .await;
}

fn is_answered(answer: Option<Value>, wanted: &str) -> bool {
    let answer = answer.filter(|answer| answer["code"] != "unavailable");
    answer
        .inspect(|answer| assert_eq!(answer["type"], wanted, "{answer}"))
        .is_some()
}
