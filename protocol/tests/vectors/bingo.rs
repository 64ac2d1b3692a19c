//! Bingo: defaults, layouts, drawn patterns, how near a card is to winning, and proofs.

use parlor_protocol::bingo::{
    BadProof, Proof, ProofCard, ProofJackpot, ProofPattern, ProofRules, ProofWinner, Settings,
};
use parlor_rules::bingo::{
    Ball, Calls, Card, Digest, FREE, Layout, Mask, Pattern, Shape, Variant, Wild, draw_order,
};
use serde_json::{Value, json};

use crate::random::Random;
use crate::{Sections, parse};

const WORDS: Ball = 30;

pub fn vectors() -> Sections {
    let random = &mut Random(1);
    let layouts = layouts();
    let shapes = layouts
        .iter()
        .cycle()
        .take(80)
        .map(|&layout| shape(layout, random))
        .collect();
    let plain = layouts.iter().map(|&layout| (layout, None));
    let wilds = [Wild::Odd, Wild::Even, Wild::OddOrEven, Wild::LastDigit];
    let wild = wilds
        .into_iter()
        .cycle()
        .zip(&layouts[..5])
        .map(|(wild, &layout)| (layout, Some(wild)));
    let proofs: Vec<Proof> = (plain.chain(wild).enumerate())
        .map(|(index, (layout, wild))| proof(layout, wild, index, random))
        .collect();
    vec![
        ("defaults", vec![json!(Settings::default())]),
        ("layouts", layouts.iter().map(|&one| layout(one)).collect()),
        ("shapes", shapes),
        ("rounds", proofs.iter().map(round).collect()),
        ("forgeries", forgeries(&proofs[0])),
        ("tickets", (0..12).map(|nth| ticket(nth, random)).collect()),
    ]
}

fn layouts() -> Vec<Layout> {
    let mut layouts = vec![
        Layout::BALLS_75,
        Layout::BALLS_75.without_free_center(),
        Layout::BALLS_90,
        Layout::BALLS_80,
        Layout::BALLS_30,
    ];
    for (size, free_center) in [(3, true), (3, false), (4, true), (5, true), (5, false)] {
        layouts.push(Layout::words(size, WORDS, free_center).unwrap());
    }
    layouts
}

/// The settings that choose a layout. They ask for a free centre wherever there can be none.
fn settings(layout: Layout) -> Value {
    let is_words = layout.variant() == Variant::Words;
    let has_center = layout.variant() == Variant::Balls75 || (is_words && layout.rows() != 4);
    json!({
        "variant": layout.variant(),
        "size": is_words.then_some(layout.rows()),
        "free_center": layout.free_cell() != 0 || !has_center,
    })
}

fn layout(layout: Layout) -> Value {
    let is_words = layout.variant() == Variant::Words;
    let fits = |&words: &Ball| Layout::words(layout.rows(), words, layout.free_cell() != 0).is_ok();
    let has_ranges = !is_words && layout.variant() != Variant::Balls90;
    let column_balls: Vec<Vec<Ball>> = (0..layout.columns())
        .map(|column| layout.balls_needed(&[1 << column]))
        .collect();
    let patterns: Vec<&Pattern> = (Pattern::ALL.iter())
        .filter(|it| !it.masks(layout).is_empty() || it.depends_on_ticket(layout.variant()))
        .collect();
    json!({
        "settings": settings(layout),
        "rows": layout.rows(),
        "columns": layout.columns(),
        "balls": layout.balls(),
        "free_cell": layout.free_cell(),
        "words_needed": is_words.then(|| (0..=WORDS).find(fits)),
        "column_balls": has_ranges.then_some(column_balls),
        "names": Vec::from_iter(patterns.iter().map(|it| it.name(layout.variant()))),
        "patterns": patterns,
    })
}

