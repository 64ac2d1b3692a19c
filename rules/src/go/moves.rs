//! One move: what it captures, and why it may be illegal.

use serde::{Deserialize, Serialize};

use super::{Board, Color, Point};

/// A stone played or, with no point, a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Move {
    /// Who moves.
    pub color: Color,
    /// Where the stone goes. There is no point for a pass.
    pub at: Option<Point>,
}

/// A move and the stones that it captured.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// Who moved.
    pub color: Color,
    /// Where the stone went. `None` is a pass.
    pub at: Option<Point>,
    /// Every stone that left the board. After a suicide these are the mover's own, the new one
    /// among them.
    pub captured: Vec<Point>,
}

impl Played {
    /// Works out what a move captures on a board, without asking whether it is legal. This is for
    /// replaying moves as they were recorded; [`Game::judge`](super::Game::judge) applies the
    /// rules. The move's point should be empty.
    pub fn unchecked(board: &Board, Move { color, at }: Move) -> Self {
        let captured = at.map_or(Vec::new(), |at| board.captured_by(color, at));
        Self {
            color,
            at,
            captured,
        }
    }

    /// The colour of the captured stones.
    pub fn captured_color(&self) -> Color {
        let is_suicide = self.at.is_some_and(|at| self.captured.contains(&at));
        if is_suicide {
            self.color
        } else {
            self.color.other()
        }
    }

    /// Does the move on a board, without judging it.
    pub fn apply_to(&self, board: &mut Board) {
        if let Some(at) = self.at {
            board.set(at, Some(self.color));
        }
        for &stone in &self.captured {
            board.set(stone, None);
        }
    }
}

/// Why a stone may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point is not on this board.
    #[error("{at} is off the board.")]
    OffBoard {
        /// The point that was tried.
        at: Point,
    },
    /// There is already a stone on the point.
    #[error("There is already a stone at {at}.")]
    Occupied {
        /// The point that was tried.
        at: Point,
    },
    /// The stone would leave its own chain without a liberty, and the rules forbid that.
    #[error("A stone at {at} would have no liberties.")]
    Suicide {
        /// The point that was tried.
        at: Point,
    },
    /// The move would bring back a position in a way that the rules forbid.
    #[error("A stone at {at} would repeat an earlier position (ko). Play elsewhere first.")]
    Ko {
        /// The point that was tried.
        at: Point,
    },
}
