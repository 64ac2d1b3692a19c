//! Go: correcting the territory, and a count that takes longer than a pass should.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{move_at, play, seated};
use crate::operating::code;
use crate::{assert_has, bare};

/// E7 is a false eye, and A1 a dead stone.
const BOARD: [&str; 7] = [
    "...X.XO", "...XXOO", "...XO..", "...XO..", "...XO..", "...XO..", "O..XO..",
];

fn neutral(at: &str, neutral: bool, region: bool) -> Value {
    json!({"kind": "mark_neutral", "at": at, "neutral": neutral, "region": region})
}

fn accept() -> Value {
    json!({"kind": "accept_score", "dead": ["A1"]})
}

fn territory(seat: &Socket) -> [u64; 2] {
    ["black", "white"].map(|color| seat.view["score"][color]["territory"].as_u64().unwrap())
}

async fn scoring(server: &Server, rules: &str, board: &[&str]) -> [Socket; 2] {
    let settings = json!({"size": board.len(), "rules": rules, "start": {"board": board}});
    let mut seats = seated(server, settings).await;
    play(&mut seats, "pass pass").await;
    for seat in &mut seats {
        seat.until(|seat| seat.view["proposing"] == false).await;
    }
    seats
}

#[tokio::test]
async fn a_point_or_a_region_can_be_made_nobodys_and_given_back() {
    let server = Server::start().await;
    let [mut black, mut white] = scoring(&server, "japanese", &BOARD).await;
    assert_eq!(territory(&black), [21, 10]);
    white.act(accept()).await;
    black.act(neutral("G1", true, false)).await;
    assert_eq!(territory(&black), [21, 9]);
    assert_eq!(
        black.view["accepted"],
        json!({"black": false, "white": false})
    );
    black.act(neutral("G1", true, true)).await;
    assert_eq!(territory(&black), [21, 0]);
    black.act(neutral("F3", false, true)).await;
    black.act(neutral("E7", false, false)).await;
    assert_eq!(territory(&black), [22, 10]);
    assert_eq!(
        black.view["corrections"],
        json!({"neutral": [], "counted": ["E7"]})
    );

    black.act(accept()).await;
    black.act(neutral("E7", false, false)).await;
    assert_eq!(black.view["accepted"]["black"], true, "nothing changed");
    black
        .refused("bad_request", neutral("D1", true, false))
        .await;
    black.refused("off_board", neutral("H1", true, false)).await;
    white.act(accept()).await;
    assert_eq!(white.view["result"], "B+6.5");
    white.assert_current(&server).await;
}

#[tokio::test]
async fn marks_end_with_a_change_to_the_stones_beside_them_or_with_the_count() {
    let server = Server::start().await;
    let [mut black, _white] = scoring(&server, "chinese", &BOARD).await;
    black.act(neutral("A1", true, true)).await;
    black.act(neutral("G1", true, false)).await;
    assert_eq!(territory(&black), [1, 9]);
    black
        .act(json!({"kind": "mark_dead", "at": "A1", "dead": false}))
        .await;
    assert_eq!(black.view["corrections"]["neutral"], json!(["G1"]));
    black.act(bare("resume")).await;
    assert_eq!(black.view["corrections"]["neutral"], json!([]));
    black
        .refused("wrong_phase", neutral("G1", true, false))
        .await;

    let [mut black, _white] = scoring(&server, "tromp_taylor", &BOARD).await;
    black
        .refused("not_allowed", neutral("G1", true, false))
        .await;
}

#[tokio::test]
async fn nobody_accepts_a_mark_that_they_have_not_seen_and_nothing_else_is_held_up() {
    let server = Server::start().await;
    let [mut black, mut white] = scoring(&server, "japanese", &BOARD).await;
    let seen = white.seq;
    black.act(neutral("G1", true, true)).await;
    let act = |action| json!({"type": "act", "action": action, "seen": seen});
    assert_eq!(white.request(act(accept())).await["code"], "stale");
    for action in [
        json!({"kind": "chat", "text": "No"}),
        neutral("G1", false, true),
        bare("resume"),
    ] {
        assert_eq!(white.request(act(action)).await["type"], "ok");
    }
}

/// A large open board, on which the playouts are long.
fn slow_board() -> Vec<String> {
    let mut rows = vec![format!("{:.<25}", "..XO"); 25];
    rows[12].replace_range(..1, "O");
    rows
}

/// White, just after the pass that begins the search.
async fn searching(server: &Server) -> Socket {
    let settings = json!({"size": 25, "start": {"board": slow_board()}});
    let mut seats = seated(server, settings).await;
    play(&mut seats, "pass").await;
    let [_, mut white] = seats;
    white.act(move_at("pass", 2)).await;
    assert_has(&white.view, json!({"phase": "scoring", "proposing": true}));
    white
}

async fn assert_search_ends(mut white: Socket) {
    white.until(|white| white.view["proposing"] == false).await;
    assert_has(&white.view, json!({"phase": "scoring", "dead": ["A13"]}));
}

#[tokio::test]
async fn the_pass_is_answered_before_a_long_search_which_a_crash_does_not_lose() {
    let mut server = Server::start().await;
    assert_search_ends(searching(&server).await).await;

    // The kill races the search, so this is repeated until the kill comes first.
    for _ in 0..10 {
        let white = searching(&server).await;
        server.kill().await;
        let last_line = server.stored_lines(code(&white)).pop().unwrap();
        server.revive().await;
        if last_line.contains(r#""proposing":true"#) {
            return assert_search_ends(white.resumed(&server).await).await;
        }
    }
    panic!("each search ended before its crash");
}
