//! Handicaps that a file states without its stones, or plays without stating.

use super::Source;
use crate::go::sgf::Record;
use crate::go::{Board, Color, Move, Point};

/// The most that a game here can have. A longer run of Black moves is a diagram.
const MAX_STONES: u8 = 25;

/// The handicap of a game that opens on an empty board with a run of Black moves.
pub fn played_as_moves(record: &Record) -> Option<u8> {
    let board = &record.first_board;
    if board.points().any(|at| board.get(at).is_some()) {
        return None;
    }
    let steps = record.steps.iter().take_while(|step| step.setup.is_empty());
    opening_run(steps.filter_map(|step| step.r#move))
}

/// How many stones Black plays before White's first, if that looks like a handicap. White may pass
/// between them.
pub fn opening_run(mut moves: impl Iterator<Item = Move>) -> Option<u8> {
    let is_stone = |played: Move, color| played.color == color && played.at.is_some();
    let mut stones: u8 = 0;
    loop {
        let played = moves.next()?;
        if is_stone(played, Color::White) {
            break;
        }
        stones = stones.checked_add(is_stone(played, Color::Black).into())?;
    }
    // A position that was entered as moves has a run of White ones too.
    let is_diagram = moves
        .next()
        .is_some_and(|next| is_stone(next, Color::White));
    ((2..=MAX_STONES).contains(&stones) && !is_diagram).then_some(stones)
}

/// Where programs put so many fixed stones, the likeliest first. It is empty if they do not fit.
///
/// They agree except on the third of three. That is in the lower right in Japan, and in the upper
/// left on the Korean servers and in GTP. Old games have it in the centre.
pub fn placements(size: u8, stones: u8, source: Source) -> Vec<Board> {
    let fixed = |stones| Board::with_fixed_handicap(size, stones);
    let (3, Some(two), Some(three), Some(four)) = (stones, fixed(2), fixed(3), fixed(4)) else {
        return fixed(stones).into_iter().collect();
    };
    let added = |from: &Board, to: &Board| to.points().find(|&at| to.get(at) != from.get(at));
    let (lower_right, upper_left) = (added(&two, &three), added(&three, &four));
    let centre = Point::new(size / 2, size / 2).filter(|_| size % 2 == 1);
    let thirds = match source {
        Source::Korean => [upper_left, lower_right, centre],
        _ => [lower_right, upper_left, centre],
    };
    let with_third = |at| {
        let mut board = two.clone();
        board.set(at, Some(Color::Black));
        board
    };
    thirds.into_iter().flatten().map(with_third).collect()
}

/// Whether stones that the file leaves out could have stood elsewhere. The Korean servers have
/// fixed stones only, so there the one doubt is the third of three.
pub fn is_guess(stones: u8, source: Source) -> bool {
    source != Source::Korean || stones == 3
}
