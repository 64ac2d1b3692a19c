//! Go with seats that change hands, rematches, a corrected count, a study and the computer.

use parlor_tests::{Server, Socket};
use serde_json::json;

use super::act_all;
use crate::go::{leave, move_at, play, seated};
use crate::operating::poll;
use crate::release::sample::Sample;
use crate::{bare, chat};

pub async fn samples(server: &Server) -> Vec<Sample> {
    let creator = Socket::create(server, bare("go")).await;
    let cancelled = Sample::new("a cancelled invitation", [creator], (0, chat("never mind")))
        .acting(0, bare("cancel_invitation"))
        .await
        .acting(0, json!({"kind": "hide", "hidden": true}))
        .await;
    vec![
        cancelled,
        seat_taken_back(server).await,
        rematches(server).await,
        searched_count(server).await,
        corrected_count(server).await,
        study(server).await,
        against_the_computer(server).await,
    ]
}

async fn seat_taken_back(server: &Server) -> Sample {
    let [mut black, mut white] = seated(server, json!({})).await;
    let key = black.you["seat_key"].clone();
    let mut stranger = white.guest(server, "Cy").await;
    leave(server, &mut black).await;
    stranger
        .act(json!({"kind": "claim_seat", "color": "black"}))
        .await;
    white
        .act(json!({"kind": "grant_seat", "player": stranger.player}))
        .await;
    stranger.act(move_at("A1", 1)).await;
    let black = white.by_key(server, &key).await;
    let watcher = white.guest(server, "Di").await;
    let mute = json!({"kind": "mute", "player": watcher.player, "muted": true});
    Sample::new("a seat taken back", [black, white], (0, move_at("C3", 1)))
        .acting(0, bare("rewind"))
        .await
        .acting(1, mute)
        .await
}

/// One offer is withdrawn, and the next is played to its end. The last is still open.
async fn rematches(server: &Server) -> Sample {
    let [mut black, white] = seated(server, json!({})).await;
    black.act(bare("resign")).await;
    offer_rematch(server, &mut black, &white).await;
    black.act(bare("cancel_rematch")).await;

    let mut next = offer_rematch(server, &mut black, &white).await;
    let join = json!({"type": "join", "room": next.room, "name": "Bo"});
    white.twin(server).await.entering(join).await;
    black.watcher(server).await;
    black
        .until(|it| it.view["rematch"]["accepted"] == true)
        .await;
    next.act(bare("resign")).await;
    black.watcher(server).await;
    black.until(|it| it.view["rematch"].is_null()).await;

    let next = offer_rematch(server, &mut black, &white).await;
    let white = white.by_key(server, &white.you["seat_key"]).await;
    let lines = || server.stored_lines(next.room.as_str().unwrap()).concat();
    poll(async || lines().contains("reserved")).await;
    Sample::new(
        "a rematch on offer",
        [black, white],
        (1, bare("cancel_rematch")),
    )
}

/// Gives a socket in the offered room.
async fn offer_rematch(server: &Server, by: &mut Socket, to: &Socket) -> Socket {
    let game = json!({"kind": "go", "size": 5, "opponent": to.player});
    let create = json!({"type": "create", "name": "Aki", "game": game});
    let next = by.twin(server).await.entering(create).await;
    by.act(json!({"kind": "offer_rematch", "room": next.room}))
        .await;
    next
}

async fn searched_count(server: &Server) -> Sample {
    let mut seats = seated(server, json!({"size": 19})).await;
    play(&mut seats, "D4 Q16 C17 R3 K10 K11 pass pass").await;
    seats[0].until(|it| it.view["proposing"] != true).await;
    Sample::new("a count that needed a search", seats, (0, bare("resume")))
}

async fn corrected_count(server: &Server) -> Sample {
    let start = json!({"board": [".X.XO", ".XXOO", ".XO..", ".XO..", ".XO.."]});
    let mut seats = seated(server, json!({"start": start})).await;
    play(&mut seats, "pass pass").await;
    let region = json!({"kind": "mark_neutral", "at": "E1", "neutral": true, "region": true});
    let accept = json!({"kind": "accept_score", "dead": []});
    Sample::new("a corrected count", seats, (1, accept.clone()))
        .acting(0, region)
        .await
        .acting(0, accept)
        .await
}

async fn study(server: &Server) -> Sample {
    let record = "(;SZ[5]PB[Cho]AB[aa]C[Start](;W[bb]TR[aa];B[cc])(;W[cc]N[Better]))";
    let mut teacher = Socket::create(server, json!({"kind": "go", "record": record})).await;
    let mut pupil = teacher.guest(server, "Bo").await;
    teacher.act(bare("evaluate")).await;
    until_evaluated(&mut teacher).await;
    pupil.act(bare("ask_to_lead")).await;
    teacher
        .act(json!({"kind": "set_leader", "player": pupil.player, "leading": true}))
        .await;
    let actions = json!([
        {"kind": "add_node", "parent": 3, "color": "black", "at": "D2"},
        {"kind": "set_comment", "node": 4, "text": "Good", "edits": 1},
        {"kind": "set_mark", "node": 4, "at": "A1", "symbol": {"label": "A"}},
        {"kind": "add_node", "parent": 3, "color": "black", "at": "D3"},
        {"kind": "remove_node", "node": 5},
        {"kind": "show_node", "node": 4},
        {"kind": "chat", "text": "Look"},
        {"kind": "evaluate_node", "node": 3},
        {"kind": "evaluate_node", "node": 4},
    ]);
    act_all(&mut pupil, actions).await;
    until_evaluated(&mut pupil).await;
    let next = (1, json!({"kind": "show_node", "node": 1}));
    Sample::new("a study with evaluations", [teacher, pupil], next)
        .asking(1, json!({"kind": "study", "from": 0}))
        .await
        .asking(1, json!({"kind": "evaluations", "from": 0}))
        .await
}

async fn until_evaluated(socket: &mut Socket) {
    let is_idle =
        |state: &serde_json::Value| state["running"] == false && state["waiting"] == json!([]);
    socket.until(|it| is_idle(&it.view["evaluation"])).await;
}

/// The engine makes one move, and fails at the next.
async fn against_the_computer(server: &Server) -> Sample {
    let game = json!({"kind": "go", "size": 9, "color": "black", "computer": {"level": 1}});
    let mut player = Socket::create(server, game).await;
    for (at, number) in [("E5", 1), ("C3", 3)] {
        player.act(move_at(at, number)).await;
        player.until(|it| it.view["to_play"] == "black").await;
    }
    Sample::new("Go against the computer", [player], (0, bare("resign")))
}
