//! Benson's unconditional life: chains that cannot be captured even if their owner always passes.

use std::collections::BTreeSet;

use crate::go::{Board, Color, Point};

/// A stretch of the board without stones of the colour in question.
struct Region {
    points: Vec<Point>,
    border: BTreeSet<usize>,
    /// The chains that have every empty point of the region as a liberty.
    eye_of: Vec<usize>,
}

/// The owner of each chain that lives unconditionally, and of the points in its eyes.
pub(super) fn unconditional_owners(board: &Board) -> Board {
    let mut owners = board.cleared();
    for color in [Color::Black, Color::White] {
        let chains = board.components(|at| board.get(at) == Some(color));
        let chain_at = board.component_lookup(&chains);
        let beside = |at| board.neighbors(at).filter_map(&chain_at);
        let describe = |points: Vec<Point>| {
            let border: BTreeSet<usize> = points.iter().flat_map(|&at| beside(at)).collect();
            let is_eye_of = |chain| {
                points
                    .iter()
                    .all(|&at| board.get(at).is_some() || beside(at).any(|c| c == chain))
            };
            let eye_of = border
                .iter()
                .copied()
                .filter(|&chain| is_eye_of(chain))
                .collect();
            Region {
                points,
                border,
                eye_of,
            }
        };
        let mut eyes: Vec<Region> = board
            .components(|at| board.get(at) != Some(color))
            .into_iter()
            .map(describe)
            .collect();
        eyes.retain(|region| !region.eye_of.is_empty());
        let alive = loop {
            let mut counts = vec![0; chains.len()];
            eyes.iter()
                .flat_map(|eye| &eye.eye_of)
                .for_each(|&chain| counts[chain] += 1);
            let before = eyes.len();
            eyes.retain(|eye| eye.border.iter().all(|&chain| counts[chain] >= 2));
            if eyes.len() == before {
                break chains
                    .iter()
                    .zip(counts)
                    .filter(|&(_, count)| count >= 2)
                    .flat_map(|(chain, _)| chain);
            }
        };
        alive
            .chain(eyes.iter().flat_map(|eye| &eye.points))
            .for_each(|&at| owners.set(at, Some(color)));
    }
    owners
}
