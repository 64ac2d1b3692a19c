//! Sets up rooms with someone in every role, in a state where a given request is valid.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::{bare, chat};
use parlor_tests::pictures::{LOGO, LOGO_ID};

/// The columns of the table.
pub const OWNER: usize = 0;
pub const PLAYER: usize = 1;
const MEMBER: usize = 2;
pub const FORMER_HOST: usize = 3;
const WATCHER: usize = 4;
const OUTSIDE: usize = 5;

/// The curve's generator, which is as good as any public key.
const P256_KEY: &str =
    "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU";

/// The sockets for each role. They are reused from room to room.
pub struct RoleSockets {
    game: &'static str,
    columns: [Vec<Socket>; 6],
}

impl RoleSockets {
    pub async fn connect(server: &Server, game: &'static str) -> Self {
        let mut columns: [Vec<Socket>; 6] = Default::default();
        let has_host = game == "bingo";
        for (column, has_role) in [true, true, game != "group", has_host, true, true]
            .into_iter()
            .enumerate()
        {
            if has_role {
                columns[column].push(Socket::hello(server).await);
            }
        }
        for (column, of) in [(WATCHER, OWNER), (WATCHER, PLAYER), (OUTSIDE, OWNER)] {
            if let Some(socket) = columns[of].first() {
                let twin = socket.twin(server).await;
                columns[column].push(twin);
            }
        }
        Self { game, columns }
    }

    pub fn column(&mut self, column: usize) -> &mut [Socket] {
        &mut self.columns[column]
    }

    pub fn card(&self, column: usize) -> &Value {
        &self.columns[column][0].you["cards"][0]
    }

    /// Opens a room in which this column could make a request of this kind, and gives the request.
    pub async fn prepare(&mut self, server: &Server, kind: &str, actor: usize) -> Value {
        let mut body = match self.game {
            "bingo" => self.bingo(server, kind, actor).await,
            "go" => self.go(server, kind, actor).await,
            "nim" => self.nim(kind, actor).await,
            _ => self.group(server, kind).await,
        };
        body = match kind {
            "chat" => chat("Hello"),
            "lock" => json!({"locked": true}),
            "set_passcode" => json!({"passcode": "owl"}),
            "set_chat" => json!({"on": false}),
            "remove" | "mute" => {
                json!({"player": self.one(OWNER).guest(server, "Ed").await.player, "muted": true})
            }
            "remove_many" => json!({"players": [self.one(OWNER).guest(server, "Ed").await.player]}),
            "rename" => json!({"player": self.one(PLAYER).player, "name": "Ed"}),
            "picture" => json!({"id": LOGO_ID}),
            "hide" => json!({"hidden": true}),
            "subscribe_push" => json!({"subscription": {
                "endpoint": "https://127.0.0.1:1/", "p256dh": P256_KEY, "auth": "A".repeat(22),
            }}),
            _ => body,
        };
        body["kind"] = json!(kind);
        body
    }

    fn one(&mut self, column: usize) -> &mut Socket {
        &mut self.columns[column][0]
    }

    async fn open(&mut self, creator: usize, game: Value) -> Value {
        enter(
            self.one(creator),
            json!({"type": "create", "name": "Aki", "game": game}),
        )
        .await;
        let room = self.one(creator).room.clone();
        if creator != OWNER {
            let key = self.one(creator).you["desk"]["key"].clone();
            enter(
                self.one(OWNER),
                json!({"type": "join", "room": room, "key": key}),
            )
            .await;
        }
        for column in [PLAYER, MEMBER, FORMER_HOST, WATCHER] {
            for socket in self.column(column) {
                enter(
                    socket,
                    json!({"type": "join", "room": room, "name": "Bo", "watch": column == WATCHER}),
                )
                .await;
            }
        }
        room
    }

    async fn bingo(&mut self, server: &Server, kind: &str, actor: usize) -> Value {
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

    /// A seated actor plays Black.
    async fn go(&mut self, server: &Server, kind: &str, actor: usize) -> Value {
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

    /// A seated actor is to move.
    async fn nim(&mut self, kind: &str, actor: usize) -> Value {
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

    async fn group(&mut self, server: &Server, kind: &str) -> Value {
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

fn programme() -> Value {
    json!({"kind": "set_programme", "programme": [{"name": "Blue", "variant": "30"}]})
}

async fn enter(socket: &mut Socket, request: Value) {
    let answer = socket.request(request).await;
    assert_eq!(answer["type"], "joined", "{answer}");
}
