//! Two rooms that differ only in the draw's secret look the same to everyone, until they call
//! different balls.

use parlor_protocol::bingo::{Digest, Proof};
use serde_json::{Value, json};

use super::{act, ask, create, join};
use parlor_engine::harness::Harness;

/// A room whose stored secret is rewritten, and the commitment to that secret.
fn room_with(secret: u16) -> (Harness, String) {
    let secret = Digest(std::array::from_fn(|index| secret.to_le_bytes()[index % 2]));
    let mut harness = Harness::new(0, Default::default());
    harness
        .run(&create(
            json!({"kind": "bingo", "variant": "30", "cards": 2, "false_claim_ms": 10}),
        ))
        .unwrap();
    let mut opened: Value = serde_json::from_str(&harness.log[0]).unwrap();
    *opened.pointer_mut("/game/secret").unwrap() = json!(secret);
    harness.log[0] = format!("{opened}\n");
    harness.reload();
    harness.sent.clear();
    (harness, json!(Proof::commitment_to(secret)).to_string())
}

/// The host, a guest and a watcher each come again and ask all that there is to ask.
fn ask_everything(harness: &mut Harness) {
    for (player, how) in [
        json!({"key": "$K"}),
        json!({"name": "Bo"}),
        json!({"watch": true}),
    ]
    .into_iter()
    .enumerate()
    {
        harness.run(&join(player, how)).unwrap();
        for kind in ["proof", "guests", "paper", "check_card", "results"] {
            let _ = harness.run(&ask(
                player,
                json!({"kind": kind, "round": 1, "first": 3, "last": 9, "card": 3}),
            ));
        }
        for action in [
            json!({"kind": "claim", "card": 1}),
            json!({"kind": "award", "card": 3}),
        ] {
            harness.run(&act(player, action)).unwrap_err();
        }
    }
}

/// All that anyone is told before the first ball, that ball, and all that they are told after it.
fn sent_with(secret: u16) -> [String; 3] {
    let (mut harness, commitment) = room_with(secret);
    let take_sent = |harness: &mut Harness| {
        std::mem::take(&mut harness.sent)
            .join("\n")
            .replace(&commitment, "the commitment")
    };
    for action in [
        json!({"kind": "chat", "text": "Eyes down"}),
        json!({"kind": "add_paper", "count": 2}),
        json!({"kind": "hand_out", "cards": [{"first": 3, "last": 4}]}),
        json!({"kind": "seal", "sealed": true}),
        json!({"kind": "start", "phrase": "owl"}),
    ] {
        harness.run(&act(0, action)).unwrap();
        ask_everything(&mut harness);
    }
    let before = take_sent(&mut harness);
    harness.run(&act(0, json!({"kind": "call"}))).unwrap();
    let ball = take_sent(&mut harness);
    harness.run("+10").unwrap();
    ask_everything(&mut harness);
    [before, ball, take_sent(&mut harness)]
}

#[test]
fn another_hidden_order_changes_no_byte_but_the_commitment_and_the_balls_called() {
    let [before, ball, after] = sent_with(0);
    assert!(
        before.contains("the commitment")
            && before.contains("\"desk\":{")
            && ball.contains("\"called\"")
    );
    let (mut has_met_same, mut has_met_other) = (false, false);
    for secret in 1..=u16::MAX {
        let other = sent_with(secret);
        assert_eq!(other[0], before);
        // Where the first ball happens to be the same, the rest of the order must still not show.
        assert_eq!(other[2] == after, other[1] == ball);
        *(if other[1] == ball {
            &mut has_met_same
        } else {
            &mut has_met_other
        }) = true;
        if has_met_same && has_met_other {
            return;
        }
    }
    panic!("the secret does not decide the first ball");
}
