//! Go: seats, moves and undo.

use std::collections::BTreeSet;

use parlor_tests::{Server, Socket};
use serde_json::json;

use super::{move_at, play, seated};
use crate::{assert_has, bare};

/// On 5x5, Black's last move takes a ko at C4. White would retake at B4.
const KO: &str = "B5 C5 A4 B4 B3 C3 E1 D4 C4";

#[tokio::test]
async fn the_defaults_are_the_documented_ones() {
    let server = Server::start().await;
    let spelled = json!({
        "kind": "go", "size": 19, "rules": "japanese", "handicap": 0, "color": "random",
        "clock": null,
    });
    for game in [bare("go"), spelled] {
        let expected = json!({
            "kind": "go", "size": 19, "rules": "japanese", "komi": 6.5, "phase": "waiting",
            "board": vec![".".repeat(19); 19],
            "moves": [], "to_play": "black", "captures": {"black": 0, "white": 0}, "dead": [],
            "result": null,
        });
        let creator = Socket::create(&server, game).await;
        assert_has(&creator.view, expected);
        assert_eq!(creator.you["role"], "player");
    }
}

#[tokio::test]
async fn komi_follows_the_rules_unless_given() {
    let server = Server::start().await;
    for (rules, komi) in [
        ("korean", 6.5),
        ("chinese", 7.5),
        ("aga", 7.5),
        ("new_zealand", 7.0),
        ("tromp_taylor", 7.5),
    ] {
        assert_eq!(
            Socket::create(&server, json!({"kind": "go", "rules": rules, "size": 2}))
                .await
                .view["komi"],
            komi
        );
    }
    assert_eq!(
        Socket::create(&server, json!({"kind": "go", "komi": -3, "size": 25}))
            .await
            .view["komi"],
        -3.0
    );
}

#[tokio::test]
async fn of_several_who_join_at_once_one_is_seated_and_the_rest_watch() {
    let server = Server::start().await;
    let mut creator = Socket::create(&server, json!({"kind": "go", "color": "white"})).await;
    let guests = futures::future::join_all((0..5).map(|_| creator.guest(&server, "Bo"))).await;
    let mut seats: Vec<String> = guests
        .iter()
        .map(|guest| format!("{} {}", guest.you["role"], guest.you["color"]))
        .collect();
    seats.sort();
    assert_eq!(
        seats,
        [&[r#""player" "black""#][..], &[r#""watcher" null"#; 4]].concat()
    );
    creator.assert_current(&server).await;
    assert_eq!(
        (&creator.you["color"], &creator.view["phase"]),
        (&json!("white"), &json!("playing"))
    );
}

#[tokio::test]
async fn a_random_colour_is_sometimes_each() {
    let server = Server::start().await;
    let mut colors = BTreeSet::new();
    for _ in 0..40 {
        colors.insert(
            Socket::create(&server, bare("go"))
                .await
                .guest(&server, "Bo")
                .await
                .you["color"]
                .to_string(),
        );
        if colors.len() == 2 {
            return;
        }
    }
    panic!("the guest always has {colors:?}");
}

#[tokio::test]
async fn a_move_and_a_pass_are_these_events() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    let mut watcher = seats[0].watcher(&server).await;
    play(&mut seats, "A2 A1 B1 pass").await;
    let events = [
        json!({"kind": "played", "color": "black", "at": "A2", "number": 1, "captured": []}),
        json!({"kind": "played", "color": "white", "at": "A1", "number": 2, "captured": []}),
        json!({"kind": "changed", "view": {"can_free_seat": false}}),
        json!({"kind": "played", "color": "black", "at": "B1", "number": 3, "captured": ["A1"]}),
        json!({"kind": "played", "color": "white", "at": null, "number": 4, "captured": []}),
        json!({"kind": "changed", "view": {"follows_pass": true}}),
    ];
    for event in events {
        assert_has(&watcher.next().await["event"], event);
    }
    watcher.assert_current(&server).await;
    let board = [".....", ".....", ".....", "X....", ".X..."];
    assert_has(
        &watcher.view,
        json!({"board": board, "captures": {"black": 1, "white": 0}, "phase": "playing"}),
    );
}

#[tokio::test]
async fn an_illegal_move_says_why() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    play(&mut seats, KO).await;
    for (code, at) in [
        ("off_board", "F1"),
        ("off_board", "A6"),
        ("occupied", "C4"),
        ("suicide", "A5"),
        ("ko", "B4"),
    ] {
        seats[1].refused(code, move_at(at, 10)).await;
    }
    seats[0].refused("not_your_turn", move_at("pass", 10)).await;
    seats[1].refused("stale", move_at("pass", 9)).await;
    play(&mut seats, "A1 E2 B4").await;
}

#[tokio::test]
async fn the_ruleset_decides_superko_and_suicide() {
    let server = Server::start().await;
    for rules in [
        "japanese",
        "korean",
        "chinese",
        "aga",
        "new_zealand",
        "tromp_taylor",
    ] {
        let mut seats = seated(&server, json!({"rules": rules})).await;
        play(&mut seats, "A2 C2 B2 D1 E5 B1 E4 A1 C1").await;
        let answer = seats[1]
            .request(json!({"type": "act", "action": move_at("B1", 10)}))
            .await;
        assert_eq!(
            answer["code"].as_str(),
            matches!(rules, "chinese" | "tromp_taylor").then_some("ko")
        );

        let mut seats = seated(&server, json!({"rules": rules})).await;
        play(&mut seats, "A1 A2 E5 B2 E4 C1").await;
        if matches!(rules, "new_zealand" | "tromp_taylor") {
            play(&mut seats, "B1").await;
            seats[0].assert_current(&server).await;
            assert_eq!(
                (
                    &seats[0].view["board"][4],
                    &seats[0].view["captures"]["white"]
                ),
                (&json!("..O.."), &json!(2))
            );
        } else {
            seats[0].refused("suicide", move_at("B1", 7)).await;
        }
    }
}

#[tokio::test]
async fn undo_needs_the_opponents_consent_and_restores_the_ko() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    play(&mut seats, KO).await;
    let before = seats[0].view.clone();
    play(&mut seats, "A1").await;
    let [black, white] = &mut seats;
    black.refused("stale", bare("accept_undo")).await;
    white.act(bare("request_undo")).await;
    white.refused("stale", bare("accept_undo")).await;
    black
        .watcher(&server)
        .await
        .refused("not_allowed", bare("accept_undo"))
        .await;
    black.act(bare("accept_undo")).await;
    white.refused("ko", move_at("B4", 10)).await;
    white.assert_current(&server).await;
    assert_eq!(white.view, before);
}

#[tokio::test]
async fn undo_after_a_reply_takes_both_moves_back_with_their_captures() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({"rules": "chinese"})).await;
    play(&mut seats, "A2 A1").await;
    let before = seats[0].view.clone();
    play(&mut seats, "B1 E5").await;
    seats[0].act(bare("request_undo")).await;
    seats[1].act(bare("accept_undo")).await;
    seats[0].assert_current(&server).await;
    assert_eq!(seats[0].view, before);
    play(&mut seats, "B1 E5").await;
}

#[tokio::test]
async fn a_request_to_undo_ends_when_declined_or_played_past() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    play(&mut seats, "C3").await;
    seats[0].act(bare("request_undo")).await;
    seats[1].act(bare("cancel_undo")).await;
    seats[1].refused("stale", bare("accept_undo")).await;
    seats[0].act(bare("request_undo")).await;
    play(&mut seats, "D4").await;
    seats[1].refused("stale", bare("accept_undo")).await;
    seats[1].assert_current(&server).await;
}
