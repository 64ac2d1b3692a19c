//! Go engines as players: GNU Go, and a scripted fake.

mod counting;
mod failures;
mod fake;
mod gnu_go;
mod playing;

use std::sync::Arc;

use parlor_client::protocol::go::{Action, Phase, Settings, View};
use parlor_client::{Client, Room};
use parlor_tests::{Server, soon};
use serde_json::Value;

/// The engine's opponent, who makes the room.
struct Opponent {
    client: Client,
    code: String,
}

impl Opponent {
    async fn invite(server: &Server, settings: Value) -> Self {
        let mut client = server.client().await;
        let room = client
            .create("Ann", serde_json::from_value::<Settings>(settings).unwrap())
            .await
            .unwrap();
        Self {
            client,
            code: room.code.to_string(),
        }
    }

    async fn sees(&self, is_wanted: impl Fn(&View) -> bool) -> View {
        let room: Arc<Room> = soon(self.client.until(|room| room.go().is_some_and(&is_wanted)))
            .await
            .unwrap();
        room.go().unwrap().clone()
    }

    async fn turn(&self) -> View {
        let color = self.client.room().unwrap().color().unwrap();
        self.sees(|game| game.phase == Phase::Playing && game.to_play == color)
            .await
    }

    async fn plays(&self, at: &str) {
        let number = self.turn().await.moves.len() + 1;
        self.does(
            at.parse()
                .map_or(Action::Pass { number }, |at| Action::Play { at, number }),
        )
        .await;
    }

    async fn does(&self, action: Action) {
        soon(self.client.act(action)).await.unwrap();
    }
}
