//! Every game, with its players on different nodes.

use parlor_tests::{Cluster, Socket, bare, code};
use serde_json::{Value, json};

use crate::player::{moves, seated, stone};

#[tokio::test]
async fn bingo_is_played_across_nodes_and_a_card_reaches_only_its_holder() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [a, b, c] = cluster.nodes().await;
    let mut host = Socket::create(&a, json!({"kind": "bingo", "cage": true})).await;
    let (mut winner, mut neighbour) = (host.guest(&b, "Bo").await, host.guest(&b, "Cy").await);
    let mut second_tab = winner.resumed(&c).await;
    host.until(|host| host.presence["players"] == 3).await;
    let card = winner.you["cards"][0].clone();
    host.act(bare("start")).await;
    winner
        .refused(
            "not_a_win",
            json!({"kind": "claim", "card": card["serial"]}),
        )
        .await;
    for ball in card["rows"][0].as_array().unwrap() {
        host.act(json!({"kind": "call", "ball": ball})).await;
    }
    winner
        .act(json!({
            "kind": "mark", "card": card["serial"], "ball": card["rows"][0][0], "marked": true,
        }))
        .await;
    second_tab
        .until(|tab| tab.you["cards"][0]["marks"] == json!([card["rows"][0][0]]))
        .await;
    neighbour.catch_up().await;
    let has_card = |socket: &Socket| socket.frames.concat().contains(&card["rows"].to_string());
    assert!(has_card(&winner) && !has_card(&neighbour));

    winner
        .act(json!({"kind": "claim", "card": card["serial"]}))
        .await;
    for socket in [&mut host, &mut winner, &mut neighbour, &mut second_tab] {
        socket.assert_current(&c).await;
        assert_eq!(socket.view["winners"][0]["name"], "Bo");
    }
}

#[tokio::test]
async fn go_is_played_across_nodes_and_any_node_has_its_record() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let nodes = cluster.nodes::<3>().await;
    let [mut black, mut white] = seated(&nodes[0], &nodes[1], Value::Null).await;
    let mut watcher = black.watcher(&nodes[2]).await;
    black.act(stone("C3", 1)).await;
    white.refused("occupied", stone("C3", 2)).await;
    for node in &nodes {
        let games = white.twin(node).await.ask(bare("my_games")).await["games"].take();
        assert_eq!(
            (&games[0]["room"], &games[0]["my_turn"]),
            (&white.room, &json!(true))
        );
    }
    white.act(stone("B2", 2)).await;
    black.act(bare("resign")).await;
    watcher
        .until(|watcher| watcher.view["result"] == "W+R")
        .await;
    assert_eq!(moves(&watcher), ["C3", "B2"]);
    let variation = json!({"kind": "add_node", "parent": 1, "color": "white", "at": "D4"});
    white.act(variation).await;
    black
        .act(json!({"kind": "set_comment", "node": 3, "text": "柯", "edits": 1}))
        .await;
    assert_eq!(
        watcher.ask(bare("study")).await["nodes"][3]["comment"],
        "柯"
    );
    watcher.assert_current(&nodes[1]).await;
    for node in &nodes {
        assert!(
            node.text_of(&format!("/r/{}/game.sgf", code(&black)))
                .await
                .contains("RE[W+R]")
        );
        let record = white.twin(node).await.ask(bare("my_record")).await;
        assert_eq!(record["go"], json!({"wins": 1, "losses": 0, "draws": 0}));
    }
}

#[tokio::test]
async fn the_largest_record_is_studied_from_every_node() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let nodes: [_; 3] = cluster.nodes().await;
    let line = format!("(;B[aa]C[{}]{})", "a".repeat(1_200), ";W[];B[]".repeat(24));
    let record = format!("(;{})", line.repeat(1_000));
    let owner = Socket::create(&nodes[0], json!({"kind": "go", "record": record})).await;
    for node in &nodes {
        let mut watcher = owner.watcher(node).await;
        let last = watcher.ask(json!({"kind": "study", "from": 49_000})).await;
        assert_eq!(last["nodes"][0]["parent"], 48_999);
        let saved = watcher.ask(bare("sgf")).await;
        assert!(saved["sgf"].as_str().unwrap().len() > record.len());
    }
}

#[tokio::test]
async fn nim_is_played_across_nodes_and_what_is_sent_to_two_counts_once() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [a, b, c] = cluster.nodes().await;
    let create = json!({
        "type": "create", "id": "new", "name": "Aki", "game": {"kind": "nim", "heaps": [3]},
    });
    let player = Socket::hello(&a).await;
    let (on_a, on_b, on_c) = (
        player.twin(&a).await,
        player.twin(&b).await,
        player.twin(&c).await,
    );
    let (mut on_a, mut on_b, mut on_c) = tokio::join!(
        on_a.entering(create.clone()),
        on_b.entering(create.clone()),
        on_c.entering(create)
    );
    assert_eq!([&on_a.room, &on_b.room], [&on_c.room; 2]);

    let take = json!({
        "type": "act", "id": "same", "action": {"kind": "take", "heap": 0, "count": 2, "number": 1},
    });
    let (first, second) = tokio::join!(on_b.request(take.clone()), on_c.request(take));
    assert_eq!((&first["type"], &first), (&json!("ok"), &second));
    on_a.until(|socket| socket.view["winner"] == "player").await;
    assert_eq!(on_a.ask(bare("my_record")).await["nim"][0]["wins"], 1);
}
