//! What the coach says.

use parlor_protocol::nim::{Hint, Lesson, Move, Position, Side, Take};

pub fn hint(position: &Position) -> Option<Hint> {
    let winning = position.winning_takes().first().copied();
    // With no way to win, taking little leaves the most room for the opponent to err.
    let biggest = (0..position.heaps.len()).max_by_key(|&heap| position.heaps[heap])?;
    Some(Hint {
        take: winning.unwrap_or(Take {
            heap: biggest,
            count: 1,
        }),
        wins: winning.is_some(),
    })
}

/// The loser's last move that turned a won game into a lost one.
pub fn lesson(start: Position, moves: &[Move], loser: Side) -> Option<Lesson> {
    let mut position = start;
    let mut lesson = None;
    for (index, &Move { by, heap, count }) in moves.iter().enumerate() {
        let next = position.after(Take { heap, count }).ok()?;
        if by == loser && position.mover_wins() && next.mover_wins() {
            lesson = Some(Lesson {
                number: index + 1,
                heaps: position.heaps.clone(),
                better: hint(&position)?.take,
            });
        }
        position = next;
    }
    lesson
}
