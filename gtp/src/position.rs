//! A game, as much of it as an engine is told.

use parlor_rules::go::{Board, Counting, Move, Rules};

#[derive(Clone, PartialEq)]
pub struct Position {
    pub first_board: Board,
    /// Whether the stones of `first_board` are a whole handicap.
    pub is_handicap: bool,
    pub moves: Vec<Move>,
    /// What the moves lead to.
    pub board: Board,
}

/// Whether dead stones should be captured before passing. Where territory is counted, that would
/// cost points. `moves` leaves out those that came with the game's settings.
pub fn needs_cleanup(rules: Rules, moves: &[Move]) -> bool {
    !rules.removes_dead_stones() || rules.counting() == Counting::Area && has_two_passes(moves)
}

/// Whether two passes in a row have led to a count at some point in the game.
pub fn has_two_passes(moves: &[Move]) -> bool {
    moves
        .windows(2)
        .any(|pair| pair.iter().all(|played| played.at.is_none()))
}
