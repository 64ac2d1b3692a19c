//! Makes the fixture of stored data, which holds every kind of record. A released format's fixture
//! is never made again: for a new format, raise the number in the file names here, and run:
//!
//! ```sh
//! cargo test --workspace --test system make_the_fixture -- --ignored
//! ```

use std::fs;

use parlor_tests::stored::{fixture, greeted};
use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::go::{move_at, play, seated};
use crate::operating::commands::command;
use crate::{bare, chat};

/// A room, with requests whose answers must never change.
struct FixtureRoom {
    title: &'static str,
    members: Vec<Socket>,
    exchanges: Vec<Value>,
    /// Which member can act next, and with what.
    next: (usize, Value),
}

impl FixtureRoom {
    fn new(title: &'static str, members: impl Into<Vec<Socket>>, next: (usize, Value)) -> Self {
        Self {
            title,
            members: members.into(),
            exchanges: Vec::new(),
            next,
        }
    }

    /// A member's request. An action among these is later sent again under the same id.
    async fn noting(mut self, by: usize, mut request: Value) -> Self {
        request["id"] = json!(format!("noted-{}", self.exchanges.len()));
        let member = &mut self.members[by];
        let answer = member.request(request.clone()).await;
        assert_ne!(answer["type"], "error", "{}: {answer}", self.title);
        self.exchanges.push(
            json!({"token": member.token, "is_inside": true, "request": request, "answer": answer}),
        );
        self
    }

    async fn acting(self, by: usize, action: Value) -> Self {
        self.noting(by, json!({"type": "act", "action": action}))
            .await
    }

    async fn asking(self, by: usize, question: Value) -> Self {
        self.noting(by, json!({"type": "ask", "question": question}))
            .await
    }

    fn refusing(mut self, token: &Value, code: &str) -> Self {
        let request = json!({"type": "join", "room": self.members[0].room, "name": "Eve"});
        self.exchanges.push(json!({
            "token": token, "is_inside": false, "request": request, "answer": {"code": code},
        }));
        self
    }

    async fn describe(&mut self, server: &Server) -> Value {
        let mut members = Vec::new();
        for member in &mut self.members {
            member.catch_up().await;
            let mut outside = greeted(server, &member.token).await;
            let (mut games, record) = (
                outside.ask(bare("my_games")).await,
                outside.ask(bare("my_record")).await,
            );
            // A restart is written to a room that has a clock.
            games["games"][0]
                .as_object_mut()
                .unwrap()
                .remove("updated_at");
            members.push(
                json!({"token": member.token, "you": member.you, "games": games, "record": record}),
            );
        }
        let first = &self.members[0];
        let mut view = first.view.clone();
        if let Some(time) = view.get_mut("time").and_then(Value::as_object_mut) {
            time.remove("since");
        }
        let (title, exchanges) = (self.title, &self.exchanges);
        json!({
            "title": title, "code": first.room, "seq": first.seq, "view": view, "members": members,
            "exchanges": exchanges,
        })
    }

    /// Notes what the next action must bring. For bingo, that is the ball that was drawn before the
    /// backup.
    async fn next_action(&mut self) -> Value {
        let (by, action) = self.next.clone();
        self.members[by].act(action.clone()).await;
        let mut view = self.members[by].view.clone();
        view.as_object_mut()
            .unwrap()
            .retain(|name, _| ["phase", "calls", "board", "result", "round"].contains(&&**name));
        json!({"by": by, "action": action, "view": view})
    }
}

async fn night(server: &Server, mut game: Value, calls: usize) -> [Socket; 2] {
    game["kind"] = json!("bingo");
    let mut host = Socket::create(server, game).await;
    let guest = host.guest(server, "ボー").await;
    host.act(json!({"kind": "add_paper", "count": 6})).await;
    host.act(json!({"kind": "hand_out", "cards": [paper(&host)]}))
        .await;
    host.act(json!({"kind": "start", "phrase": "owl"})).await;
    for _ in 0..calls {
        host.act(bare("call")).await;
    }
    [host, guest]
}

fn paper(host: &Socket) -> Value {
    let set = &host.you["desk"]["paper"][0];
    json!({"first": set["first"], "last": set["last"]})
}

