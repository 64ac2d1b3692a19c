//! Points and colours.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const COLUMNS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// One of the two sides in a game of Go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Color {
    /// Moves first in an even game, and gets any handicap.
    Black,
    /// Moves second in an even game, and gets the komi.
    White,
}

impl Color {
    /// Black, and then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The opponent's colour.
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct ByColor<T> {
    /// The value for Black.
    pub black: T,
    /// The value for White.
    pub white: T,
}

impl<T> ByColor<T> {
    /// Computes the value for Black, and then for White.
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self {
            black: value(Color::Black),
            white: value(Color::White),
        }
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::Black => &mut self.black,
            Color::White => &mut self.white,
        }
    }
}

/// A point as GTP writes it: `D4`, with no column I and row 1 at the bottom. It may lie off a given
/// board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(with = "String"),
    ts(type = "string")
)]
#[serde(try_from = "String", into = "String")]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point at a column and row, both counted from 0 at the bottom left.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (usize::from(column) < COLUMNS.len() && row < 99).then_some(Self { column, row })
    }

    /// The column, counted from 0 at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// The row, counted from 0 at the bottom.
    pub fn row(self) -> u8 {
        self.row
    }
}

/// The text is not a point such as `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is a column letter other than I and a row number, as in D4")]
pub struct BadPoint;

impl FromStr for Point {
    type Err = BadPoint;

    fn from_str(text: &str) -> Result<Self, BadPoint> {
        let (letter, digits) = text.split_at_checked(1).ok_or(BadPoint)?;
        let letter = letter.as_bytes()[0].to_ascii_uppercase();
        let column = COLUMNS
            .iter()
            .position(|&column| column == letter)
            .ok_or(BadPoint)?;
        let number = digits
            .parse::<u8>()
            .ok()
            .filter(|_| !digits.starts_with('+'));
        let row = number
            .and_then(|number| number.checked_sub(1))
            .ok_or(BadPoint)?;
        Self::new(column as u8, row).ok_or(BadPoint)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}",
            char::from(COLUMNS[usize::from(self.column)]),
            self.row + 1
        )
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for Point {
    type Error = BadPoint;

    fn try_from(text: String) -> Result<Self, BadPoint> {
        text.parse()
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}
