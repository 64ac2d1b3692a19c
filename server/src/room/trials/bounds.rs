//! Small requests that could be repeated for ever must stop making a room larger.

use parlor_protocol::ErrorCode::{LogFull, NotAWin};
use serde_json::json;

use super::rig::Rig;
use super::{act, create, join};

const SMALL_LOG: [&str; 2] = ["--max-log", "2000"];

#[test]
fn false_claims_stop_being_written_when_the_log_is_full() {
    let mut rig = Rig::new(0, &SMALL_LOG);
    rig.run(&create(json!({"kind": "bingo", "false_claim_ms": 1})))
        .unwrap();
    rig.run(&join(1, json!({"name": "Bo"}))).unwrap();
    rig.run(&act(0, json!({"kind": "start"}))).unwrap();
    for _ in 0..100 {
        assert_eq!(
            rig.run(&act(1, json!({"kind": "claim", "card": 1})))
                .unwrap_err()
                .code,
            NotAWin
        );
        rig.run("+1").unwrap();
    }
    assert!((4_000..4_200).contains(&rig.log[1..].concat().len()));
}

#[test]
fn hosting_cannot_be_passed_to_and_fro_for_ever() {
    let mut rig = Rig::new(0, &SMALL_LOG);
    rig.run(&create(json!({"kind": "bingo"}))).unwrap();
    let mut pass_to = |player| rig.run(&join(player, json!({"key": "$K"})));
    let (refused, refusal) = (1..100)
        .find_map(|turn| Some((turn % 2, pass_to(turn % 2).err()?)))
        .unwrap();
    assert_eq!(refusal.code, LogFull);
    assert_eq!(pass_to(1 - refused), Ok(()), "the host still gets in");
}

#[test]
fn coming_again_to_a_lost_start_of_nim_writes_nothing() {
    let mut rig = Rig::new(0, &[]);
    rig.run(&create(json!({"kind": "nim", "heaps": [2, 2]})))
        .unwrap();
    let log = rig.log.clone();
    assert!(log.concat().contains("counted"));
    rig.run(&join(0, json!({}))).unwrap();
    assert_eq!(rig.log, log);
}

#[test]
fn a_game_of_go_stops_at_5000_moves_and_can_still_be_counted() {
    let mut rig = Rig::new(0, &[]);
    rig.run(&create(
        json!({"kind": "go", "size": 5, "shared_screen": true}),
    ))
    .unwrap();
    let pass = |color| json!({"played": {"color": color, "at": null, "captured": []}});
    let passes = ["black", "white"]
        .into_iter()
        .cycle()
        .take(4_999)
        .map(pass)
        .collect::<Vec<_>>();
    rig.log
        .push(format!("{}\n", json!({"at": 0, "seq": 0, "game": passes})));
    rig.reload();
    rig.run(&act(
        0,
        json!({"kind": "play", "at": "C3", "number": 5_000}),
    ))
    .unwrap();
    assert_eq!(
        rig.run(&act(
            0,
            json!({"kind": "play", "at": "A1", "number": 5_001})
        ))
        .unwrap_err()
        .code,
        LogFull
    );
    rig.run(&act(0, json!({"kind": "pass", "number": 5_001})))
        .unwrap();
    rig.run(&act(0, json!({"kind": "pass", "number": 5_002})))
        .unwrap();
    assert_eq!(
        rig.run(&act(0, json!({"kind": "resume"})))
            .unwrap_err()
            .code,
        LogFull
    );
    rig.run(&act(0, json!({"kind": "accept_score", "dead": []})))
        .unwrap();
}
