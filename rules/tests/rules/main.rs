//! Tests the rules against outside answers, and against slower reference implementations.

mod bingo;
mod go;
mod nim;
mod text;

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
