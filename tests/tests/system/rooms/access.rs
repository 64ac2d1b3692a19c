//! Who may come in and who may chat: the lock, the passcode and removing a member.

use parlor_client::protocol::{ErrorCode, Join};
use parlor_tests::{Server, Socket, soon};
use serde_json::{Value, json};

use crate::limits::raw_client::outcome;
use crate::{assert_has, bare, chat};

/// Tries to join as a new player. Returns the error code, or null.
async fn try_join(server: &Server, host: &Socket, mut join: Value) -> Value {
    (join["type"], join["room"]) = (json!("join"), host.room.clone());
    Socket::hello(server).await.request(join).await["code"].clone()
}

fn remove(player: &Value) -> Value {
    json!({"kind": "remove", "player": player})
}

fn set_passcode(passcode: Option<&str>) -> Value {
    json!({"kind": "set_passcode", "passcode": passcode})
}

#[tokio::test]
async fn only_a_host_keeps_the_door() {
    let server = Server::start().await;
    let host = Socket::create(&server, bare("bingo")).await;
    let (lock, hush) = (
        json!({"kind": "lock", "locked": true}),
        json!({"kind": "set_chat", "on": false}),
    );
    for mut other in [
        host.guest(&server, "Bo").await,
        Socket::create(&server, bare("go")).await,
    ] {
        for action in [
            lock.clone(),
            hush.clone(),
            set_passcode(Some("owl")),
            remove(&host.player),
        ] {
            other.refused("not_allowed", action).await;
        }
    }
}

#[tokio::test]
async fn a_lock_keeps_out_newcomers_but_not_members_or_watchers() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let guest = host.guest(&server, "Bo").await;
    host.act(json!({"kind": "lock", "locked": true})).await;
    assert_eq!(
        try_join(&server, &host, json!({"name": "Cy"})).await,
        "locked"
    );
    assert_eq!(host.watcher(&server).await.view["locked"], true);
    assert_eq!(guest.resumed(&server).await.you, guest.you);
    host.act(json!({"kind": "lock", "locked": false})).await;
    host.guest(&server, "Cy").await;
}

#[tokio::test]
async fn a_passcode_is_asked_of_all_but_members_and_told_to_none_but_the_host() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    host.refused("bad_request", set_passcode(Some(" "))).await;
    host.act(set_passcode(Some("Barn Owl"))).await;
    assert_eq!(host.you["passcode"], "Barn Owl");
    for mut join in [
        json!({"name": "Cy"}),
        json!({"watch": true}),
        json!({"resume": true}),
    ] {
        assert_eq!(
            try_join(&server, &host, join.clone()).await,
            "wrong_passcode"
        );
        for (passcode, code) in [
            ("barn", json!("wrong_passcode")),
            ("barn-owl ", Value::Null),
        ] {
            join["passcode"] = json!(passcode);
            assert_eq!(try_join(&server, &host, join.clone()).await, code);
        }
    }
    guest.catch_up().await;
    assert_eq!(guest.view["has_passcode"], true);
    assert!(
        ![guest.resumed(&server).await.frames, guest.frames]
            .concat()
            .concat()
            .contains("Barn Owl")
    );
    host.act(set_passcode(None)).await;
    host.guest(&server, "Cy").await;
}

#[tokio::test]
async fn with_chat_off_only_the_host_writes() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    host.act(json!({"kind": "set_chat", "on": false})).await;
    guest.refused("not_allowed", chat("hi")).await;
    assert_eq!(guest.view["chat_on"], false);
    host.act(chat("eyes down")).await;
    host.act(json!({"kind": "set_chat", "on": true})).await;
    guest.act(chat("hi")).await;
}

#[tokio::test]
async fn a_removed_member_loses_every_socket_their_cards_and_their_lines_for_good() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    let mut other_tab = guest.resumed(&server).await;
    guest.act(chat("rude")).await;
    host.refused("not_allowed", remove(&host.player.clone()))
        .await;
    host.act(remove(&guest.player)).await;
    host.refused("bad_request", remove(&guest.player)).await;
    for socket in [&mut guest, &mut other_tab] {
        socket.until_closed().await;
        assert_has(
            &socket.frames.last().unwrap().parse().unwrap(),
            json!({"code": "removed", "id": null}),
        );
    }
    host.assert_current(&server).await;
    assert_eq!(
        (
            host.ask(bare("guests")).await["cards"].clone(),
            &host.view["chat"]
        ),
        (json!(0), &json!([]))
    );
    server.crash_and_restart().await;
    for (field, value) in [
        ("name", json!("Bo")),
        ("watch", json!(true)),
        ("resume", json!(true)),
    ] {
        let join = json!({"type": "join", "room": host.room, field: value});
        assert_eq!(
            guest.twin(&server).await.request(join).await["code"],
            "removed"
        );
    }
}

#[tokio::test]
async fn the_library_watches_on_with_its_passcode_after_a_restart_and_leaves_when_removed() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let (room, mut screen, mut bot) = (
        host.room.as_str().unwrap().parse().unwrap(),
        server.client().await,
        server.client().await,
    );
    host.act(set_passcode(Some("owl"))).await;
    for (client, mut join) in [
        (&mut screen, Join::watching(room)),
        (&mut bot, Join::named(room, "Bot")),
    ] {
        join.passcode = Some("owl".into());
        client.join_with(join).await.unwrap();
    }
    server.crash_and_restart().await;
    let mut host = host.resumed(&server).await;
    let seq = host.act(chat("back")).await;
    for client in [&screen, &bot] {
        soon(client.until(|room| room.seq == seq)).await.unwrap();
    }
    host.act(remove(&json!(bot.player()))).await;
    assert_eq!(
        soon(bot.until(|_| false)).await.unwrap_err().code(),
        Some(ErrorCode::Removed)
    );
}

#[tokio::test]
async fn a_passcode_of_hyphens_alone_must_be_typed_as_it_is() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    host.act(set_passcode(Some("---"))).await;
    let mut guest = Socket::hello(&server).await;
    for (guess, expected) in [
        ("", "wrong_passcode"),
        (" ", "wrong_passcode"),
        ("-", "wrong_passcode"),
        ("--- ", "joined"),
    ] {
        let join = json!({"type": "join", "room": host.room, "name": "Bo", "passcode": guess});
        assert_eq!(outcome(&guest.request(join).await), expected, "{guess:?}");
    }
}
