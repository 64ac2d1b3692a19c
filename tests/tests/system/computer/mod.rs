//! The server's Go programs: the computer as an opponent, and KataGo's evaluation.

mod evaluation;
mod failures;
mod levels;
mod playing;

use parlor_tests::{FakeEngine, Server, Socket};
use serde_json::{Value, json};

use crate::go::move_at;
use crate::{length, merged};

async fn server_with(moves: &str, flags: &[&str]) -> (Server, FakeEngine) {
    let engine = FakeEngine::new(moves);
    let server = Server::start_with(&[&[engine.flag().as_str()], flags].concat()).await;
    (server, engine)
}

/// Black against the computer on 5x5, unless these settings say otherwise.
fn settings(more: Value) -> Value {
    merged(
        json!({"kind": "go", "size": 5, "color": "black", "computer": {}}),
        more,
    )
}

async fn against_computer(server: &Server, more: Value) -> Socket {
    Socket::create(server, settings(more)).await
}

async fn play(socket: &mut Socket, at: &str) {
    socket
        .act(move_at(at, length(&socket.view["moves"]) + 1))
        .await;
}

/// Waits until the computer has nothing to do, and gives the last move.
async fn reply(socket: &mut Socket) -> String {
    socket
        .until(|it| it.view["to_play"] == it.you["color"] || it.view["phase"] != "playing")
        .await;
    socket.catch_up().await;
    let last = socket.view["moves"].as_array().unwrap().last();
    last.and_then(|last| last["at"].as_str())
        .unwrap_or("pass")
        .to_owned()
}

async fn exchange(socket: &mut Socket, at: &str) -> String {
    play(socket, at).await;
    reply(socket).await
}
