//! Go: handicaps, seats, a shared screen, given positions, and what follows a game.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{move_at, play, seated};
use crate::{assert_has, bare, length};

fn stones(view: &Value) -> usize {
    view["board"].to_string().matches('X').count()
}

#[tokio::test]
async fn each_ruleset_has_its_own_placement_komi_and_compensation() {
    let server = Server::start().await;
    let table = [
        ("japanese", "fixed", 0.5, 0),
        ("korean", "fixed", 0.5, 0),
        ("chinese", "free", 0.5, 3),
        ("aga", "fixed", 0.5, 2),
        ("new_zealand", "free", 0.0, 0),
        ("tromp_taylor", "free", 0.5, 0),
    ];
    for (rules, placement, komi, compensation) in table {
        let mut seats = seated(&server, json!({"size": 9, "rules": rules, "handicap": 3})).await;
        assert_has(
            &seats[0].view,
            json!({"placement": placement, "komi": komi}),
        );
        if placement == "free" {
            assert_has(&seats[0].view, json!({"to_play": "black", "to_place": 3}));
            seats[0].refused("wrong_phase", move_at("pass", 1)).await;
            play(&mut seats, "A1 E5 J9").await;
        }
        assert_has(
            &seats[1].view,
            json!({"to_play": "white", "to_place": 0, "moves": []}),
        );
        assert_eq!(
            (stones(&seats[1].view), &seats[1].view["first_board"]),
            (3, &seats[1].view["board"])
        );
        play(&mut seats, "pass pass").await;
        assert_eq!(
            seats[0].view["score"]["white"]["compensation"], compensation,
            "{rules}"
        );
        seats[0].assert_current(&server).await;
    }
}

#[tokio::test]
async fn a_handicap_of_one_is_no_stone_and_no_compensation() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({"rules": "chinese", "handicap": 1})).await;
    assert_has(
        &seats[0].view,
        json!({"to_play": "black", "to_place": 0, "komi": 0.5}),
    );
    play(&mut seats, "pass pass").await;
    assert_eq!(seats[0].view["score"]["result"], "W+0.5");
}

#[tokio::test]
async fn bad_terms_are_refused_by_name() {
    let server = Server::start().await;
    let mut socket = Socket::hello(&server).await;
    let cases = [
        ("handicap", json!({"size": 8, "handicap": 5})),
        (
            "handicap",
            json!({"size": 2, "handicap": 3, "rules": "chinese"}),
        ),
        (
            "clock",
            json!({"clock": {"kind": "absolute", "main_ms": 0}}),
        ),
        (
            "clock",
            json!({"clock": {"kind": "byo_yomi", "main_ms": 0, "period_ms": 1000, "periods": 0}}),
        ),
        (
            "clock",
            json!({"clock": {"kind": "fischer", "main_ms": u64::MAX, "increment_ms": 1}}),
        ),
        (
            "increment",
            json!({"clock": {"kind": "absolute", "main_ms": 1000, "increment": 5}}),
        ),
        (
            "A2 has no liberties",
            json!({"start": {"board": ["XO", "O."]}}),
        ),
        (
            "move 1",
            json!({"start": {"board": ["X.", ".."], "moves": [{"color": "white", "at": "A2"}]}}),
        ),
        (
            "start",
            json!({"size": 9, "start": {"board": ["..", ".."]}}),
        ),
    ];
    for (named, mut game) in cases {
        game["kind"] = json!("go");
        let error = socket
            .request(json!({"type": "create", "name": "Aki", "game": game}))
            .await;
        assert_eq!(error["code"], "bad_settings", "{game}");
        assert!(
            error["message"].as_str().unwrap().contains(named),
            "{error}"
        );
    }
}

#[tokio::test]
async fn the_creator_frees_a_seat_until_the_guest_has_moved() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    play(&mut seats, "C3").await;
    let [mut black, mut stranger] = seats;
    stranger.refused("not_allowed", bare("free_seat")).await;
    black.act(bare("free_seat")).await;
    stranger
        .until(|stranger| stranger.you["role"] == "watcher")
        .await;
    stranger
        .request(json!({"type": "join", "room": black.room, "name": "Bo"}))
        .await;
    assert_eq!(
        (&stranger.you["role"], &stranger.view["phase"]),
        (&json!("watcher"), &json!("waiting"))
    );

    let mut friend = black.guest(&server, "Cy").await;
    friend.act(move_at("B2", 2)).await;
    black.refused("wrong_phase", bare("free_seat")).await;
    black.assert_current(&server).await;
}

