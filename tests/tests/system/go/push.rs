//! Go: push notices, against a stand-in for the push service.
//!
//! One endpoint gets its notices in order. So that none was sent shows in which comes next.

use parlor_tests::{PushService, Server, Socket};
use serde_json::{Value, json};

use super::{leave, move_at, play, seated};
use crate::{assert_has, bare};

/// White has subscribed, and is not looking.
async fn subscribed(service: &PushService, server: &Server, path: &str) -> [Socket; 2] {
    let mut seats = seated(server, json!({})).await;
    seats[1].act(service.subscribe(path, None)).await;
    seats[1].set_background(true).await;
    seats
}

#[tokio::test]
async fn a_notice_is_encrypted_and_signed_with_a_key_that_outlasts_a_restart() {
    let Some(mut service) = PushService::start().await else {
        return;
    };
    let mut server = service.server(None, &[]).await;
    let published: Value = serde_json::from_str(&server.text_of("/push").await).unwrap();
    let mut creator = Socket::create(&server, bare("go")).await;
    let address = "https://games.example.org/parlor/";
    creator
        .act(service.subscribe("/201/a", Some(address)))
        .await;
    let endpoint = creator.you["push_endpoints"][0].as_str().unwrap();

    server.crash_and_restart().await;
    let guest = creator.guest(&server, "<b>Bō</b>").await;
    let request = service.next().await;
    let notice = json!({
        "reason": "seat_taken", "room": creator.room, "opponent": "<b>Bō</b>",
        "address": address, "key": creator.you["seat_key"],
    });
    assert_eq!(request["notice"], notice);
    let origin = endpoint.strip_suffix("/201/a").unwrap();
    let claims =
        json!({"key": published["key"], "aud": origin, "sub": "https://games.example.org"});
    assert_has(&request["vapid"], claims);
    let valid_for = request["vapid"]["exp"].as_u64().unwrap() - crate::now() / 1000;
    assert!((3600..=24 * 3600).contains(&valid_for));
    assert_has(
        &request["headers"],
        json!({"content-encoding": "aes128gcm", "ttl": "1209600"}),
    );
    assert_eq!(request["headers"]["topic"].as_str().unwrap().len(), 32);
    assert!(!guest.frames.concat().contains(endpoint) && !server.log().contains("/201/a"));
}

#[tokio::test]
async fn a_player_hears_of_what_waits_for_them_and_only_while_not_looking() {
    let Some(mut service) = PushService::start().await else {
        return;
    };
    let server = service.server(None, &[]).await;
    let path = "/201/a";
    let mut seats = subscribed(&service, &server, path).await;
    play(&mut seats, "C3").await;
    service.expect(path, "your_move").await;

    seats[1].set_background(false).await;
    play(&mut seats, "B2 D4").await;
    seats[1].set_background(true).await;
    seats[0].act(bare("request_undo")).await;
    service.expect(path, "undo_requested").await;
    seats[0].act(bare("cancel_undo")).await;
    seats[0].act(bare("request_undo")).await;

    play(&mut seats, "pass pass").await;
    service.expect(path, "count").await;
    seats[1].act(bare("resume")).await;
    leave(&server, &mut seats[1]).await;
    let mut stranger = seats[0].guest(&server, "Bo").await;
    stranger
        .act(json!({"kind": "claim_seat", "color": "white"}))
        .await;
    seats[0]
        .act(json!({"kind": "grant_seat", "player": stranger.player}))
        .await;
    let notice = service.expect(path, "seat_granted").await;

    // Whoever was let in gets none of the holder's notices, and the holder none of theirs.
    stranger.act(move_at("A1", 6)).await;
    assert!(stranger.you["push_endpoints"].is_null());
    seats[0].act(move_at("A5", 7)).await;
    let mut white = seats[0].by_key(&server, &notice["key"]).await;
    white.set_background(true).await;
    seats[0].act(bare("resign")).await;
    service.expect(path, "game_over").await;
}

#[tokio::test]
async fn a_subscription_that_the_service_does_not_know_is_dropped() {
    let Some(service) = PushService::start().await else {
        return;
    };
    let server = service.server(None, &[]).await;
    for path in ["/404/a", "/410/a"] {
        let mut seats = subscribed(&service, &server, path).await;
        assert!(seats[1].you["push_endpoints"].is_array());
        play(&mut seats, "C3").await;
        seats[1]
            .until(|white| white.you["push_endpoints"].is_null())
            .await;
    }
}

#[tokio::test]
async fn too_large_goes_again_without_content_and_too_many_after_the_wait_that_is_asked() {
    let Some(mut service) = PushService::start().await else {
        return;
    };
    let server = service.server(None, &[]).await;
    play(&mut subscribed(&service, &server, "/413-201/a").await, "C3").await;
    service.expect("/413-201/a", "your_move").await;
    assert_has(
        &service.next().await,
        json!({"path": "/413-201/a", "notice": null}),
    );

    let mut seats = subscribed(&service, &server, "/429-201/a").await;
    play(&mut seats, "C3").await;
    let [first, second] = [service.next().await, service.next().await];
    assert_eq!(first["notice"]["reason"], "your_move");
    assert_eq!(first["notice"], second["notice"]);
    assert!(second["at"].as_u64().unwrap() - first["at"].as_u64().unwrap() >= 2_990);
    seats[0].act(bare("resign")).await;
    service.expect("/429-201/a", "game_over").await;
}

