//! The bounds on a room's evaluations.

use parlor_engine::harness::Harness;
use parlor_engine::work::Task;
use parlor_protocol::ErrorCode::LogFull;
use serde_json::{Value, json};

use crate::{act, ask, create};

/// A record with this many passes.
fn opened(moves: usize) -> Harness {
    let mut harness = Harness::new(0, Default::default());
    let record = format!("(;SZ[2]{})", ";B[];W[]".repeat(moves / 2));
    harness
        .run(&create(json!({"kind": "go", "record": record})))
        .unwrap();
    harness
}

fn evaluate_node(node: u32) -> String {
    act(0, json!({"kind": "evaluate_node", "node": node}))
}

fn progress(harness: &Harness) -> Value {
    json!(harness.room().view())["evaluation"].take()
}

fn result(node: u32) -> Value {
    json!({"node": node, "lead": 0, "best": [], "ownership": []})
}

/// Gives the room results as stored ones, which is much quicker than a request for each.
fn store_results(harness: &mut Harness, nodes: std::ops::Range<u32>) {
    let changes =
        Vec::from_iter(nodes.map(|node| json!({"evaluation": {"evaluated": result(node)}})));
    let Value::Object(mut entry) = harness.log.last().unwrap().parse().unwrap() else {
        panic!("an entry is an object");
    };
    entry.retain(|name, _| ["at", "seq"].contains(&name.as_str()));
    entry.insert("game".into(), changes.into());
    harness.log.push(json!(entry).to_string());
    harness.reload();
}

#[test]
fn one_more_single_node_drops_the_longest_waiting_and_a_removed_one_waits_no_more() {
    let mut harness = opened(10);
    for node in 0..9 {
        harness.run(&evaluate_node(node)).unwrap();
    }
    assert_eq!(
        progress(&harness)["waiting"],
        json!([0, 2, 3, 4, 5, 6, 7, 8])
    );

    let mut harness = opened(0);
    let add = json!({"kind": "add_node", "parent": 0, "color": "black", "at": "A1"});
    let remove = json!({"kind": "remove_node", "node": 1});
    for line in [act(0, add), evaluate_node(1), act(0, remove)] {
        harness.run(&line).unwrap();
    }
    assert!(harness.room().task().is_none());
}

#[test]
fn a_long_game_ends_at_its_limit_and_single_nodes_at_that_of_the_room() {
    let mut harness = opened(2_002);
    harness.run(&act(0, json!({"kind": "evaluate"}))).unwrap();
    store_results(&mut harness, 0..999);
    assert!(matches!(
        harness.room().task(),
        Some(Task::GoEvaluation { node: 999, .. })
    ));
    store_results(&mut harness, 999..1_000);
    assert!(harness.room().task().is_none());
    assert_eq!(progress(&harness)["total"], 1_000);

    store_results(&mut harness, 1_000..1_999);
    harness.run(&evaluate_node(1_999)).unwrap();
    assert_eq!(
        harness.run(&evaluate_node(2_000)).unwrap_err().code,
        LogFull
    );
    harness
        .run(&ask(0, json!({"kind": "evaluations", "from": 10})))
        .unwrap();
    assert_eq!(
        harness.sent.last().unwrap().matches("ownership").count(),
        50
    );
}
