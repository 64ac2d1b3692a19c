//! The ladder of challenges. Each step adds one idea, and has many positions that need it.

use std::ops::RangeInclusive;

use parlor_protocol::nim::LastStone::{self, Loses, Wins};
use parlor_protocol::nim::Position;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

pub const STEPS: u8 = 12;

/// A position of the step that the mover can win. Its heaps are never those `before`.
pub fn draw(step: u8, before: &[u8], rng: &mut dyn Rng) -> Position {
    let mut all = positions(step);
    let mut sorted = before.to_vec();
    sorted.sort_unstable();
    all.retain(|position| position.heaps != sorted);
    let mut position = all.choose(rng).expect("a step has several").clone();
    position.heaps.shuffle(rng);
    position
}

/// Each with its heaps in rising order.
fn positions(step: u8) -> Vec<Position> {
    let has_pair = |heaps: &[u8]| heaps[0] == heaps[1] || heaps[1] == heaps[2];
    let is_near_one_two_three = |heaps: &[u8]| heaps[1] <= 3;
    let is_general = |heaps: &[u8]| !has_pair(heaps) && !is_near_one_two_three(heaps);
    let mut all = match step {
        1 => one_heap(4..=8, 2..=2, Wins),
        2 => one_heap(9..=19, 3..=3, Wins),
        3 => one_heap(20..=29, 4..=6, Wins),
        4 => heaps(2, 2..=6, Wins, |_| true),
        5 => heaps(2, 7..=15, Wins, |_| true),
        6 => heaps(3, 2..=9, Wins, has_pair),
        7 => heaps(3, 1..=9, Wins, |it| {
            !has_pair(it) && is_near_one_two_three(it)
        }),
        8 => heaps(3, 1..=7, Wins, is_general),
        9 => heaps(3, 3..=15, Wins, |it| is_general(it) && it[2] >= 8),
        10 => one_heap(10..=24, 2..=4, Loses),
        11 => heaps(2, 2..=9, Loses, |_| true),
        _ => heaps(3, 1..=15, Loses, |it| is_general(it) && it[2] >= 8),
    };
    all.retain(Position::mover_wins);
    all
}

fn one_heap(
    sizes: RangeInclusive<u8>,
    limits: RangeInclusive<u8>,
    last_stone: LastStone,
) -> Vec<Position> {
    let with_size = |size| (limits.clone()).map(move |limit| (size, limit));
    (sizes.flat_map(with_size))
        .map(|(size, limit)| Position::new(vec![size], Some(limit), last_stone))
        .collect()
}

fn heaps(
    count: usize,
    sizes: RangeInclusive<u8>,
    last_stone: LastStone,
    is_wanted: impl Fn(&[u8]) -> bool,
) -> Vec<Position> {
    let mut all = vec![Vec::new()];
    for _ in 0..count {
        let with_one_more = |heaps: Vec<u8>| {
            let least = *heaps.last().unwrap_or(sizes.start());
            (least..=*sizes.end()).map(move |size| [&heaps[..], &[size]].concat())
        };
        all = all.into_iter().flat_map(with_one_more).collect();
    }
    (all.into_iter().filter(|heaps| is_wanted(heaps)))
        .map(|heaps| Position::new(heaps, None, last_stone))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// By trying every move, and not by the formula.
    fn can_win(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
        if position.is_over() {
            return position.last_stone == Loses;
        }
        if let Some(&wins) = known.get(position) {
            return wins;
        }
        let mut takes = position.takes().into_iter();
        let wins = takes.any(|take| !can_win(&position.after(take).unwrap(), known));
        known.insert(position.clone(), wins);
        wins
    }

    #[test]
    fn every_position_can_be_won_but_not_by_every_move() {
        let mut known = HashMap::new();
        for step in 1..=STEPS {
            let all = positions(step);
            assert!(all.len() >= if step == 1 { 4 } else { 9 }, "step {step}");
            for position in all {
                assert!(can_win(&position, &mut known), "{position:?}");
                assert!(position.winning_takes().len() < position.takes().len());
            }
        }
    }

    #[test]
    fn the_seventh_step_is_won_by_leaving_one_two_three() {
        for position in positions(7) {
            let leaves_it = |take| {
                let mut heaps = position.after(take).unwrap().heaps;
                heaps.sort_unstable();
                heaps == [1, 2, 3]
            };
            assert!(position.takes().into_iter().any(leaves_it), "{position:?}");
        }
    }
}
