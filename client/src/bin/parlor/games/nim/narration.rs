//! Sentences for what changed between two states of a game.

use parlor_client::Room;
use parlor_client::protocol::nim::{Side, Take, View};

use super::wording::{heaps, hint, lesson, state, take, who};

pub fn narrate(old: &View, view: &View, room: &Room) -> Vec<String> {
    let mut lines = Vec::new();
    let is_new = old.round != view.round;
    if is_new {
        lines.push(format!("Game {}. {}", view.round, heaps(&view.first_heaps)));
    }
    let new_moves = view
        .moves
        .get(if is_new { 0 } else { old.moves.len() }..)
        .unwrap_or_default();
    for made in new_moves {
        lines.push(format!(
            "{} took {}.",
            who(made.by, view, room),
            take(Take {
                heap: made.heap,
                count: made.count
            })
        ));
    }
    if new_moves
        .last()
        .is_some_and(|made| made.by == Side::Computer)
        && view.heaps.iter().any(|&stones| stones > 0)
    {
        lines.push(heaps(&view.heaps));
    }
    lines.extend(hint(view).filter(|_| old.hint != view.hint));
    if view.winner.is_some() && (is_new || old.winner.is_none()) {
        lines.push(state(view, room));
    }
    lines.extend(lesson(view).filter(|_| old.lesson != view.lesson));
    lines
}
