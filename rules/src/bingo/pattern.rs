//! The shapes that win.

use serde::{Deserialize, Serialize};

use super::Layout;

/// Some cells of a card, one bit each in reading order: the top left is bit 0, so a top row of five is 31.
pub type Mask = u32;

/// A named set of masks. A card wins when it covers any one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pattern {
    Line,
    FourCorners,
    X,
    Blackout,
}

impl Pattern {
    pub fn masks(self, layout: Layout) -> Vec<Mask> {
        let (rows, columns) = (layout.rows(), layout.columns());
        let cells = |is_in: &dyn Fn(u8, u8) -> bool| {
            (0..rows * columns)
                .filter(|cell| is_in(cell / columns, cell % columns))
                .fold(0, |mask, cell| mask | 1 << cell)
        };
        let diagonals = [cells(&|row, column| row == column), cells(&|row, column| row + column == columns - 1)];
        match self {
            Self::Line => (0..rows)
                .map(|line| cells(&|row, _| row == line))
                .chain((0..columns).map(|line| cells(&|_, column| column == line)))
                .chain(diagonals)
                .collect(),
            Self::FourCorners => vec![cells(&|row, column| row % (rows - 1) == 0 && column % (columns - 1) == 0)],
            Self::X => vec![diagonals[0] | diagonals[1]],
            Self::Blackout => vec![cells(&|_, _| true)],
        }
    }
}
