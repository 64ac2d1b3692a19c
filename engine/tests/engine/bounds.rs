//! Small requests that could be repeated for ever must stop making a room larger.

use parlor_protocol::ErrorCode::{LogFull, NotAWin};
use serde_json::json;

use super::{act, create, join};
use parlor_engine::harness::Harness;

fn small_log() -> parlor_engine::Limits {
    parlor_engine::Limits {
        max_log: 2000,
        ..Default::default()
    }
}

#[test]
fn false_claims_stop_being_written_when_the_log_is_full() {
    let mut harness = Harness::new(0, small_log());
    harness
        .run(&create(json!({"kind": "bingo", "false_claim_ms": 1})))
        .unwrap();
    harness.run(&join(1, json!({"name": "Bo"}))).unwrap();
    harness.run(&act(0, json!({"kind": "start"}))).unwrap();
    for _ in 0..100 {
        assert_eq!(
            harness
                .run(&act(1, json!({"kind": "claim", "card": 1})))
                .unwrap_err()
                .code,
            NotAWin
        );
        harness.run("+1").unwrap();
    }
    let penalties = harness.log.iter().filter(|it| it.contains("made_to_wait"));
    assert!((4_000..4_200).contains(&penalties.map(String::len).sum::<usize>()));
}

#[test]
fn hosting_cannot_be_passed_to_and_fro_for_ever() {
    let mut harness = Harness::new(0, small_log());
    harness.run(&create(json!({"kind": "bingo"}))).unwrap();
    let mut pass_to = |player| harness.run(&join(player, json!({"key": "$K"})));
    let (refused, refusal) = (1..100)
        .find_map(|turn| Some((turn % 2, pass_to(turn % 2).err()?)))
        .unwrap();
    assert_eq!(refusal.code, LogFull);
    assert_eq!(pass_to(1 - refused), Ok(()), "the host still gets in");
}

#[test]
fn coming_again_to_a_lost_start_of_nim_writes_nothing() {
    let mut harness = Harness::new(0, Default::default());
    harness
        .run(&create(json!({"kind": "nim", "heaps": [2, 2]})))
        .unwrap();
    let log = harness.log.clone();
    assert!(log.concat().contains("counted"));
    harness.run(&join(0, json!({}))).unwrap();
    assert_eq!(harness.log, log);
}

#[test]
fn a_game_of_go_stops_at_5000_moves_and_can_still_be_counted() {
    let mut harness = Harness::new(0, Default::default());
    harness
        .run(&create(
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
    harness
        .log
        .push(format!("{}\n", json!({"at": 0, "seq": 0, "game": passes})));
    harness.reload();
    harness
        .run(&act(
            0,
            json!({"kind": "play", "at": "C3", "number": 5_000}),
        ))
        .unwrap();
    assert_eq!(
        harness
            .run(&act(
                0,
                json!({"kind": "play", "at": "A1", "number": 5_001})
            ))
            .unwrap_err()
            .code,
        LogFull
    );
    harness
        .run(&act(0, json!({"kind": "pass", "number": 5_001})))
        .unwrap();
    harness
        .run(&act(0, json!({"kind": "pass", "number": 5_002})))
        .unwrap();
    assert_eq!(
        harness
            .run(&act(0, json!({"kind": "resume"})))
            .unwrap_err()
            .code,
        LogFull
    );
    harness
        .run(&act(0, json!({"kind": "accept_score", "dead": []})))
        .unwrap();
}

#[test]
fn a_room_with_100_000_wins_starts_no_more_rounds() {
    let mut harness = Harness::new(0, Default::default());
    let game = json!({"kind": "bingo", "variant": "30", "cage": true});
    harness.run(&create(game)).unwrap();
    harness.run(&act(0, json!({"kind": "start"}))).unwrap();
    let rows = [[1, 11, 21], [2, 12, 22], [3, 13, 23]];
    let won =
        json!({"won": {"prize": 0, "name": "Bo", "card": 1, "rows": rows, "mask": 0, "calls": 9}});
    let round = [
        won,
        json!({"next_round": {"secret": "00".repeat(32)}}),
        json!({"started": {"phrase": ""}}),
    ];
    let line = format!("{}\n", json!({"at": 0, "seq": 0, "game": round}));
    harness.log.push(line.repeat(100_000));
    harness.reload();
    let refusal = harness.run(&act(0, json!({"kind": "next_round"})));
    assert_eq!(refusal.unwrap_err().code, LogFull);
}
