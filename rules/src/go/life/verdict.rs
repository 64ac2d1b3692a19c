//! From who tends to own each point to which chains are dead.

use super::benson::settled;
use super::playout::Ownership;
use crate::go::{Board, Color, Point};

pub(super) fn dead_stones(board: &Board) -> Vec<Point> {
    let (settled, ownership) = (settled(board), Ownership::of(board));
    let mut dead = Vec::new();
    for color in [Color::Black, Color::White] {
        for chain in board.parts(|at| board.get(at) == Some(color)) {
            let is_dead = match settled.get(chain[0]) {
                Some(owner) => owner != color,
                None => ownership.share(color, &chain) < -30,
            };
            if is_dead {
                dead.extend(chain);
            }
        }
    }
    dead.sort_unstable();
    dead
}
