//! A room's title and logo, its big screen, and deleting it.

use parlor_tests::pictures::{GIF, LOGO, LOGO_ID, TOO_WIDE, WEBP, fetch};
use sha2::{Digest, Sha256};

use super::*;

fn set_logo(picture: &str) -> Value {
    json!({"kind": "set_logo", "picture": picture})
}

#[tokio::test]
async fn a_title_is_in_the_list_of_games_and_stays_text_in_the_invitation() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo", "title": " <b>Friday "})).await;
    let games = host.ask(bare("my_games")).await;
    assert_eq!(games["games"][0]["game"]["title"], "<b>Friday");
    let page = server
        .text_of(&format!("/r/{}", host.room.as_str().unwrap()))
        .await;
    assert!(
        page.contains("Aki invites you to &#60;b&#62;Friday"),
        "{page}"
    );
    host.refused(
        "bad_request",
        json!({"kind": "set_title", "title": "a".repeat(81)}),
    )
    .await;
}

#[tokio::test]
async fn only_a_small_whole_raster_image_becomes_the_logo() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let svg = "PHN2ZyBvbmxvYWQ9ImFsZXJ0KDEpIi8+";
    let padded = format!("{}{}", LOGO.replace('=', "A"), "AAAA".repeat(15_000));
    for picture in [svg, GIF, TOO_WIDE, &LOGO[..52], &padded, "<svg>", ""] {
        host.refused("bad_request", set_logo(picture)).await;
    }
    host.act(set_logo(WEBP)).await;
    let (head, _) = fetch(
        &server,
        host.room.as_str().unwrap(),
        host.view["logo"].as_str().unwrap(),
    )
    .await;
    assert!(head.contains("content-type: image/webp"), "{head}");
}

#[tokio::test]
async fn a_logo_is_kept_with_its_room_and_goes_when_the_host_deletes_that() {
    let mut server = Server::start().await;
    let game = json!({"kind": "bingo", "interval_ms": 100});
    let mut host = Socket::create(&server, game).await;
    let room = host.room.as_str().unwrap().to_owned();
    let bo = host.guest(&server, "Bo").await;
    host.act(set_logo(LOGO)).await;
    host.act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;
    server.crash_and_restart().await;
    let (head, body) = fetch(&server, &room, LOGO_ID).await;
    assert!(
        head.contains("content-type: image/png") && head.contains("nosniff"),
        "{head}"
    );
    assert_eq!(
        json!(parlor_protocol::bingo::Digest(Sha256::digest(body).into())),
        LOGO_ID
    );
    assert!(
        fetch(&server, &room, &"0".repeat(64))
            .await
            .0
            .contains(" 404 ")
    );

    let [mut host, mut bo] = [host.resumed(&server).await, bo.resumed(&server).await];
    host.act(bare("start")).await;
    assert_eq!(bo.ask(bare("my_games")).await["games"][0]["room"], room);
    assert!(!server.stored_lines(&room).is_empty());
    host.act(bare("delete_room")).await;
    assert!(fetch(&server, &room, LOGO_ID).await.0.contains(" 404 "));
    let mut back = bo.twin(&server).await;
    assert_eq!(back.ask(bare("my_games")).await["games"], json!([]));
    assert_eq!(
        try_join(&mut back, &host, json!({})).await["code"],
        "no_such_room"
    );
    bo.until_closed().await;
    poll(async || server.stored_lines(&room).is_empty()).await;
}

#[tokio::test]
async fn a_big_screen_that_was_on_comes_back_without_a_new_passcode() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let as_screen = json!({"watch": true, "screen": true});
    let mut screen = Socket::hello(&server).await;
    try_join(&mut screen, &host, as_screen.clone()).await;
    let watcher = host.watcher(&server).await;
    host.act(json!({"kind": "set_passcode", "passcode": "owl"}))
        .await;

    server.crash_and_restart().await;
    let [mut screen, mut watcher] = [screen.twin(&server).await, watcher.twin(&server).await];
    assert_eq!(
        try_join(&mut screen, &host, as_screen.clone()).await["type"],
        "joined"
    );
    assert_eq!(
        try_join(&mut screen, &host, json!({"name": "Bo"})).await["code"],
        "wrong_passcode"
    );
    assert_eq!(
        try_join(&mut watcher, &host, as_screen).await["code"],
        "wrong_passcode"
    );
}
