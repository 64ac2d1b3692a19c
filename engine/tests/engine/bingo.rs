//! Bingo rounds that are larger than the scripts': the harness checks every view and proof.

use parlor_engine::Limits;
use parlor_engine::harness::Harness;
use parlor_protocol::ErrorCode::AlreadyWon;
use serde_json::{Value, json};

use super::{act, ask, create};

/// A 30-ball round with every ball called, so that each paper card has a full house.
fn all_called(settings: Value, cards: u32, handed_out: u32) -> Harness {
    let mut harness = Harness::new(0, Limits::default());
    harness.run(&create(settings)).unwrap();
    let start = [
        json!({"kind": "add_paper", "count": cards}),
        json!({"kind": "hand_out", "cards": [{"first": 1, "last": handed_out}]}),
        json!({"kind": "start", "phrase": "\"owl\" 碁"}),
    ];
    for action in start.into_iter().chain(vec![json!({"kind": "call"}); 30]) {
        harness.run(&act(0, action)).unwrap();
    }
    harness
}

fn award(card: u32) -> String {
    act(
        0,
        json!({"kind": "award", "card": card, "name": format!("Guest {}", card % 12)}),
    )
}

fn proof(harness: &mut Harness) -> Value {
    harness
        .run(&ask(0, json!({"kind": "proof", "round": 1})))
        .unwrap();
    let sent: Value = serde_json::from_str(harness.sent.last().unwrap()).unwrap();
    sent[0][0][1]["answer"]["proof"].clone()
}

#[test]
fn wins_after_the_end_continue_the_receipt() {
    let mut harness = all_called(json!({"kind": "bingo", "variant": "30"}), 30, 20);
    // Cards 21 to 30 were not handed out, so each of their wins also adds a late card.
    for (card, winners) in [1, 2, 25, 3, 26, 27, 4].into_iter().zip(1..) {
        harness.run(&award(card)).unwrap();
        assert_eq!(
            proof(&mut harness)["winners"].as_array().unwrap().len(),
            winners
        );
        harness.check_loading();
    }
    let last = proof(&mut harness);
    assert_eq!(last["cards"].as_array().unwrap().len(), 20);
    assert_eq!(last["late_cards"].as_array().unwrap().len(), 3);
    harness.run(&act(0, json!({"kind": "next_round"}))).unwrap();
    harness.run("!").unwrap();
    assert_eq!(proof(&mut harness), last);
}

#[test]
fn a_tie_among_many_cards_gives_each_its_win_once() {
    let settings = json!({"kind": "bingo", "variant": "30", "tie_ms": 1000});
    let mut harness = all_called(settings, 600, 600);
    for card in 1..=40 {
        harness.run(&award(card)).unwrap();
    }
    assert_eq!(harness.run(&award(7)).unwrap_err().code, AlreadyWon);
    harness.run("+1000").unwrap();
    assert_eq!(proof(&mut harness)["winners"].as_array().unwrap().len(), 40);
    harness.check_loading();
}
