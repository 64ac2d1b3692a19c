//! Corrupted records in the store.

use parlor_tests::{Server, Socket};
use serde_json::json;

use crate::go::{play, seated};
use crate::{bare, chat};

/// Each statement corrupts the room named `?1`.
const DAMAGE: [&str; 8] = [
    "UPDATE log SET batch = 'garbage' WHERE room = ?1 AND position = 1",
    "UPDATE log SET batch = substr(batch, 1, 30) WHERE room = ?1 AND position = 3",
    "UPDATE log SET batch = x'fffe00' WHERE room = ?1 AND position = 3",
    "UPDATE log SET batch = replace(batch, 'played', 'danced') WHERE room = ?1 AND position = 3",
    "DELETE FROM log WHERE room = ?1 AND position = 3",
    "DELETE FROM log WHERE id = (SELECT last FROM rooms WHERE code = ?1)",
    "DELETE FROM log WHERE room = ?1",
    "UPDATE rooms SET kind = 'chess' WHERE code = ?1",
];

#[tokio::test]
async fn a_damaged_record_costs_only_its_room() {
    let mut server = Server::start().await;
    let mut games = Vec::new();
    for _ in 0..=DAMAGE.len() {
        let mut seats = seated(&server, json!({})).await;
        play(&mut seats, "C3 B2 D4").await;
        games.push(seats);
    }
    let [black, white] = games.pop().unwrap();
    server.kill().await;
    for ([black, _], damage) in games.iter().zip(DAMAGE) {
        assert!(
            server
                .database()
                .execute(damage, [black.room.as_str()])
                .unwrap()
                > 0
        );
    }
    server.revive().await;

    for ([black, _], damage) in games.iter().zip(DAMAGE) {
        let mut back = black.twin(&server).await;
        let answer = back
            .request(json!({"type": "join", "room": black.room, "name": "Aki"}))
            .await;
        assert_eq!(answer["code"], "no_such_room", "{damage}");
        assert!(
            answer["message"].as_str().unwrap().contains("damaged"),
            "{answer}"
        );
        back.entering(json!({"type": "create", "name": "Aki", "game": bare("nim")}))
            .await;
    }
    let mut seats = [black.resumed(&server).await, white.resumed(&server).await];
    assert_eq!(seats[0].view, black.view);
    play(&mut seats, "A1").await;
    assert_eq!(server.status_of("/healthz").await, 200);
}

#[tokio::test]
async fn a_damaged_checkpoint_costs_nothing() {
    let mut server = Server::start_with(&["--no-rate-limits"]).await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    // Enough log for a checkpoint.
    for _ in 0..5 {
        host.act(json!({"kind": "add_paper", "count": 3000})).await;
    }
    host.act(chat("Welcome")).await;
    server.kill().await;
    assert_eq!(
        server
            .database()
            .execute("UPDATE checkpoints SET state = substr(state, 1, 1000)", []),
        Ok(1)
    );
    server.revive().await;
    let mut back = host.resumed(&server).await;
    assert_eq!((back.seq, &back.view), (host.seq, &host.view));
    back.act(chat("Again")).await;
}
