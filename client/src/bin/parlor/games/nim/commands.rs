//! Typed commands. Keys and buttons run them too.

use parlor_client::Room;
use parlor_client::protocol::nim::{Action, View};

use super::state::{NimUi, max_take_from};
use super::wording;
use crate::play::ui::{Help, Intent};

impl NimUi {
    pub fn command_help(&self, _: &Room) -> Vec<Help> {
        vec![
            (
                "take COUNT from HEAP",
                "as in `take 2 from 3`; with one heap left, `take 2`",
            ),
            ("hint", "ask the coach"),
            ("resign", "give this game up"),
            ("next", "play again, or go on to the next challenge"),
        ]
    }

    pub fn run_command(&mut self, word: &str, rest: &str, room: &Room) -> Option<Vec<Intent>> {
        let view = room.nim()?;
        Some(vec![match word {
            "take" => match read_take(rest, view) {
                Some((heap, count)) => take(view, heap, count),
                None => {
                    Intent::Problem("Say how many from which heap, as in `take 2 from 3`.".into())
                }
            },
            "hint" if view.hint.is_some() => Intent::Say(wording::hint(view)?),
            "hint" => Intent::act(Action::Hint),
            "resign" => Intent::act(Action::Resign).with_confirmation("Give this game up?"),
            "next" | "again" => Intent::act(Action::NextRound),
            _ => return None,
        }])
    }
}

pub fn take(view: &View, heap: usize, count: usize) -> Intent {
    Intent::act(Action::Take {
        heap,
        count,
        number: view.moves.len() + 1,
    })
}

/// The heap, counted from 0, and the count.
fn read_take(text: &str, view: &View) -> Option<(usize, usize)> {
    let filled: Vec<usize> = (0..view.heaps.len())
        .filter(|&heap| max_take_from(view, heap) > 0)
        .collect();
    match (
        &text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..],
        &filled[..],
    ) {
        ([count], &[heap]) => Some((heap, count.parse().ok()?)),
        ([count, "from", heap] | [count, "from", "heap", heap], _) => Some((
            heap.parse::<usize>().ok()?.checked_sub(1)?,
            count.parse().ok()?,
        )),
        _ => None,
    }
}