/// A drawing, its masks, and the balls that stay in the draw when idle columns are skipped.
fn shape(layout: Layout, random: &mut Random) -> Value {
    // One cell too many, so that some drawings do not fit.
    let bound = usize::from(layout.rows() * layout.columns()) + 1;
    let mut cells: Mask = if random.one_in(4) {
        layout.free_cell()
    } else {
        0
    };
    for _ in 0..random.below(5) {
        cells |= 1 << random.below(bound);
    }
    let shape: Shape = parse(json!({
        "cells": cells,
        "rotate": random.one_in(3),
        "mirror": random.one_in(3),
        "anywhere": random.one_in(3),
    }));
    let masks = shape.masks_on(layout);
    let can_skip = matches!(layout.variant(), Variant::Balls75 | Variant::Balls80);
    json!({
        "settings": settings(layout),
        "shape": shape,
        "balls_needed": can_skip.then(|| layout.balls_needed(&masks)),
        "masks": masks,
    })
}

/// The cells of a pattern that depends on the ticket, after some calls.
fn ticket(nth: usize, random: &mut Random) -> Value {
    let rows = random_card(Layout::BALLS_90, random);
    let mut balls: Vec<Ball> = (1..=90).collect();
    let calls = Vec::from_iter((0..nth * 6).map(|_| random.take(&mut balls)));
    let pattern = [Pattern::EarlyFive, Pattern::EarlyFive, Pattern::FourCorners][nth % 3];
    let mask = pattern.mask_on(&rows, &calls);
    json!({"pattern": pattern, "rows": rows, "calls": calls, "mask": mask})
}

/// A card with the layout's grid, free cell and blanks. Which column a ball is in does not matter.
pub fn random_card(layout: Layout, random: &mut Random) -> Card {
    let mut balls: Vec<Ball> = (1..=layout.balls()).collect();
    let mut cell = |index: u8| {
        if layout.free_cell() == 1 << index {
            Some(FREE)
        } else if layout.variant() == Variant::Balls90 && index % 2 == 1 {
            None
        } else {
            Some(random.take(&mut balls))
        }
    };
    let cells: Vec<_> = (0..layout.rows() * layout.columns())
        .map(&mut cell)
        .collect();
    let rows: Vec<_> = cells
        .chunks(layout.columns().into())
        .map(<[_]>::to_vec)
        .collect();
    rows.try_into().unwrap()
}

/// The proof of a round in which every ball is called, with no winners yet. One with wild numbers
/// also has a jackpot.
fn proof(layout: Layout, wild: Option<Wild>, index: usize, random: &mut Random) -> Proof {
    let patterns = [Pattern::Line, Pattern::Blackout].map(|pattern| pattern.masks(layout));
    let masks: Vec<Vec<Mask>> = patterns
        .into_iter()
        .filter(|masks| !masks.is_empty())
        .collect();
    let is_tambola = layout.variant() == Variant::Balls90 && wild.is_none();
    let rules = ProofRules {
        any_order: is_tambola,
        ticket_patterns: Vec::from_iter(is_tambola.then_some(ProofPattern {
            prize: 1,
            pattern: Pattern::EarlyFive,
        })),
        variant: parse(json!(layout.variant())),
        // Text that JSON writers are apt to escape in different ways.
        words: vec!["寿司 🍣".into(), "\"a\\b\"\t\u{7f}\u{2028}</".into()],
        balls: (1..=layout.balls()).collect(),
        labels: vec![String::new(); masks.len()],
        masks,
        tie_ms: 0,
        winners_per_prize: 1,
        late_cards_win: index % 3 == 1,
        needs_latest_ball: index.is_multiple_of(2),
        false_claim_ms: 0,
        wild,
        jackpots: Vec::from_iter(wild.map(|_| ProofJackpot {
            prize: 0,
            calls: 20,
            label: "£100".into(),
        })),
    };
    let mut card = |serial, paper, calls| ProofCard {
        serial,
        rows: random_card(layout, random),
        paper,
        calls,
    };
    let cards = vec![card(1, false, 0)];
    let late_cards = vec![card(2, false, 3), card(3, true, 3)];
    let round = 1 + index as u32;
    let secret = Digest::of(&[&round.to_be_bytes()]);
    let phrase = random.pick(&["", "lucky seven", "大吉 🎲"]).to_owned();
    let seal = Proof::seal_of(round, &rules, &cards);
    let order = draw_order(secret, seal, &phrase, &rules.balls);
    with_receipt(Proof {
        format: rules.format(),
        round,
        commitment: Proof::commitment_to(secret),
        secret,
        calls: wild.map_or(order.clone(), |wild| wild.calls_from(&order)),
        phrase,
        rules,
        cards,
        seal,
        late_cards,
        winners: Vec::new(),
        receipt: seal,
    })
}

