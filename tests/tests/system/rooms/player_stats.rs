//! A player's list of games, and their statistics.

use parlor_tests::{Server, Socket};
use serde_json::json;

use crate::go::{play, seated};
use crate::nim::{nim_stats, take_from_first_heap, three_stones};
use crate::{assert_has, bare, length};

#[tokio::test]
async fn a_game_counts_once_whatever_is_retried_or_restarted() {
    let mut server = Server::start().await;
    let mut player = three_stones(&server).await;
    let winning = json!({"type": "act", "id": "same", "action": take_from_first_heap(2, 1)});
    assert_eq!(player.request(winning.clone()).await["type"], "ok");
    server.crash_and_restart().await;
    let mut player = player.resumed(&server).await;
    assert_eq!(player.request(winning).await["type"], "ok");
    assert_has(
        &nim_stats(&mut player).await,
        json!({"level": "perfect", "wins": 1, "losses": 0, "streak": 1}),
    );

    for count in [2, 1, 2] {
        player.act(bare("next_round")).await;
        player.act(take_from_first_heap(count, 1)).await;
        if count == 1 {
            player.act(take_from_first_heap(1, 3)).await;
        }
    }
    let expected = json!({"wins": 3, "losses": 1, "unfinished": 0, "streak": 1, "best_streak": 2});
    assert_has(&nim_stats(&mut player.twin(&server).await).await, expected);
}

#[tokio::test]
async fn walking_away_from_a_lost_game_keeps_no_streak() {
    let server = Server::start().await;
    let mut player = three_stones(&server).await;
    player.act(take_from_first_heap(2, 1)).await;
    player.act(bare("next_round")).await;
    assert_eq!(nim_stats(&mut player).await["streak"], 1);
    player.act(take_from_first_heap(1, 1)).await;
    assert_has(
        &nim_stats(&mut player).await,
        json!({"streak": 0, "unfinished": 1}),
    );

    let game = json!({"kind": "nim", "heaps": [3], "level": "perfect"});
    player
        .request(json!({"type": "create", "name": "Aki", "game": game}))
        .await;
    player.act(take_from_first_heap(2, 1)).await;
    assert_has(
        &nim_stats(&mut player).await,
        json!({"wins": 2, "streak": 1, "best_streak": 1}),
    );

    player
        .request(json!({"type": "create", "name": "Aki", "game": {"kind": "nim", "heaps": [2, 2]}}))
        .await;
    assert_has(
        &nim_stats(&mut player).await,
        json!({"wins": 0, "unfinished": 1}),
    );
}

#[tokio::test]
async fn go_results_and_bingo_wins_are_in_the_record() {
    let server = Server::start().await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    black.act(bare("resign")).await;
    assert_eq!(
        white.ask(bare("my_record")).await["go"],
        json!({"wins": 1, "losses": 0, "draws": 0})
    );
    assert_eq!(
        black.ask(bare("my_record")).await["go"],
        json!({"wins": 0, "losses": 1, "draws": 0})
    );

    let mut host = Socket::create(&server, json!({"kind": "bingo", "cage": true})).await;
    white
        .request(json!({"type": "join", "room": host.room, "name": "Bo"}))
        .await;
    let card = white.you["cards"][0].clone();
    host.act(bare("start")).await;
    for ball in card["rows"][0].as_array().unwrap() {
        host.act(json!({"kind": "call", "ball": ball})).await;
    }
    white
        .act(json!({"kind": "claim", "card": card["serial"]}))
        .await;
    assert_eq!(white.ask(bare("my_record")).await["bingo"]["wins"], 1);
    host.act(json!({"kind": "take_back", "ball": card["rows"][0][4]}))
        .await;
    let record = white.ask(bare("my_record")).await;
    assert_eq!(
        (&record["bingo"]["wins"], length(&record["recent"])),
        (&json!(0), 1)
    );
}

#[tokio::test]
async fn games_that_wait_for_my_move_come_first() {
    let server = Server::start().await;
    let mut seats = seated(&server, json!({})).await;
    let mut elsewhere = seats[1].twin(&server).await;
    play(&mut seats, "C3").await;
    elsewhere
        .request(json!({"type": "create", "name": "Bo", "game": bare("bingo")}))
        .await;
    let games = elsewhere.ask(bare("my_games")).await["games"].clone();
    assert_has(&games[0], json!({"room": seats[1].room, "my_turn": true}));
    assert_has(&games[1], json!({"room": elsewhere.room, "my_turn": false}));
    assert_eq!(
        seats[0].ask(bare("my_games")).await["games"][0]["my_turn"],
        false
    );
    assert_eq!(
        Socket::hello(&server).await.ask(bare("my_games")).await["games"],
        json!([])
    );
}

#[tokio::test]
async fn an_invitation_has_a_title_in_which_a_name_stays_text() {
    let server = Server::start().await;
    let request = json!({"type": "create", "name": "\"><b>{{base}}", "game": bare("bingo")});
    let mut host = Socket::hello(&server).await.entering(request).await;
    let link = format!("/r/{}", host.room.as_str().unwrap());
    let title = "content=\"&#34;&#62;&#60;b&#62;&#123;&#123;base}} invites you to bingo · Parlor\"";
    assert!(server.text_of(&link).await.contains(title));
    host.act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;
    assert!(
        server
            .text_of(&link)
            .await
            .contains("<title>You are invited to a game")
    );
}
