//! False eyes: points of eye space that are the only link between two parts of a group.

use super::side::Side;
use crate::go::Point;

pub(super) struct FalseEye {
    pub at: Point,
    /// What the group falls into without this point.
    parts: Vec<Vec<Point>>,
}

impl FalseEye {
    /// Chains that are linked in a ring have none, however their corners look.
    pub fn find_all(side: &Side) -> Vec<Self> {
        (side.board.points())
            .filter(|&at| side.is_eye_space(at) && has_foreign_corner(side, at))
            .map(|at| Self {
                at,
                parts: parts_around(side, at),
            })
            .filter(|eye| eye.parts.len() > 1)
            .collect()
    }

    /// A part with no eye of its own ends up in atari, and has to be connected.
    pub fn must_be_filled(&self, is_in_eye: impl Fn(Point) -> bool) -> bool {
        (self.parts.iter()).any(|part| !part.iter().any(|&at| is_in_eye(at)))
    }
}

/// Any other point has its sides linked around it, which saves searching the board.
fn has_foreign_corner(side: &Side, at: Point) -> bool {
    let board = side.board;
    (board.neighbors(at).flat_map(|next| board.neighbors(next)))
        .any(|it| it.column() != at.column() && it.row() != at.row() && !side.links(it))
}

fn parts_around(side: &Side, at: Point) -> Vec<Vec<Point>> {
    let mut parts: Vec<Vec<Point>> = Vec::new();
    for start in side.board.neighbors(at).filter(|&it| side.links(it)) {
        if !parts.iter().any(|part| part.contains(&start)) {
            parts.push(side.board.flood(start, |it| it != at && side.links(it)));
        }
    }
    parts.retain(|part| part.iter().any(|&it| side.has_stone(it)));
    parts
}
