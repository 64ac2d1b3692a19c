//! A card, and which of its cells the calls cover.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::Mask;

/// A ball, counted from 1.
pub type Ball = u16;

/// What stands in the free cell.
pub const FREE: Ball = 0;

/// The balls called so far, as a set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calls(Vec<bool>);

impl Calls {
    /// Whether this ball has been called.
    pub fn contains(&self, ball: Ball) -> bool {
        self.0.get(usize::from(ball)).is_some_and(|&called| called)
    }

    /// Adds a ball. Adding it again changes nothing.
    pub fn insert(&mut self, ball: Ball) {
        let index = usize::from(ball);
        self.0.resize(self.0.len().max(index + 1), false);
        self.0[index] = true;
    }
}

impl<'a> FromIterator<&'a Ball> for Calls {
    fn from_iter<I: IntoIterator<Item = &'a Ball>>(balls: I) -> Self {
        let mut calls = Self::default();
        balls.into_iter().for_each(|&ball| calls.insert(ball));
        calls
    }
}

/// A grid of cells, written as rows from the top. The free cell is 0 and a blank cell null.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(with = "Vec<Vec<Option<Ball>>>"),
    ts(type = "(number | null)[][]")
)]
#[serde(try_from = "Vec<Vec<Option<Ball>>>")]
pub struct Card {
    pub(super) columns: u8,
    /// Shared, because a room holds each card in a hand, in an index and in its proofs.
    pub(super) cells: Arc<[Option<Ball>]>,
}

impl Card {
    /// The rows from the top. A blank cell is `None`, and the free cell is [`FREE`].
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Ball>]> {
        self.cells.chunks(self.columns.into())
    }

    /// The cell that holds a ball, as a mask of one bit.
    pub fn cell_of(&self, ball: Ball) -> Option<Mask> {
        self.cells
            .iter()
            .position(|&cell| cell == Some(ball))
            .map(|index| 1 << index)
    }

    /// The balls in some cells, in reading order.
    pub fn balls_in(&self, cells: Mask) -> Vec<Ball> {
        let chosen = self
            .cells
            .iter()
            .enumerate()
            .filter(|(index, _)| cells >> index & 1 == 1);
        chosen.filter_map(|(_, &cell)| cell).collect()
    }

    /// The cells that need no more: called, free or blank.
    pub fn covered(&self, calls: &Calls) -> Mask {
        let is_covered =
            |cell: &Option<Ball>| cell.is_none_or(|ball| ball == FREE || calls.contains(ball));
        self.cells
            .iter()
            .enumerate()
            .fold(0, |covered, (index, cell)| {
                covered | Mask::from(is_covered(cell)) << index
            })
    }

    /// The mask that the card is nearest to completing, and the cells of it that are still missing:
    /// none, for a win.
    pub fn nearest(&self, masks: &[Mask], calls: &Calls) -> Option<(Mask, Mask)> {
        let covered = self.covered(calls);
        masks
            .iter()
            .map(|&mask| (mask, mask & !covered))
            .min_by_key(|(_, missing)| missing.count_ones())
    }

    /// Whether the calls cover every cell of at least one of the masks.
    pub fn wins(&self, masks: &[Mask], calls: &Calls) -> bool {
        matches!(self.nearest(masks, calls), Some((_, 0)))
    }
}

/// The rows are ragged or empty, or have more cells than a [`Mask`] has bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a card is rows of equal length, with 1 to 32 cells in all")]
pub struct BadCard;

impl TryFrom<Vec<Vec<Option<Ball>>>> for Card {
    type Error = BadCard;

    fn try_from(rows: Vec<Vec<Option<Ball>>>) -> Result<Self, BadCard> {
        let columns = rows.first().map_or(0, Vec::len);
        let fits = (1..=Mask::BITS as usize).contains(&(columns * rows.len()));
        if !fits || rows.iter().any(|row| row.len() != columns) {
            return Err(BadCard);
        }
        Ok(Self {
            columns: columns as u8,
            cells: rows.concat().into(),
        })
    }
}

/// One write for the whole card is several times quicker than the derived two for each cell.
impl Hash for Card {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mut bytes = [0; 2 * Mask::BITS as usize];
        for (pair, cell) in bytes.chunks_exact_mut(2).zip(self.cells.iter()) {
            pair.copy_from_slice(&cell.unwrap_or(FREE).to_le_bytes());
        }
        hasher.write(&bytes);
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl From<Card> for Vec<Vec<Option<Ball>>> {
    fn from(card: Card) -> Self {
        card.rows().map(<[_]>::to_vec).collect()
    }
}
