//! Joining, watching and resuming.

use parlor_client::protocol::{Answer, nim, room};
use parlor_tests::{Server, Socket};
use serde_json::json;

use crate::go::move_at;
use crate::{assert_has, bare, chat, length, now};

#[tokio::test]
async fn a_code_is_read_without_regard_to_case_spaces_or_hyphens() {
    let server = Server::start().await;
    let host = Socket::create(&server, bare("bingo")).await;
    let (left, right) = host.room.as_str().unwrap().split_at(3);
    for typed in [
        format!("{left}-{right}").to_lowercase(),
        format!(" {left} {right} "),
    ] {
        let joined = Socket::hello(&server)
            .await
            .request(json!({"type": "join", "room": typed, "name": "Bo"}))
            .await;
        assert_has(&joined, json!({"type": "joined", "room": host.room}));
    }
}

#[tokio::test]
async fn a_refused_join_leaves_the_socket_where_it_was() {
    let server = Server::start().await;
    Socket::hello(&server)
        .await
        .refused("not_in_room", chat("anyone?"))
        .await;
    let (mut socket, other) = (
        Socket::create(&server, bare("nim")).await,
        Socket::create(&server, bare("bingo")).await,
    );
    for room in ["AAAAAA", "ZZ", "no such room at all"] {
        assert_eq!(
            socket
                .request(json!({"type": "join", "room": room, "name": "Bo"}))
                .await["code"],
            "no_such_room"
        );
    }
    assert_eq!(
        socket
            .request(json!({"type": "join", "room": other.room}))
            .await["code"],
        "bad_request"
    );
    socket.act(chat("still here")).await;
    socket.assert_current(&server).await;
}

#[tokio::test]
async fn a_socket_is_in_one_room_at_a_time() {
    let server = Server::start().await;
    let (mut old, mut new) = (
        Socket::create(&server, bare("bingo")).await,
        Socket::create(&server, bare("bingo")).await,
    );
    let mut guest = old
        .guest(&server, "Bo")
        .await
        .entering(json!({"type": "join", "room": new.room, "name": "Bo"}))
        .await;
    old.act(chat("in the old room")).await;
    new.act(chat("in the new room")).await;
    guest.act(chat("here")).await;
    guest.assert_current(&server).await;
    assert!(!guest.frames.concat().contains("old room"));
    old.until(|old| old.presence["here"] == json!([old.player]))
        .await;
}

#[tokio::test]
async fn every_socket_of_a_player_works_and_stays_current() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut first = host.guest(&server, "Bo").await;
    let mut second = first.resumed(&server).await;
    assert_eq!(first.you, second.you);
    host.act(bare("start")).await;
    let mark = |marked| {
        json!({
            "kind": "mark", "card": second.you["cards"][0]["serial"], "ball": 0, "marked": marked,
        })
    };
    let (mark, unmark) = (mark(true), mark(false));
    first.act(mark).await;
    second
        .until(|socket| socket.you["cards"][0]["marks"] == json!([0]))
        .await;
    second.act(unmark).await;
    first
        .until(|socket| socket.you["cards"][0]["marks"] == json!([]))
        .await;
    drop(first);
    second.act(chat("alone now")).await;
}

#[tokio::test]
async fn watching_gives_up_nothing_and_a_later_join_takes_a_seat() {
    let server = Server::start().await;
    let mut black = Socket::create(&server, json!({"kind": "go", "color": "black"})).await;
    let watch = json!({"type": "join", "room": black.room, "watch": true});
    let join = json!({"type": "join", "room": black.room, "name": "Bo"});
    let mut screen = black.twin(&server).await.entering(watch).await;
    assert_has(&screen.you, json!({"role": "watcher", "color": null}));
    assert_has(
        &black.resumed(&server).await.you,
        json!({"role": "player", "color": "black"}),
    );

    let friend = black.watcher(&server).await;
    assert_eq!(
        friend.view["phase"], "waiting",
        "neither looking nor a second join takes the free seat"
    );
    let friend = friend.entering(join.clone()).await;
    assert_has(&friend.you, json!({"role": "player", "color": "white"}));

    screen.refused("not_allowed", move_at("D4", 1)).await;
    black.act(move_at("D4", 1)).await;
    screen.assert_current(&server).await;
    assert_eq!(screen.you["role"], "watcher");
    assert_has(
        &screen.entering(join).await.you,
        json!({"role": "player", "color": "black"}),
    );
}

