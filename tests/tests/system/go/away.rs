//! Go: fairness to whoever is away, and what becomes of invitations, offers and watchers.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use super::{leave, move_at, seated};
use crate::operating::commands::command;
use crate::operating::{code, poll};
use crate::{assert_has, bare, chat, length, now};

fn timed(color: &str) -> Value {
    let clock = json!({"kind": "absolute", "main_ms": 300});
    json!({"kind": "go", "size": 5, "color": color, "clock": clock})
}

async fn listed(socket: &mut Socket, room: &Value) -> bool {
    let games = socket.ask(bare("my_games")).await;
    (games["games"].as_array().unwrap().iter()).any(|game| game["room"] == *room)
}

#[tokio::test]
async fn the_creators_clock_waits_until_they_look_at_the_board() {
    let mut server = Server::start().await;
    let mut white = Socket::create(&server, timed("white")).await;
    leave(&server, &mut white).await;
    let mut black = white.guest(&server, "Bo").await;
    black.act(move_at("C3", 1)).await;
    assert!(black.view["time"]["running"].is_null());

    server.crash_and_restart().await;
    white.watcher(&server).await;
    let join = json!({"type": "join", "room": white.room, "resume": true, "background": true});
    let mut white = white.twin(&server).await.entering(join).await;
    assert!(white.view["time"]["running"].is_null());
    let looked_at = now();
    white.set_background(false).await;
    assert_eq!(white.view["time"]["running"], "white");
    assert!(white.view["time"]["since"].as_u64() >= Some(looked_at));

    // Having come, they cannot stop it by going.
    leave(&server, &mut white).await;
    let mut black = black.resumed(&server).await;
    black.until(|black| black.view["result"] == "B+T").await;
}

#[tokio::test]
async fn so_does_the_clock_of_a_guest_who_found_nobody_there() {
    let server = Server::start().await;
    let mut black = Socket::create(&server, timed("black")).await;
    leave(&server, &mut black).await;
    let mut white = black.guest(&server, "Bo").await;
    leave(&server, &mut white).await;
    let mut black = black.resumed(&server).await;
    black.act(move_at("C3", 1)).await;
    assert!(black.view["time"]["running"].is_null());
    assert_eq!(
        white.resumed(&server).await.view["time"]["running"],
        "white"
    );
}

#[tokio::test]
async fn a_look_at_an_empty_board_with_nobody_there_starts_no_clock() {
    let server = Server::start().await;
    let mut white = Socket::create(&server, timed("white")).await;
    leave(&server, &mut white).await;
    let mut black = white.guest(&server, "Bo").await;
    leave(&server, &mut black).await;
    leave(&server, &mut white.resumed(&server).await).await;
    let mut black = black.resumed(&server).await;
    black.act(move_at("C3", 1)).await;
    assert!(black.view["time"]["running"].is_null());
    let white = white.resumed(&server).await;
    assert_eq!(white.view["time"]["running"], "white");
}

#[tokio::test]
async fn a_cancelled_invitation_seats_nobody_and_counts_for_nothing() {
    let server = Server::start().await;
    let mut creator = Socket::create(&server, bare("go")).await;
    creator.act(bare("cancel_invitation")).await;
    let late = creator.guest(&server, "Bo").await;
    assert_eq!(late.you["role"], "watcher");
    assert_has(&late.view, json!({"phase": "finished", "cancelled": true}));
    assert_eq!(length(&creator.ask(bare("my_record")).await["recent"]), 0);
    let page = server.text_of(&format!("/r/{}", code(&creator))).await;
    assert!(page.contains("was cancelled"));

    let [mut black, _] = seated(&server, json!({})).await;
    black
        .refused("wrong_phase", bare("cancel_invitation"))
        .await;
}

/// Black makes a room for the next game, and offers it.
async fn offer(server: &Server, [black, white]: &mut [Socket; 2]) -> Socket {
    let game = json!({"kind": "go", "opponent": white.player});
    let create = json!({"type": "create", "name": "Aki", "game": game});
    let next = black.twin(server).await.entering(create).await;
    let confirmations = || {
        let lines = server.stored_lines(code(white)).concat();
        lines.matches("rematch_confirmed").count()
    };
    let before = confirmations();
    black
        .act(json!({"kind": "offer_rematch", "room": next.room}))
        .await;
    poll(async || confirmations() > before).await;
    white.catch_up().await;
    assert_eq!(white.view["rematch"]["room"], next.room);
    next
}

async fn finished(server: &Server) -> [Socket; 2] {
    let mut seats = seated(server, json!({})).await;
    seats[0].act(bare("resign")).await;
    seats
}

