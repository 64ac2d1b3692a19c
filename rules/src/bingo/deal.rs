//! The kinds of card, and dealing one.

use rand::Rng;
use rand::seq::index;
use serde::{Deserialize, Serialize};

use super::{Ball, Card, FREE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[non_exhaustive]
pub enum Variant {
    #[default]
    #[serde(rename = "75")]
    Balls75,
}

/// The shape of a game's cards, and the balls that fill them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    rows: u8,
    columns: u8,
    balls: Ball,
}

impl Layout {
    pub const BALLS_75: Self = Self { rows: 5, columns: 5, balls: 75 };

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    /// The highest ball.
    pub fn balls(self) -> Ball {
        self.balls
    }

    /// Deals one card, with every possible card equally likely.
    pub fn deal(self, rng: &mut impl Rng) -> Card {
        let (rows, columns) = (usize::from(self.rows), usize::from(self.columns));
        let span = usize::from(self.balls) / columns;
        let mut cells = vec![None; rows * columns];
        for column in 0..columns {
            for (row, offset) in index::sample(rng, span, rows).iter().enumerate() {
                cells[row * columns + column] = Some((column * span + offset + 1) as Ball);
            }
        }
        cells[rows * columns / 2] = Some(FREE);
        Card { columns: self.columns, cells: cells.into() }
    }
}