#[tokio::test]
async fn a_watching_socket_is_never_sent_its_players_cards() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.watcher(&server).await;
    assert_has(&guest.you, json!({"role": "watcher", "cards": []}));
    guest = guest
        .entering(json!({"type": "join", "room": host.room, "name": "Bo"}))
        .await;
    let mut screen = guest
        .twin(&server)
        .await
        .entering(json!({"type": "join", "room": host.room, "watch": true}))
        .await;
    guest
        .act(json!({"kind": "new_card", "card": guest.you["cards"][0]["serial"]}))
        .await;
    host.act(bare("start")).await;
    screen.assert_current(&server).await;
    assert_has(&screen.you, json!({"role": "watcher", "cards": []}));
    screen.catch_up().await;
    let has_card = |socket: &Socket| socket.frames.concat().contains(r#""rows""#);
    assert!(has_card(&guest) && !has_card(&screen));
}

#[tokio::test]
async fn resuming_makes_no_member_of_a_stranger() {
    let server = Server::start().await;
    let host = Socket::create(&server, bare("bingo")).await;
    let resume = json!({"type": "join", "room": host.room, "resume": true});
    assert_eq!(
        host.twin(&server).await.entering(resume.clone()).await.you["role"],
        "host"
    );
    assert_has(
        &Socket::hello(&server).await.entering(resume).await.you,
        json!({"role": "watcher", "cards": []}),
    );
}

#[tokio::test]
async fn a_full_room_still_lets_in_its_members_and_watchers() {
    let server = Server::start_with(&["--max-players", "2"]).await;
    let guest = Socket::create(&server, bare("bingo"))
        .await
        .guest(&server, "Bo")
        .await;
    let join = json!({"type": "join", "room": guest.room, "name": "Cy"});
    assert_eq!(
        Socket::hello(&server).await.request(join).await["code"],
        "room_full"
    );
    assert_eq!(guest.resumed(&server).await.you, guest.you);
    assert_eq!(guest.watcher(&server).await.view, guest.view);
}

#[tokio::test]
async fn joins_that_race_a_rooms_unloading_meet_in_one_room() {
    let server = Server::start_with(&["--unload-after", "1ms"]).await;
    let room = Socket::create(&server, bare("bingo")).await.room;
    for round in 1..=20 {
        let visit = async || {
            let mut guest = Socket::hello(&server)
                .await
                .entering(json!({"type": "join", "room": room, "name": "Bo"}))
                .await;
            guest.act(chat("hello")).await;
            guest
                .until(|guest| length(&guest.view["chat"]) == 2 * round)
                .await;
            guest.view
        };
        let (one, two) = tokio::join!(visit(), visit());
        assert_eq!(one, two);
    }
}

#[tokio::test]
async fn a_room_that_was_played_in_lasts_ninety_days() {
    let server = Server::start().await;
    let mut client = server.client().await;
    client
        .create("Aki", nim::Settings::default())
        .await
        .unwrap();
    let before = now();
    client
        .act(nim::Action::Take {
            heap: 0,
            count: 1,
            number: 1,
        })
        .await
        .unwrap();
    let Answer::Room(room::Answer::Expiry { at }) =
        client.ask(room::Question::Expiry).await.unwrap()
    else {
        panic!()
    };
    // The default of `--keep` is 90 days.
    let day = 24 * 60 * 60 * 1000;
    assert!((before + 90 * day..now() + 91 * day).contains(&at), "{at}");
}
