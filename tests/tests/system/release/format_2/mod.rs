//! Rooms with every kind of record that is new in format 2.

pub mod bingo;
pub mod go;
pub mod group;
pub mod long_game;
pub mod nim;

use parlor_tests::Socket;
use serde_json::Value;

async fn act_all(socket: &mut Socket, actions: Value) {
    for action in actions.as_array().unwrap() {
        socket.act(action.clone()).await;
    }
}
