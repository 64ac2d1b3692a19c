//! Nim.

mod arguments;
mod commands;
mod input;
mod narration;
mod screen;
mod state;
mod wording;

use crossterm::event::{KeyEvent, MouseEvent};
use parlor_client::protocol::nim::{Phase, Take};
use parlor_client::{Room, Update};
use ratatui::Frame;
use ratatui::layout::Rect;

pub use self::arguments::Command;
pub use self::state::NimUi;
use self::state::playable;
pub use self::wording::summary;
use crate::play::ui::{GameUi, Help, Intent};

impl GameUi for NimUi {
    fn name(&self) -> &'static str {
        "Nim"
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect {
        room.nim()
            .map_or(area, |view| self.draw_game(frame, area, view, room))
    }

    fn keys(&self, room: &Room) -> Vec<Help> {
        self.key_help(room)
    }

    fn key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent> {
        self.on_key(key, room)
    }

    fn mouse(&mut self, mouse: MouseEvent, room: &Room) -> Vec<Intent> {
        self.on_mouse(mouse, room)
    }

    fn commands(&self, room: &Room) -> Vec<Help> {
        self.command_help(room)
    }

    fn command(&mut self, word: &str, rest: &str, room: &Room) -> Option<Vec<Intent>> {
        self.run_command(word, rest, room)
    }

    fn describe(&self, room: &Room) -> Vec<String> {
        let Some(view) = room.nim() else {
            return Vec::new();
        };
        let mut lines = vec![format!(
            "Nim, {}. {}",
            wording::opposition(view),
            wording::rules(view).join(" ")
        )];
        lines.push(wording::heaps(&view.heaps));
        lines.push(wording::state(view, room));
        lines.extend(
            wording::hint(view)
                .into_iter()
                .chain(wording::lesson(view, room)),
        );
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
        narration::narrate(old, view, &update.room)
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
