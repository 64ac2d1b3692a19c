//! What a game of weeks needs, across nodes: seat keys, push notices and rematch offers.

use parlor_tests::{Cluster, PushService, Server, Socket, bare, command};
use serde_json::json;

async fn nodes(service: &PushService, cluster: &Cluster, address: &str) -> [Server; 2] {
    let nats = format!("nats://{}", cluster.nats.address());
    let flags = ["--nats", &nats, "--public-url", address];
    let url = cluster.postgres.url();
    let node = || service.server(Some(&url), &flags);
    tokio::join!(node(), node()).into()
}

#[tokio::test]
async fn each_notice_is_sent_once_under_the_key_that_the_folder_had() {
    let (Some(cluster), Some(mut service)) = tokio::join!(Cluster::start(), PushService::start())
    else {
        return;
    };
    let mut laptop = service.server(None, &[]).await;
    let key = laptop.text_of("/push").await;
    let black = Socket::create(&laptop, json!({"kind": "go", "color": "black"})).await;
    let mut white = black.guest(&laptop, "Bo").await;
    let path = "/201/a";
    white
        .act(service.subscribe(path, Some("https://a.example/")))
        .await;
    laptop.kill().await;
    command(
        cluster.postgres.url().as_ref(),
        &["copy", laptop.data().to_str().unwrap()],
    )
    .await
    .unwrap();

    let [one, two] = nodes(&service, &cluster, "https://b.example/").await;
    let notice = service.expect(path, "address_changed").await;
    assert_eq!(two.text_of("/push").await, key);
    let mut white = white.by_key(&one, &notice["key"]).await;
    let mut black = black.resumed(&two).await;
    let play = |at, number| json!({"kind": "play", "at": at, "number": number});
    black.act(play("C3", 1)).await;
    white.act(play("D4", 2)).await;
    white.set_background(true).await;
    black.act(bare("request_undo")).await;
    service.expect(path, "undo_requested").await;

    // Whichever node has the room, one of these sockets is on the other.
    drop(white);
    let mut white = black.by_key(&two, &notice["key"]).await;
    white.set_background(true).await;
    black.act(bare("resign")).await;
    service.expect(path, "game_over").await;
}

#[tokio::test]
async fn nodes_agree_on_a_push_key_and_a_declined_rematch_reaches_another_node() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [one, two] = cluster.nodes().await;
    let keys = tokio::join!(one.text_of("/push"), two.text_of("/push"));
    assert!(keys.0 == keys.1 && keys.0.len() > 80);

    let mut black = Socket::create(&one, bare("go")).await;
    let mut white = black.guest(&one, "Bo").await;
    black.act(bare("resign")).await;
    let create = json!({"type": "create", "name": "Aki", "game": bare("go")});
    let mut next = black.twin(&two).await.entering(create).await;
    black
        .act(json!({"kind": "offer_rematch", "room": next.room}))
        .await;
    white.act(bare("cancel_rematch")).await;
    next.until(|next| next.view["cancelled"] == true).await;
}
