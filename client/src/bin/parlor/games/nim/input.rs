//! Keys and the mouse.

use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use parlor_client::Room;
use parlor_client::protocol::Role;
use parlor_client::protocol::nim::{Phase, Take};
use ratatui::layout::Position;

use super::commands::take;
use super::state::{NimUi, max_take_from, playable};
use crate::play::ui::{Help, Intent};

impl NimUi {
    pub fn key_help(&self, room: &Room) -> Vec<Help> {
        match playable(room) {
            Some(view) => {
                let mut keys = vec![("↑↓", "heap"), ("←→", "stones"), ("Enter", "take")];
                keys.extend(view.hints.then_some(("h", "hint")));
                keys.push(("r", "resign"));
                keys
            }
            None if room.you.role == Role::Watcher => Vec::new(),
            None => match room.nim().map(|view| view.phase) {
                Some(Phase::Finished) => vec![("n", "play again")],
                Some(Phase::Playing) => vec![("r", "resign")],
                _ => Vec::new(),
            },
        }
    }

    pub fn on_key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent> {
        let word = match key.code {
            KeyCode::Char('h') => "hint",
            KeyCode::Char('r') => "resign",
            KeyCode::Char('n') => "next",
            _ => "",
        };
        if let Some(intents) = self.run_command(word, "", room) {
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
        let has_stones = |&heap: &usize| max_take_from(view, heap) > 0;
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

    pub fn on_mouse(&mut self, mouse: MouseEvent, room: &Room) -> Vec<Intent> {
        let at = Position::new(mouse.column, mouse.row);
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        if is_click
            && let Some(&(_, word)) = self.buttons.iter().find(|(place, _)| place.contains(at))
        {
            return self.run_command(word, "", room).unwrap_or_default();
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
}
