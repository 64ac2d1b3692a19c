//! A group for each kind of request.

use parlor_tests::Server;
use serde_json::{Value, json};

use super::{OWNER, PLAYER, RoleSockets};

impl RoleSockets {
    pub(super) async fn group(&mut self, server: &Server, kind: &str) -> Value {
        self.open(OWNER, json!({"kind": "group"})).await;
        let bo = self.one(PLAYER).player.clone();
        let host = self.one(OWNER);
        let (cy, di) = (
            host.guest(server, "Cy").await,
            host.guest(server, "Di").await,
        );
        host.act(json!({"kind": "take_part", "on": true})).await;
        let round = json!({
            "kind": "start_round", "game": {"kind": "nim"}, "pairing": "hand",
            "players": [host.player, bo],
        });
        host.act(round.clone()).await;
        match kind {
            "start_round" => round,
            "add_pair" => json!({"first": cy.player, "second": di.player}),
            "merge" => json!({"player": cy.player, "same_as": di.player}),
            "set_result" => json!({"round": 1, "table": 1, "result": "draw"}),
            "take_part" => json!({"on": false}),
            _ => json!({}),
        }
    }
}
