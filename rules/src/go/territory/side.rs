//! One colour's part of a finished board: where it can make eyes, and how its stones can link up.

use crate::go::{Board, Color, Point};

const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub(super) struct Side<'a> {
    /// The board without its dead stones.
    pub board: &'a Board,
    pub color: Color,
    /// The colour of each empty point that only one player can get to.
    eye_space: Board,
}

impl<'a> Side<'a> {
    pub fn new(board: &'a Board, color: Color) -> Self {
        let [black, white] = Color::BOTH.map(|color| reach(board, color));
        let mut eye_space = board.cleared();
        for at in board.points().filter(|&at| board.get(at).is_none()) {
            eye_space.set(at, black.get(at).xor(white.get(at)));
        }
        Self {
            board,
            color,
            eye_space,
        }
    }

    pub fn has_stone(&self, at: Point) -> bool {
        self.board.get(at) == Some(self.color)
    }

    /// This includes space behind a gap that is still open, so that unfilled dame cost no eye.
    pub fn is_eye_space(&self, at: Point) -> bool {
        self.eye_space.get(at) == Some(self.color)
    }

    /// Whether a group can extend over a point. Dame count, unless they are the opponent's gaps.
    pub fn links(&self, at: Point) -> bool {
        match self.board.get(at).or(self.eye_space.get(at)) {
            Some(color) => color == self.color,
            None => !is_gap(self.board, self.color.other(), at),
        }
    }

    /// Whether most of the board is unplayed and open to a group, which says nothing of its eyes.
    pub fn is_in_the_open(&self, group: &[Point]) -> bool {
        let is_clear = |at| self.board.get(at).is_none();
        let is_open = |&&at: &&Point| {
            is_clear(at) && !self.is_eye_space(at) && self.board.neighbors(at).all(is_clear)
        };
        2 * group.iter().filter(is_open).count() > self.board.points().count()
    }
}

/// Marks the points that a player can walk to. They can push into the opponent's gaps, but not
/// through them.
fn reach(board: &Board, color: Color) -> Board {
    let mut reached = board.cleared();
    let mut to_visit = Vec::from_iter(board.points().filter(|&at| board.get(at) == Some(color)));
    while let Some(from) = to_visit.pop() {
        for at in board.neighbors(from) {
            if board.get(at).is_none() && reached.get(at).is_none() {
                reached.set(at, Some(color));
                if !is_gap(board, color.other(), at) {
                    to_visit.push(at);
                }
            }
        }
    }
    reached
}

/// Whether an empty point lies between two stones of `color`, or between one and the edge, with
/// room behind it to block a push. A bamboo joint has two such points.
fn is_gap(board: &Board, color: Color, at: Point) -> bool {
    let step = |from: Point, (across, up): (i8, i8)| {
        let column = from.column().checked_add_signed(across)?;
        let row = from.row().checked_add_signed(up)?;
        Point::new(column, row).filter(|&to| board.contains(to))
    };
    DIRECTIONS.into_iter().any(|(across, up)| {
        let flanks = |middle| [(up, across), (-up, -across)].map(|side| step(middle, side));
        let stones = |middle| flanks(middle).into_iter().flatten().map(|it| board.get(it));
        let can_block = |behind| {
            board.get(behind).is_none() && stones(behind).all(|it| it != Some(color.other()))
        };
        stones(at).all(|it| it == Some(color)) && step(at, (across, up)).is_some_and(can_block)
    })
}