async fn bingo(server: &Server) -> Vec<FixtureRoom> {
    let call = || (0, bare("call"));
    let mut fixtures = Vec::new();

    let [mut host, mut guest] = night(server, json!({"cards": 2}), 5).await;
    let mut pest = host.guest(server, "Pest").await;
    pest.act(chat("soon gone")).await;
    guest.act(chat("good luck, <everyone> 🎉")).await;
    host.act(json!({"kind": "remove", "player": pest.player}))
        .await;
    host.act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;
    let card = guest.you["cards"][1].clone();
    let mark =
        json!({"kind": "mark", "card": card["serial"], "ball": card["rows"][0][0], "marked": true});
    let fixture = FixtureRoom::new(
        "75 balls, with a passcode and a removal",
        [host, guest],
        call(),
    )
    .acting(1, mark)
    .await;
    let fixture = fixture
        .acting(0, bare("call"))
        .await
        .refusing(&pest.token, "removed");
    fixtures.push(fixture.refusing(&Socket::hello(server).await.token, "wrong_passcode"));

    let words: Vec<_> = "cat dog owl fox elk bee ant yak emu 猫 café eel"
        .split(' ')
        .collect();
    let games = [
        (
            "90 balls",
            json!({"variant": "90", "prizes": [{"pattern": "line"}, {"pattern": "full_house"}]}),
        ),
        (
            "80 balls",
            json!({"variant": "80", "prizes": [{"pattern": "four_corners", "label": "Tea"}]}),
        ),
        (
            "words",
            json!({"variant": "words", "words": words, "size": 3}),
        ),
    ];
    for (title, game) in games {
        let members = night(server, game, 3).await;
        let mut question = paper(&members[0]);
        question["kind"] = json!("paper");
        fixtures.push(
            FixtureRoom::new(title, members, call())
                .acting(0, bare("call"))
                .await
                .asking(0, question)
                .await,
        );
    }

    let members = night(server, json!({"variant": "30", "winners_per_prize": 2}), 30).await;
    let claim = json!({"kind": "claim", "card": members[1].you["cards"][0]["serial"]});
    let award = json!({"kind": "award", "card": paper(&members[0])["first"], "name": "Gran"});
    let fixture = FixtureRoom::new(
        "30 balls, won on a phone and on paper",
        members,
        (0, bare("next_round")),
    );
    let fixture = fixture.acting(1, claim).await.acting(0, award).await;
    fixtures.push(
        fixture
            .asking(1, json!({"kind": "proof", "round": 1}))
            .await
            .asking(0, bare("results"))
            .await,
    );

    let members = night(server, json!({"cage": true}), 0).await;
    let fixture = FixtureRoom::new(
        "a cage, behind a lock",
        members,
        (0, json!({"kind": "call", "ball": 8})),
    );
    let fixture = fixture.acting(0, json!({"kind": "call", "ball": 7})).await;
    let fixture = fixture
        .acting(0, json!({"kind": "lock", "locked": true}))
        .await;
    fixtures.push(fixture.refusing(&Socket::hello(server).await.token, "locked"));
    let host = Socket::create(server, bare("bingo")).await;
    let configure =
        json!({"kind": "configure", "settings": {"cards": 2, "prizes": [{"pattern": "x"}]}});
    fixtures.push(
        FixtureRoom::new("a night not yet begun", [host], (0, bare("start")))
            .acting(0, configure)
            .await,
    );
    fixtures.extend([eventful_night(server).await, timed_caller(server).await]);
    fixtures
}

