//! Bingo in the terminal. Where a certain card must win, the round is played with a cage.

mod flags;
mod lines;
mod screen;

use parlor_tests::{Server, Socket};
use serde_json::json;

async fn socket_in(server: &Server, room: &str) -> Socket {
    Socket::hello(server)
        .await
        .entering(json!({"type": "join", "room": room, "name": "Cy"}))
        .await
}
