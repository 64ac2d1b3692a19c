//! The published test vectors, read from their page, and what altering a proof does to it.

use parlor_protocol::bingo::{BadProof, Ball, Digest, Proof, ProofWinner};
use parlor_rules::bingo::draw_order;
use serde::Deserialize;
use serde_json::{Value, from_value, json};

/// The page's blocks of JSON: the draws, and then a proof that a server made.
fn published(block: usize) -> Value {
    let page = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../docs/fair-draws.md"
    ))
    .unwrap();
    page.split("```json")
        .nth(block + 1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

fn proof() -> Proof {
    from_value(published(1)).unwrap()
}

#[test]
fn the_published_vectors_hold() {
    #[derive(Deserialize)]
    struct Vector {
        secret: Digest,
        seal: Digest,
        phrase: String,
        balls: Vec<(Ball, Ball)>,
        commitment: Digest,
        first_calls: Vec<Ball>,
    }
    let vectors: Vec<Vector> = from_value(published(0)).unwrap();
    assert_eq!(vectors.len(), 3);
    for Vector {
        secret,
        seal,
        phrase,
        balls,
        commitment,
        first_calls,
    } in vectors
    {
        let balls: Vec<Ball> = balls
            .into_iter()
            .flat_map(|(first, last)| first..=last)
            .collect();
        assert_eq!(Proof::commitment_to(secret), commitment);
        assert_eq!(draw_order(secret, seal, &phrase, &balls)[..12], first_calls);
    }
    assert_eq!(proof().check(), Ok(()));
}

/// The value with one leaf changed, or one item of a list dropped, in every way; each with the path
/// to the change.
fn alterations(value: &Value) -> Vec<(String, Value)> {
    let inside = |key: String, part: &Value| {
        let put = |(path, changed): (String, Value)| {
            let mut whole = value.clone();
            *whole.pointer_mut(&format!("/{key}")).unwrap() = changed;
            (format!("/{key}{path}"), whole)
        };
        alterations(part).into_iter().map(put).collect::<Vec<_>>()
    };
    let changed = match value {
        Value::Object(fields) => {
            return fields
                .iter()
                .flat_map(|(key, part)| inside(key.clone(), part))
                .collect();
        }
        Value::Array(items) => {
            let without = |index| {
                (
                    format!("/{index} dropped"),
                    json!([&items[..index], &items[index + 1..]].concat()),
                )
            };
            let within = items
                .iter()
                .enumerate()
                .flat_map(|(index, part)| inside(index.to_string(), part));
            return within.chain((0..items.len()).map(without)).collect();
        }
        Value::Null => json!(1),
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => json!(number.as_u64().unwrap() + 1),
        Value::String(text) => {
            json!(format!(
                "{}{}",
                if text.starts_with('0') { 1 } else { 0 },
                String::from_iter(text.chars().skip(1))
            ))
        }
    };
    vec![(String::new(), changed)]
}

#[test]
fn any_one_alteration_fails() {
    let mut checked = 0;
    for (path, altered) in alterations(&published(1)) {
        let Ok(mut forged) = from_value::<Proof>(altered) else {
            assert!(
                path.contains("/rows/") && path.ends_with("dropped"),
                "{path} is not read"
            );
            continue;
        };
        assert!(forged.check().is_err(), "{path}");
        checked += 1;

        // A new receipt hides no change to what was fixed before the first ball, nor a changed
        // ball.
        forged.receipt = forged.due_receipt();
        let is_sealed = ["/round", "/rules", "/cards"]
            .iter()
            .any(|field| path.starts_with(field));
        let is_drawn = ["/phrase", "/secret", "/calls"]
            .iter()
            .any(|field| path.starts_with(field));
        assert!(
            forged.check().is_err() || !(is_sealed || is_drawn),
            "{path} under a new receipt"
        );
        if is_sealed {
            forged.seal = Proof::seal_of(forged.round, &forged.rules, &forged.cards);
            forged.receipt = forged.due_receipt();
            assert!(
                matches!(forged.check(), Err(BadProof::Call { .. } | BadProof::Balls)),
                "{path} under a new seal"
            );
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn a_winner_must_have_won_whatever_the_receipt_says() {
    let (won, late) = (proof().winners[0].clone(), proof().late_cards[0].serial);
    let claims = [
        ProofWinner {
            calls: won.calls - 1,
            ..won
        },
        ProofWinner {
            calls: usize::MAX,
            ..won
        },
        ProofWinner {
            prize: usize::MAX,
            ..won
        },
        ProofWinner { card: 99, ..won },
        ProofWinner {
            card: late,
            calls: proof().calls.len(),
            ..won
        },
    ];
    for claim in claims {
        let mut forged = Proof {
            winners: vec![claim.clone()],
            ..proof()
        };
        forged.receipt = forged.due_receipt();
        assert_eq!(forged.check(), Err(BadProof::Winner { card: claim.card }));
    }
}

#[test]
fn a_draw_with_a_ball_in_it_twice_fails_even_if_it_was_sealed_so() {
    let mut loaded = Proof {
        calls: Vec::new(),
        winners: Vec::new(),
        ..proof()
    };
    loaded.rules.balls.insert(0, 1);
    loaded.seal = Proof::seal_of(loaded.round, &loaded.rules, &loaded.cards);
    loaded.receipt = loaded.due_receipt();
    assert_eq!(loaded.check(), Err(BadProof::Balls));
}