async fn eventful_night(server: &Server) -> FixtureRoom {
    let [mut first_host, mut guest] = night(server, json!({"variant": "30"}), 1).await;
    first_host.act(bare("end_round")).await;
    first_host.act(bare("next_round")).await;
    let join = json!({"type": "join", "room": guest.room, "key": first_host.you["desk"]["key"]});
    let mut host = Socket::hello(server).await.entering(join).await;
    let words: Vec<_> = "cat dog owl fox elk bee ant yak".split(' ').collect();
    let shape = json!({"cells": 511, "rotate": true, "mirror": true, "anywhere": true});
    let prizes =
        json!([{"pattern": "custom", "shape": shape, "label": "Cake"}, {"pattern": "line"}]);
    let settings = json!({
        "variant": "words", "words": words, "size": 3, "cage": true, "prizes": prizes,
        "tie_ms": 100,
    });
    host.act(json!({"kind": "remove", "player": first_host.player}))
        .await;
    host.act(json!({"kind": "set_chat", "on": false})).await;
    host.act(json!({"kind": "configure", "settings": settings}))
        .await;
    host.act(bare("start")).await;
    for ball in 1..=8 {
        host.act(json!({"kind": "call", "ball": ball})).await;
    }
    host.act(json!({"kind": "take_back", "ball": 8})).await;
    host.act(json!({"kind": "call", "ball": 8})).await;
    guest.catch_up().await;
    host.act(json!({"kind": "hold", "held": true})).await;
    guest
        .act(json!({"kind": "claim", "card": guest.you["cards"][0]["serial"]}))
        .await;
    host.catch_up().await;
    host.until(|host| host.view["tie_until"].is_null()).await;
    host.act(json!({"kind": "hold", "held": false})).await;
    let fixture = FixtureRoom::new(
        "a second round, under a new host",
        [host, guest],
        (0, bare("end_round")),
    );
    fixture
        .acting(0, json!({"kind": "hold", "held": true}))
        .await
        .asking(1, json!({"kind": "proof", "round": 1}))
        .await
}

async fn timed_caller(server: &Server) -> FixtureRoom {
    let [host, mut guest] = night(
        server,
        json!({"interval_ms": 3_600_000, "false_claim_ms": 600_000}),
        0,
    )
    .await;
    guest
        .refused(
            "not_a_win",
            json!({"kind": "claim", "card": guest.you["cards"][0]["serial"]}),
        )
        .await;
    let mut fixture = FixtureRoom::new(
        "a timed caller, and a false claim",
        [host, guest],
        (0, bare("call")),
    );
    for paused in [true, false] {
        fixture = fixture
            .acting(0, json!({"kind": "pause", "paused": paused}))
            .await;
    }
    fixture
        .acting(0, json!({"kind": "set_pace", "interval_ms": 3_000_000}))
        .await
}

async fn go(server: &Server) -> Vec<FixtureRoom> {
    let waiting = Socket::create(server, bare("go")).await;
    let mut fixtures = vec![FixtureRoom::new(
        "Go, never used",
        [waiting],
        (0, chat("anyone?")),
    )];

    // Ten minutes have long passed, and none of them may be charged.
    let clock = json!({"kind": "byo_yomi", "main_ms": 420_000, "period_ms": 60_000, "periods": 3});
    let mut seats = seated(server, json!({"size": 9, "handicap": 2, "clock": clock})).await;
    play(&mut seats, "E5 D5 E4").await;
    let fixture = FixtureRoom::new(
        "Go with a handicap, a running clock and an undo",
        seats,
        (0, move_at("F5", 4)),
    );
    let fixture = fixture
        .acting(1, bare("request_undo"))
        .await
        .acting(0, bare("accept_undo"))
        .await;
    fixtures.push(fixture.acting(1, move_at("E6", 3)).await);

    for is_finished in [false, true] {
        let mut seats = seated(server, json!({"rules": "chinese"})).await;
        play(&mut seats, "B5 C5 A4 B4 B3 C3 E1 D4 C4 pass pass").await;
        seats[0]
            .act(json!({"kind": "mark_dead", "at": "E1", "dead": true}))
            .await;
        let accept = json!({"kind": "accept_score", "dead": seats[0].view["dead"]});
        fixtures.push(if is_finished {
            let fixture =
                FixtureRoom::new("Go, counted and in review", seats, (0, bare("end_review")));
            let fixture = fixture
                .acting(0, accept.clone())
                .await
                .acting(1, accept)
                .await;
            fixture
                .acting(
                    0,
                    json!({"kind": "review", "from": 2, "line": ["C3", null]}),
                )
                .await
        } else {
            FixtureRoom::new("Go, being counted", seats, (1, accept.clone()))
                .acting(0, accept)
                .await
        });
    }

    let mut seats = seated(
        server,
        json!({"clock": {"kind": "fischer", "main_ms": 60_000, "increment_ms": 5_000}}),
    )
    .await;
    play(&mut seats, "C3 B2").await;
    fixtures.push(
        FixtureRoom::new("Go, resigned", seats, (0, chat("thank you")))
            .acting(1, bare("resign"))
            .await,
    );
    fixtures.extend([eventful_game(server).await, from_a_position(server).await]);
    fixtures
}

