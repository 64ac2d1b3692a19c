//! Go, and helpers for any test that needs a game of it.

mod away;
mod basics;
mod clocks;
mod counting;
mod downloads;
pub mod endings;
mod opened_records;
mod push;
mod seats;
mod setup;
mod study;
mod uploads;

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::{length, merged};

/// Black and White at a board, 5x5 unless the settings say otherwise.
pub async fn seated(server: &Server, settings: Value) -> [Socket; 2] {
    let game = merged(json!({"kind": "go", "size": 5, "color": "black"}), settings);
    let mut black = Socket::create(server, game).await;
    let white = black.guest(server, "Bo").await;
    black.until(|black| black.seq == white.seq).await;
    [black, white]
}

/// A new player, in a room that is made from a record.
pub async fn open_record(server: &Server, sgf: &str) -> Socket {
    Socket::create(server, json!({"kind": "go", "record": sgf})).await
}

pub fn move_at(at: &str, number: usize) -> Value {
    match at {
        "pass" => json!({"kind": "pass", "number": number}),
        _ => json!({"kind": "play", "at": at, "number": number}),
    }
}

/// Plays moves in turn, and gives the `seq` that both then have.
pub async fn play(seats: &mut [Socket; 2], moves: &str) -> u64 {
    let mut seq = seats[0].seq.max(seats[1].seq);
    catch_up(seats, seq).await;
    for at in moves.split(' ') {
        let mover = &mut seats[usize::from(seats[0].view["to_play"] == "white")];
        seq = mover
            .act(move_at(at, length(&mover.view["moves"]) + 1))
            .await;
        catch_up(seats, seq).await;
    }
    seq
}

async fn catch_up(seats: &mut [Socket; 2], seq: u64) {
    for seat in seats {
        seat.until(|seat| seat.seq >= seq).await;
    }
}

/// Takes a player out of their room, and returns once the room knows. Their token stays usable.
pub async fn leave(server: &Server, socket: &mut Socket) {
    let room = socket.room.clone();
    let elsewhere = json!({"type": "create", "name": "Aki", "game": {"kind": "nim"}});
    assert_eq!(socket.request(elsewhere).await["type"], "joined");
    // The socket has left the room by the time that it reads another message.
    socket.catch_up().await;
    socket.room = room;
    socket.watcher(server).await;
}
