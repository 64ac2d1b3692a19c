//! Sentences for what changed between two states of a game.

use parlor_client::Room;
use parlor_client::protocol::nim::{Side, Take, View};

use super::wording::{heaps, hint, lesson, opposition, rules, state, take, who};

pub fn narrate(old: &View, view: &View, room: &Room) -> Vec<String> {
    let mut lines = Vec::new();
    let is_new = old.round != view.round;
    if is_new {
        if view.challenge.is_some() {
            lines.push(format!(
                "Nim, {}. {}",
                opposition(view),
                rules(view).join(" ")
            ));
        }
        lines.push(format!("Game {}. {}", view.round, heaps(&view.first_heaps)));
    }
    if let (None, Some(opponent)) = (&old.opponent, &view.opponent) {
        lines.push(format!("{} has taken the other seat.", opponent.name));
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
        .is_some_and(|made| made.by == Side::Computer || view.players == 2)
        && view.heaps.iter().any(|&stones| stones > 0)
    {
        lines.push(heaps(&view.heaps));
    }
    lines.extend(hint(view).filter(|_| old.hint != view.hint));
    let has_ended = view.winner.is_some() && (is_new || old.winner.is_none());
    let is_new_turn = is_new || old.to_move() != view.to_move();
    let has_stones = view.heaps.iter().any(|&stones| stones > 0);
    if has_ended || view.players == 2 && is_new_turn && has_stones {
        lines.push(state(view, room));
    }
    lines.extend(lesson(view, room).filter(|_| old.lesson != view.lesson));
    lines
}
