//! Decides which chains are dead from who owns each point in playouts. A share runs from -100
//! (always lost) to 100 (always won).

use std::collections::BTreeSet;

use super::benson::unconditional_owners;
use super::playout::Ownership;
use crate::go::{Board, Color, Point};

/// For each stage: the total playouts, and the margin around `DEAD`, about three standard errors.
/// Sampling goes on while any chain's share is within the margin.
const SAMPLING_STAGES: [(i32, i32); 3] = [(400, 15), (800, 10), (1600, 0)];

/// A chain is dead below this share, which is lost in two playouts of three. Seki and open fights
/// are near 0.
const DEAD: i32 = -33;
/// An area is a player's above this share, which is won in four playouts of five.
const OWNED: i32 = 60;
/// In an unfinished game only stones that are as good as captured are dead.
const HOPELESS: i32 = -85;

/// The most liberties in a row that two groups in seki are taken to share.
const MAX_SHARED_LIBERTIES: usize = 4;

/// The dead stones, and whether `max_steps` was enough for every playout that was wanted.
pub(super) fn dead_stones(board: &Board, max_steps: u32) -> (Vec<Point>, bool) {
    let unconditional_owners = unconditional_owners(board);
    let mut dead = Vec::new();
    let mut open = Vec::new();
    for color in [Color::Black, Color::White] {
        for chain in board.components(|at| board.get(at) == Some(color)) {
            match unconditional_owners.get(chain[0]) {
                Some(owner) if owner == color => {}
                Some(_) => dead.extend(chain),
                None => open.push((color, chain)),
            }
        }
    }
    let mut ownership = Ownership::new(board, max_steps);
    let is_complete = open.is_empty() || sample_until_clear(&mut ownership, &open);
    dead.extend(lost_in_playouts(board, &ownership, &open));
    dead.sort_unstable();
    (dead, is_complete)
}

/// Returns false if the steps ran out.
fn sample_until_clear(ownership: &mut Ownership, chains: &[(Color, Vec<Point>)]) -> bool {
    for (playouts, margin) in SAMPLING_STAGES {
        if !ownership.sample(playouts) {
            return false;
        }
        if chains
            .iter()
            .all(|(color, chain)| (ownership.share(*color, chain) - DEAD).abs() >= margin)
        {
            break;
        }
    }
    true
}

fn lost_in_playouts(
    board: &Board,
    ownership: &Ownership,
    chains: &[(Color, Vec<Point>)],
) -> Vec<Point> {
    let owned = board
        .points()
        .filter(|&at| ownership.share(Color::Black, &[at]).abs() > OWNED)
        .count();
    let is_finished = 3 * owned > board.points().count();
    let is_dead = |(color, chain): &&(Color, Vec<Point>)| match ownership.share(*color, chain) {
        share if !is_finished => share < HOPELESS,
        share if share < DEAD => true,
        share if share < 0 && is_stranded(board, ownership, *color, chain[0]) => true,
        share => share < -DEAD && is_abandoned(board, ownership, *color, chain[0]),
    };
    chains
        .iter()
        .filter(is_dead)
        .flat_map(|(_, chain)| chain)
        .copied()
        .collect()
}

/// Whether a stone is walled into the opponent's territory with no living friend. Playouts defend a
/// large territory worse than players do, so such stones survive too often.
fn is_stranded(board: &Board, ownership: &Ownership, color: Color, stone: Point) -> bool {
    let lives = |of, at| board.get(at) == Some(of) && ownership.share(of, &[at]) >= 0;
    let enclosure = board.flood(stone, |at| !lives(color.other(), at));
    !enclosure.iter().any(|&at| lives(color, at))
        && ownership.share(color.other(), &enclosure) > OWNED
}

/// Whether a stone is one of a few in a roomy area that the opponent has walled off. They might
/// have put up a fight, but their owner passed instead. A real seki has no such room.
fn is_abandoned(board: &Board, ownership: &Ownership, color: Color, stone: Point) -> bool {
    let is_wall =
        |at| board.get(at) == Some(color.other()) && ownership.share(color.other(), &[at]) >= DEAD;
    let (friends, room): (Vec<_>, Vec<_>) = board
        .flood(stone, |at| !is_wall(at))
        .into_iter()
        .partition(|&at| board.get(at) == Some(color));
    let wall: BTreeSet<Point> = room
        .iter()
        .flat_map(|&at| board.neighbors(at))
        .filter(|&at| is_wall(at))
        .collect();
    let is_outnumbered = room.len().min(wall.len()) >= 2 * friends.len();
    is_outnumbered
        && room.len() > MAX_SHARED_LIBERTIES
        && friends
            .iter()
            .all(|&at| ownership.share(color, &[at]) < -DEAD)
}
