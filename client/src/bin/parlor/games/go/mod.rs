//! Go in the terminal.

mod arguments;
mod board;
mod clock;
mod commands;
pub mod engine;
mod input;
mod narration;
mod panel;
mod people;
mod screen;
pub mod sgf;
mod state;
mod viewer;
mod wording;

use crossterm::event::{KeyEvent, MouseEvent};
use parlor_client::protocol::go::{self, Phase};
use parlor_client::protocol::room::ChatLine;
use parlor_client::protocol::{Answer, Event};
use parlor_client::{Change, Room, Update};
use ratatui::Frame;
use ratatui::layout::Rect;

pub use self::arguments::Command;
pub use self::state::GoUi;
use self::viewer::Viewer;
pub use self::wording::summary;
use crate::play::ui::{GameUi, Help, Intent};

impl GameUi for GoUi {
    fn name(&self) -> &'static str {
        "Go"
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect {
        self.draw_game(frame, area, room)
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
        wording::describe(room)
    }

    fn notes(&self, room: &Room) -> Vec<String> {
        Viewer::of(room).map(people::notes).unwrap_or_default()
    }

    fn changed(&mut self, before: &Room, update: &Update) -> Vec<Intent> {
        let (Some(old), Some(new)) = (Viewer::of(before), Viewer::of(&update.room)) else {
            return Vec::new();
        };
        if matches!(
            update.change,
            Change::Event(Event::Go(go::Event::Played { at: None, .. }))
        ) && old.game.follows_pass
        {
            self.closing_pass = Some(new.room.seq);
        }
        if new.last_move() != old.last_move() {
            self.scroll_to = new.last_move();
        }
        let mut lines = narration::narrate(before, &update.room);
        let known = people::notes(old);
        lines.extend((people::notes(new).into_iter()).filter(|note| !known.contains(note)));
        if self.grid.is_none() {
            lines.extend(narration::plain_status(old, new, self.closing_pass));
        }
        lines.into_iter().map(Intent::Say).collect()
    }

    fn answered(&mut self, answer: Answer, _: &Room) -> Vec<Intent> {
        let Answer::Go(go::Answer::Sgf { file_name, sgf, .. }) = answer else {
            return Vec::new();
        };
        vec![match sgf::save(&sgf, self.save_as.take(), &file_name) {
            Ok(path) => Intent::Say(format!("Saved {}", path.display())),
            Err(why) => Intent::Problem(why),
        }]
    }

    /// A watcher may take any name, a player's too.
    fn speaker(&self, line: &ChatLine, room: &Room) -> String {
        match room.go() {
            Some(game) if people::is_watcher(line.player, game) => {
                format!("(watcher) {}", line.name)
            }
            _ => line.name.clone(),
        }
    }

    fn is_ticking(&self, room: &Room) -> bool {
        room.go()
            .and_then(|game| game.time)
            .is_some_and(|time| time.running.is_some())
    }

    fn is_my_turn(&self, room: &Room) -> bool {
        self.closing_pass != Some(room.seq) && Viewer::of(room).is_some_and(Viewer::is_awaited)
    }

    fn is_over(&self, room: &Room) -> bool {
        room.go().is_some_and(|game| game.phase == Phase::Finished)
    }
}
