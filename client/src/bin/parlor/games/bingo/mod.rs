//! Bingo, for the host and for guests.

mod arguments;
mod clues;
mod commands;
mod event;
mod hand;
mod host;
mod input;
mod narration;
mod screen;
mod state;
#[cfg(test)]
mod tests;
pub mod verify;
mod word_list;
mod wording;

use crossterm::event::{KeyEvent, MouseEvent};
use parlor_client::protocol::Answer;
use parlor_client::protocol::bingo::{self, Caller, Phase};
use parlor_client::protocol::room::ChatLine;
use parlor_client::{Room, Update};
use ratatui::Frame;
use ratatui::layout::Rect;

pub use self::arguments::Command;
use self::commands::said;
use self::hand::{Hand, Spot};
use self::host::is_host;
pub use self::state::BingoUi;
pub use self::wording::summary;
use crate::play::ui::{GameUi, Help, Intent};

impl GameUi for BingoUi {
    fn name(&self) -> &'static str {
        "Bingo"
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect {
        room.bingo()
            .map_or(area, |game| self.draw_game(frame, area, game, room))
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

    /// A guest whose name could imitate the host's mark gets a mark too.
    fn speaker(&self, line: &ChatLine, room: &Room) -> String {
        let name = event::person(&line.name, line.namesake);
        match room.bingo() {
            Some(game) if game.host.player == line.player => format!("(host) {name}"),
            _ if name.starts_with(|it: char| !it.is_alphanumeric()) => format!("(guest) {name}"),
            _ => name,
        }
    }

    fn describe(&self, room: &Room) -> Vec<String> {
        let Some(game) = room.bingo() else {
            return Vec::new();
        };
        let kind = if game.words.is_empty() {
            "balls"
        } else {
            "words"
        };
        let mut lines = vec![
            format!(
                "Bingo with {} {kind}, hosted by {}.",
                wording::ball_count(game),
                game.host.name
            ),
            wording::state(game),
            wording::goal(game),
        ];
        lines.extend(wording::shape(game));
        lines.extend(event::notes(game));
        lines.push(wording::called(game));
        lines.extend(game.winners.iter().map(|winner| wording::win(game, winner)));
        lines.extend(wording::leaders(game));
        lines.extend(wording::cards(game, room.cards()));
        lines
    }

    fn changed(&mut self, before: &Room, update: &Update) -> Vec<Intent> {
        self.cursor.card = self
            .cursor
            .card
            .min(update.room.cards().len().saturating_sub(1));
        let shape = |room: &Room| room.bingo().map(|game| (game.variant, game.size));
        if shape(before) != shape(&update.room) {
            self.cursor = Spot::default();
        }
        // A verdict holds only until the next ball or win.
        let moment = |room: &Room| {
            room.bingo()
                .map(|game| (game.round, game.calls.len(), game.winners.len()))
        };
        if moment(before) != moment(&update.room) {
            self.checked = None;
        }
        said(narration::narrate(before, update, self.opened.is_some()))
    }

    fn answered(&mut self, answer: Answer, room: &Room) -> Vec<Intent> {
        let (Answer::Bingo(answer), Some(game)) = (answer, room.bingo()) else {
            return Vec::new();
        };
        let bingo::Answer::CheckCard(checked) = answer else {
            return said(host::guests(&answer));
        };
        let note = |ball| {
            if game.is_called(ball) { " called" } else { "" }
        };
        let rows = if self.opened.is_none() {
            wording::rows(game, &checked.rows, note)
        } else {
            Vec::new()
        };
        let intents = [said(rows), host::verdict(&checked, game)].concat();
        self.checked = Some(checked);
        intents
    }

    fn is_ticking(&self, room: &Room) -> bool {
        room.bingo()
            .and_then(|game| game.masks.get(game.prize))
            .is_some_and(|masks| masks.len() > 1)
    }

    fn is_my_turn(&self, room: &Room) -> bool {
        room.bingo().is_some_and(|game| {
            let waits_for_host = game.phase == Phase::Waiting
                || game.interval_ms.is_none()
                || game.paused
                || game.held;
            is_host(room)
                && game.caller != Caller::None
                && waits_for_host
                && game.tie_until.is_none()
                || Hand {
                    game,
                    cards: room.cards(),
                }
                .can_claim()
        })
    }

    fn is_over(&self, room: &Room) -> bool {
        room.bingo()
            .is_some_and(|game| game.phase == Phase::Finished)
    }
}
