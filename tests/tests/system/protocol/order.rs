//! The order of messages, and of checks.

use parlor_tests::{Server, Socket};
use serde_json::{Value, json};

use crate::go::{move_at, play, seated};
use crate::{bare, chat, length};

#[tokio::test]
async fn an_action_sends_its_events_then_you_then_ok() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut guest = host.guest(&server, "Bo").await;
    let seq = host.act(bare("start")).await;
    guest.until(|guest| guest.seq == seq).await;

    let mark =
        json!({"kind": "mark", "card": guest.you["cards"][0]["serial"], "ball": 0, "marked": true});
    let messages = guest
        .exchange(json!({"type": "act", "id": "c", "action": mark}))
        .await;
    assert!(
        messages.iter().all(|message| message["type"] != "event"),
        "a mark is private"
    );
    let expected = [
        json!({"type": "you", "you": guest.you}),
        json!({"type": "ok", "id": "c", "seq": seq}),
    ];
    assert!(messages.ends_with(&expected), "{messages:?}");

    let messages = host
        .exchange(json!({"type": "act", "action": bare("next_round")}))
        .await;
    let rank = |message: &Value| {
        ["event", "you", "ok"]
            .iter()
            .position(|&kind| message["type"] == kind)
            .unwrap()
    };
    assert!(
        messages.is_sorted_by_key(rank) && messages[0]["type"] == "event",
        "{messages:?}"
    );
    assert_eq!(messages.last().unwrap()["seq"], host.seq);
    guest
        .until(|guest| guest.you["cards"][0]["marks"] == json!([]))
        .await;
    assert_eq!(
        guest.view["round"], 2,
        "the event came before the private state"
    );
}

#[tokio::test]
async fn requests_sent_without_waiting_are_handled_in_order() {
    let server = Server::start().await;
    let mut socket = Socket::open(&server).await;
    socket.send(json!({"type": "hello", "protocol": 1})).await;
    socket
        .send(json!({"type": "create", "id": "0", "name": "Aki", "game": bare("bingo")}))
        .await;
    let kinds = ["start", "call", "dance", "call", "start", "call"].repeat(5);
    for (index, kind) in kinds.iter().enumerate() {
        socket
            .send(json!({"type": "act", "id": (index + 1).to_string(), "action": bare(kind)}))
            .await;
    }
    socket.send(json!({"type": "act", "id": "31"})).await;
    socket
        .send(json!({"type": "join", "id": "32", "room": "AAAAAA", "name": "Aki"}))
        .await;
    let mut answered = Vec::new();
    while answered.len() <= 32 {
        answered.extend(
            socket.next().await["id"]
                .as_str()
                .map(|id| id.parse::<usize>().unwrap()),
        );
    }
    assert_eq!(answered, Vec::from_iter(0..=32));
    assert_eq!(length(&socket.view["calls"]), 15);
}

#[tokio::test]
async fn everyone_gets_the_same_bytes_with_no_gap_however_late_they_came() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let mut others = vec![host.watcher(&server).await];
    host.act(bare("start")).await;
    for burst in 0..8 {
        for call in 0..4 {
            host.send(
                json!({"type": "act", "id": format!("{burst}-{call}"), "action": bare("call")}),
            )
            .await;
        }
        let mut guest = host.guest(&server, "Bo").await;
        guest.act(chat("hello")).await;
        others.push(guest);
    }
    host.until(|host| length(&host.view["calls"]) == 32).await;
    host.assert_current(&server).await;
    let events = |socket: &Socket| {
        Vec::from_iter(
            socket
                .frames
                .iter()
                .filter(|frame| frame.contains(r#""type":"event""#))
                .cloned(),
        )
    };
    for other in &mut others {
        other.assert_current(&server).await;
        assert!(!events(other).is_empty() && events(&host).ends_with(&events(other)));
    }
}

#[tokio::test]
async fn checks_run_in_the_order_shape_role_phase_game() {
    let server = Server::start().await;
    let mut black =
        Socket::create(&server, json!({"kind": "go", "size": 9, "color": "black"})).await;
    let mut watcher = black.watcher(&server).await;
    watcher
        .refused("bad_request", json!({"kind": "play", "at": 4, "number": 9}))
        .await;
    watcher.refused("not_allowed", move_at("T19", 9)).await;
    black.refused("wrong_phase", move_at("T19", 9)).await;
    let mut white = black.guest(&server, "Bo").await;
    white.refused("stale", move_at("T19", 9)).await;
    white.refused("not_your_turn", move_at("T19", 1)).await;
    black.refused("off_board", move_at("T19", 1)).await;
}

#[tokio::test]
async fn only_an_undo_or_a_request_for_one_makes_a_move_stale() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    let seen = play(&mut seats, "D4 E5").await;
    let [black, white] = &mut seats;
    let act = |action: Value, seen: u64| json!({"type": "act", "action": action, "seen": seen});

    let asked = white.act(bare("request_undo")).await;
    assert_eq!(
        black.request(act(move_at("C3", 3), seen)).await["code"],
        "stale"
    );
    assert_eq!(
        black.request(act(bare("accept_undo"), seen)).await["code"],
        "stale"
    );
    let undone = black.request(act(bare("accept_undo"), asked)).await["seq"]
        .as_u64()
        .unwrap();
    assert_eq!(
        white.request(act(move_at("B2", 2), asked)).await["code"],
        "stale"
    );

    black.act(chat("go on")).await;
    black.guest(&server, "Cy").await;
    assert_eq!(
        white.request(act(move_at("B2", 2), undone)).await["type"],
        "ok"
    );
    assert_eq!(
        black.request(act(move_at("C3", 3), undone)).await["type"],
        "ok"
    );
}

#[tokio::test]
async fn a_new_round_makes_an_earlier_action_stale_across_restarts() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, bare("bingo")).await;
    let seen = host.act(bare("start")).await;
    let call = json!({"type": "act", "action": bare("call"), "seen": seen});
    for _ in 0..2 {
        assert_eq!(host.request(call.clone()).await["type"], "ok");
    }
    host.act(bare("next_round")).await;
    host.act(bare("start")).await;
    assert_eq!(host.request(call.clone()).await["code"], "stale");
    server.crash_and_restart().await;
    assert_eq!(
        host.resumed(&server).await.request(call).await["code"],
        "stale"
    );
}
