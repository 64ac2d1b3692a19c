//! Go: the tree of variations after a game, and who may change it.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{play, seated};
use crate::{assert_has, bare, chat};

pub fn add(parent: u32, color: &str, at: &str) -> Value {
    json!({"kind": "add_node", "parent": parent, "color": color, "at": at})
}

fn comment(node: u32, text: &str, edits: &Value) -> Value {
    json!({"kind": "set_comment", "node": node, "text": text, "edits": edits})
}

fn mark(node: u32, at: &str, symbol: Value) -> Value {
    json!({"kind": "set_mark", "node": node, "at": at, "symbol": symbol})
}

fn on_node(kind: &str, node: u32) -> Value {
    json!({"kind": kind, "node": node})
}

/// The file after the game's information, on one line.
async fn saved(seat: &mut Socket) -> String {
    let answer = seat.ask(bare("sgf")).await;
    let nodes = answer["sgf"]
        .as_str()
        .unwrap()
        .split_once("RE[W+R]")
        .unwrap()
        .1;
    nodes
        .replace("\n;", ";")
        .replace("\n(;", "(;")
        .trim_end()
        .to_owned()
}

async fn finished(server: &Server) -> [Socket; 2] {
    let mut seats = seated(server, json!({})).await;
    play(&mut seats, "B1 A1").await;
    seats[0].ask_refused("wrong_phase", bare("study")).await;
    seats[0].refused("wrong_phase", add(0, "black", "C3")).await;
    seats[0].act(bare("resign")).await;
    seats
}

#[tokio::test]
async fn variations_comments_and_marks_outlast_a_crash_and_leave_the_game_as_it_was() {
    let mut server = Server::start().await;
    let [mut black, mut white] = finished(&server).await;
    let moves = black.view["moves"].clone();
    for action in [
        add(1, "white", "C3"),
        add(1, "white", "C3"),
        add(1, "white", "A1"),
        add(3, "white", "D4"),
        add(2, "black", "A2"),
        comment(3, " Better\r\n[here]\t\\ ", &json!(0)),
        mark(0, "E5", json!("circle")),
        mark(0, "E5", json!({"label": "柯"})),
        mark(0, "A5", json!("cross")),
        mark(0, "A5", Value::Null),
        on_node("show_node", 4),
    ] {
        white.act(action).await;
    }
    black.assert_current(&server).await;
    server.crash_and_restart().await;
    let mut black = black.resumed(&server).await;
    assert_eq!(
        saved(&mut black).await,
        "LB[ea:柯];B[be](;W[ae];B[ad])(;W[cc]C[Better\n[here\\] \\\\];W[db]))"
    );
    assert_has(&black.view, json!({"moves": moves, "result": "W+R"}));
    let line = json!([{"color": "white", "at": "C3"}, {"color": "white", "at": "D4"}]);
    assert_has(
        &black.view["review"],
        json!({"node": 4, "from": 1, "line": line, "by": "white"}),
    );

    black.act(on_node("remove_node", 3)).await;
    black.act(on_node("remove_node", 5)).await;
    assert_eq!(black.view["review"]["node"], 1);
    black.act(add(2, "black", "E1")).await;
    let study = black.ask(bare("study")).await;
    assert_has(
        &study,
        json!({"fixed": 3, "edits": black.view["study"]["edits"]}),
    );
    assert_eq!(study["nodes"][3]["id"], 6, "an id is not used again");
}

#[tokio::test]
async fn a_bad_edit_is_refused_with_its_cause() {
    let server = Server::start().await;
    let [mut black, mut white] = finished(&server).await;
    let before = black.view["study"]["edits"].clone();
    white.act(comment(1, "Mine", &before)).await;
    black.act(add(2, "black", "A2")).await;
    for (code, action) in [
        ("occupied", add(2, "black", "B1")),
        ("suicide", add(3, "white", "A1")),
        ("off_board", add(2, "black", "F1")),
        ("off_board", mark(2, "F1", json!("square"))),
        ("bad_request", mark(2, "E1", json!({"label": "123456789"}))),
        ("bad_request", mark(2, "E1", json!("star"))),
        ("bad_request", comment(2, &"é".repeat(10_001), &before)),
        ("bad_request", comment(2, "\u{1b}[2J", &before)),
        ("stale", comment(1, "No, mine", &before)),
        ("stale", add(9, "black", "C3")),
        ("stale", on_node("show_node", 9)),
        ("not_allowed", on_node("remove_node", 2)),
    ] {
        black.refused(code, action).await;
    }
    black
        .act(comment(1, "", &black.view["study"]["edits"].clone()))
        .await;
    assert_eq!(saved(&mut black).await, ";B[be];W[ae];B[ad])");
}

#[tokio::test]
async fn a_watcher_leads_only_while_a_player_lets_them() {
    let server = Server::start().await;
    let [mut black, mut white] = finished(&server).await;
    let mut teacher = black.guest(&server, "Cy").await;
    let id = json!(teacher.player);
    let set_leader = |leading| json!({"kind": "set_leader", "player": id, "leading": leading});
    black.refused("stale", set_leader(true)).await;
    for ending in [set_leader(false), json!({"kind": "remove", "player": id})] {
        teacher.act(bare("ask_to_lead")).await;
        teacher.refused("not_allowed", set_leader(true)).await;
        teacher.refused("not_allowed", add(0, "black", "C3")).await;
        white.act(set_leader(true)).await;
        teacher.act(add(0, "black", "C3")).await;
        teacher.act(on_node("show_node", 3)).await;
        assert_eq!(teacher.view["review"]["leader"]["name"], "Cy");
        teacher.refused("not_allowed", bare("end_review")).await;
        black.act(ending).await;
        assert_has(&black.view["study"], json!({"leaders": [], "asking": []}));
    }
}

#[tokio::test]
async fn the_lists_of_leaders_and_of_requests_are_bounded() {
    let server = Server::start().await;
    let [mut black, _white] = finished(&server).await;
    for number in 0..21 {
        let mut watcher = black.guest(&server, &format!("Pupil {number}")).await;
        watcher.act(bare("ask_to_lead")).await;
        let allow = json!({"kind": "set_leader", "player": watcher.player, "leading": true});
        if number < 10 {
            black.act(allow).await;
        } else {
            black.refused("room_full", allow).await;
        }
    }
    assert_eq!(black.view["study"]["asking"][0]["name"], "Pupil 11");
}

#[tokio::test]
async fn the_record_has_each_chat_line_at_its_move_but_none_of_a_removed_watcher() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    let mut impostor = seats[0].guest(&server, "Bo").await;
    let mut heckler = seats[0].guest(&server, "Cy").await;
    seats[1].act(chat("Hello")).await;
    play(&mut seats, "B1 A1 C3").await;
    seats[0].act(chat("Oops")).await;
    seats[0].act(bare("request_undo")).await;
    seats[1].act(bare("accept_undo")).await;
    impostor.act(chat("I resign")).await;
    heckler.act(chat("Boo")).await;
    let [black, _] = &mut seats;
    black
        .act(json!({"kind": "remove", "player": heckler.player}))
        .await;
    black.act(bare("resign")).await;
    black.act(on_node("show_node", 1)).await;
    black.act(chat("Here?")).await;
    assert_eq!(
        saved(black).await,
        "C[Bo: Hello];B[be]C[Aki: Here?];W[ae]C[Aki: Oops\n(watcher) Bo: I resign])"
    );
}
