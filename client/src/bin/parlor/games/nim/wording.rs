//! A game of Nim in sentences. People count heaps from 1.

use parlor_client::Room;
use parlor_client::protocol::Role;
use parlor_client::protocol::nim::{Glance, LastStone, Level, Side, Take, View};

use super::state::{playable, seat};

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

/// Whom the game is against, for a heading.
pub fn opposition(view: &View) -> String {
    let level = match view.level {
        Level::Easy => "easy",
        Level::Classic => "classic",
        Level::Perfect => "perfect",
        _ => "unknown",
    };
    match (view.challenge, &view.opponent) {
        (Some(step), _) => format!("challenge {step}"),
        (_, Some(opponent)) => format!("{} and {}", view.player.name, opponent.name),
        _ if view.players == 2 => "for two".into(),
        _ => format!("{level} level"),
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
    let is_me = room.you.role != Role::Watcher && seat(room).unwrap_or(Side::Player) == side;
    match (side, &view.opponent) {
        (Side::Player, _) if view.shared_screen => "Player 1",
        (Side::Computer, _) if view.shared_screen => "Player 2",
        _ if is_me => "You",
        (Side::Player, _) => &view.player.name,
        (Side::Computer, Some(opponent)) => &opponent.name,
        (Side::Computer, None) => "The computer",
    }
}

pub fn state(view: &View, room: &Room) -> String {
    match (view.winner, view.to_move()) {
        (Some(Side::Player), _) if view.challenge.is_some() => {
            let verdict = match view.hinted {
                true => "With a hint it does not pass the challenge.",
                false => "The challenge is passed.",
            };
            format!("{} won. {verdict}", who(Side::Player, view, room))
        }
        (Some(side), _) => format!("{} won.", who(side, view, room)),
        (None, None) => "Waiting for someone to take the other seat.".into(),
        _ if playable(room).is_some() && !view.shared_screen => "Your turn.".into(),
        (None, Some(side)) => format!("{} is to move.", who(side, view, room)),
    }
}

pub fn hint(view: &View) -> Option<String> {
    let hint = view.hint.as_ref()?;
    let is_forced = view.max_take == Some(1) || view.heaps.iter().all(|&stones| stones <= 1);
    let doubt = if hint.wins {
        ""
    } else if is_forced {
        " This game is lost: neither side has any choice left."
    } else if view.players == 1 && view.level == Level::Perfect {
        " This game is lost: the computer makes no mistake at this level."
    } else {
        " No move wins against best play, so hope for a slip."
    };
    Some(format!("Coach: take {}.{doubt}", take(hint.take)))
}

pub fn lesson(view: &View, room: &Room) -> Option<String> {
    let lesson = view.lesson.as_ref()?;
    let number = lesson.number;
    let heaps = list(&lesson.heaps);
    let better = take(lesson.better);
    let for_whom = match who(view.winner?.other(), view, room) {
        name if view.players == 2 && name != "You" => format!(" for {name}"),
        _ => String::new(),
    };
    Some(format!(
        "Coach: at move {number}, with {heaps}, taking {better} would have won{for_whom}."
    ))
}

/// The room's line in `parlor games`.
pub fn summary(glance: &Glance) -> String {
    let names = (glance.opponent.as_ref()).map(|other| [&glance.player.name, &other.name]);
    let state = match (glance.winner, names) {
        (Some(Side::Player), Some([winner, loser]))
        | (Some(Side::Computer), Some([loser, winner])) => {
            format!("{winner} beat {loser}")
        }
        (Some(_), None) if glance.shared_screen => "finished".into(),
        (Some(Side::Player), None) => "won".into(),
        (Some(Side::Computer), None) => "lost".into(),
        (None, Some([one, other])) => {
            format!("{one} and {other}, heaps of {}", list(&glance.heaps))
        }
        (None, None) => format!("heaps of {}", list(&glance.heaps)),
    };
    let mut line = format!("Nim    {state}");
    if glance.winner.is_some() && !glance.first_heaps.is_empty() {
        line += &format!(", from heaps of {}", list(&glance.first_heaps));
    }
    line.extend(glance.challenge.map(|step| format!(" (challenge {step})")));
    line
}
