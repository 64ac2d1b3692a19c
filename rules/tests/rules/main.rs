//! The rules against outside answers, and against slower ways of getting the same ones.

mod bingo_cards;
mod bingo_draw;
mod bingo_layouts;
mod bingo_odds;
mod bingo_patterns;
mod bingo_words;
mod gnugo;
mod go_clocks;
mod go_dead_stones;
mod go_moves;
mod go_random;
mod go_scoring;
mod go_seki;
mod nim_computer;
mod nim_strategy;
mod sgf;

use rand::SeedableRng;
use rand::rngs::StdRng;

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// Passes when `hits` of `trials` is within five standard deviations of what `chance` predicts.
#[track_caller]
fn assert_frequency(hits: usize, trials: usize, chance: f64) {
    let expected = trials as f64 * chance;
    let allowed = 5.0 * (expected * (1.0 - chance)).sqrt();
    assert!(
        (hits as f64 - expected).abs() <= allowed,
        "{hits} of {trials}, against {expected:.0} ± {allowed:.0}"
    );
}