#[tokio::test]
async fn two_at_one_screen_take_turns_and_undo_to_the_start() {
    let server = Server::start().await;
    let game =
        json!({"kind": "go", "size": 5, "rules": "chinese", "handicap": 2, "shared_screen": true});
    let mut both = Socket::create(&server, game).await;
    let first = both.view.clone();
    for (at, number) in [("B2", 1), ("D4", 1), ("C3", 1), ("C4", 2), ("pass", 3)] {
        both.act(move_at(at, number)).await;
    }
    assert_eq!(both.view["moves"][1], json!({"color": "black", "at": "C4"}));
    for _ in 0..5 {
        both.act(bare("request_undo")).await;
    }
    assert_eq!(both.view, first);
    both.refused("wrong_phase", bare("request_undo")).await;
    assert_eq!(both.guest(&server, "Bo").await.you["role"], "watcher");
}

#[tokio::test]
async fn play_goes_on_from_given_moves_with_their_ko() {
    let server = Server::start().await;
    let start = json!({
        "board": [".XO..", "XO.O.", ".XO..", ".....", "....."],
        "moves": [{"color": "black", "at": "C4"}],
        "captures": {"black": 2, "white": 1},
    });
    let mut seats = seated(&server, json!({ "start": start })).await;
    assert_has(
        &seats[1].view,
        json!({"to_play": "white", "given_moves": 1, "captures": {"black": 3, "white": 1}}),
    );
    seats[1].refused("ko", move_at("B4", 2)).await;
    seats[0].refused("wrong_phase", bare("request_undo")).await;
    play(&mut seats, "E1 A1 B4").await;
    seats[0].assert_current(&server).await;
}

#[tokio::test]
async fn a_review_is_shared_and_leaves_the_record_alone() {
    let mut server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    play(&mut seats, "A2 A1 C3 D4").await;
    let [black, white] = &mut seats;
    let review = json!({"kind": "review", "from": 2, "line": ["B1", null]});
    black.refused("wrong_phase", review.clone()).await;
    white.act(bare("resign")).await;
    white
        .refused(
            "occupied",
            json!({"kind": "review", "from": 2, "line": ["A2"]}),
        )
        .await;
    white
        .refused(
            "bad_request",
            json!({"kind": "review", "from": 5, "line": []}),
        )
        .await;
    let board = white.view["board"].clone();
    white.act(review).await;

    server.crash_and_restart().await;
    let view = black.resumed(&server).await.view;
    let shown = json!({
        "by": "white", "to_play": "black", "board": [".....", ".....", ".....", "X....", ".X..."],
    });
    assert_has(&view["review"], shown);
    assert_eq!(
        (&view["board"], length(&view["moves"]), &view["result"]),
        (&board, 4, &json!("B+R"))
    );
}

#[tokio::test]
async fn a_rematch_keeps_its_seat_for_the_opponent() {
    let server = Server::start().await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    black.act(bare("resign")).await;
    let game = json!({"kind": "go", "size": 5, "color": "white", "opponent": white.player});
    let next = black
        .twin(&server)
        .await
        .entering(json!({"type": "create", "name": "Aki", "game": game}))
        .await;
    black
        .act(json!({"kind": "offer_rematch", "room": next.room}))
        .await;
    white
        .refused("stale", json!({"kind": "offer_rematch", "room": "BBBBBB"}))
        .await;
    assert_eq!(
        white.view["rematch"],
        json!({"by": "black", "room": next.room})
    );

    assert_eq!(next.guest(&server, "Cy").await.you["role"], "watcher");
    white
        .request(json!({"type": "join", "room": next.room, "name": "Bo"}))
        .await;
    assert_eq!(
        (&white.you["color"], &white.view["phase"]),
        (&json!("black"), &json!("playing"))
    );
}
