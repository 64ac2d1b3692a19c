//! A game of Nim in sentences. People count heaps from 1.

use parlor_client::Room;
use parlor_client::protocol::Role;
use parlor_client::protocol::nim::{Glance, LastStone, Level, Side, Take, View};

fn list(heaps: &[u8]) -> String {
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
        Some(max_take_from) => format!("1 to {max_take_from} stones"),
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

pub fn who<'a>(side: Side, view: &'a View, room: &Room) -> &'a str {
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
    let number = lesson.number;
    let heaps = list(&lesson.heaps);
    let better = take(lesson.better);
    Some(format!(
        "Coach: at move {number}, with {heaps}, taking {better} would have won."
    ))
}

/// The room's line in `parlor games`.
pub fn summary(glance: &Glance) -> String {
    match glance.winner {
        Some(Side::Player) => "Nim    won".into(),
        Some(Side::Computer) => "Nim    lost".into(),
        None => format!("Nim    heaps of {}", list(&glance.heaps)),
    }
}
