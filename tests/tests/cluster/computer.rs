//! The Go programs of a room's owner work for it, and so do those of the next owner.

use parlor_tests::{Cluster, FakeEngine, Socket};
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
