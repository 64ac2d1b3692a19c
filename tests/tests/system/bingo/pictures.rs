//! Picture bingo.

use parlor_tests::pictures::{LOGO, LOGO_ID};

use super::*;

#[tokio::test]
async fn a_room_takes_the_pictures_that_its_games_name_and_keeps_them() {
    let mut server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let add = json!({"kind": "add_picture", "picture": LOGO});
    host.refused("bad_request", add.clone()).await;

    let mut ids = vec!["0".repeat(64); 8];
    ids[1] = LOGO_ID.into();
    let game = json!({"variant": "words", "size": 3, "words": words(8), "pictures": ids});
    host.act(configure(game.clone())).await;
    assert_eq!(host.you["desk"]["missing_pictures"], json!(ids[..2]));
    host.act(add).await;
    assert_eq!(host.you["desk"]["missing_pictures"], json!(ids[..1]));
    host.act(json!({"kind": "add_paper", "count": 1})).await;
    host.act(configure(json!({}))).await;

    server.crash_and_restart().await;
    let mut host = host.resumed(&server).await;
    host.act(configure(game)).await;
    let held = json!([null, LOGO_ID, null, null, null, null, null, null]);
    let paper = host
        .ask(json!({"kind": "paper", "first": 1, "last": 1}))
        .await;
    assert_eq!((&host.view["pictures"], &paper["pictures"]), (&held, &held));
    let picture = host.ask(json!({"kind": "picture", "id": LOGO_ID})).await;
    assert_eq!(picture["data"], LOGO);
}

#[tokio::test]
async fn the_pictures_of_a_game_and_of_a_programme_are_bounded() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let game = |from: usize, count| {
        let ids = Vec::from_iter((from..from + count).map(|id| format!("{id:064}")));
        json!({"variant": "words", "words": words(count), "pictures": ids})
    };
    host.refused("bad_settings", configure(game(0, 101))).await;
    let programme = |last| json!({"programme": [game(0, 100), game(100, 100), game(last, 24)]});
    host.refused("bad_settings", configure(programme(177)))
        .await;
    host.act(configure(programme(176))).await;
}
