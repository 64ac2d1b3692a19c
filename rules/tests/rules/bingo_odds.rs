//! Dealing and judging against the exact odds of 75-ball bingo.

use parlor_rules::bingo::{Ball, Calls, Card, Layout, Mask, Pattern};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::{assert_frequency, seeded};

const LAYOUT: Layout = Layout::BALLS_75;
const CENTRE: Mask = 1 << 12;
const LINE_BY_CALL: [(usize, f64); 4] = [(20, 0.022874), (30, 0.143539), (40, 0.445631), (50, 0.814392)];
const MEAN_WINNING_CALL: [(Pattern, f64); 4] =
    [(Pattern::Line, 41.3686), (Pattern::FourCorners, 60.8), (Pattern::X, 67.5556), (Pattern::Blackout, 72.96)];

/// The chance that one card has won by a call, by inclusion and exclusion over the masks.
fn chance_by(masks: &[Mask], call: usize) -> f64 {
    let term = |subset: u32| {
        let chosen = masks.iter().enumerate().filter(|(index, _)| subset >> index & 1 == 1);
        let cells = (chosen.fold(0, |union, (_, mask)| union | mask) & !CENTRE).count_ones() as usize;
        let all_called: f64 = (0..cells).map(|cell| call.saturating_sub(cell) as f64 / (75 - cell) as f64).product();
        if subset.count_ones() % 2 == 1 { all_called } else { -all_called }
    };
    (1..1 << masks.len()).map(term).sum()
}

fn exact_mean(masks: &[Mask]) -> f64 {
    (0..75).map(|call| 1.0 - chance_by(masks, call)).sum()
}

/// Calls shuffled balls until a card wins. Gives that call's number, and how many cards win on it.
fn play_round(cards: &[Card], masks: &[Mask], rng: &mut impl Rng) -> (usize, usize) {
    let mut balls: Vec<Ball> = (1..=75).collect();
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
    let error = (calls.iter().map(|&call| (call as f64 - mean).powi(2)).sum::<f64>()).sqrt() / count;
    assert!((mean - expected).abs() < 4.0 * error, "{mean} ± {error}, against {expected}");
}

#[test]
fn the_masks_give_the_exact_odds() {
    let mut lines = Pattern::Line.masks(LAYOUT);
    for (call, chance) in LINE_BY_CALL {
        assert!((chance_by(&lines, call) - chance).abs() < 5e-7, "by call {call}");
    }
    for (pattern, mean) in MEAN_WINNING_CALL {
        assert!((exact_mean(&pattern.masks(LAYOUT)) - mean).abs() < 5e-5, "{pattern:?}");
    }
    lines.retain(|line| line & CENTRE == 0);
    assert!((exact_mean(&lines) - 46.4899).abs() < 5e-5, "the lines that avoid the centre");
}

#[test]
fn dealt_cards_win_as_often_as_the_odds_say() {
    let mut rng = seeded(2);
    for (pattern, mean) in MEAN_WINNING_CALL {
        let masks = pattern.masks(LAYOUT);
        let calls: Vec<usize> = (0..10_000).map(|_| play_round(&[LAYOUT.deal(&mut rng)], &masks, &mut rng).0).collect();
        assert_mean(&calls, mean);
        for (by, chance) in LINE_BY_CALL.into_iter().filter(|_| pattern == Pattern::Line) {
            assert_frequency(calls.iter().filter(|&&call| call <= by).count(), calls.len(), chance);
        }
    }
}

#[test]
fn a_hundred_cards_have_their_first_line_and_their_ties_when_expected() {
    let (mut rng, masks) = (seeded(3), Pattern::Line.masks(LAYOUT));
    let (calls, winners): (Vec<usize>, Vec<usize>) = (0..2000)
        .map(|_| play_round(&Vec::from_iter((0..100).map(|_| LAYOUT.deal(&mut rng))), &masks, &mut rng))
        .unzip();
    assert_mean(&calls, 16.15);
    assert_frequency(winners.iter().filter(|&&winners| winners > 1).count(), winners.len(), 0.16);
}
