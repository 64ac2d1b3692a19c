//! The kinds of card, and dealing them.

use rand::Rng;
use rand::seq::index;
use serde::{Deserialize, Serialize};

use super::{Ball, Card, FREE, Mask, strip};

/// The kind of bingo, which decides the cards and the balls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[non_exhaustive]
pub enum Variant {
    /// Cards of five by five, with 15 balls to a column.
    #[default]
    #[serde(rename = "75")]
    Balls75,
    /// Tickets of three rows by nine columns, with five numbers in each row.
    #[serde(rename = "90")]
    Balls90,
    /// Cards of four by four, with 20 balls to a column.
    #[serde(rename = "80")]
    Balls80,
    /// Cards of three by three, with 10 balls to a column.
    #[serde(rename = "30")]
    Balls30,
    /// Square cards of words. A ball counts from 1 into the list.
    #[serde(rename = "words")]
    Words,
}

/// The shape of a game's cards, and the balls that fill them.
///
/// It serialises only for the server's log, in a form that is private but must keep being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    variant: Variant,
    rows: u8,
    columns: u8,
    balls: Ball,
    free_center: bool,
}

/// Why cards of words cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadWordGrid {
    /// The size is not 3, 4 or 5.
    #[error("a card of words has 3, 4 or 5 rows")]
    Size,
    /// The list has fewer words than a card has cells to fill.
    #[error("the list is too short for these cards: add {needed} more")]
    TooFewWords {
        /// How many more words it takes.
        needed: Ball,
    },
}

impl Layout {
    /// Five by five, with a free centre.
    pub const BALLS_75: Self = Self {
        variant: Variant::Balls75,
        rows: 5,
        columns: 5,
        balls: 75,
        free_center: true,
    };
    /// Three rows by nine columns, with four blanks in each row.
    pub const BALLS_90: Self = Self {
        variant: Variant::Balls90,
        rows: 3,
        columns: 9,
        balls: 90,
        free_center: false,
    };
    /// Four by four, with no free cell.
    pub const BALLS_80: Self = Self {
        variant: Variant::Balls80,
        rows: 4,
        columns: 4,
        balls: 80,
        free_center: false,
    };
    /// Three by three, with no free cell.
    pub const BALLS_30: Self = Self {
        variant: Variant::Balls30,
        rows: 3,
        columns: 3,
        balls: 30,
        free_center: false,
    };

    /// Cards of `size` by `size` from a list of so many words. A card of even size has no centre.
    pub fn words(size: u8, words: Ball, free_center: bool) -> Result<Self, BadWordGrid> {
        if !(3..=5).contains(&size) {
            return Err(BadWordGrid::Size);
        }
        let free_center = free_center && size % 2 == 1;
        match Ball::from(size * size - u8::from(free_center)).saturating_sub(words) {
            0 => Ok(Self {
                variant: Variant::Words,
                rows: size,
                columns: size,
                balls: words,
                free_center,
            }),
            needed => Err(BadWordGrid::TooFewWords { needed }),
        }
    }

    /// The same numbered cards, with a ball in the centre too.
    pub fn without_free_center(self) -> Self {
        Self {
            free_center: self.free_center && self.variant == Variant::Words,
            ..self
        }
    }

    /// The kind of bingo that these cards are for.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// How many rows a card has.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// How many columns a card has.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// The highest ball.
    pub fn balls(self) -> Ball {
        self.balls
    }

    /// The free cell, or 0 where there is none.
    pub fn free_cell(self) -> Mask {
        Mask::from(self.free_center) << (self.cells() / 2)
    }

    /// Deals one card.
    pub fn deal(self, rng: &mut impl Rng) -> Card {
        let (rows, columns) = (usize::from(self.rows), usize::from(self.columns));
        let mut cells = vec![None; self.cells()];
        match self.variant {
            Variant::Balls90 => return strip::deal(rng).swap_remove(0),
            Variant::Words => {
                let drawn = index::sample(
                    rng,
                    self.balls.into(),
                    self.cells() - usize::from(self.free_center),
                );
                let open = cells
                    .iter_mut()
                    .enumerate()
                    .filter(|(cell, _)| self.free_cell() >> cell & 1 == 0);
                open.zip(drawn)
                    .for_each(|((_, cell), word)| *cell = Some(word as Ball + 1));
            }
            Variant::Balls75 | Variant::Balls80 | Variant::Balls30 => {
                for column in 0..columns {
                    for (row, offset) in index::sample(rng, self.span(), rows).iter().enumerate() {
                        cells[row * columns + column] =
                            Some((column * self.span() + offset + 1) as Ball);
                    }
                }
            }
        }
        if self.free_center {
            cells[self.cells() / 2] = Some(FREE);
        }
        Card {
            columns: self.columns,
            cells: cells.into(),
        }
    }

    /// Deals several cards. 90-ball tickets come off strips, so each six in a row hold every ball
    /// once.
    pub fn deal_many(self, count: usize, rng: &mut impl Rng) -> Vec<Card> {
        if self.variant == Variant::Balls90 {
            std::iter::repeat_with(|| strip::deal(rng))
                .flatten()
                .take(count)
                .collect()
        } else {
            (0..count).map(|_| self.deal(rng)).collect()
        }
    }

    /// The balls, in order, less those of any column in which none of the masks needs a call.
    pub fn balls_needed(self, masks: &[Mask]) -> Vec<Ball> {
        let needed = masks.iter().fold(0, |needed, mask| needed | mask) & !self.free_cell();
        let is_needed = |&ball: &Ball| {
            let mut cells =
                (usize::from(ball - 1) / self.span()..self.cells()).step_by(self.columns.into());
            cells.any(|cell| needed >> cell & 1 == 1)
        };
        let has_column_spans = !matches!(self.variant, Variant::Words | Variant::Balls90);
        (1..=self.balls)
            .filter(|ball| !has_column_spans || is_needed(ball))
            .collect()
    }

    fn cells(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// How many balls belong to each column.
    fn span(self) -> usize {
        usize::from(self.balls) / usize::from(self.columns)
    }
}