#[tokio::test]
async fn no_redirect_is_followed() {
    let Some(mut service) = PushService::start().await else {
        return;
    };
    let server = service.server(None, &[]).await;
    let mut seats = subscribed(&service, &server, "/307/a").await;
    play(&mut seats, "C3").await;
    service.expect("/307/a", "your_move").await;
    seats[0].act(bare("resign")).await;
    service.expect("/307/a", "game_over").await;
}

#[tokio::test]
async fn a_service_that_never_answers_holds_up_no_move_and_no_other_notice() {
    let Some(mut service) = PushService::start().await else {
        return;
    };
    let mut server = service.server(None, &[]).await;
    let mut seats = subscribed(&service, &server, "/never/a").await;
    play(&mut seats, "C3").await;
    service.expect("/never/a", "your_move").await;
    play(&mut seats, "B2 D4 B4 D2").await;
    // Had those waited for the first to time out, the second would have come before this.
    play(&mut subscribed(&service, &server, "/201/a").await, "C3").await;
    service.expect("/201/a", "your_move").await;
    server.signal("TERM").await;
    assert!(server.exit().await.success());
}

#[tokio::test]
async fn only_a_player_subscribes_and_only_at_an_allowed_service() {
    let Some(service) = PushService::start().await else {
        return;
    };
    let server = service.server(None, &[]).await;
    let [mut black, _] = seated(&server, json!({})).await;
    let good = service.subscribe("/201/a", None);
    let endpoint = good["subscription"]["endpoint"].as_str().unwrap();
    let with = |field: &str, value: String| {
        let mut action = good.clone();
        action["subscription"][field] = json!(value);
        action
    };
    let own = format!("https://{}/", server.address());
    for endpoint in [endpoint.replace("https", "http"), own] {
        black
            .refused("not_allowed", with("endpoint", endpoint))
            .await;
    }
    for (field, value) in [
        ("p256dh", "BAAA".into()),
        ("auth", "short".into()),
        ("endpoint", format!("{endpoint}{}", "a".repeat(3000))),
        ("address", "a".repeat(300)),
    ] {
        black.refused("bad_request", with(field, value)).await;
    }
    black
        .guest(&server, "Cy")
        .await
        .refused("not_allowed", good.clone())
        .await;

    for device in [1, 2, 3, 4, 3] {
        black
            .act(with("endpoint", format!("{endpoint}{device}")))
            .await;
    }
    let kept = [2, 4, 3].map(|device| format!("{endpoint}{device}"));
    assert_eq!(black.you["push_endpoints"], json!(kept));
    black.act(bare("unsubscribe_push")).await;
    assert!(black.you["push_endpoints"].is_null());

    let off = Server::start_with(&["--push-service", "none"]).await;
    assert_eq!(off.text_of("/push").await, r#"{"key":null}"#);
    Socket::create(&off, bare("go"))
        .await
        .refused("not_allowed", good)
        .await;
}

#[tokio::test]
async fn each_new_address_is_announced_once_to_those_who_wait() {
    let Some(mut service) = PushService::start().await else {
        return;
    };
    let addresses = [
        "https://a.example/",
        "https://b.example/",
        "https://c.example/",
    ];
    let mut server = service.server(None, &["--public-url", addresses[0]]).await;
    let [mut black, mut white] = seated(&server, json!({})).await;
    black.act(service.subscribe("/201/at-home", None)).await;
    white
        .act(service.subscribe("/201/far", Some(addresses[0])))
        .await;
    let [mut over, mut other] = seated(&server, json!({})).await;
    over.act(service.subscribe("/201/over", Some(addresses[0])))
        .await;
    over.act(bare("resign")).await;

    for address in &addresses[1..] {
        server.kill().await;
        server = service.server(None, &["--public-url", address]).await;
        let notice = service.expect("/201/far", "address_changed").await;
        assert_has(&notice, json!({"address": address, "room": white.room}));
        // At a new address a browser has a new token, and the subscription must follow it.
        white = white.by_key(&server, &notice["key"]).await;
        assert_eq!(white.you["color"], "white");
    }
    server.crash_and_restart().await;
    black.resumed(&server).await.act(move_at("C3", 1)).await;
    let notice = service.expect("/201/far", "your_move").await;
    assert_eq!(notice["address"], addresses[2]);

    // The same browser, subscribing there, would otherwise show each notice twice.
    let mut white = white.resumed(&server).await;
    white
        .act(service.subscribe("/201/anew", Some(addresses[2])))
        .await;
    assert_eq!(crate::length(&white.you["push_endpoints"]), 1);
    let mut laptop = white.by_key(&server, &white.you["seat_key"]).await;
    laptop
        .act(service.subscribe("/201/laptop", Some(addresses[2])))
        .await;
    assert_eq!(crate::length(&laptop.you["push_endpoints"]), 2);

    // A finished game was not announced, but what comes of it leads to the new address.
    let log = || server.stored_lines(over.room.as_str().unwrap()).concat();
    crate::operating::poll(async || log().contains(addresses[2])).await;
    other = other.resumed(&server).await;
    other
        .act(json!({"kind": "offer_rematch", "room": "BBBBBB"}))
        .await;
    let notice = service.expect("/201/over", "rematch_offered").await;
    assert_eq!(notice["address"], addresses[2]);
}
