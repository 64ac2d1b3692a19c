//! How long a failover takes. It is a measurement, for a machine that is otherwise idle.

use std::time::{Duration, Instant};

use parlor_tests::Cluster;
use serde_json::Value;

use crate::owner::{Fault, Owner};
use crate::player::{act_until_ok, moves, seated, stone};

const ROUNDS: usize = 9;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "prints figures, and takes minutes"]
async fn failover_time() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [other, _third] = cluster.nodes().await;
    println!(
        "From the loss of a room's owner until a player on another node has a move accepted, \
         {ROUNDS} times:"
    );
    for fault in [
        Fault::Killed,
        Fault::Frozen,
        Fault::CutOff,
        Fault::CutOffFromNats,
        Fault::CutOffFromPostgres,
        Fault::Stopped,
    ] {
        let mut times = Vec::new();
        for _ in 0..ROUNDS {
            let mut owner = Owner::start(&cluster).await;
            let [mut black, mut white] = seated(&owner.node, &other, Value::Null).await;
            black.act(stone("C3", 1)).await;
            // So that the loss falls anywhere between two heartbeats.
            tokio::time::sleep(Duration::from_millis(rand::random_range(0..1000))).await;
            let began = Instant::now();
            owner.inject(fault).await;
            act_until_ok(&mut white, &other, stone("B2", 2)).await;
            times.push(began.elapsed().as_secs_f64());
            assert_eq!(moves(&white), ["C3", "B2"]);
        }
        times.sort_by(f64::total_cmp);
        println!(
            "{:20}median {:.2} s, worst {:.2} s",
            format!("{fault:?}"),
            times[ROUNDS / 2],
            times[ROUNDS - 1]
        );
    }
}
