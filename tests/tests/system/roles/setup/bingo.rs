//! A bingo room for each kind of request.

use parlor_tests::pictures::{LOGO, LOGO_ID};
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{FORMER_HOST, MEMBER, OUTSIDE, OWNER, PLAYER, RoleSockets};
use crate::bare;

impl RoleSockets {
    pub(super) async fn bingo(&mut self, server: &Server, kind: &str, actor: usize) -> Value {
        let cage = matches!(kind, "take_back" | "claim" | "award");
        let game = match kind {
            "disallow" => json!({"kind": "bingo", "variant": "30", "caller": "none"}),
            "add_picture" => json!({"kind": "bingo", "variant": "words", "size": 3,
                "words": ["a", "b", "c", "d", "e", "f", "g", "h"], "pictures": vec![LOGO_ID; 8]}),
            _ => json!({"kind": "bingo", "variant": "30", "cage": cage}),
        };
        let room = self.open(FORMER_HOST, game).await;

        let join = json!({"type": "join", "room": room, "name": "Di"});
        let mut removed = Socket::hello(server).await.entering(join.clone()).await;
        self.one(OWNER)
            .act(json!({"kind": "remove", "player": removed.player}))
            .await;
        removed.until_closed().await;
        let mut removed = removed.twin(server).await;
        assert_eq!(removed.request(join).await["code"], "removed");
        self.columns[OUTSIDE].truncate(2);
        self.columns[OUTSIDE].push(removed);

        // A member has no cards, so must be given one to show that it would be their own.
        for (column, cards) in [(OWNER, 1), (MEMBER, u8::from(actor == MEMBER))] {
            let player = self.one(column).player.clone();
            self.one(OWNER)
                .act(json!({"kind": "set_cards", "player": player, "cards": cards}))
                .await;
        }
        self.one(actor).catch_up().await;
        let (mut card, player) = (self.card(actor).clone(), self.one(PLAYER).player.clone());
        let host = self.one(OWNER);
        if matches!(
            kind,
            "hand_out" | "award" | "disallow" | "paper" | "check_card"
        ) {
            host.act(json!({"kind": "add_paper", "count": 1})).await;
            let serial = host.you["desk"]["paper"][0]["first"].clone();
            let paper = host
                .ask(json!({"kind": "paper", "first": serial, "last": serial}))
                .await;
            card = json!({"serial": serial, "rows": paper["cards"][0]});
        }
        if cage
            || kind == "reveal"
            || matches!(
                kind,
                "call" | "pause" | "hold" | "end_round" | "next_round" | "check_card" | "proof"
            )
        {
            host.act(bare("start")).await;
        }
        let balls: Vec<Vec<u64>> = serde_json::from_value(card["rows"].clone()).unwrap();
        for ball in balls.concat().into_iter().filter(|_| cage) {
            host.act(json!({"kind": "call", "ball": ball})).await;
        }
        let needed_first = match kind {
            "go_to_game" | "add_books" => vec![programme()],
            "books" | "delete_paper" => vec![
                programme(),
                json!({"kind": "add_books", "count": 1, "cards": 1}),
            ],
            "delete_tickets" => vec![json!({"kind": "add_tickets", "count": 1, "cards": 1})],
            "disallow" => vec![json!({"kind": "award", "card": card["serial"]})],
            "picture" => vec![json!({"kind": "set_logo", "picture": LOGO})],
            _ => Vec::new(),
        };
        for action in needed_first {
            host.act(action).await;
        }
        let book = host.you["desk"]["books"][0]["first"].clone();
        if kind == "proof" {
            host.act(bare("end_round")).await;
        }
        let serial = &card["serial"];
        match kind {
            "mark" => json!({"card": serial, "ball": balls[0][0], "marked": true}),
            "claim" | "new_card" | "award" | "disallow" | "check_card" => json!({"card": serial}),
            "add_picture" => json!({"picture": LOGO}),
            "configure" => json!({"settings": {"variant": "90"}}),
            "seal" => json!({"sealed": true}),
            "set_cards" => json!({"player": player, "cards": 3}),
            "move_cards" => json!({"from": player, "to": self.one(FORMER_HOST).player}),
            "take_back" => json!({"ball": balls[2][2]}),
            "pause" => json!({"paused": true}),
            "set_pace" => json!({"interval_ms": 5_000}),
            "add_paper" => json!({"count": 1}),
            "hand_out" => json!({"cards": [{"first": serial, "last": serial}]}),
            "hold" => json!({"held": true}),
            "paper" => json!({"first": serial, "last": serial}),
            "proof" => json!({"round": 1}),
            "set_programme" => programme(),
            "go_to_game" => json!({"game": 0}),
            "add_books" | "add_tickets" => json!({"count": 1, "cards": 1}),
            "books" => json!({"first": book, "last": book}),
            "delete_paper" => json!({"first": book}),
            "delete_tickets" => json!({"first": 1}),
            "require_tickets" => json!({"required": true}),
            "set_title" => json!({"title": "Friday"}),
            "show_invitation" => json!({"shown": false}),
            _ => json!({}),
        }
    }
}

fn programme() -> Value {
    json!({"kind": "set_programme", "programme": [{"name": "Blue", "variant": "30"}]})
}
