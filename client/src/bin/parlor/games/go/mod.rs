//! Go in the terminal.

mod arguments;
mod board;
mod clock;
mod commands;
mod news;
mod panel;
mod save;
mod seat;
mod words;

use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use parlor_client::protocol::go::{self, Action, Phase, Point};
use parlor_client::protocol::{Answer, Event, Seq};
use parlor_client::{Change, Room, Update};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

pub use self::arguments::{Arguments, EXAMPLES};
use self::board::Grid;
pub use self::news::narrate;
use self::seat::{Choice, Seat};
pub use self::words::describe;
use crate::play::table::{Help, Intent, Table};

/// Enough for a clock in overtime beside the captures. A small board is drawn large only if this much is left.
const ROOMY_PANEL: u16 = 33;
const MAX_PANEL: u16 = 60;

#[derive(Default)]
pub struct GoTable {
    /// None until it is moved from the centre.
    cursor: Option<Point>,
    /// A move that is to be scrolled into view, until the cursor next moves.
    news_at: Option<Point>,
    /// As last drawn. In plain lines there is none.
    grid: Option<Grid>,
    buttons: Vec<(Rect, Choice)>,
    save_as: Option<PathBuf>,
    /// The event of a second pass. The count comes in the next one, and in between it only seems to be someone's turn.
    closing_pass: Option<Seq>,
}

impl GoTable {
    fn cursor(&self, seat: Seat) -> Option<Point> {
        self.cursor
            .or(Point::new(seat.game.size / 2, seat.game.size / 2))
    }

    fn point_to(&mut self, at: Option<Point>) {
        (self.cursor, self.news_at) = (at, None);
    }

    fn shift(&mut self, seat: Seat, right: i8, up: i8) {
        let along = |line: u8, by| {
            line.saturating_add_signed(by)
                .min(seat.game.size.saturating_sub(1))
        };
        self.point_to(
            self.cursor(seat)
                .and_then(|at| Point::new(along(at.column(), right), along(at.row(), up))),
        );
    }

    fn press(&mut self, choice: Choice, room: &Room) -> Vec<Intent> {
        let (word, rest) = choice
            .command
            .split_once(' ')
            .unwrap_or((choice.command, ""));
        self.command(word, rest, room).unwrap_or_default()
    }

