//! Nim against the computer.

mod arguments;
mod heaps;
mod words;

use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use parlor_client::protocol::Role;
use parlor_client::protocol::nim::{Action, Phase, Take, View};
use parlor_client::{Room, Update};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

pub use self::arguments::{Arguments, EXAMPLES};
pub use self::words::list;
use crate::play::table::{Help, Intent, Table};

#[derive(Default)]
pub struct NimTable {
    /// The stones that Enter would take. Read it through `choice`, since the heaps change under it.
    chosen: Option<Take>,
    /// Where the last frame drew each stone, and the take that ends with it.
    stones: Vec<(Rect, Take)>,
    /// And each button, with its command.
    buttons: Vec<(Rect, &'static str)>,
}

/// The game, if this player may move in it.
fn playable(room: &Room) -> Option<&View> {
    room.nim()
        .filter(|view| view.phase == Phase::Playing && room.you.role != Role::Watcher)
}

fn most(view: &View, heap: usize) -> u8 {
    view.heaps
        .get(heap)
        .map_or(0, |&stones| stones.min(view.max_take.unwrap_or(u8::MAX)))
}

fn take(view: &View, heap: usize, count: usize) -> Intent {
    Intent::act(Action::Take {
        heap,
        count,
        number: view.moves.len() + 1,
    })
}

impl NimTable {
    fn choice(&self, room: &Room) -> Option<Take> {
        let view = playable(room)?;
        let Take { heap, count } = self.chosen.unwrap_or(Take { heap: 0, count: 1 });
        let heap = (heap..view.heaps.len())
            .chain(0..heap)
            .find(|&heap| most(view, heap) > 0)?;
        Some(Take {
            heap,
            count: count.min(most(view, heap)).max(1),
        })
    }
}

impl Table for NimTable {
    fn draw(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect {
        room.nim()
            .map_or(area, |view| heaps::draw(self, frame, area, view, room))
    }

    fn keys(&self, room: &Room) -> Vec<Help> {
        match playable(room) {
            Some(view) => {
                let mut keys = vec![("↑↓", "heap"), ("←→", "stones"), ("Enter", "take")];
                keys.extend(view.hints.then_some(("h", "hint")));
                keys.push(("r", "resign"));
                keys
            }
            None if room.you.role == Role::Watcher => Vec::new(),
            None => vec![("n", "play again")],
        }
    }

    fn key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent> {
        let word = match key.code {
            KeyCode::Char('h') => "hint",
            KeyCode::Char('r') => "resign",
            KeyCode::Char('n') => "next",
            _ => "",
        };
        if let Some(intents) = self.command(word, "", room) {
            return intents;
        }
        let (
            Some(view),
            Some(Take {
                mut heap,
                mut count,
            }),
        ) = (room.nim(), self.choice(room))
        else {
            return Vec::new();
        };
        let has_stones = |&heap: &usize| most(view, heap) > 0;
        match key.code {
            KeyCode::Up => heap = (0..heap).rfind(has_stones).unwrap_or(heap),
            KeyCode::Down => {
                heap = (heap + 1..view.heaps.len())
                    .find(has_stones)
                    .unwrap_or(heap)
            }
            // Stones are taken from the right, so the choice grows to the left.
            KeyCode::Left | KeyCode::Char('+') => count = count.saturating_add(1),
            KeyCode::Right | KeyCode::Char('-') => count -= 1,
            KeyCode::Home => count = u8::MAX,
            KeyCode::End => count = 1,
            KeyCode::Char(digit @ '1'..='9') => count = digit as u8 - b'0',
            KeyCode::Enter | KeyCode::Char(' ') => return vec![take(view, heap, count.into())],
            _ => {}
        }
        self.chosen = Some(Take { heap, count });
        Vec::new()
    }

    fn mouse(&mut self, mouse: MouseEvent, room: &Room) -> Vec<Intent> {
        let at = Position::new(mouse.column, mouse.row);
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        if is_click
            && let Some(&(_, word)) = self.buttons.iter().find(|(place, _)| place.contains(at))
        {
            return self.command(word, "", room).unwrap_or_default();
        }
        let stone = self.stones.iter().find(|(place, _)| place.contains(at));
        match (playable(room), stone) {
            (Some(view), Some(&(_, stone))) if is_click => {
                return vec![take(view, stone.heap, stone.count.into())];
            }
            (Some(_), Some(&(_, stone))) if mouse.kind == MouseEventKind::Moved => {
                self.chosen = Some(stone)
            }
            _ => {}
        }
        Vec::new()
    }

    fn commands(&self, _: &Room) -> Vec<Help> {
        vec![
            (
                "take COUNT from HEAP",
                "as in `take 2 from 3`; with one heap left, `take 2`",
            ),
            ("hint", "ask the coach"),
            ("resign", "give this game up"),
            ("next", "play again with the same settings"),
        ]
    }

    fn command(&mut self, word: &str, rest: &str, room: &Room) -> Option<Vec<Intent>> {
        let view = room.nim()?;
        Some(vec![match word {
            "take" => match read_take(rest, view) {
                Some((heap, count)) => take(view, heap, count),
                None => {
                    Intent::Problem("Say how many from which heap, as in `take 2 from 3`.".into())
                }
            },
            "hint" if view.hint.is_some() => Intent::Say(words::hint(view)?),
            "hint" => Intent::act(Action::Hint),
            "resign" => Intent::act(Action::Resign).after_asking("Give this game up?"),
            "next" | "again" => Intent::act(Action::NextRound),
            _ => return None,
        }])
    }

    fn describe(&self, room: &Room) -> Vec<String> {
        let Some(view) = room.nim() else {
            return Vec::new();
        };
        let mut lines = vec![format!(
            "Nim, {} level. {}",
            words::level(view),
            words::rules(view).join(" ")
        )];
        lines.push(words::heaps(&view.heaps));
        lines.push(words::state(view, room));
        lines.extend(words::hint(view).into_iter().chain(words::lesson(view)));
        lines
    }

    fn changed(&mut self, before: &Room, update: &Update) -> Vec<Intent> {
        let (Some(old), Some(view)) = (before.nim(), update.room.nim()) else {
            return Vec::new();
        };
        if old.heaps != view.heaps {
            self.chosen = self.chosen.map(|chosen| Take { count: 1, ..chosen });
        }
        if let Some(hint) = view.hint.as_ref().filter(|_| old.hint != view.hint) {
            self.chosen = Some(hint.take);
        }
        words::news(old, view, &update.room)
            .into_iter()
            .map(Intent::Say)
            .collect()
    }

    fn is_my_turn(&self, room: &Room) -> bool {
        playable(room).is_some()
    }

    fn is_over(&self, room: &Room) -> bool {
        room.nim().is_none_or(|view| view.phase == Phase::Finished)
    }
}

/// The heap, counted from 0, and the count.
fn read_take(text: &str, view: &View) -> Option<(usize, usize)> {
    let filled: Vec<usize> = (0..view.heaps.len())
        .filter(|&heap| most(view, heap) > 0)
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
