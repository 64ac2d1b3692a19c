//! Go: counting, resigning and the long cycle.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{move_at, play, seated};
use crate::{assert_has, bare};

/// Black walls off the two left columns, where White has two stones. White walls off the right one.
pub const WALLS: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A2 pass A3 pass pass";

fn mark(at: &str, dead: bool) -> Value {
    json!({"kind": "mark_dead", "at": at, "dead": dead})
}

fn accept(dead: &[&str]) -> Value {
    json!({"kind": "accept_score", "dead": dead})
}

async fn scoring(server: &Server, rules: &str) -> [Socket; 2] {
    let mut seats = seated(server, json!({"rules": rules, "komi": 0.5})).await;
    play(&mut seats, WALLS).await;
    assert_has(&seats[0].view, json!({"phase": "scoring", "result": null}));
    seats
}

#[tokio::test]
async fn the_server_proposes_the_dead_stones_and_a_player_can_toggle_them() {
    let server = Server::start().await;
    let [mut black, _white] = scoring(&server, "japanese").await;
    assert_eq!(
        (&black.view["dead"], &black.view["score"]["result"]),
        (&json!(["A2", "A3"]), &json!("B+6.5"))
    );
    black.act(mark("A2", false)).await;
    assert_eq!(
        (&black.view["dead"], &black.view["score"]["result"]),
        (&json!([]), &json!("W+5.5"))
    );
    black.act(mark("A3", true)).await;
    assert_eq!(black.view["dead"], json!(["A2", "A3"]));
    black.assert_current(&server).await;
}

#[tokio::test]
async fn both_accept_the_exact_dead_stones_and_the_game_is_counted() {
    let server = Server::start().await;
    for (rules, result) in [("japanese", "B+6.5"), ("chinese", "B+4.5")] {
        let [mut black, mut white] = scoring(&server, rules).await;
        black.refused("wrong_phase", move_at("B1", 17)).await;
        for wrong in [&[][..], &["A3"], &["A2", "A3", "C3"]] {
            white.refused("stale", accept(wrong)).await;
        }
        black.act(accept(&["A2", "A3"])).await;
        black.act(accept(&["A2", "A3"])).await;
        assert_eq!(black.view["phase"], "scoring");
        white.act(accept(&["A3", "A2"])).await;
        black.assert_current(&server).await;
        assert_has(
            &black.view,
            json!({"phase": "finished", "result": result, "dead": ["A2", "A3"]}),
        );
    }
}

#[tokio::test]
async fn a_changed_marking_must_be_accepted_again() {
    let server = Server::start().await;
    let [mut black, mut white] = scoring(&server, "chinese").await;
    black.act(accept(&["A2", "A3"])).await;
    white.act(mark("A3", false)).await;
    white.act(accept(&[])).await;
    assert_has(&white.view, json!({"phase": "scoring", "dead": []}));
    black.act(accept(&[])).await;
    assert_eq!(black.view["result"], "W+7.5");
}

#[tokio::test]
async fn resuming_goes_back_to_play_until_two_more_passes() {
    let server = Server::start().await;
    let mut seats = scoring(&server, "japanese").await;
    seats[1].act(bare("resume")).await;
    assert_has(
        &seats[1].view,
        json!({"phase": "playing", "dead": [], "to_play": "black"}),
    );
    seats[0].refused("wrong_phase", mark("A2", true)).await;
    play(&mut seats, "pass").await;
    assert_eq!(seats[0].view["phase"], "playing");
    play(&mut seats, "B2 pass pass").await;
    seats[0].assert_current(&server).await;
    assert_eq!(seats[0].view["phase"], "scoring");
}

#[tokio::test]
async fn either_player_may_resign_and_then_nothing_more_is_played() {
    let server = Server::start().await;
    for (loser, result) in [(0, "W+R"), (1, "B+R")] {
        let mut seats = seated(&server, json!({})).await;
        play(&mut seats, "C3 D4").await;
        seats[loser].act(bare("resign")).await;
        for action in [
            move_at("A1", 3),
            bare("resign"),
            bare("request_undo"),
            bare("resume"),
            accept(&[]),
        ] {
            seats[0].refused("wrong_phase", action).await;
        }
        seats[0].assert_current(&server).await;
        assert_has(
            &seats[0].view,
            json!({"phase": "finished", "result": result}),
        );
    }
}

#[tokio::test]
async fn a_triple_ko_under_japanese_rules_ends_without_result() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({"size": 9})).await;
    play(
        &mut seats,
        "B9 C9 A8 D8 B7 C7 B6 C6 A5 D5 B4 C4 B3 C3 A2 D2 B1 C1 C5 B8 J9 B2",
    )
    .await;
    play(&mut seats, "C8 B5 C2 B8 C5 B2 C8 B5 C2 B8 C5").await;
    assert_eq!(seats[0].view["phase"], "playing");
    play(&mut seats, "B2").await;
    seats[0].assert_current(&server).await;
    assert_has(
        &seats[0].view,
        json!({"phase": "finished", "result": "Void"}),
    );
}

#[tokio::test]
async fn at_a_shared_screen_an_undone_second_pass_can_be_made_again_and_the_record_names_nobody() {
    let server = Server::start().await;
    let game = json!({"kind": "go", "size": 5, "shared_screen": true});
    let mut both = Socket::create(&server, game).await;
    let pass = |number| move_at("pass", number);
    for action in [
        pass(1),
        pass(2),
        bare("resume"),
        bare("request_undo"),
        pass(2),
    ] {
        both.act(action).await;
    }
    assert_eq!(both.view["phase"], "scoring");
    let record = both.ask(bare("sgf")).await.to_string();
    assert!(
        record.contains(";W[]") && !record.contains("Aki"),
        "{record}"
    );
}
