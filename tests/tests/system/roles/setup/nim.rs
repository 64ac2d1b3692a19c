//! A game of Nim for each kind of request.

use serde_json::{Value, json};

use super::{OWNER, PLAYER, RoleSockets};
use crate::bare;

impl RoleSockets {
    /// A seated actor is to move.
    pub(super) async fn nim(&mut self, kind: &str, actor: usize) -> Value {
        let first = if actor == PLAYER {
            "computer"
        } else {
            "player"
        };
        let game =
            json!({"kind": "nim", "heaps": [3], "players": 2, "first": first, "hints": true});
        self.open(OWNER, game).await;
        if matches!(kind, "next_round" | "past_round") {
            self.one(OWNER).act(bare("resign")).await;
        }
        match kind {
            "take" => json!({"heap": 0, "count": 1, "number": 1}),
            "past_round" => {
                self.one(OWNER).act(bare("next_round")).await;
                json!({"round": 1})
            }
            _ => json!({}),
        }
    }
}
