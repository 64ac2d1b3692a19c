//! A game of Nim in sentences. People count heaps from 1.

use parlor_client::Room;
use parlor_client::protocol::Role;
use parlor_client::protocol::nim::{LastStone, Level, Side, Take, View};

pub fn list(heaps: &[u8]) -> String {
    heaps
        .iter()
        .map(u8::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn heaps(heaps: &[u8]) -> String {
    format!("Heaps: {}.", list(heaps))
}

pub fn take(Take { heap, count }: Take) -> String {
    format!("{count} from heap {}", heap + 1)
}

pub fn level(view: &View) -> &'static str {
    match view.level {
        Level::Easy => "easy",
        Level::Classic => "classic",
        Level::Perfect => "perfect",
        _ => "unknown",
    }
}

pub fn rules(view: &View) -> [String; 2] {
    let amount = match view.max_take {
        None => "any number of stones".into(),
        Some(1) => "one stone".into(),
        Some(most) => format!("1 to {most} stones"),
    };
    let fate = if view.last_stone == LastStone::Wins {
        "wins"
    } else {
        "loses"
    };
    [
        format!("Take {amount} from one heap."),
        format!("Whoever takes the last stone {fate}."),
    ]
}

fn who<'a>(side: Side, view: &'a View, room: &Room) -> &'a str {
    match side {
        Side::Computer => "The computer",
        Side::Player if room.you.role == Role::Watcher => &view.player.name,
        Side::Player => "You",
    }
}

pub fn state(view: &View, room: &Room) -> String {
    match view.winner {
        Some(side) => format!("{} won.", who(side, view, room)),
        None if room.you.role == Role::Watcher => format!("{} is to move.", view.player.name),
        None => "Your turn.".into(),
    }
}

pub fn hint(view: &View) -> Option<String> {
    let hint = view.hint.as_ref()?;
    let doubt = if hint.wins {
        ""
    } else {
        " No move wins against best play, so hope for a slip."
    };
    Some(format!("Coach: take {}.{doubt}", take(hint.take)))
}

pub fn lesson(view: &View) -> Option<String> {
    let lesson = view.lesson.as_ref()?;
    let (number, heaps, better) = (lesson.number, list(&lesson.heaps), take(lesson.better));
    Some(format!(
        "Coach: at move {number}, with {heaps}, taking {better} would have won."
    ))
}

pub fn news(old: &View, view: &View, room: &Room) -> Vec<String> {
    let mut lines = Vec::new();
    let is_new = old.round != view.round;
    if is_new {
        lines.push(format!("Game {}. {}", view.round, heaps(&view.first_heaps)));
    }
    let unheard = view
        .moves
        .get(if is_new { 0 } else { old.moves.len() }..)
        .unwrap_or_default();
    for made in unheard {
        lines.push(format!(
            "{} took {}.",
            who(made.by, view, room),
            take(Take {
                heap: made.heap,
                count: made.count
            })
        ));
    }
    if unheard.last().is_some_and(|made| made.by == Side::Computer)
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
