//! Each kind of game, word lists, shapes, and changing the settings between rounds.

use std::collections::BTreeSet;

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{
    balls, call, claim, claim_refused, configure, each, enter, numbers, on_card, prizes, proof,
    rows, words,
};
use crate::{assert_has, bare, length};

#[tokio::test]
async fn every_kind_of_game_is_dealt_called_won_and_proved() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let games = [
        (json!({"variant": "75"}), (5, 5), 24, 75),
        (json!({"free_center": false}), (5, 5), 25, 75),
        (json!({"variant": "90"}), (3, 9), 15, 90),
        (json!({"variant": "80"}), (4, 4), 16, 80),
        (json!({"variant": "30"}), (3, 3), 9, 30),
        (
            json!({"variant": "words", "words": words(8), "size": 3}),
            (3, 3),
            8,
            8,
        ),
        (
            json!({"variant": "words", "words": words(20), "size": 4}),
            (4, 4),
            16,
            20,
        ),
        (
            json!({"variant": "words", "words": words(25), "free_center": false}),
            (5, 5),
            25,
            25,
        ),
    ];
    for (mut game, size, on_card, in_draw) in games {
        game["kind"] = json!("bingo");
        let mut host = Socket::create(&server, game.clone()).await;
        let mut guest = host.guest(&server, "Bo").await;
        let card = rows(&guest);
        assert_eq!(
            ((length(&card), length(&card[0])), balls(&card).len()),
            (size, on_card),
            "{game}"
        );
        host.act(bare("start")).await;
        claim_refused(&mut guest, "not_a_win").await;
        call(&mut host, in_draw).await;
        host.refused("no_balls_left", bare("call")).await;
        assert_eq!(
            BTreeSet::from_iter(numbers(&host.view["calls"])),
            (1..=in_draw as u64).collect()
        );
        claim(&mut guest).await;
        guest.assert_current(&server).await;
        assert_eq!(
            each(&proof(&mut guest, 1).await["cards"], "rows"),
            json!([card])
        );
    }
}

#[tokio::test]
async fn a_strip_holds_every_ball_and_its_prizes_are_won_on_one_ticket() {
    let server = Server::start().await;
    let programme = prizes(&["line", "two_lines", "full_house"]);
    let game =
        json!({"kind": "bingo", "variant": "90", "cards": 6, "cage": true, "prizes": programme});
    let mut host = Socket::create(&server, game).await;
    let mut guest = host.guest(&server, "Bo").await;
    for _ in 0..2 {
        guest.act(on_card("new_card", &guest)).await;
        let mut held = balls(&each(&guest.you["cards"], "rows"));
        held.sort_unstable();
        assert_eq!(held, Vec::from_iter(1..=90));
    }
    host.act(bare("start")).await;
    enter(&mut host, &balls(&guest.you["cards"][1]["rows"])).await;
    for row in 0..3 {
        let line = balls(&rows(&guest)[row]);
        enter(&mut host, &line[1..]).await;
        assert_eq!(
            claim_refused(&mut guest, "not_a_win").await["missing"],
            json!([line[0]])
        );
        enter(&mut host, &line).await;
        claim(&mut guest).await;
    }
    assert_eq!(
        (each(&guest.view["winners"], "prize"), &guest.view["phase"]),
        (json!([0, 1, 2]), &json!("finished"))
    );
}

