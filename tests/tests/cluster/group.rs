//! A group whose people, tables and owner are on different nodes.

use parlor_tests::{Cluster, Socket};
use serde_json::json;

use crate::player::{act_until_ok, reconnect, stone};

#[tokio::test(flavor = "multi_thread")]
async fn a_round_is_played_across_nodes_and_through_the_loss_of_the_groups_owner() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let mut first = cluster.node_with(&[]).await;
    let second = cluster.node_with(&[]).await;
    let third = cluster.node_with(&[]).await;
    let mut host = Socket::create(&first, json!({"kind": "group"})).await;
    let mut bo = host.guest(&second, "Bo").await;
    let mut cy = host.guest(&third, "Cy").await;
    let players = [&bo.player, &cy.player];
    let go = json!({"kind": "go", "size": 9});
    host.act(json!({"kind": "start_round", "game": go, "pairing": "hand", "players": players}))
        .await;
    let mut black = bo.at_table(&second).await;
    let mut white = cy.at_table(&third).await;
    black.act(stone("E5", 1)).await;
    (host.overview_when(|it| it["tables"][0]["preview"]["last"] == "E5")).await;

    // The table and the group may now go to different nodes.
    first.kill().await;
    act_until_ok(&mut white, &third, stone("C3", 2)).await;
    let mut host = reconnect(&host, &second).await;
    let mut cy = reconnect(&cy, &third).await;
    act_until_ok(&mut black, &second, json!({"kind": "resign"})).await;
    cy.until(|cy| cy.you["points"] == 1.0).await;
    let seen = host.ask(json!({"kind": "overview"})).await;
    assert_eq!(seen["tables"][0]["preview"]["last"], "C3");

    host.start_round(json!({"kind": "nim", "challenge": 1}), "computer")
        .await;
    cy.at_table(&second)
        .await
        .act(json!({"kind": "hint"}))
        .await;
    host.overview_when(|it| it["people"][0]["hints"] == 1).await;
}