fn with_receipt(proof: Proof) -> Proof {
    Proof {
        receipt: proof.due_receipt(),
        ..proof
    }
}

/// A proof and, for each card, how it stands for the first prize after each number of calls.
fn round(proof: &Proof) -> Value {
    let describe = |card: &ProofCard| {
        let nearest = |count| {
            let calls = &proof.calls[..count];
            let is_wild =
                |ball: &&Ball| proof.rules.wild.is_some_and(|it| it.covers(**ball, calls));
            let calls = Calls::from_iter(proof.rules.balls.iter().filter(is_wild).chain(calls));
            let (mask, missing) = card.rows.nearest(&proof.rules.masks[0], &calls).unwrap();
            json!([mask, missing.count_ones()])
        };
        let wins = |&calls: &usize| {
            let winners = vec![ProofWinner {
                prize: 0,
                card: card.serial,
                calls,
                jackpot: proof.rules.jackpots.iter().any(|it| calls <= it.calls),
            }];
            with_receipt(Proof {
                winners,
                ..proof.clone()
            })
            .check()
            .is_ok()
        };
        json!({
            "serial": card.serial,
            "nearest": Vec::from_iter((0..=proof.calls.len()).map(nearest)),
            "wins_at": Vec::from_iter((0..=proof.calls.len()).filter(wins)),
        })
    };
    let cards: Vec<Value> = proof
        .cards
        .iter()
        .chain(&proof.late_cards)
        .map(describe)
        .collect();
    assert_eq!(proof.check(), Ok(()));
    json!({ "proof": proof, "cards": cards })
}

/// Altered copies of a proof, each given as the fields that differ, with the fault that is found.
fn forgeries(proof: &Proof) -> Vec<Value> {
    fn reseal(proof: &mut Proof) {
        proof.seal = Proof::seal_of(proof.round, &proof.rules, &proof.cards);
    }
    fn award(proof: &mut Proof, prize: usize, card: u32, calls: usize) {
        proof.winners.push(ProofWinner {
            prize,
            card,
            calls,
            jackpot: false,
        });
    }
    let alterations: [fn(&mut Proof); 17] = [
        |proof| proof.format = 2,
        |proof| proof.format = 3,
        |proof| {
            award(proof, 1, 1, 75);
            proof.winners[0].jackpot = true;
        },
        |proof| proof.secret.0[31] ^= 1,
        |proof| proof.round += 1,
        |proof| proof.rules.tie_ms = 1,
        |proof| proof.cards.clear(),
        |proof| {
            proof.rules.balls[1] = proof.rules.balls[0];
            reseal(proof);
        },
        |proof| {
            proof.rules.balls.pop();
            reseal(proof);
        },
        |proof| proof.phrase.push('!'),
        |proof| proof.calls.swap(40, 41),
        |proof| proof.calls.push(1),
        |proof| award(proof, 0, 1, 2),
        |proof| award(proof, 0, 9, 75),
        |proof| award(proof, 9, 1, 75),
        |proof| award(proof, 0, 1, 76),
        |proof| proof.late_cards.clear(),
    ];
    let original = json!(proof);
    let forge = |alter: fn(&mut Proof)| {
        let mut forged = proof.clone();
        alter(&mut forged);
        let mut fields = json!(forged);
        fields
            .as_object_mut()
            .unwrap()
            .retain(|name, value| original[name] != *value);
        json!({ "fields": fields, "fault": fault(forged.check().unwrap_err()) })
    };
    alterations.map(forge).into()
}

fn fault(fault: BadProof) -> Value {
    match fault {
        BadProof::Format(_) => json!({ "in": "format" }),
        BadProof::Commitment => json!({ "in": "commitment" }),
        BadProof::Seal => json!({ "in": "seal" }),
        BadProof::Balls => json!({ "in": "balls" }),
        BadProof::Call { number } => json!({ "in": "call", "number": number }),
        BadProof::Winner { card } => json!({ "in": "winner", "number": card }),
        BadProof::Receipt => json!({ "in": "receipt" }),
        other => panic!("the app has no name for this fault: {other}"),
    }
}
