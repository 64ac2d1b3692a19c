//! Where fixed handicap stones go.

use super::{Board, Color, Point};

impl Board {
    /// The most fixed stones that a board of this size takes. Without a centre point that is the
    /// four corners.
    pub fn most_fixed_stones(size: u8) -> u8 {
        match size {
            ..7 => 0,
            _ if size == 7 || size.is_multiple_of(2) => 4,
            _ => 9,
        }
    }

    /// A board with Black's fixed handicap on it, or `None` if so many do not fit. A handicap of 1
    /// is no stone.
    pub fn with_fixed_handicap(size: u8, stones: u8) -> Option<Self> {
        let mut board = Self::empty(size).ok()?;
        if stones < 2 {
            return Some(board);
        }
        if stones > Self::most_fixed_stones(size) {
            return None;
        }
        let near = if size >= 13 { 3 } else { 2 };
        let (middle, far) = (size / 2, size - 1 - near);
        let corners = [(far, far), (near, near), (far, near), (near, far)];
        let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
        let has_centre = stones > 4 && stones % 2 == 1;
        let rim = corners
            .into_iter()
            .chain(sides)
            .take((stones - u8::from(has_centre)).into());
        for (column, row) in rim.chain(has_centre.then_some((middle, middle))) {
            board.set(Point::new(column, row)?, Some(Color::Black));
        }
        Some(board)
    }
}
