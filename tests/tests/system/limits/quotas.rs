//! The limits on rooms, logs and storage. None of them keeps a game from being finished.

use parlor_tests::{Server, Socket, soon};
use serde_json::{Value, json};

use crate::bingo::on_card;
use crate::go::{move_at, play, seated};
use crate::{bare, chat};

/// Repeats an action until it is refused, and gives the code.
async fn until_refused(socket: &mut Socket, action: Value) -> Value {
    soon(async {
        loop {
            let answer = socket
                .request(json!({"type": "act", "action": action}))
                .await;
            if answer["type"] != "ok" {
                return answer["code"].clone();
            }
        }
    })
    .await
}

async fn try_to_create(server: &Server) -> Value {
    Socket::hello(server)
        .await
        .request(json!({"type": "create", "name": "Cy", "game": {"kind": "nim"}}))
        .await
}

#[tokio::test]
async fn a_full_log_stops_chat_but_not_the_game_even_after_a_restart() {
    let mut server = Server::start_with(&["--max-log", "8KiB", "--no-rate-limits"]).await;
    let mut seats = seated(&server, json!({})).await;
    assert_eq!(
        until_refused(&mut seats[0], chat("hello")).await,
        "log_full"
    );

    server.crash_and_restart().await;
    let mut seats = [
        seats[0].resumed(&server).await,
        seats[1].resumed(&server).await,
    ];
    seats[0].refused("log_full", chat("hello")).await;
    seats[1].act(chat("I have said nothing yet")).await;
    play(&mut seats, "C3 pass pass").await;
    for seat in &mut seats {
        seat.act(json!({"kind": "accept_score", "dead": seat.view["dead"]}))
            .await;
    }
    assert_eq!(seats[1].view["phase"], "finished");
}

#[tokio::test]
async fn at_twice_its_limit_a_log_takes_only_what_ends_the_game_until_the_next_round() {
    let server = Server::start_with(&["--max-log", "4KiB", "--no-rate-limits"]).await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let mut guest = host.guest(&server, "Bo").await;
    let card = guest.you["cards"][0].clone();
    let mark =
        json!({"kind": "mark", "card": card["serial"], "ball": card["rows"][0][0], "marked": true});
    assert_eq!(until_refused(&mut guest, mark.clone()).await, "log_full");

    host.act(bare("start")).await;
    assert_eq!(
        until_refused(&mut host, bare("call")).await,
        "no_balls_left"
    );
    guest.act(on_card("claim", &guest)).await;
    assert_eq!(guest.view["phase"], "finished");
    host.act(bare("next_round")).await;
    guest.act(mark).await;
}

#[tokio::test]
async fn a_crowd_has_a_longer_log() {
    let server = Server::start_with(&["--max-log", "64KiB", "--no-rate-limits"]).await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    assert_eq!(
        until_refused(&mut host, chat(&"a".repeat(500))).await,
        "log_full"
    );
    for _ in 0..100 {
        host.guest(&server, "Bo").await;
    }
    host.act(chat("Welcome, all")).await;
}

#[tokio::test]
async fn full_storage_stops_new_rooms_and_chat_but_not_the_game() {
    let server = Server::start_with(&["--max-storage", "256KiB", "--no-rate-limits"]).await;
    let mut seats = seated(&server, json!({})).await;
    let mut filler = Socket::create(&server, json!({"kind": "nim"})).await;
    assert_eq!(
        until_refused(&mut filler, chat(&"a".repeat(500))).await,
        "server_full"
    );

    assert_eq!(try_to_create(&server).await["code"], "server_full");
    seats[0].act(move_at("C3", 1)).await;
    seats[1].act(bare("resign")).await;
    assert_eq!(seats[1].view["result"], "B+R");
}

#[tokio::test]
async fn past_the_most_rooms_none_is_created_until_one_leaves_memory() {
    let server = Server::start_with(&[
        "--max-rooms",
        "2",
        "--unload-after",
        "50ms",
        "--no-rate-limits",
    ])
    .await;
    let first = Socket::create(&server, json!({"kind": "nim"})).await;
    let second = Socket::create(&server, json!({"kind": "nim"})).await;
    assert_eq!(try_to_create(&server).await["code"], "server_full");
    second.resumed(&server).await;

    drop(first);
    soon(async { while try_to_create(&server).await["type"] != "joined" {} }).await;
}