#[tokio::test]
async fn an_offer_and_its_room_are_cancelled_together_from_either_side() {
    let server = Server::start().await;
    let mut seats = finished(&server).await;
    for by in [0, 1] {
        let mut next = offer(&server, &mut seats).await;
        seats[by].act(bare("cancel_rematch")).await;
        assert!(seats[by].view["rematch"].is_null());
        next.until(|next| next.view["cancelled"] == true).await;
        seats[by].refused("stale", bare("cancel_rematch")).await;
    }
    let mut replaced = offer(&server, &mut seats).await;
    let mut next = offer(&server, &mut seats).await;
    replaced.until(|it| it.view["cancelled"] == true).await;
    next.act(bare("cancel_invitation")).await;
    seats[1]
        .until(|white| white.view["rematch"].is_null())
        .await;
}

#[tokio::test]
async fn an_offer_does_not_outlive_its_game() {
    let server = Server::start().await;
    let mut seats = finished(&server).await;
    let mut next = offer(&server, &mut seats).await;
    let join = json!({"type": "join", "room": next.room, "name": "Bo"});
    seats[1].twin(&server).await.entering(join).await;
    let mut white = seats[1].resumed(&server).await;
    white
        .until(|white| white.view["rematch"]["accepted"] == true)
        .await;
    next.act(bare("resign")).await;
    let mut white = seats[1].resumed(&server).await;
    white.until(|white| white.view["rematch"].is_null()).await;

    let mut next = offer(&server, &mut seats).await;
    command(&server.data(), &["delete", code(&next)])
        .await
        .unwrap();
    next.until_closed().await;
    let mut white = seats[1].resumed(&server).await;
    white.until(|white| white.view["rematch"].is_null()).await;
}

#[tokio::test]
async fn an_offer_follows_an_opponent_who_comes_back_with_a_key() {
    let server = Server::start().await;
    let mut seats = finished(&server).await;
    let mut next = offer(&server, &mut seats).await;
    let white = seats[1].by_key(&server, &seats[1].you["seat_key"]).await;
    next.until(|next| next.view["opponent"] == white.player)
        .await;
}

#[tokio::test]
async fn an_offer_has_no_power_over_someone_elses_room() {
    let server = Server::start().await;
    let mut others = Socket::create(&server, bare("go")).await;
    let mut seats = finished(&server).await;
    seats[0]
        .act(json!({"kind": "offer_rematch", "room": others.room}))
        .await;
    seats[0].act(bare("cancel_rematch")).await;
    // By now those messages have arrived, since this takes two more of the kind.
    offer(&server, &mut seats).await;
    others.catch_up().await;
    assert_eq!(others.view["phase"], "waiting");
    assert_eq!(server.stored_lines(code(&others)).len(), 1);
}

#[tokio::test]
async fn players_mute_and_remove_watchers_and_nobody_else() {
    let mut server = Server::start().await;
    let [mut black, white] = seated(&server, json!({})).await;
    let mut watcher = black.guest(&server, "Cy").await;
    let mute = |who: &Socket, muted| json!({"kind": "mute", "player": who.player, "muted": muted});
    watcher.act(chat("Play C3!")).await;
    watcher.refused("not_allowed", mute(&black, true)).await;
    black.refused("not_allowed", mute(&white, true)).await;
    black.act(mute(&watcher, true)).await;

    server.crash_and_restart().await;
    let mut watcher = watcher.resumed(&server).await;
    let mut white = white.resumed(&server).await;
    assert_eq!(watcher.view["muted"], json!([watcher.player]));
    watcher.refused("not_allowed", chat("C3!!")).await;
    watcher.refused("not_allowed", mute(&watcher, false)).await;
    white.act(mute(&watcher, false)).await;
    watcher.act(chat("Sorry")).await;
    assert_eq!(length(&watcher.view["chat"]), 2);
    white
        .act(json!({"kind": "remove", "player": watcher.player}))
        .await;
    watcher.until_closed().await;
    assert_eq!(white.view["chat"], json!([]));
}

#[tokio::test]
async fn a_hidden_game_comes_back_when_it_needs_its_player() {
    let mut server = Server::start().await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    let room = black.room.clone();
    let hide = |hidden| json!({"kind": "hide", "hidden": hidden});
    white.act(hide(true)).await;
    black.act(chat("Are you there?")).await;
    assert!(!listed(&mut white, &room).await && listed(&mut black, &room).await);

    server.crash_and_restart().await;
    let mut black = black.resumed(&server).await;
    let mut white = white.resumed(&server).await;
    assert!(!listed(&mut white, &room).await);
    black.act(move_at("C3", 1)).await;
    assert!(listed(&mut white, &room).await);

    white.act(hide(true)).await;
    black.act(bare("resign")).await;
    assert!(!listed(&mut white, &room).await);
    white.act(hide(false)).await;
    assert!(listed(&mut white, &room).await);
}
