//! A drawing on a square card, and the ways in which it may be turned and moved.

use serde::{Deserialize, Serialize};

/// Some cells of a card, one bit each in reading order: the top left is bit 0, so a top row of five
/// is 31.
pub type Mask = u32;

/// A drawing on a square card, and the ways in which it may be turned and moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Shape {
    /// The cells that are drawn.
    pub cells: Mask,
    /// It may be turned by quarters.
    pub rotate: bool,
    /// It may be flipped from left to right.
    pub mirror: bool,
    /// It may slide to any place where it fits.
    pub anywhere: bool,
}

type Cell = (i8, i8);

impl Shape {
    /// Just as it is drawn: not turned, flipped or moved.
    pub fn new(cells: Mask) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }

    /// Every way to lay the shape on a card of `size` by `size`, the drawing itself first. None if
    /// it does not fit.
    pub(super) fn masks(self, size: u8) -> Vec<Mask> {
        let size = size as i8;
        if self.cells >> (size * size) != 0 {
            return Vec::new();
        }
        let drawn = (0..size * size)
            .filter(|cell| self.cells >> cell & 1 == 1)
            .map(|cell| (cell / size, cell % size));
        let mut forms: Vec<Vec<Cell>> = vec![drawn.collect()];
        if self.mirror {
            forms.push(
                forms[0]
                    .iter()
                    .map(|&(row, column)| (row, size - 1 - column))
                    .collect(),
            );
        }
        if self.rotate {
            for form in 0..3 * forms.len() {
                forms.push(
                    forms[form]
                        .iter()
                        .map(|&(row, column)| (column, size - 1 - row))
                        .collect(),
                );
            }
        }
        let reach = if self.anywhere { size - 1 } else { 0 };
        let slides =
            (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| (down, right)));
        let slides: Vec<Cell> = [(0, 0)].into_iter().chain(slides).collect();
        let place = |form: &[Cell], (down, right): Cell| {
            form.iter()
                .map(|(row, column)| (row + down, column + right))
                .try_fold(0, |mask: Mask, (row, column)| {
                    ((0..size).contains(&row) && (0..size).contains(&column))
                        .then(|| mask | 1 << (row * size + column))
                })
        };
        distinct(
            forms
                .iter()
                .flat_map(|form| slides.iter().filter_map(|&slide| place(form, slide))),
        )
    }
}

/// Removes duplicates, keeping the order.
pub(super) fn distinct(masks: impl IntoIterator<Item = Mask>) -> Vec<Mask> {
    let mut seen = std::collections::HashSet::new();
    masks
        .into_iter()
        .filter(|&mask| seen.insert(mask))
        .collect()
}