    /// What the screen shows beside the board, and so only plain lines need to say.
    fn aside(&self, before: Seat, seat: Seat) -> Vec<String> {
        let (old, new) = (before.game, seat.game);
        let mut lines = if old.score == new.score {
            Vec::new()
        } else {
            words::count(new)
        };
        let status = words::status(seat);
        let has_moved_on = status != words::status(before) || old.moves != new.moves;
        if !has_moved_on || self.closing_pass == Some(seat.room.seq) {
            return lines;
        }
        match new.phase {
            Phase::Playing
                if seat.is_asked(new.undo_request) || seat.is_asked(new.pause_request) =>
            {
                lines
                    .extend((old.moves == new.moves).then(|| "Type accept or decline.".to_owned()));
            }
            Phase::Playing if seat.is_awaited() => {
                let time = seat
                    .clock(new.to_play)
                    .map(|clock| format!(" Time: {}.", clock.text()));
                lines.push(status + &time.unwrap_or_default());
            }
            Phase::Scoring => lines.push(status),
            Phase::Finished if old.phase == Phase::Finished => lines.push(status),
            _ => {}
        }
        lines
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

impl Table for GoTable {
    fn draw(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect {
        let Some(seat) = Seat::of(room) else {
            return area;
        };
        let cursor = self.cursor(seat);
        let Some(focus) = self.news_at.or(cursor) else {
            return area;
        };
        let size = seat.board().size();
        let beside = if size > 19 {
            panel::MIN_WIDTH
        } else {
            ROOMY_PANEL
        };
        let grid = Grid::new(
            Rect {
                width: area.width.saturating_sub(beside + 1),
                ..area
            },
            size,
            focus,
            self.grid,
        );
        let can_point =
            seat.is_player() && matches!(seat.game.phase, Phase::Playing | Phase::Scoring);
        let is_round = board::has_round_stones();
        grid.draw(
            frame.buffer_mut(),
            seat,
            cursor.filter(|_| can_point),
            is_round,
        );

        let x = grid.area.right() + 1;
        let side = Rect {
            x,
            width: area.right().saturating_sub(x).min(MAX_PANEL),
            ..area
        };
        let (log, buttons) = panel::draw(frame.buffer_mut(), side, seat, is_round);
        (self.grid, self.buttons) = (Some(grid), buttons);
        log
    }

    fn keys(&self, room: &Room) -> Vec<Help> {
        let Some(seat) = Seat::of(room) else {
            return Vec::new();
        };
        let pointing: &[Help] = match seat.game.phase {
            _ if !seat.is_player() => &[],
            Phase::Playing
                if seat.game.paused
                    || seat.game.undo_request.or(seat.game.pause_request).is_some() =>
            {
                &[]
            }
            Phase::Playing => &[("Enter", "play")],
            Phase::Scoring => &[("Enter", "dead/alive")],
            Phase::Finished => &[("←→", "review")],
            _ => &[],
        };
        pointing
            .iter()
            .copied()
            .chain(
                seat.choices()
                    .iter()
                    .map(|choice| (choice.key, choice.command)),
            )
            .collect()
    }

    fn key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent> {
        let Some(seat) = Seat::of(room) else {
            return Vec::new();
        };
        let stride = if key.modifiers.contains(KeyModifiers::SHIFT) {
            3
        } else {
            1
        };
        if seat.game.phase == Phase::Finished
            && seat.is_player()
            && let Some(step) = review(key.code, if stride > 1 { 10 } else { 1 }, seat.game)
        {
            return vec![step];
        }
        match key.code {
            KeyCode::Left | KeyCode::Char('h') => self.shift(seat, -stride, 0),
            KeyCode::Right | KeyCode::Char('l') => self.shift(seat, stride, 0),
            KeyCode::Up | KeyCode::Char('k') => self.shift(seat, 0, stride),
            KeyCode::Down | KeyCode::Char('j') => self.shift(seat, 0, -stride),
            KeyCode::Enter | KeyCode::Char(' ') => {
                self.news_at = None;
                return Vec::from_iter(self.cursor(seat).map(|at| commands::choose(at, seat)));
            }
            KeyCode::Char(column @ 'A'..='Z') => return vec![Intent::Prompt(column.to_string())],
            KeyCode::Char('s') => return self.command("save", "", room).unwrap_or_default(),
            KeyCode::Char(letter) => {
                let choice = seat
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

    fn mouse(&mut self, mouse: MouseEvent, room: &Room) -> Vec<Intent> {
        let Some(seat) = Seat::of(room) else {
            return Vec::new();
        };
        let cell = Position::new(mouse.column, mouse.row);
        match (mouse.kind, self.grid.and_then(|grid| grid.point_at(cell))) {
            (MouseEventKind::ScrollUp, Some(_)) => self.shift(seat, 0, 1),
            (MouseEventKind::ScrollDown, Some(_)) => self.shift(seat, 0, -1),
            (MouseEventKind::Moved, at @ Some(_)) => self.point_to(at),
            (MouseEventKind::Down(MouseButton::Left), Some(at)) => {
                self.point_to(Some(at));
                return vec![commands::choose(at, seat)];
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

    fn commands(&self, room: &Room) -> Vec<Help> {
        let is_player = Seat::of(room).is_some_and(Seat::is_player);
        commands::PLAYING
            .into_iter()
            .filter(|_| is_player)
            .chain(commands::READING)
            .collect()
    }

    fn command(&mut self, word: &str, rest: &str, room: &Room) -> Option<Vec<Intent>> {
        let (seat, rest) = (Seat::of(room)?, rest.trim());
        if word == "save" {
            self.save_as = (!rest.is_empty()).then(|| rest.into());
            return Some(vec![Intent::Ask(go::Question::Sgf.into())]);
        }
        commands::read(word, seat)
            .or_else(|| Some(vec![commands::act(word, &rest.to_lowercase(), seat)?]))
    }

    fn describe(&self, room: &Room) -> Vec<String> {
        describe(room)
    }

    fn changed(&mut self, before: &Room, update: &Update) -> Vec<Intent> {
        let (Some(old), Some(new)) = (Seat::of(before), Seat::of(&update.room)) else {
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
            self.news_at = new.last_move();
        }
        let mut lines = narrate(before, &update.room);
        if self.grid.is_none() {
            lines.extend(self.aside(old, new));
        }
        lines.into_iter().map(Intent::Say).collect()
    }

    fn answered(&mut self, answer: Answer, _: &Room) -> Vec<Intent> {
        let Answer::Go(go::Answer::Sgf { file_name, sgf, .. }) = answer else {
            return Vec::new();
        };
        vec![match save::save(&sgf, self.save_as.take(), &file_name) {
            Ok(path) => Intent::Say(format!("Saved {}", path.display())),
            Err(why) => Intent::Problem(why),
        }]
    }

    fn is_ticking(&self, room: &Room) -> bool {
        room.go()
            .and_then(|game| game.time)
            .is_some_and(|time| time.running.is_some())
    }

    fn is_my_turn(&self, room: &Room) -> bool {
        self.closing_pass != Some(room.seq) && Seat::of(room).is_some_and(Seat::is_awaited)
    }

    fn is_over(&self, room: &Room) -> bool {
        room.go().is_some_and(|game| game.phase == Phase::Finished)
    }
}
