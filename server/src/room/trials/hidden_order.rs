//! Two rooms that differ only in the draw's secret look the same to everyone, until they call different balls.

use parlor_protocol::bingo::{Digest, Proof};
use serde_json::{Value, json};

use super::rig::Rig;
use super::{act, ask, create, join};

/// A room whose stored secret is rewritten, and the commitment to that secret.
fn room_with(secret: u16) -> (Rig, String) {
    let secret = Digest(std::array::from_fn(|index| secret.to_le_bytes()[index % 2]));
    let mut rig = Rig::new(0, &[]);
    rig.run(&create(
        json!({"kind": "bingo", "variant": "30", "cards": 2, "false_claim_ms": 10}),
    ))
    .unwrap();
    let mut opened: Value = serde_json::from_str(&rig.log[0]).unwrap();
    *opened.pointer_mut("/game/secret").unwrap() = json!(secret);
    rig.log[0] = format!("{opened}\n");
    rig.reload();
    rig.said.clear();
    (rig, json!(Proof::commitment_to(secret)).to_string())
}

/// The host, a guest and a watcher each come again and ask all that there is to ask.
fn pry(rig: &mut Rig) {
    for (player, how) in [
        json!({"key": "$K"}),
        json!({"name": "Bo"}),
        json!({"watch": true}),
    ]
    .into_iter()
    .enumerate()
    {
        rig.run(&join(player, how)).unwrap();
        for kind in ["proof", "guests", "paper", "check_card", "results"] {
            let _ = rig.run(&ask(
                player,
                json!({"kind": kind, "round": 1, "first": 3, "last": 9, "card": 3}),
            ));
        }
        for action in [
            json!({"kind": "claim", "card": 1}),
            json!({"kind": "award", "card": 3}),
        ] {
            rig.run(&act(player, action)).unwrap_err();
        }
    }
}

/// All that anyone is told before the first ball, that ball, and all that they are told after it.
fn told_with(secret: u16) -> [String; 3] {
    let (mut rig, commitment) = room_with(secret);
    let told = |rig: &mut Rig| {
        std::mem::take(&mut rig.said)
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
        rig.run(&act(0, action)).unwrap();
        pry(&mut rig);
    }
    let before = told(&mut rig);
    rig.run(&act(0, json!({"kind": "call"}))).unwrap();
    let ball = told(&mut rig);
    rig.run("+10").unwrap();
    pry(&mut rig);
    [before, ball, told(&mut rig)]
}

#[test]
fn another_hidden_order_changes_no_byte_but_the_commitment_and_the_balls_called() {
    let [before, ball, after] = told_with(0);
    assert!(
        before.contains("the commitment")
            && before.contains("\"desk\":{")
            && ball.contains("\"called\"")
    );
    let (mut has_met_same, mut has_met_other) = (false, false);
    for secret in 1..=u16::MAX {
        let other = told_with(secret);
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
