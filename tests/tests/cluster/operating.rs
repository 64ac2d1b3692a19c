//! Starting nodes, and the operator's commands on PostgreSQL.

use parlor_tests::{Cluster, Server, Socket, bare, code, command, poll};
use serde_json::Value;

use crate::player::{act_until_ok, join, moves, reconnect, seated, stone};

#[tokio::test]
async fn nodes_that_start_together_on_an_empty_database_make_one_cluster() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let nodes = cluster.nodes::<5>().await;
    let mut host = Socket::create(&nodes[0], bare("bingo")).await;
    for node in &nodes {
        assert_eq!(node.status_of("/healthz").await, 200);
        host.assert_current(node).await;
    }
    assert_eq!(
        cluster
            .postgres
            .query("SELECT count(*) FROM parlor.cluster")
            .await,
        "1"
    );
    assert!(
        !cluster.postgres.log().contains("ERROR"),
        "{}",
        cluster.postgres.log()
    );
}

#[tokio::test]
async fn postgres_without_nats_is_a_single_node_that_outlives_a_crash_of_either() {
    let Some(Cluster { mut postgres, .. }) = Cluster::start().await else {
        return;
    };
    let mut server = Server::start_on(&postgres.url(), &["--no-rate-limits"]).await;
    let [mut black, white] = seated(&server, &server, Value::Null).await;
    black.act(stone("C3", 1)).await;
    server.crash_and_restart().await;
    let mut white = reconnect(&white, &server).await;

    postgres.crash().await;
    assert_eq!(
        white.twin(&server).await.request(join(&white)).await["code"],
        "unavailable"
    );
    poll(async || server.status_of("/healthz").await == 503).await;
    postgres.revive().await;
    act_until_ok(&mut white, &server, stone("B2", 2)).await;
    assert_eq!(moves(&white), ["C3", "B2"]);
    poll(async || server.status_of("/healthz").await == 200).await;
}

#[tokio::test]
async fn rooms_are_listed_and_a_deleted_one_is_dropped_by_every_node() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [a, b] = cluster.nodes().await;
    let mut seats = seated(&a, &b, Value::Null).await;
    let mut host = Socket::create(&b, bare("bingo")).await;
    let (go, bingo) = (code(&seats[0]).to_owned(), code(&host).to_owned());
    let list = command(&a.data(), &["rooms", "--keys"]).await.unwrap();
    assert!(
        list.contains(&format!("{go}  go")) && list.contains(&format!("{bingo}  bingo")),
        "{list}"
    );
    assert!(
        list.contains(host.you["desk"]["key"].as_str().unwrap()),
        "{list}"
    );

    assert!(!cluster.stored_lines(&go).await.is_empty());
    command(&a.data(), &["delete", &go]).await.unwrap();
    for (seat, node) in seats.iter_mut().zip([&a, &b]) {
        seat.until_closed().await;
        assert_eq!(
            seat.twin(node).await.request(join(seat)).await["code"],
            "no_such_room"
        );
    }
    assert!(
        cluster.stored_lines(&go).await.is_empty()
            && !command(&a.data(), &["rooms"]).await.unwrap().contains(&go)
    );
    host.act(bare("start")).await;
}
