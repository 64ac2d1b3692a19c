//! Bingo rooms that the first release can make.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::release::sample::Sample;
use crate::{bare, chat};

/// A host and a guest, in a round with paper cards.
pub async fn night(server: &Server, mut game: Value, calls: usize) -> [Socket; 2] {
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

pub fn paper(host: &Socket) -> Value {
    let set = &host.you["desk"]["paper"][0];
    json!({"first": set["first"], "last": set["last"]})
}

pub async fn samples(server: &Server) -> Vec<Sample> {
    let call = || (0, bare("call"));
    let mut samples = Vec::new();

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
    let sample = Sample::new(
        "75 balls, with a passcode and a removal",
        [host, guest],
        call(),
    )
    .acting(1, mark)
    .await;
    let sample = sample
        .acting(0, bare("call"))
        .await
        .refusing(&pest.token, "removed");
    samples.push(sample.refusing(&Socket::hello(server).await.token, "wrong_passcode"));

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
        samples.push(
            Sample::new(title, members, call())
                .acting(0, bare("call"))
                .await
                .asking(0, question)
                .await,
        );
    }

    let members = night(server, json!({"variant": "30", "winners_per_prize": 2}), 30).await;
    let claim = json!({"kind": "claim", "card": members[1].you["cards"][0]["serial"]});
    let award = json!({"kind": "award", "card": paper(&members[0])["first"], "name": "Gran"});
    let sample = Sample::new(
        "30 balls, won on a phone and on paper",
        members,
        (0, bare("next_round")),
    );
    let sample = sample.acting(1, claim).await.acting(0, award).await;
    samples.push(
        sample
            .asking(1, json!({"kind": "proof", "round": 1}))
            .await
            .asking(0, bare("results"))
            .await,
    );

    let members = night(server, json!({"cage": true}), 0).await;
    let sample = Sample::new(
        "a cage, behind a lock",
        members,
        (0, json!({"kind": "call", "ball": 8})),
    );
    let sample = sample.acting(0, json!({"kind": "call", "ball": 7})).await;
    let sample = sample
        .acting(0, json!({"kind": "lock", "locked": true}))
        .await;
    samples.push(sample.refusing(&Socket::hello(server).await.token, "locked"));
    let host = Socket::create(server, bare("bingo")).await;
    let configure =
        json!({"kind": "configure", "settings": {"cards": 2, "prizes": [{"pattern": "x"}]}});
    samples.push(
        Sample::new("a night not yet begun", [host], (0, bare("start")))
            .acting(0, configure)
            .await,
    );
    samples.extend([eventful_night(server).await, timed_caller(server).await]);
    samples
}

async fn eventful_night(server: &Server) -> Sample {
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
    let sample = Sample::new(
        "a second round, under a new host",
        [host, guest],
        (0, bare("end_round")),
    );
    sample
        .acting(0, json!({"kind": "hold", "held": true}))
        .await
        .asking(1, json!({"kind": "proof", "round": 1}))
        .await
}

async fn timed_caller(server: &Server) -> Sample {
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
    let mut sample = Sample::new(
        "a timed caller, and a false claim",
        [host, guest],
        (0, bare("call")),
    );
    for paused in [true, false] {
        sample = sample
            .acting(0, json!({"kind": "pause", "paused": paused}))
            .await;
    }
    sample
        .acting(0, json!({"kind": "set_pace", "interval_ms": 3_000_000}))
        .await
}
