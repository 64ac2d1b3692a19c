//! While PostgreSQL or NATS is down, the nodes say so, and they recover by themselves.

use parlor_tests::{Cluster, Server, Socket, bare, poll};
use serde_json::json;

use crate::player::{act_until_ok, after_first_move, attempt, follow, join, moves, stone};

async fn assert_unavailable(nodes: &[Server; 2], seats: &mut [Socket; 2], reason: &str) {
    for (node, seat) in nodes.iter().zip(seats) {
        poll(async || matches!(node.http("GET /healthz", b"").await, (503, _, said) if said.contains(reason))).await;
        seat.until_closed().await;
        let create = json!({"type": "create", "id": "new", "name": "Aki", "game": bare("nim")});
        for request in [join(seat), create] {
            let answer = attempt(&mut seat.twin(node).await, &request)
                .await
                .expect("the socket stays open");
            assert_eq!(answer["code"], "unavailable", "{answer}");
        }
    }
}

async fn assert_recovered(nodes: &[Server; 2], [mut black, mut white]: [Socket; 2]) {
    act_until_ok(&mut white, &nodes[1], stone("B2", 2)).await;
    follow(&mut black, &nodes[0], white.seq).await;
    assert_eq!(moves(&black), ["C3", "B2"]);
    for node in nodes {
        poll(async || node.status_of("/healthz").await == 200).await;
        Socket::create(node, bare("nim")).await;
    }
}

#[tokio::test]
async fn without_postgres_players_are_told_to_try_again_and_all_recovers() {
    let Some(mut cluster) = Cluster::start().await else {
        return;
    };
    let nodes = cluster.nodes().await;
    let mut seats = after_first_move(&nodes[0], &nodes[1]).await;
    cluster.postgres.crash().await;
    assert_unavailable(&nodes, &mut seats, "the store cannot be written").await;
    cluster.postgres.revive().await;
    assert_recovered(&nodes, seats).await;
}

#[tokio::test]
async fn without_nats_players_are_told_to_try_again_and_all_recovers() {
    let Some(mut cluster) = Cluster::start().await else {
        return;
    };
    let nodes = cluster.nodes().await;
    let mut seats = after_first_move(&nodes[0], &nodes[1]).await;
    cluster.nats.crash().await;
    assert_unavailable(&nodes, &mut seats, "NATS").await;
    cluster.nats.revive().await;
    assert_recovered(&nodes, seats).await;
}
