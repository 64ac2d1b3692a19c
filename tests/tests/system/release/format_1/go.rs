//! Games of Go that the first release can make.

use parlor_tests::{Server, Socket};
use serde_json::json;

use crate::go::{move_at, play, seated};
use crate::release::sample::Sample;
use crate::{bare, chat};

pub async fn samples(server: &Server) -> Vec<Sample> {
    let waiting = Socket::create(server, bare("go")).await;
    let mut samples = vec![Sample::new(
        "Go, never used",
        [waiting],
        (0, chat("anyone?")),
    )];

    // Ten minutes have long passed, and none of them may be charged.
    let clock = json!({"kind": "byo_yomi", "main_ms": 420_000, "period_ms": 60_000, "periods": 3});
    let mut seats = seated(server, json!({"size": 9, "handicap": 2, "clock": clock})).await;
    play(&mut seats, "E5 D5 E4").await;
    let sample = Sample::new(
        "Go with a handicap, a running clock and an undo",
        seats,
        (0, move_at("F5", 4)),
    );
    let sample = sample
        .acting(1, bare("request_undo"))
        .await
        .acting(0, bare("accept_undo"))
        .await;
    samples.push(sample.acting(1, move_at("E6", 3)).await);

    for is_finished in [false, true] {
        let mut seats = seated(server, json!({"rules": "chinese"})).await;
        play(&mut seats, "B5 C5 A4 B4 B3 C3 E1 D4 C4 pass pass").await;
        seats[0]
            .act(json!({"kind": "mark_dead", "at": "E1", "dead": true}))
            .await;
        let accept = json!({"kind": "accept_score", "dead": seats[0].view["dead"]});
        samples.push(if is_finished {
            let sample = Sample::new("Go, counted and in review", seats, (0, bare("end_review")));
            let sample = sample
                .acting(0, accept.clone())
                .await
                .acting(1, accept)
                .await;
            sample
                .acting(
                    0,
                    json!({"kind": "review", "from": 2, "line": ["C3", null]}),
                )
                .await
        } else {
            Sample::new("Go, being counted", seats, (1, accept.clone()))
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
    samples.push(
        Sample::new("Go, resigned", seats, (0, chat("thank you")))
            .acting(1, bare("resign"))
            .await,
    );
    samples.extend([eventful_game(server).await, from_a_position(server).await]);
    samples
}

async fn eventful_game(server: &Server) -> Sample {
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
    let sample = Sample::new(
        "Go with a freed seat, resumed and paused",
        [black, white],
        (1, bare("cancel_pause")),
    );
    sample
        .acting(0, bare("request_pause"))
        .await
        .acting(1, bare("accept_pause"))
        .await
}

async fn from_a_position(server: &Server) -> Sample {
    let start = json!({"board": ["XO.", "...", "..."], "moves": [{"color": "white", "at": "A2"}]});
    let seats = seated(
        server,
        json!({"size": 3, "start": start, "clock": {"kind": "absolute", "main_ms": 600_000}}),
    );
    let sample = Sample::new(
        "Go from a position, with a rematch",
        seats.await,
        (0, chat("again?")),
    );
    sample
        .acting(0, bare("resign"))
        .await
        .acting(1, json!({"kind": "offer_rematch", "room": "KXQ7PM"}))
        .await
}
