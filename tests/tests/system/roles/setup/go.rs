//! A game of Go for each kind of request.

use parlor_tests::Server;
use serde_json::{Value, json};

use super::{OWNER, PLAYER, RoleSockets, enter};
use crate::bare;

impl RoleSockets {
    /// A seated actor plays Black.
    pub(super) async fn go(&mut self, server: &Server, kind: &str, actor: usize) -> Value {
        let (black, white, color) = if actor == PLAYER {
            (PLAYER, OWNER, "white")
        } else {
            (OWNER, PLAYER, "black")
        };
        let clock = json!({"kind": "absolute", "main_ms": 3_600_000});
        let room = self
            .open(
                OWNER,
                json!({"kind": "go", "size": 3, "color": color, "clock": clock}),
            )
            .await;
        let play = |at: &str, number: u8| json!({"kind": "play", "at": at, "number": number});
        let pass = |number: u8| json!({"kind": "pass", "number": number});
        let before = match kind {
            "request_undo" => vec![(black, play("B2", 1))],
            "accept_undo" | "cancel_undo" => {
                vec![
                    (black, play("B2", 1)),
                    (white, pass(2)),
                    (white, bare("request_undo")),
                ]
            }
            "accept_pause" | "cancel_pause" => vec![(white, bare("request_pause"))],
            "mark_dead" | "mark_neutral" | "accept_score" | "resume" => {
                vec![(black, play("B2", 1)), (white, pass(2)), (black, pass(3))]
            }
            "review" | "end_review" | "offer_rematch" | "study" | "show_node" | "add_node"
            | "remove_node" | "set_comment" | "set_mark" | "ask_to_lead" | "set_leader" => {
                vec![(white, bare("resign"))]
            }
            "cancel_rematch" => {
                let offer = json!({"kind": "offer_rematch", "room": "BBBBBB"});
                vec![(white, bare("resign")), (white, offer)]
            }
            "evaluate" | "evaluate_node" | "evaluations" => vec![(white, bare("resign"))],
            "cancel_invitation" => vec![(OWNER, bare("free_seat"))],
            _ => Vec::new(),
        };
        for (column, action) in before {
            self.one(column).act(action).await;
        }
        if kind == "rewind" {
            self.lose_and_reclaim(server, black, white).await;
        }
        if matches!(kind, "claim_seat" | "grant_seat" | "cancel_seat_claim") {
            // The players' own claims are tried while they both still sit.
            return match (kind, actor) {
                ("claim_seat", OWNER) => json!({"color": "white"}),
                _ => self.with_absent_white(server, kind, white).await,
            };
        }
        match kind {
            "play" => play("B2", 1),
            "pass" => pass(1),
            "evaluate_node" => json!({"node": 0}),
            "evaluations" => json!({"from": 0}),
            "mark_dead" => json!({"at": "B2", "dead": true}),
            "mark_neutral" => json!({"at": "A1", "neutral": true, "region": false}),
            "accept_score" => json!({"dead": self.one(black).view["dead"]}),
            "review" => json!({"from": 0, "line": ["A1"]}),
            "show_node" => json!({"node": 0}),
            "add_node" => json!({"parent": 0, "color": "black", "at": "A1"}),
            "remove_node" => json!({"node": 1}),
            "set_comment" => json!({"node": 0, "text": "Good", "edits": 0}),
            "set_mark" => json!({"node": 0, "at": "A1", "symbol": "cross"}),
            "set_leader" => json!({"player": self.one(white).player, "leading": false}),
            "offer_rematch" => json!({"room": room}),
            _ => json!({}),
        }
    }

    /// Moves White's seat to someone who then only watches, and so is away. The column that had it
    /// is then a member like any other.
    async fn with_absent_white(&mut self, server: &Server, kind: &str, white: usize) -> Value {
        let seat = self.one(white);
        let mut absent = seat.by_key(server, &seat.you["seat_key"]).await;
        let watch = json!({"type": "join", "room": absent.room, "watch": true});
        enter(&mut absent, watch).await;
        absent.catch_up().await;
        let mut claimant = absent.guest(server, "Ed").await;
        let claim = json!({"kind": "claim_seat", "color": "white"});
        claimant.act(claim.clone()).await;
        match kind {
            "grant_seat" => json!({"player": claimant.player}),
            "claim_seat" => claim,
            _ => json!({}),
        }
    }

    /// Someone is let into Black's seat and resigns, and Black takes it back.
    async fn lose_and_reclaim(&mut self, server: &Server, black: usize, white: usize) {
        let seat = self.one(black);
        let (room, key) = (seat.room.clone(), seat.you["seat_key"].clone());
        enter(seat, json!({"type": "join", "room": room, "watch": true})).await;
        seat.catch_up().await;
        let mut stranger = seat.guest(server, "Ed").await;
        stranger
            .act(json!({"kind": "claim_seat", "color": "black"}))
            .await;
        let grant = json!({"kind": "grant_seat", "player": stranger.player});
        self.one(white).act(grant).await;
        stranger.act(bare("resign")).await;
        enter(
            self.one(black),
            json!({"type": "join", "room": room, "key": key}),
        )
        .await;
    }
}
