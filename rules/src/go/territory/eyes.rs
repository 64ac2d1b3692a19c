//! How many eyes an eye space is worth when its owner moves first.

use super::fight::{Fight, Points, Shape};
use super::side::Side;
use crate::go::{Board, Point};

/// A larger space is worth two eyes.
const LARGEST_READ: usize = 14;

/// The most positions read for one colour. What is left after that is worth two eyes.
const MAX_POSITIONS: u32 = 10_000;

pub(super) struct EyeCounter<'a> {
    side: &'a Side<'a>,
    played: &'a Board,
    is_false: &'a Board,
    positions_left: u32,
}

impl<'a> EyeCounter<'a> {
    pub fn new(side: &'a Side, played: &'a Board, is_false: &'a Board) -> Self {
        Self {
            side,
            played,
            is_false,
            positions_left: MAX_POSITIONS,
        }
    }

    /// None, one or two.
    pub fn count(&mut self, space: &[Point]) -> u32 {
        if space.len() > LARGEST_READ {
            return 2;
        }
        let side = self.side;
        let set = |belongs: &dyn Fn(Point) -> bool| -> Points {
            let bits = space.iter().enumerate();
            bits.map(|(bit, &at)| Points::from(belongs(at)) << bit)
                .sum()
        };
        let beside = |is_it: &dyn Fn(Point) -> bool| set(&|at| side.board.neighbors(at).any(is_it));
        let shape = Shape {
            points: set(&|_| true),
            neighbors: space.iter().map(|&at| beside(&|it| it == at)).collect(),
            beside_wall: beside(&|at| side.has_stone(at)),
            beside_gap: beside(&|at| side.board.get(at).is_none() && !side.is_eye_space(at)),
            false_eyes: set(&|at| self.is_false.get(at).is_some()),
        };
        let attackers = set(&|at| self.played.get(at) == Some(side.color.other()));
        Fight::new(shape, &mut self.positions_left).eyes_after_best_play(attackers)
    }
}