async fn eventful_game(server: &Server) -> FixtureRoom {
    let clock = json!({"kind": "canadian", "main_ms": 600_000, "period_ms": 60_000, "stones": 5});
    let [mut black, _] = seated(
        server,
        json!({"handicap": 2, "placement": "free", "clock": clock}),
    )
    .await;
    black.act(bare("free_seat")).await;
    let mut white = black.guest(server, "Cy").await;
    black.catch_up().await;
    black.act(move_at("B2", 1)).await;
    black.act(move_at("D4", 1)).await;
    white.act(move_at("C3", 1)).await;
    white.act(bare("request_undo")).await;
    black.act(bare("cancel_undo")).await;
    black.act(json!({"kind": "pass", "number": 2})).await;
    white.act(json!({"kind": "pass", "number": 3})).await;
    black.act(bare("resume")).await;
    let fixture = FixtureRoom::new(
        "Go with a freed seat, resumed and paused",
        [black, white],
        (1, bare("cancel_pause")),
    );
    fixture
        .acting(0, bare("request_pause"))
        .await
        .acting(1, bare("accept_pause"))
        .await
}

async fn from_a_position(server: &Server) -> FixtureRoom {
    let start = json!({"board": ["XO.", "...", "..."], "moves": [{"color": "white", "at": "A2"}]});
    let seats = seated(
        server,
        json!({"size": 3, "start": start, "clock": {"kind": "absolute", "main_ms": 600_000}}),
    );
    let fixture = FixtureRoom::new(
        "Go from a position, with a rematch",
        seats.await,
        (0, chat("again?")),
    );
    fixture
        .acting(0, bare("resign"))
        .await
        .acting(1, json!({"kind": "offer_rematch", "room": "KXQ7PM"}))
        .await
}

async fn nim(server: &Server) -> Vec<FixtureRoom> {
    let take = |count, number| json!({"kind": "take", "heap": 0, "count": count, "number": number});
    let player = Socket::create(server, json!({"kind": "nim", "heaps": [20], "max_take": 3})).await;
    let playing = FixtureRoom::new("Nim, with a hint", [player], (0, take(1, 3)))
        .acting(0, take(2, 1))
        .await;
    let player = Socket::create(
        server,
        json!({"kind": "nim", "heaps": [3], "level": "perfect"}),
    )
    .await;
    let over = FixtureRoom::new("Nim, won and then lost", [player], (0, bare("next_round")))
        .acting(0, take(2, 1))
        .await;
    let over = over
        .acting(0, bare("next_round"))
        .await
        .acting(0, take(1, 1))
        .await
        .acting(0, take(1, 3))
        .await;
    let player = Socket::create(
        server,
        json!({"kind": "nim", "heaps": [4, 4], "last_stone": "wins"}),
    )
    .await;
    let lost = FixtureRoom::new("Nim, from a lost start", [player], (0, bare("resign")))
        .acting(0, chat("oh no"))
        .await;
    vec![playing.acting(0, bare("hint")).await, over, lost]
}

#[tokio::test]
#[ignore = "writes the fixture"]
async fn make_the_fixture() {
    let mut server = Server::start().await;
    let mut fixtures: Vec<_> = [bingo(&server).await, go(&server).await, nim(&server).await]
        .into_iter()
        .flatten()
        .collect();
    // A restart leaves a record of its own in the rooms whose time runs.
    server.crash_and_restart().await;
    for member in fixtures.iter_mut().flat_map(|fixture| &mut fixture.members) {
        *member = member.resumed(&server).await;
    }
    let mut rooms = Vec::new();
    for fixture in &mut fixtures {
        rooms.push(fixture.describe(&server).await);
    }
    command(
        &server.data(),
        &["backup", fixture("format-1.db").to_str().unwrap()],
    )
    .await
    .unwrap();
    for (fixture, room) in fixtures.iter_mut().zip(&mut rooms) {
        room["next"] = fixture.next_action().await;
    }
    let lines: Vec<_> = rooms.iter().map(Value::to_string).collect();
    fs::write(
        fixture("format-1.json"),
        format!("{{\"rooms\":[\n{}\n]}}\n", lines.join(",\n")),
    )
    .unwrap();
}
