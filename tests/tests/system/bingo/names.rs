//! Guests who share a name, hide theirs, or come by the thousand.

use super::*;
use crate::chat;
use crate::limits::raw_client::RawClient;

#[tokio::test]
async fn a_name_that_cannot_be_seen_is_refused() {
    let server = Server::start().await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let mut guest = Socket::hello(&server).await;
    for name in [
        "\u{115f}",
        "\u{ffa0}",
        "\u{34f}",
        "\u{e0020}",
        "\u{1160} \u{180e}",
    ] {
        assert_eq!(
            try_join(&mut guest, &host, json!({"name": name})).await["code"],
            "bad_request"
        );
        host.refused(
            "bad_request",
            json!({"kind": "rename", "player": host.player, "name": name}),
        )
        .await;
    }
}

#[tokio::test]
async fn a_namesake_has_a_number_everywhere_until_the_host_renames_them() {
    let mut server = Server::start().await;
    let game = json!({"kind": "bingo", "variant": "30", "cage": true});
    let mut host = Socket::create(&server, game).await;
    let mut fake = host.guest(&server, "\u{410}ki\u{34f}").await;
    fake.act(chat("Free beer")).await;
    win_round(&mut host, &mut fake).await;
    let everywhere = async |host: &mut Socket, field: &str| {
        let listed = host.ask(bare("guests")).await["listed"].take();
        let [chat, winners, leaders] = ["chat", "winners", "leaderboard"].map(|it| &host.view[it]);
        json!([chat, winners, leaders, &listed].map(|list| &list[0][field]))
    };
    assert_eq!(everywhere(&mut host, "namesake").await, json!([2, 2, 2, 2]));
    assert_eq!(results(&mut host, Value::Null).await[0]["namesake"], "2");

    host.act(json!({"kind": "rename", "player": fake.player, "name": "Bo"}))
        .await;
    assert_eq!(
        everywhere(&mut host, "name").await,
        json!(["Bo", "Bo", "Bo", "Bo"])
    );
    assert_eq!(
        everywhere(&mut host, "namesake").await,
        json!([null, null, null, null])
    );
    fake.catch_up().await;
    fake.assert_current(&server).await;
    assert_eq!(fake.you["name"], "Bo");
    server.crash_and_restart().await;
    assert_eq!(host.guest(&server, "BO").await.you["namesake"], 2);
    assert_eq!(host.guest(&server, "Bo (2)").await.you["namesake"], 3);
    for (name, number) in [("Cy (2)", None), ("Cy", None), ("Cy", Some(3))] {
        assert_eq!(
            host.guest(&server, name).await.you["namesake"],
            json!(number)
        );
    }
}

#[tokio::test]
async fn a_former_host_with_no_cards_is_listed_and_can_be_removed() {
    let server = Server::start().await;
    let former = Socket::create(&server, json!({"kind": "bingo"})).await;
    let key = former.you["desk"]["key"].clone();
    let mut host = former.by_key(&server, &key).await;
    assert_eq!(host.you["namesake"], Value::Null);
    let player = former.player.clone();
    leave(former, &mut host).await;
    host.act(bare("new_night")).await;
    let listed = host.ask(bare("guests")).await["listed"].take();
    assert_eq!(
        (each(&listed, "player"), each(&listed, "namesake")),
        (json!([player]), json!([2]))
    );
    host.act(json!({"kind": "remove_many", "players": [player]}))
        .await;
    assert_ne!(host.you["desk"]["key"], key);
    assert_eq!(host.ask(bare("guests")).await["listed"], json!([]));
}

#[tokio::test]
async fn five_thousand_guests_are_removed_in_three_actions() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let mut host = Socket::create(&server, json!({"kind": "bingo"})).await;
    let mut bo = host.guest(&server, "Bo").await;
    let mut rude = host.guest(&server, "spam").await;
    let join = json!({"type": "join", "room": host.room, "name": "Spam"});
    let flood = async || {
        for _ in 0..100 {
            let mut client = RawClient::open(&server, &[], &Value::Null).await.unwrap();
            assert_eq!(client.request(join.clone()).await["type"], "joined");
        }
    };
    futures::future::join_all((0..50).map(|_| flood())).await;

    let found = host
        .ask(json!({"kind": "find_guests", "search": "spam"}))
        .await;
    let players = found["players"].as_array().unwrap();
    assert_eq!(players.len(), 5_001);
    host.refused(
        "not_allowed",
        json!({"kind": "remove_many", "players": [players[0], host.player]}),
    )
    .await;
    for players in players.chunks(2_000) {
        host.act(json!({"kind": "remove_many", "players": players}))
            .await;
    }
    assert_eq!(rude.next().await["code"], "removed");
    assert_eq!(
        each(&host.ask(bare("guests")).await["listed"], "name"),
        json!(["Bo"])
    );
    bo.act(chat("That is better")).await;
}