#[tokio::test]
async fn a_word_list_loses_its_blanks_and_repeats_and_a_false_claim_names_words() {
    let server = Server::start().await;
    let list = json!([
        " Ant ", "ant", "", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "🐔", " "
    ]);
    let game = json!({
        "kind": "bingo", "variant": "words", "size": 3, "words": list,
        "prizes": prizes(&["blackout"]),
    });
    let mut host = Socket::create(&server, game).await;
    assert_eq!(
        host.view["words"],
        json!(["Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "🐔"])
    );
    let short = host
        .refused(
            "bad_settings",
            configure(json!({"variant": "words", "words": list})),
        )
        .await;
    assert!(
        short["message"].as_str().unwrap().contains("add 16 more"),
        "{short}"
    );
    let mut guest = host.guest(&server, "Bo").await;
    host.act(bare("start")).await;
    assert!(
        claim_refused(&mut guest, "not_a_win").await["message"]
            .as_str()
            .unwrap()
            .contains("Gnu")
    );
}

fn custom(cells: u32, switch: &str) -> Value {
    json!([{"pattern": "custom", "shape": {"cells": cells, switch: true}}])
}

#[tokio::test]
async fn settings_that_cannot_be_played_are_refused_and_change_nothing() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let bad = [
        json!({"variant": "76"}),
        json!({"variant": "30", "prizes": prizes(&["line"])}),
        json!({"variant": "90", "prizes": prizes(&["x"])}),
        json!({"variant": "80", "prizes": prizes(&["hardway"])}),
        json!({"variant": "words", "words": words(40), "size": 6}),
        json!({"variant": "words", "words": words(501)}),
        json!({"words": words(30)}),
        json!({"prizes": []}),
        json!({"prizes": prizes(&["line"; 11])}),
        json!({"prizes": prizes(&["custom"])}),
        json!({"prizes": [{"pattern": "line", "label": "two\nlines"}]}),
        json!({"prizes": custom(0, "rotate")}),
        json!({"prizes": custom(1 << 12, "rotate")}),
        json!({"prizes": custom(u32::MAX, "anywhere")}),
        json!({"cage": true, "interval_ms": 1000}),
        json!({"winners_per_prize": 0}),
        json!({"tie_ms": u64::MAX}),
        json!({"false_claim_ms": u64::MAX}),
        json!({"card": 2}),
    ];
    for settings in bad {
        host.refused("bad_settings", configure(settings)).await;
    }
    assert_eq!(host.seq, 0);
}

#[tokio::test]
async fn a_drawn_shape_wins_in_any_of_its_forms() {
    let server = Server::start().await;
    let mut host = Socket::create(
        &server,
        json!({"kind": "bingo", "cage": true, "prizes": custom(3, "mirror")}),
    )
    .await;
    assert_eq!(host.view["masks"], json!([[0b00011, 0b11000]]));
    let mut guest = host.guest(&server, "Bo").await;
    let top = balls(&rows(&guest)[0]);
    host.act(bare("start")).await;
    enter(&mut host, &top[1..4]).await;
    claim_refused(&mut guest, "not_a_win").await;
    enter(&mut host, &top[4..]).await;
    claim(&mut guest).await;
    assert_eq!(guest.view["winners"][0]["mask"], 0b11000);
}

#[tokio::test]
async fn only_columns_that_no_prize_needs_are_skipped() {
    let server = Server::start().await;
    let mut host =
        Socket::create(&server, json!({"kind": "bingo", "prizes": prizes(&["x"])})).await;
    assert_eq!(host.view["skipped"], json!([]));
    let cases = [
        (&["crazy_t"][..], 0..0),
        (&["line", "x"], 0..0),
        (&["four_corners"], 16..61),
        (&["x"], 31..46),
    ];
    for (patterns, skipped) in cases {
        host.act(configure(
            json!({"skip_columns": true, "prizes": prizes(patterns)}),
        ))
        .await;
        assert_eq!(
            numbers(&host.view["skipped"]),
            Vec::from_iter(skipped),
            "{patterns:?}"
        );
    }
    host.act(bare("start")).await;
    call(&mut host, 60).await;
    host.refused("no_balls_left", bare("call")).await;
    assert_eq!(
        BTreeSet::from_iter(numbers(&host.view["calls"])),
        (1..=30).chain(46..=75).collect()
    );
    host.act(bare("end_round")).await;
    assert_eq!(length(&proof(&mut host, 1).await["rules"]["balls"]), 60);
}

#[tokio::test]
async fn cards_are_kept_through_new_settings_unless_they_no_longer_fit_or_the_host_deals_again() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    let first = guest.you["cards"][0].clone();
    host.act(configure(
        json!({"cards": 3, "auto_mark": true, "prizes": [{"pattern": "x", "label": " Ham "}]}),
    ))
    .await;
    guest.catch_up().await;
    assert_has(
        &guest.view,
        json!({"auto_mark": true, "prizes": [{"pattern": "x", "label": "Ham"}]}),
    );
    assert_eq!(
        (&guest.you["cards"][0], length(&guest.you["cards"])),
        (&first, 3)
    );

    host.act(bare("redeal")).await;
    guest.catch_up().await;
    assert_eq!(each(&guest.you["cards"], "serial"), json!([4, 5, 6]));
    host.act(configure(json!({"variant": "80"}))).await;
    guest.catch_up().await;
    assert_eq!(
        (each(&guest.you["cards"], "serial"), length(&rows(&guest))),
        (json!([7]), 4)
    );

    host.act(bare("start")).await;
    for action in [bare("redeal"), configure(json!({}))] {
        guest.refused("not_allowed", action.clone()).await;
        host.refused("wrong_phase", action).await;
    }
    guest.assert_current(&server).await;
}
