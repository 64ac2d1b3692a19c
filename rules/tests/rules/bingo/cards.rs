//! 75-ball cards, patterns and judging.

use std::collections::HashSet;

use parlor_rules::bingo::{Ball, Calls, Card, FREE, Layout, Mask, Pattern};
use serde_json::json;

use crate::{assert_frequency, seeded};

const LAYOUT: Layout = Layout::BALLS_75;

fn card() -> Card {
    let rows = [
        [1, 16, 31, 46, 61],
        [2, 17, 32, 47, 62],
        [3, 18, 0, 48, 63],
        [4, 19, 34, 49, 64],
        [5, 20, 35, 50, 65],
    ];
    serde_json::from_value(json!(rows)).unwrap()
}

fn calls(balls: &[Ball]) -> Calls {
    balls.iter().collect()
}

#[test]
fn each_cell_draws_evenly_from_its_column_and_no_number_comes_twice() {
    const CARDS: usize = 15_000;
    let (mut rng, mut counts, mut cards) = (seeded(1), [[0; 76]; 25], HashSet::new());
    for _ in 0..CARDS {
        let card = LAYOUT.deal(&mut rng);
        assert_eq!(card.rows().map(<[_]>::len).collect::<Vec<_>>(), [5; 5]);
        let balls = card.balls_in(Mask::MAX);
        assert_eq!(
            (balls[12], HashSet::<&Ball>::from_iter(&balls).len()),
            (FREE, 25)
        );
        balls
            .iter()
            .enumerate()
            .for_each(|(cell, &ball)| counts[cell][usize::from(ball)] += 1);
        cards.insert(card);
    }
    assert_eq!(cards.len(), CARDS);
    for (cell, counts) in counts.iter().enumerate().filter(|&(cell, _)| cell != 12) {
        for (ball, &count) in counts.iter().enumerate() {
            let is_in_column = ball > 0 && (ball - 1) / 15 == cell % 5;
            assert_frequency(count, CARDS, if is_in_column { 1.0 / 15.0 } else { 0.0 });
        }
    }
}

#[test]
fn masks_count_from_the_top_left() {
    let rows = [0, 5, 10, 15, 20].map(|shift| 31 << shift);
    let columns = [0, 1, 2, 3, 4].map(|shift| 0b00001_00001_00001_00001_00001 << shift);
    let diagonals = [
        0b10000_01000_00100_00010_00001,
        0b00001_00010_00100_01000_10000,
    ];
    assert_eq!(
        Pattern::Line.masks(LAYOUT),
        [&rows[..], &columns, &diagonals].concat()
    );
    assert_eq!(
        Pattern::FourCorners.masks(LAYOUT),
        [0b10001_00000_00000_00000_10001]
    );
    assert_eq!(Pattern::X.masks(LAYOUT), [0b10001_01010_00100_01010_10001]);
    assert_eq!(Pattern::Blackout.masks(LAYOUT), [(1 << 25) - 1]);
    assert_eq!(card().balls_in(31), [1, 16, 31, 46, 61]);
    assert_eq!(
        (card().cell_of(16), card().cell_of(FREE), card().cell_of(33)),
        (Some(2), Some(1 << 12), None)
    );
}

#[test]
fn a_card_wins_with_every_ball_of_a_mask_and_with_no_fewer() {
    for pattern in [
        Pattern::Line,
        Pattern::FourCorners,
        Pattern::X,
        Pattern::Blackout,
    ] {
        let masks = pattern.masks(LAYOUT);
        for &mask in &masks {
            let mut needed = card().balls_in(mask);
            needed.retain(|&ball| ball != FREE);
            assert_eq!(card().nearest(&masks, &calls(&needed)), Some((mask, 0)));
            for &left_out in &needed {
                let early: Calls = needed.iter().filter(|&&ball| ball != left_out).collect();
                assert!(!card().wins(&masks, &early));
                assert_eq!(
                    card().balls_in(card().nearest(&masks, &early).unwrap().1),
                    [left_out]
                );
            }
        }
    }
}

#[test]
fn a_malformed_card_is_refused() {
    for rows in [
        json!([]),
        json!([[]]),
        json!([[1, 2], [3]]),
        json!(vec![[1; 6]; 6]),
        json!([[-1]]),
    ] {
        assert!(
            serde_json::from_value::<Card>(rows.clone()).is_err(),
            "{rows}"
        );
    }
}
