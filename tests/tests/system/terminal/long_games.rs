//! A game of weeks in the terminal: waiting for one's turn, and getting a seat back.

use parlor_tests::{Server, Socket, User};
use serde_json::{Value, json};

use crate::go::move_at;
use crate::operating::code;
use crate::{assert_has, bare, chat};

async fn black(server: &Server) -> Socket {
    Socket::create(server, json!({"kind": "go", "size": 5, "color": "black"})).await
}

#[tokio::test]
async fn games_waits_for_a_turn_and_prints_json() {
    let server = Server::start().await;
    let user = User::new(&server);
    assert_eq!(
        user.run(&["games", "--json"], "").await.out,
        "{\"games\":[]}\n"
    );
    let (mut black, mut other) = (black(&server).await, black(&server).await);
    for game in [&black, &other] {
        user.run(&["join", code(game)], "").await;
    }
    let missing = user.run(&["games", "--wait", "BBBBBB"], "").await;
    assert!(missing.code == 1 && missing.err.contains("not among"));

    let waiting = user.lines(&["games", "--wait", code(&other)]);
    other.act(bare("resign")).await;
    assert!(waiting.exit().await.out.ends_with("W+R\n"));

    let waiting = user.lines(&["games", "--wait", "--json"]);
    black.act(move_at("C3", 1)).await;
    let ran = waiting.exit().await;
    let listed: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.code, crate::length(&listed["games"])), (0, 1));
    assert_has(
        &listed["games"][0],
        json!({"room": black.room, "my_turn": true}),
    );
}

#[tokio::test]
async fn a_game_is_cancelled_hidden_and_shown_again() {
    let server = Server::start().await;
    let user = User::new(&server);
    let ran = user.run(&["go"], "cancel\n").await;
    assert!(ran.out.contains("The invitation was cancelled."), "{ran:?}");
    let room = &ran.out["Room ".len()..][..6];
    let ran = user.run(&["games", "--hide", room], "").await;
    assert!(ran.code == 0 && ran.out.is_empty(), "{ran:?}");
    let listed = user.run(&["games", "--unhide", room], "").await.out;
    assert!(listed.starts_with(room) && listed.ends_with(", cancelled\n"));
}

#[tokio::test]
async fn a_seat_comes_back_by_its_key_its_link_and_the_opponents_consent() {
    let server = Server::start().await;
    let mut black = black(&server).await;
    let room = code(&black).to_owned();
    let [first, second, third] = [(); 3].map(|()| User::new(&server));
    let said = first
        .run(&["join", &room, "--name", "Bo"], "key\n")
        .await
        .out;
    let key = said.split_once("--key ").unwrap().1.trim();

    let link = format!("http://{}/r/{room}#seat={key}", server.address());
    assert!(
        second
            .run(&["join", &link], "")
            .await
            .out
            .contains("White: Bo (you)")
    );
    let ran = first.run(&["join", &room], "reclaim\nshow\n").await;
    assert!(ran.out.contains("in use elsewhere") && ran.out.contains("White: Bo (you)"));

    let key = black.you["seat_key"].as_str().unwrap().to_owned();
    black
        .request(json!({"type": "join", "room": room, "watch": true}))
        .await;
    black.catch_up().await;
    let mut white = first.lines(&["join", &room]);
    white.room().await;
    let mut stranger = third.lines(&["join", &room]);
    stranger.send("claim black").await;
    white.until("asks for Black's seat. Type admit").await;
    white.send("admit").await;
    stranger.until("White let Black back in").await;
    assert_eq!(
        second
            .run(&["join", &room, "--key", &key], "C3\n")
            .await
            .code,
        0
    );
}

#[tokio::test]
async fn a_watcher_is_marked_and_can_be_muted() {
    let server = Server::start().await;
    let black = black(&server).await;
    let user = User::new(&server);
    let mut white = user.lines(&["join", code(&black), "--name", "Bo"]);
    white.room().await;
    let mut watcher = black.guest(&server, "Aki").await;
    watcher.act(chat("I resign")).await;
    white.until("(watcher) Aki: I resign").await;
    white.send("mute aki").await;
    white.until("Aki is muted.").await;
    watcher.refused("not_allowed", chat("Really")).await;
}

#[tokio::test]
async fn a_rematch_keeps_a_records_handicap_stones() {
    let server = Server::start().await;
    let board = json!(["X....", ".....", ".....", ".....", "...X."]);
    let start = json!({"board": board, "to_play": "white"});
    let game = json!({"kind": "go", "rules": "chinese", "handicap": 2, "start": start});
    let mut creator = Socket::create(&server, game).await;
    let user = User::new(&server);
    let ran = user
        .run(&["join", code(&creator)], "resign\nrematch\n")
        .await;
    assert_eq!(ran.code, 0, "{ran:?}");
    creator.catch_up().await;
    let join = json!({"type": "join", "room": creator.view["rematch"]["room"], "name": "Aki"});
    let next = creator.twin(&server).await.entering(join).await;
    assert_has(
        &next.view,
        json!({"board": board, "to_play": "white", "to_place": 0}),
    );
}

#[tokio::test]
async fn the_full_screen_says_at_once_that_a_seat_is_in_use_elsewhere() {
    let server = Server::start().await;
    let black = black(&server).await;
    let user = User::new(&server);
    let join = ["join", code(&black), "--name", "Bo"];
    let said = user.run(&join, "key\n").await.out;
    let key = said.split_once("--key ").unwrap().1.trim();
    black.by_key(&server, &json!(key)).await;
    let Some(terminal) = user.terminal(&join).await else {
        return;
    };
    terminal.until("reclaim").await;
}

#[tokio::test]
async fn a_link_to_an_old_address_is_not_answered_with_advice_that_it_would_override() {
    let mut old = Server::start().await;
    let link = format!("http://{}/r/KXQ7PM", old.address());
    old.kill().await;
    let ran = User::new(&old).run(&["join", &link], "").await;
    assert!(
        ran.err.contains("`parlor join CODE --server ADDRESS`"),
        "{ran:?}"
    );
}
