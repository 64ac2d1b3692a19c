//! Dealing and judging against the exact odds of bingo.

use std::collections::BTreeMap;

use parlor_rules::bingo::{Ball, Calls, Layout, Mask, Pattern};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::{assert_frequency, seeded};

const LAYOUT: Layout = Layout::BALLS_75;
const LINE_BY_CALL: [(usize, f64); 4] = [
    (20, 0.022874),
    (30, 0.143539),
    (40, 0.445631),
    (50, 0.814392),
];
const MEAN_WINNING_CALL: [(Layout, Pattern, f64); 9] = [
    (LAYOUT, Pattern::Line, 41.3686),
    (LAYOUT, Pattern::Hardway, 46.4899),
    (LAYOUT, Pattern::DoubleLine, 49.7707),
    (LAYOUT, Pattern::FourCorners, 60.8),
    (LAYOUT, Pattern::X, 67.5556),
    (LAYOUT, Pattern::Blackout, 72.96),
    (Layout::BALLS_90, Pattern::Line, 64.6307),
    (Layout::BALLS_90, Pattern::DoubleLine, 77.5568),
    (Layout::BALLS_90, Pattern::Blackout, 85.3125),
];

/// The chance that one card has won by each number of calls, by inclusion and exclusion over the
/// masks.
fn chances(layout: Layout, pattern: Pattern) -> Vec<f64> {
    let given = layout.deal(&mut seeded(1)).covered(&Calls::default());
    let mut weights = BTreeMap::<Mask, i64>::new();
    for mask in pattern.masks(layout).iter().map(|mask| mask & !given) {
        for (union, weight) in weights.clone() {
            *weights.entry(union | mask).or_default() -= weight;
        }
        *weights.entry(mask).or_default() += 1;
    }
    let balls = u32::from(layout.balls());
    let all_called = |cells: Mask, calls: u32| -> f64 {
        (0..cells.count_ones())
            .map(|cell| f64::from(calls.saturating_sub(cell)) / f64::from(balls - cell))
            .product()
    };
    (0..balls)
        .map(|calls| {
            weights
                .iter()
                .map(|(&cells, &weight)| weight as f64 * all_called(cells, calls))
                .sum()
        })
        .collect()
}

/// Calls shuffled balls until a card wins. Gives that call's number, and how many cards win on it.
fn play_round(layout: Layout, cards: usize, masks: &[Mask], rng: &mut impl Rng) -> (usize, usize) {
    let cards = layout.deal_many(cards, rng);
    let mut balls: Vec<Ball> = (1..=layout.balls()).collect();
    balls.shuffle(rng);
    let mut calls = Calls::default();
    for (index, ball) in balls.into_iter().enumerate() {
        calls.insert(ball);
        match cards.iter().filter(|card| card.wins(masks, &calls)).count() {
            0 => {}
            winners => return (index + 1, winners),
        }
    }
    panic!("every ball was called and no card won");
}

#[track_caller]
fn assert_mean(calls: &[usize], expected: f64) {
    let count = calls.len() as f64;
    let mean = calls.iter().sum::<usize>() as f64 / count;
    let error = (calls
        .iter()
        .map(|&call| (call as f64 - mean).powi(2))
        .sum::<f64>())
    .sqrt()
        / count;
    assert!(
        (mean - expected).abs() < 4.0 * error,
        "{mean} ± {error}, against {expected}"
    );
}

#[test]
fn the_masks_give_the_exact_odds() {
    let line = chances(LAYOUT, Pattern::Line);
    for (call, chance) in LINE_BY_CALL {
        assert!((line[call] - chance).abs() < 5e-7, "by call {call}");
    }
    for (layout, pattern, mean) in MEAN_WINNING_CALL {
        let exact: f64 = chances(layout, pattern)
            .iter()
            .map(|chance| 1.0 - chance)
            .sum();
        assert!(
            (exact - mean).abs() < 5e-5,
            "{pattern:?}: {exact}, against {mean}"
        );
    }
}

#[test]
fn dealt_cards_win_as_often_as_the_odds_say() {
    let mut rng = seeded(2);
    for (layout, pattern, mean) in MEAN_WINNING_CALL {
        let (masks, rounds) = (
            pattern.masks(layout),
            if layout == LAYOUT { 5000 } else { 1000 },
        );
        let calls: Vec<usize> = (0..rounds)
            .map(|_| play_round(layout, 1, &masks, &mut rng).0)
            .collect();
        assert_mean(&calls, mean);
        for (by, chance) in LINE_BY_CALL
            .into_iter()
            .filter(|_| (layout, pattern) == (LAYOUT, Pattern::Line))
        {
            assert_frequency(
                calls.iter().filter(|&&call| call <= by).count(),
                calls.len(),
                chance,
            );
        }
    }
}

#[test]
fn a_hundred_cards_have_their_first_line_and_their_ties_when_expected() {
    let (mut rng, masks) = (seeded(3), Pattern::Line.masks(LAYOUT));
    let (calls, winners): (Vec<usize>, Vec<usize>) = (0..2000)
        .map(|_| play_round(LAYOUT, 100, &masks, &mut rng))
        .unzip();
    assert_mean(&calls, 16.15);
    assert_frequency(
        winners.iter().filter(|&&winners| winners > 1).count(),
        winners.len(),
        0.16,
    );
}
