//! Taking part in a group, and organising one.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{Server, Socket, soon};

impl Socket {
    pub async fn start_round(&mut self, game: Value, pairing: &str) {
        let start = json!({"kind": "start_round", "game": game, "pairing": pairing});
        self.act(start).await;
    }

    /// Another socket of this player, at their table in the group's latest round.
    pub async fn at_table(&mut self, server: &Server) -> Self {
        self.act(json!({"kind": "open_game"})).await;
        self.until(|it| it.you["seat"]["room"].is_string()).await;
        let seat = &self.you["seat"];
        let join = json!({"type": "join", "room": seat["room"], "key": seat["key"]});
        self.twin(server).await.entering(join).await
    }

    /// The organiser's overview, once the tables' reports have made a condition hold.
    pub async fn overview_when(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        soon(async {
            loop {
                let overview = self.ask(json!({"kind": "overview"})).await;
                if is_wanted(&overview) {
                    return overview;
                }
                tokio::time::sleep(Duration::from_millis(25)).await;
            }
        })
        .await
    }
}
