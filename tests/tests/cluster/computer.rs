//! The Go programs of a room's owner work for it, and so do those of the next owner.

use parlor_tests::{Cluster, FakeEngine, FakeKataGo, Socket};
use serde_json::json;

use crate::player::{moves, reconnect, stone};

#[tokio::test(flavor = "multi_thread")]
async fn the_computer_moves_on_the_node_that_takes_over_even_one_without_an_engine() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let engine = FakeEngine::new("hang A1");
    let flag = engine.flag();
    let mut first = cluster.node_with(&[&flag]).await;
    let game = json!({"kind": "go", "size": 5, "color": "black", "computer": {}});
    let mut aki = Socket::create(&first, game).await;
    aki.act(stone("C3", 1)).await;
    engine.until_asked(1).await;

    let mut second = cluster.node_with(&[&flag]).await;
    first.kill().await;
    engine.until_asked(2).await;
    let bare = cluster.node_with(&["--go-engine=none"]).await;
    let mut aki = reconnect(&aki, &bare).await;
    aki.until(|aki| moves(aki) == ["C3", "A1"]).await;

    second.kill().await;
    aki.until_closed().await;
    let mut aki = reconnect(&aki, &bare).await;
    aki.act(stone("D4", 3)).await;
    aki.until(|aki| aki.view["engine_failed"] == true).await;
    assert_eq!(moves(&aki).len(), 4);
    engine.until_all_ended().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_evaluation_goes_on_at_the_node_that_takes_over() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let katago = FakeKataGo::new("1 hang 2");
    let mut first = cluster.node_with(&[&katago.flag()]).await;
    let mut aki = Socket::create(&first, json!({"kind": "go", "record": "(;SZ[5];B[cc])"})).await;
    aki.act(json!({"kind": "evaluate"})).await;
    aki.until(|aki| aki.view["evaluation"]["done"] == 1).await;
    katago.until_asked(2).await;

    let second = cluster.node_with(&[&katago.flag()]).await;
    first.kill().await;
    katago.until_asked(3).await;
    let mut aki = reconnect(&aki, &second).await;
    aki.until(|aki| aki.view["evaluation"]["done"] == 2).await;
    let found = aki.ask(json!({"kind": "evaluations", "from": 0})).await;
    assert_eq!(
        [0, 1].map(|index| &found["evaluations"][index]["lead"]),
        [1.0, 2.0]
    );
}
