//! A request sent twice is done once.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::go::{move_at, seated};
use crate::{bare, chat, length};

fn act(id: &str, action: Value) -> Value {
    json!({"type": "act", "id": id, "action": action})
}

#[tokio::test]
async fn each_of_the_last_32_actions_gets_the_same_ok_again_across_restarts() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    host.act(bare("start")).await;
    let mut done = Vec::new();
    for number in 0..40 {
        let request = act(&number.to_string(), bare("call"));
        done.push((request.clone(), host.request(request).await));
        host.refused("wrong_phase", bare("start")).await;
    }
    for _ in 0..2 {
        for (request, ok) in &done[8..] {
            assert_eq!(&host.request(request.clone()).await, ok);
        }
        assert_eq!(
            host.request(act("8", chat("hello"))).await["code"],
            "id_reused"
        );
        server.crash_and_restart().await;
        host = host.resumed(&server).await;
        assert_eq!(
            (length(&host.view["calls"]), length(&host.view["chat"])),
            (40, 0)
        );
    }
}

#[tokio::test]
async fn a_double_tap_from_two_tabs_is_one_move() {
    let server = Server::start().await;
    let [mut black, _white] = seated(&server, json!({})).await;
    let mut tab = black.resumed(&server).await;
    let (one, two) = tokio::join!(
        black.request(act("c", move_at("D4", 1))),
        tab.request(act("c", move_at("D4", 1)))
    );
    assert_eq!((&one["type"], &one), (&json!("ok"), &two));
    assert_eq!(
        tab.request(act("c", move_at("E5", 1))).await["code"],
        "id_reused"
    );
    tab.refused("stale", move_at("D4", 1)).await;
    assert_eq!(length(&tab.view["moves"]), 1);
}

#[tokio::test]
async fn a_resend_is_known_whatever_its_spelling_and_whatever_came_since() {
    let server = Server::start().await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    let seen = black.seq;
    let ok = black
        .request(json!({"type": "act", "id": "c", "action": move_at("D4", 1), "seen": seen}))
        .await;
    black.act(bare("request_undo")).await;
    white.act(bare("accept_undo")).await;
    white.act(bare("resign")).await;
    black.assert_current(&server).await;
    let text = format!(
        r#"{{"seen":{seen}, "action":{{"number":1, "at":"D4", "kind":"play"}}, "id":"c", "type":"act"}}"#
    );
    black.send_frame(text.into()).await;
    assert_eq!((black.next().await, length(&black.view["moves"])), (ok, 0));
}

#[tokio::test]
async fn a_resent_mark_does_not_undo_a_later_one() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    host.act(bare("start")).await;
    let serial = guest.you["cards"][0]["serial"].clone();
    let mark = |marked| json!({"kind": "mark", "card": serial, "ball": 0, "marked": marked});
    let ok = guest.request(act("on", mark(true))).await;
    assert_eq!(guest.you["cards"][0]["marks"], json!([0]), "{ok}");
    guest.act(mark(false)).await;
    server.crash_and_restart().await;
    assert_eq!(
        guest
            .resumed(&server)
            .await
            .request(act("on", mark(true)))
            .await,
        ok
    );
    assert_eq!(
        guest.resumed(&server).await.you["cards"][0]["marks"],
        json!([])
    );
}

#[tokio::test]
async fn a_refusal_is_not_remembered_and_ids_are_each_players_own() {
    let server = Server::start().await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    let id = "é".repeat(32);
    assert_eq!(
        white.request(act(&id, move_at("E5", 2))).await["code"],
        "stale"
    );
    assert_eq!(
        black.request(act(&id, move_at("D4", 1))).await["type"],
        "ok"
    );
    assert_eq!(
        white.request(act(&id, move_at("E5", 2))).await["type"],
        "ok"
    );
    assert_eq!(length(&white.view["moves"]), 2);
}

#[tokio::test]
async fn a_create_sent_again_gives_the_same_room() {
    let mut server = Server::start().await;
    let create = |id| json!({"type": "create", "id": id, "name": "Aki", "game": bare("nim")});
    let mut first = Socket::hello(&server).await;
    let mut second = first.twin(&server).await;
    let (one, two) = tokio::join!(first.request(create("a")), second.request(create("a")));
    assert_eq!((&one["type"], &one), (&json!("joined"), &two));
    first.act(chat("hello")).await;

    server.crash_and_restart().await;
    let again = first.twin(&server).await.entering(create("a")).await;
    assert_eq!(
        (&again.room, &again.view, &again.you),
        (&first.room, &first.view, &first.you)
    );
    assert_ne!(again.entering(create("b")).await.room, first.room);
    assert_ne!(
        Socket::hello(&server)
            .await
            .entering(create("a"))
            .await
            .room,
        first.room
    );
}
