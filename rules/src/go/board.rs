//! Stones on a grid, and the chains and regions that they form.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Color, Point};

/// The sizes that a board may have. There are 25 column letters.
pub const SIZES: RangeInclusive<u8> = 2..=25;

/// A square board. It is written as rows from the top: `X` for black, `O` for white and `.` for
/// empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(with = "Vec<String>"),
    ts(type = "string[]")
)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Board {
    size: u8,
    cells: Vec<Option<Color>>,
}

/// The size is not in [`SIZES`], or the rows do not draw a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is 2 to 25 rows of as many characters, each X, O or a full stop")]
pub struct BadBoard;

impl Board {
    /// A board with no stones, and so many lines along each side.
    pub fn empty(size: u8) -> Result<Self, BadBoard> {
        SIZES
            .contains(&size)
            .then(|| Self {
                size,
                cells: vec![None; usize::from(size).pow(2)],
            })
            .ok_or(BadBoard)
    }

    /// Reads rows from the top, of `X` for black, `O` for white and `.` for empty.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BadBoard> {
        let mut board = Self::empty(rows.len().try_into().map_err(|_| BadBoard)?)?;
        for (cells, row) in board.cells.chunks_mut(rows.len()).rev().zip(rows) {
            if row.as_ref().len() != rows.len() {
                return Err(BadBoard);
            }
            for (cell, sign) in cells.iter_mut().zip(row.as_ref().bytes()) {
                *cell = match sign {
                    b'X' => Some(Color::Black),
                    b'O' => Some(Color::White),
                    b'.' => None,
                    _ => return Err(BadBoard),
                };
            }
        }
        Ok(board)
    }

    /// The rows from the top, as [`Self::from_rows`] reads them.
    pub fn rows(&self) -> Vec<String> {
        let sign = |cell: &Option<Color>| match cell {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        };
        self.cells
            .chunks(self.size.into())
            .rev()
            .map(|row| row.iter().map(sign).collect())
            .collect()
    }

    /// The lines along each side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whether a point is on this board.
    pub fn contains(&self, at: Point) -> bool {
        at.column() < self.size && at.row() < self.size
    }

    /// The stone at a point. There is none off the board.
    pub fn get(&self, at: Point) -> Option<Color> {
        self.index(at).and_then(|index| self.cells[index])
    }

    /// Puts or lifts a stone, and captures nothing. A point off the board is left alone.
    pub fn set(&mut self, at: Point, stone: Option<Color>) {
        if let Some(index) = self.index(at) {
            self.cells[index] = stone;
        }
    }

    /// Every point, in rows from the bottom.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).filter_map(move |column| Point::new(column, row)))
    }

    /// The points beside, above and below a point, as far as they are on the board.
    pub fn neighbors(&self, at: Point) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        let column = at.column();
        let row = at.row();
        [
            (column.wrapping_sub(1), row),
            (column + 1, row),
            (column, row.wrapping_sub(1)),
            (column, row + 1),
        ]
        .into_iter()
        .filter(move |&(column, row)| column < size && row < size)
        .filter_map(|(column, row)| Point::new(column, row))
    }

    /// The chain of stones at a point or, from an empty point, the empty region.
    pub fn chain(&self, at: Point) -> Vec<Point> {
        let stone = self.get(at);
        self.flood(at, |point| self.get(point) == stone)
    }

    /// The stones that leave the board when `color` plays on the empty point `at`: the opponent's
    /// chains that lose their last liberty or, if there are none and the new chain has no liberty,
    /// that chain.
    pub fn captured_by(&self, color: Color, at: Point) -> Vec<Point> {
        let has_no_other_liberty = |chain: &[Point]| {
            !chain
                .iter()
                .flat_map(|&stone| self.neighbors(stone))
                .any(|next| next != at && self.get(next).is_none())
        };
        let mut captured = Vec::new();
        for next in self
            .neighbors(at)
            .filter(|&next| self.get(next) == Some(color.other()))
        {
            if !captured.contains(&next) && has_no_other_liberty(&[next]) {
                captured.extend(
                    Some(self.chain(next))
                        .filter(|chain| has_no_other_liberty(chain))
                        .unwrap_or_default(),
                );
            }
        }
        if captured.is_empty() && has_no_other_liberty(&[at]) {
            captured = Some(self.flood(at, |point| self.get(point) == Some(color)))
                .filter(|chain| has_no_other_liberty(chain))
                .unwrap_or_default();
        }
        captured.sort_unstable();
        captured
    }

    /// `from`, and all that can be reached from it over points that `belongs` accepts.
    pub(super) fn flood(&self, from: Point, belongs: impl Fn(Point) -> bool) -> Vec<Point> {
        let Some(start) = self.index(from) else {
            return Vec::new();
        };
        let mut seen = vec![false; self.cells.len()];
        seen[start] = true;
        let mut found = vec![from];
        let mut done = 0;
        while let Some(&point) = found.get(done) {
            done += 1;
            for next in self.neighbors(point) {
                if self
                    .index(next)
                    .is_some_and(|index| !std::mem::replace(&mut seen[index], true))
                    && belongs(next)
                {
                    found.push(next);
                }
            }
        }
        found
    }

    pub(super) fn index(&self, at: Point) -> Option<usize> {
        self.contains(at)
            .then(|| usize::from(at.row()) * usize::from(self.size) + usize::from(at.column()))
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = BadBoard;

    fn try_from(rows: Vec<String>) -> Result<Self, BadBoard> {
        Self::from_rows(&rows)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.rows()
    }
}
