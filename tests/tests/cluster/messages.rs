//! What crosses NATS, and what happens when NATS loses it.

use parlor_tests::{Cluster, Server, Socket, bare};
use serde_json::{Value, json};

use crate::nats_proxy::NatsProxy;
use crate::player::{act_until_ok, follow, moves, reconnect, seated, stone};

const CALLED: &str = r#""kind":"called""#;

/// A packet with nothing in it: its sender, its number and a flag.
const HEARTBEAT_BYTES: usize = 17;

async fn node_behind_proxy(cluster: &Cluster) -> (NatsProxy, Server) {
    let proxy = NatsProxy::start(cluster.nats.address()).await;
    let node = Cluster::node_through(cluster.postgres.address(), proxy.address).await;
    (proxy, node)
}

#[tokio::test(flavor = "multi_thread")]
async fn an_event_crosses_once_to_a_node_with_players_and_not_at_all_to_another() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let ([owner], (crowded_tap, crowded), (idle_tap, _idle)) = tokio::join!(
        cluster.nodes(),
        node_behind_proxy(&cluster),
        node_behind_proxy(&cluster)
    );
    let (mut host, mut guests) = (Socket::create(&owner, bare("bingo")).await, Vec::new());
    host.act(bare("start")).await;
    for (calls, crowd) in [(1, 1), (2, 20)] {
        while guests.len() < crowd {
            guests.push(host.guest(&crowded, "Bo").await);
        }
        let seq = host.act(bare("call")).await;
        for guest in &mut guests {
            guest.until(|guest| guest.seq == seq).await;
            guest.catch_up().await;
            assert_eq!(guest.view, host.view);
        }
        assert_eq!(
            (crowded_tap.passed(CALLED), idle_tap.passed(CALLED)),
            (calls, 0)
        );
    }
    // A socket with an answer of its own in the same turn needs no copy of its own.
    reconnect(&host, &crowded).await.act(bare("call")).await;
    assert_eq!(crowded_tap.passed(CALLED), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_event_that_nats_loses_still_reaches_the_player() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let ([owner], (proxy, other)) = tokio::join!(cluster.nodes(), node_behind_proxy(&cluster));
    let mut host = Socket::create(&owner, bare("bingo")).await;
    let mut guest = host.guest(&other, "Bo").await;
    host.act(bare("start")).await;
    proxy.lose_one(CALLED);
    for _ in 0..3 {
        host.act(bare("call")).await;
    }
    follow(&mut guest, &other, host.seq).await;
    assert!(proxy.lost(CALLED) > 0);
    assert_eq!(guest.view, host.view);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lost_last_event_is_noticed_with_nothing_but_heartbeats_after_it() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let ([owner], (proxy, other)) = tokio::join!(cluster.nodes(), node_behind_proxy(&cluster));
    let [mut black, mut white] = seated(&owner, &other, Value::Null).await;
    proxy.lose(|message| message.len() > HEARTBEAT_BYTES);
    black.act(stone("C3", 1)).await;
    white.until_closed().await;
    assert_eq!(moves(&white), [""; 0]);
    proxy.lose(|_| false);
    assert_eq!(moves(&reconnect(&white, &other).await), ["C3"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_is_played_once_whether_nats_loses_it_or_its_answer() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let ((owners_tap, owner), (others_tap, other)) =
        tokio::join!(node_behind_proxy(&cluster), node_behind_proxy(&cluster));
    let [black, mut white] = seated(&owner, &other, Value::Null).await;
    let mut black = black.resumed(&other).await;
    owners_tap.lose_one("C3");
    act_until_ok(&mut black, &other, stone("C3", 1)).await;
    follow(&mut white, &other, black.seq).await;
    others_tap.lose_one("B2");
    act_until_ok(&mut white, &other, stone("B2", 2)).await;
    assert!(owners_tap.lost("C3") > 0 && others_tap.lost("B2") > 0);
    assert_eq!(moves(&white), ["C3", "B2"]);
    white.assert_current(&owner).await;
}

/// The `ok` crosses with the turn's frames, and the end of the request follows in a message of its
/// own. The owner's crowd takes long enough to serve that the two are in different packets.
#[tokio::test(flavor = "multi_thread")]
async fn a_request_gets_no_second_answer_when_nats_loses_what_follows_its_ok() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let ([owner], (proxy, other)) = tokio::join!(cluster.nodes(), node_behind_proxy(&cluster));
    let mut host = Socket::create(&owner, bare("bingo")).await;
    host.act(bare("start")).await;
    let mut crowd = Vec::new();
    while crowd.len() < 200 {
        crowd.push(host.watcher(&owner).await);
    }
    // A try shows nothing if its `ok` was in the lost packet too.
    let (mut tries, mut answered) = (0, 0);
    while tries < 3 || answered == 0 {
        tries += 1;
        assert!(tries <= 20, "no ok arrived ahead of the loss");
        let call = format!("call-{tries}");
        let mut caller = reconnect(&host, &other).await;
        proxy.lose_one("Reply");
        let request = json!({"type": "act", "id": call, "action": bare("call")});
        caller.send(request).await;
        caller.until_closed().await;
        let answers = caller.frames.iter().filter(|frame| frame.contains(&call));
        let answers = Vec::from_iter(answers);
        assert!(answers.len() <= 1, "{answers:?}");
        answered += usize::from(answers.iter().any(|frame| frame.contains(r#""type":"ok""#)));
    }
    assert!(proxy.lost("Reply") >= tries);
}
