//! A room outlives its owner.

use parlor_tests::{Cluster, Socket, bare, code, poll};
use serde_json::{Value, json};

use crate::owner::{Fault, Owner};
use crate::player::{act_until_ok, answer, follow, join, moves, reconnect, seated, stone};

async fn balls_stored(cluster: &Cluster, room: &str) -> usize {
    cluster
        .stored_lines(room)
        .await
        .iter()
        .filter(|line| line.contains(r#""called""#))
        .count()
}

async fn time_goes_on_with_nobody_connected(fault: Fault) {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let (mut owner, [other, _third]) = tokio::join!(Owner::start(&cluster), cluster.nodes());
    let mut host = Socket::create(&owner.node, json!({"kind": "bingo", "interval_ms": 500})).await;
    let [mut black, white] = seated(
        &owner.node,
        &owner.node,
        json!({"kind": "absolute", "main_ms": 3000}),
    )
    .await;
    host.act(bare("start")).await;
    black.act(stone("C3", 1)).await;
    let (bingo, go) = (code(&host).to_owned(), code(&black).to_owned());
    // Each player keeps a socket that is in no room, to rejoin with.
    let ways_back = [
        (host.twin(&other).await, join(&host)),
        (white.twin(&other).await, join(&white)),
    ];
    drop((host, black, white));
    let has_run_out = format!("SELECT deadline IS NULL FROM parlor.rooms WHERE code = '{go}'");
    assert_eq!(cluster.postgres.query(&has_run_out).await, "f");
    owner.inject(fault).await;

    // An owner that still reaches PostgreSQL keeps calling balls until it finds that it is cut off.
    if matches!(fault, Fault::CutOffFromNats) {
        poll(async || owner.node.status_of("/healthz").await == 503).await;
    }
    let before = balls_stored(&cluster, &bingo).await;
    poll(async || balls_stored(&cluster, &bingo).await >= before + 3).await;
    poll(async || cluster.postgres.query(&has_run_out).await == "t").await;

    let [(host, to_bingo), (white, to_go)] = ways_back;
    assert!(
        host.entering(to_bingo).await.view["calls"]
            .as_array()
            .unwrap()
            .len()
            >= before + 3
    );
    assert_eq!(white.entering(to_go).await.view["result"], "B+T");
}

#[tokio::test(flavor = "multi_thread")]
async fn callers_and_clocks_go_on_after_the_owner_is_killed() {
    time_goes_on_with_nobody_connected(Fault::Killed).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn callers_and_clocks_go_on_after_the_owner_is_frozen() {
    time_goes_on_with_nobody_connected(Fault::Frozen).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn callers_and_clocks_go_on_after_the_owner_is_cut_off() {
    time_goes_on_with_nobody_connected(Fault::CutOff).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn callers_and_clocks_go_on_after_the_owner_is_cut_off_from_nats_alone() {
    time_goes_on_with_nobody_connected(Fault::CutOffFromNats).await;
}

/// While the owner is away, its players send it a move, a move to be refused, and a join. The game
/// goes on elsewhere, in such a way that whatever the owner remembers would be a false answer to
/// each.
async fn a_replaced_owner_commits_nothing_and_says_nothing_false(fault: Fault) {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let (mut owner, [other]) = tokio::join!(Owner::start(&cluster), cluster.nodes());
    let [mut old_black, mut old_white] = seated(&owner.node, &owner.node, Value::Null).await;
    let (mut onlooker, mut newcomer) = (
        old_black.watcher(&owner.node).await,
        Socket::hello(&owner.node).await,
    );
    owner.inject(fault).await;

    let mut black = reconnect(&old_black, &other).await;
    act_until_ok(&mut black, &other, stone("C3", 1)).await;
    let log = cluster.stored_lines(code(&black)).await;
    assert!(log.concat().contains("C3"));
    let rival = json!({"type": "act", "id": "rival", "action": stone("A1", 1)});
    let watch = json!({"type": "join", "id": "watch", "room": black.room, "watch": true});
    let reply = json!({"type": "act", "id": "reply", "action": stone("C3", 2)});
    old_black.send(rival.clone()).await;
    old_white.send(reply.clone()).await;
    newcomer.send(watch.clone()).await;
    owner.recover().await;

    for (socket, request) in [(&mut old_black, &rival), (&mut old_white, &reply)] {
        let answer = answer(socket, request).await;
        assert!(
            answer
                .as_ref()
                .is_none_or(|answer| answer["code"] == "unavailable"),
            "{answer:?}"
        );
    }
    if answer(&mut newcomer, &watch)
        .await
        .is_some_and(|answer| answer["code"] != "unavailable")
    {
        assert_eq!(newcomer.view, black.view);
    }
    for socket in [&mut old_black, &mut old_white, &mut onlooker] {
        socket.until_closed().await;
        assert_eq!(moves(socket), [""; 0]);
    }
    assert_eq!(cluster.stored_lines(code(&black)).await, log);

    let mut white = reconnect(&old_white, &owner.node).await;
    act_until_ok(&mut white, &owner.node, stone("B2", 2)).await;
    follow(&mut black, &other, white.seq).await;
    assert_eq!([moves(&black), moves(&white)], [["C3", "B2"]; 2]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_frozen_owner_that_wakes_commits_nothing_and_says_nothing_false() {
    a_replaced_owner_commits_nothing_and_says_nothing_false(Fault::Frozen).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_that_finds_postgres_again_commits_nothing_and_says_nothing_false() {
    a_replaced_owner_commits_nothing_and_says_nothing_false(Fault::CutOffFromPostgres).await;
}

#[tokio::test]
async fn the_time_that_a_failover_takes_is_charged_to_nobody() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [mut owner, other] = cluster.nodes().await;
    let [mut black, mut white] = seated(
        &owner,
        &other,
        json!({"kind": "absolute", "main_ms": 3_600_000}),
    )
    .await;
    black.act(stone("C3", 1)).await;
    owner.kill().await;
    let killed_at = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    white.until_closed().await;
    let time = reconnect(&white, &other).await.view["time"].take();
    assert_eq!(
        (&time["white"], &time["running"]),
        (&black.view["time"]["white"], &json!("white"))
    );
    assert!(time["since"].as_u64().unwrap() >= killed_at, "{time}");
}

#[tokio::test]
async fn a_long_clock_runs_again_without_waiting_for_its_players_or_its_end() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let [mut owner, other] = cluster.nodes().await;
    let [mut black, white] = seated(
        &owner,
        &owner,
        json!({"kind": "absolute", "main_ms": 3_600_000}),
    )
    .await;
    black.act(stone("C3", 1)).await;
    owner.kill().await;
    poll(async || {
        cluster
            .stored_lines(code(&black))
            .await
            .iter()
            .any(|line| line.contains("restarted"))
    })
    .await;
    assert_eq!(
        reconnect(&white, &other).await.view["time"]["running"],
        "white"
    );
}

#[tokio::test]
async fn a_rolling_restart_loses_nothing() {
    let Some(cluster) = Cluster::start().await else {
        return;
    };
    let mut nodes = cluster.nodes::<3>().await;
    let mut seats = seated(&nodes[0], &nodes[1], Value::Null).await;
    let points = ["A1", "A5", "B1", "B5", "C1", "C5"];
    for (turn, at) in points.into_iter().enumerate() {
        let [leaving, staying] = nodes.get_disjoint_mut([turn % 3, (turn + 1) % 3]).unwrap();
        let restart = async {
            leaving.signal("TERM").await;
            assert!(leaving.exit().await.success());
            leaving.revive().await;
        };
        tokio::join!(
            restart,
            act_until_ok(&mut seats[turn % 2], staying, stone(at, turn + 1))
        );
    }
    for (seat, color) in seats.iter().zip(["black", "white"]) {
        let back = reconnect(seat, &nodes[2]).await;
        assert_eq!(
            (moves(&back), &back.you["color"]),
            (points.to_vec(), &json!(color))
        );
    }
}
