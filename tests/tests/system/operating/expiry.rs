//! Expiry of rooms and results.

use futures::future::join_all;
use parlor_tests::{Database, Server, Socket};
use serde_json::json;

use super::{metric, poll};
use crate::nim::won_nim;
use crate::{bare, chat, length};

#[tokio::test]
async fn rooms_that_were_never_used_give_back_their_memory_and_their_disk() {
    let server = Server::start_with(&["--metrics", "--keep-unused", "2s"]).await;
    let on_disk = || {
        Database::bytes(&server.data())
            .iter()
            .map(Vec::len)
            .sum::<usize>()
    };
    let mut used = Socket::create(&server, bare("bingo")).await;
    used.act(chat("we are playing")).await;
    let at_first = metric(&server, "stored_bytes").await;

    let words: Vec<_> = (0..500).map(|word| format!("{word:060}")).collect();
    let (mut hosts, mut peak) = (Vec::new(), 0);
    for _ in 0..20 {
        hosts.push(
            Socket::create(
                &server,
                json!({"kind": "bingo", "variant": "words", "words": words}),
            )
            .await,
        );
        peak = peak.max(on_disk());
    }
    // A few pages may stay partly filled.
    let afterwards = at_first as usize + (16 << 10);
    assert!(peak > 2 * afterwards, "{peak}");

    join_all(hosts.iter_mut().map(Socket::until_closed)).await;
    poll(async || metric(&server, "rooms_in_memory").await == 1.0 && on_disk() <= afterwards).await;
    poll(async || server.log().matches("room expired").count() == hosts.len()).await;
    used.act(chat("and still are")).await;
}

#[tokio::test]
async fn a_result_outlasts_its_room() {
    let server = Server::start_with(&["--keep", "100ms"]).await;
    let mut player = won_nim(&server).await;
    player.until_closed().await;
    let room = player.room.clone();
    let mut player = player.twin(&server).await;
    let resume = json!({"type": "join", "room": room, "resume": true});
    assert_eq!(player.request(resume).await["code"], "no_such_room");
    assert_eq!(player.ask(bare("my_games")).await["games"], json!([]));
    assert_eq!(player.ask(bare("my_record")).await["nim"][0]["wins"], 1);
}

#[tokio::test]
async fn a_result_is_kept_only_for_its_time() {
    let server = Server::start_with(&["--keep-results", "3s"]).await;
    let mut player = won_nim(&server).await;
    assert_eq!(length(&player.ask(bare("my_record")).await["recent"]), 1);
    poll(async || length(&player.ask(bare("my_record")).await["recent"]) == 0).await;
    player.act(bare("next_round")).await;
}

#[tokio::test]
async fn a_join_that_races_unloading_and_expiry_finds_the_room_or_learns_that_it_has_gone() {
    let server = Server::start_with(&[
        "--no-rate-limits",
        "--unload-after",
        "1ms",
        "--keep-unused",
        "1s",
    ])
    .await;
    let race = async |_| {
        let room = Socket::create(&server, bare("bingo")).await.room;
        let mut joins = 0;
        parlor_tests::soon(async {
            loop {
                let mut guest = Socket::hello(&server).await;
                let answer = guest
                    .request(json!({"type": "join", "room": room, "name": "Bo"}))
                    .await;
                if answer["code"] == "no_such_room" {
                    break;
                }
                assert!(
                    answer["type"] == "joined" && length(&guest.you["cards"]) == 1,
                    "{answer}"
                );
                joins += 1;
            }
        })
        .await;
        joins
    };
    let joins = join_all((0..6).map(race)).await;
    assert!(joins.iter().any(|&joins| joins > 0), "{joins:?}");
}
