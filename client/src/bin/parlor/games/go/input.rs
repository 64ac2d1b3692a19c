//! Keys and the mouse.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use parlor_client::Room;
use parlor_client::protocol::go::{self, Action, Phase};
use ratatui::layout::Position;

use super::commands;
use super::state::GoUi;
use super::viewer::{Choice, Viewer};
use crate::play::ui::{Help, Intent};

impl GoUi {
    pub fn key_help(&self, room: &Room) -> Vec<Help> {
        let Some(viewer) = Viewer::of(room) else {
            return Vec::new();
        };
        let pointing: &[Help] = match viewer.game.phase {
            _ if !viewer.is_player() => &[],
            Phase::Playing
                if viewer.game.paused
                    || viewer
                        .game
                        .undo_request
                        .or(viewer.game.pause_request)
                        .is_some() =>
            {
                &[]
            }
            Phase::Playing => &[("Enter", "play")],
            Phase::Scoring => &[("Enter", "change")],
            Phase::Finished => &[("←→", "review")],
            _ => &[],
        };
        pointing
            .iter()
            .copied()
            .chain(
                viewer
                    .choices()
                    .iter()
                    .map(|choice| (choice.key, choice.command)),
            )
            .collect()
    }

    pub fn on_key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent> {
        let Some(viewer) = Viewer::of(room) else {
            return Vec::new();
        };
        let stride = if key.modifiers.contains(KeyModifiers::SHIFT) {
            3
        } else {
            1
        };
        if viewer.game.phase == Phase::Finished
            && viewer.is_player()
            && let Some(step) = review(key.code, if stride > 1 { 10 } else { 1 }, viewer.game)
        {
            return vec![step];
        }
        match key.code {
            KeyCode::Left | KeyCode::Char('h') => self.shift(viewer, -stride, 0),
            KeyCode::Right | KeyCode::Char('l') => self.shift(viewer, stride, 0),
            KeyCode::Up | KeyCode::Char('k') => self.shift(viewer, 0, stride),
            KeyCode::Down | KeyCode::Char('j') => self.shift(viewer, 0, -stride),
            KeyCode::Enter | KeyCode::Char(' ') => {
                self.scroll_to = None;
                return Vec::from_iter(self.cursor(viewer).map(|at| commands::choose(at, viewer)));
            }
            KeyCode::Char(column @ 'A'..='Z') => return vec![Intent::Prompt(column.to_string())],
            KeyCode::Char('s') => return self.run_command("save", "", room).unwrap_or_default(),
            KeyCode::Char(letter) => {
                let choice = viewer
                    .choices()
                    .into_iter()
                    .find(|choice| choice.key.starts_with(letter));
                return choice
                    .map(|choice| self.press(choice, room))
                    .unwrap_or_default();
            }
            _ => {}
        }
        Vec::new()
    }

    pub fn on_mouse(&mut self, mouse: MouseEvent, room: &Room) -> Vec<Intent> {
        let Some(viewer) = Viewer::of(room) else {
            return Vec::new();
        };
        let cell = Position::new(mouse.column, mouse.row);
        match (mouse.kind, self.grid.and_then(|grid| grid.point_at(cell))) {
            (MouseEventKind::ScrollUp, Some(_)) => self.shift(viewer, 0, 1),
            (MouseEventKind::ScrollDown, Some(_)) => self.shift(viewer, 0, -1),
            (MouseEventKind::Moved, at @ Some(_)) => self.point_to(at),
            (MouseEventKind::Down(MouseButton::Left), Some(at)) => {
                self.point_to(Some(at));
                return vec![commands::choose(at, viewer)];
            }
            (MouseEventKind::Down(MouseButton::Left), None) => {
                let pressed = self
                    .buttons
                    .iter()
                    .find(|(button, _)| button.contains(cell))
                    .map(|&(_, choice)| choice);
                return pressed
                    .map(|choice| self.press(choice, room))
                    .unwrap_or_default();
            }
            _ => {}
        }
        Vec::new()
    }

    fn press(&mut self, choice: Choice, room: &Room) -> Vec<Intent> {
        let (word, rest) = choice
            .command
            .split_once(' ')
            .unwrap_or((choice.command, ""));
        self.run_command(word, rest, room).unwrap_or_default()
    }
}

/// After the game, the keys that moved the cursor step through the moves.
fn review(key: KeyCode, stride: usize, game: &go::View) -> Option<Intent> {
    let now = game
        .review
        .as_ref()
        .map_or(game.moves.len(), |review| review.from);
    let from = match key {
        KeyCode::Left | KeyCode::Char('h') => now.saturating_sub(stride),
        KeyCode::Right | KeyCode::Char('l') => game.moves.len().min(now + stride),
        KeyCode::Home => 0,
        KeyCode::End => game.moves.len(),
        _ => return None,
    };
    (from != now).then(|| {
        Intent::act(Action::Review {
            from,
            line: Vec::new(),
        })
    })
}
