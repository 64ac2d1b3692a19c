//! Bingo, for the host and for guests. Every key stands for a command, so both modes can do the same.

mod arguments;
mod board;
mod card;
mod desk;
mod hand;
mod news;
mod screen;
mod wording;

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use parlor_client::protocol::bingo::{self, Action, CheckedCard, Phase, View};
use parlor_client::protocol::{Answer, Role};
use parlor_client::{Room, Update};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

pub use self::arguments::{Arguments, EXAMPLES};
use self::hand::{Hand, Spot};
use crate::play::table::{Help, Intent, Table};

const GUEST_COMMANDS: &[Help] = &[
    (
        "mark [BALL]",
        "mark a ball on your cards, or all that were called",
    ),
    ("unmark BALL", "take a mark off"),
    (
        "bingo [CARD]",
        "claim with your best card, or with that one",
    ),
    ("swap [CARD]", "get another card, before a round"),
    ("cards", "read your cards"),
];
const COMMON_COMMANDS: &[Help] = &[
    ("called", "list the called balls"),
    ("winners", "list the winners"),
];

#[derive(Default)]
pub struct BingoTable {
    cursor: Spot,
    /// Someone with cards is looking at the board.
    shows_board: bool,
    /// The paper card that the host is looking at.
    checked: Option<CheckedCard>,
    /// When the full screen was first drawn. None in plain lines.
    opened: Option<Instant>,
    squares: Vec<(Rect, Spot)>,
    claim_button: Rect,
    /// With the card that it leads to.
    page_button: (Rect, usize),
}

fn is_host(room: &Room) -> bool {
    room.you.role == Role::Host
}

fn or_problem(intents: Result<Vec<Intent>, String>) -> Vec<Intent> {
    intents.unwrap_or_else(|why| vec![Intent::Problem(why)])
}

fn said(lines: impl IntoIterator<Item = String>) -> Vec<Intent> {
    lines.into_iter().map(Intent::Say).collect()
}

impl BingoTable {
    fn run(&mut self, word: &str, rest: &str, room: &Room) -> Vec<Intent> {
        self.command(word, rest, room).unwrap_or_default()
    }

    fn host_key(&mut self, key: KeyCode, game: &View, room: &Room) -> Option<Vec<Intent>> {
        let prompt = |text: &str| Intent::Prompt(text.into());
        let good_card = self
            .checked
            .as_ref()
            .filter(|checked| checked.refusal.is_none());
        Some(match (key, game.phase) {
            (KeyCode::Char('a'), _) => vec![prompt(&format!("award {} ", good_card?.card))],
            (KeyCode::Esc, _) if self.checked.is_some() || game.held => {
                self.checked = None;
                if game.held {
                    self.run("resume", "", room)
                } else {
                    Vec::new()
                }
            }
            (KeyCode::Char(' '), Phase::Waiting) => self.run("start", "", room),
            (KeyCode::Char(' '), Phase::Calling) if game.cage => vec![prompt("call ")],
            (KeyCode::Char(' '), Phase::Calling) => self.run("call", "", room),
            (KeyCode::Char('u'), _) if game.cage => self.run("back", "", room),
            (KeyCode::Char('p'), _) => self.run(
                if game.paused || game.held {
                    "resume"
                } else {
                    "pause"
                },
                "",
                room,
            ),
            (KeyCode::Char('i'), _) => vec![prompt("every ")],
            (KeyCode::Char('c'), Phase::Calling) => {
                vec![Intent::act(Action::Hold { held: true }), prompt("check ")]
            }
            (KeyCode::Char('c'), _) => vec![prompt("check ")],
            (KeyCode::Char('g'), _) => self.run("guests", "", room),
            (KeyCode::Char('e'), _) => self.run("end", "", room),
            (KeyCode::Char('n'), _) => self.run("next", "", room),
            _ => return None,
        })
    }

    fn guest_key(&mut self, key: KeyCode, hand: &Hand, room: &Room) -> Vec<Intent> {
        let count = hand.cards.len();
        match key {
            KeyCode::Char('v') => self.shows_board = !self.shows_board,
            KeyCode::Char('b') => return self.run("bingo", "", room),
            KeyCode::Char('m') => return self.run("mark", "", room),
            KeyCode::Char(digit @ '1'..='9') => {
                return vec![Intent::Prompt(format!("mark {digit}"))];
            }
            _ if self.shows_board => {}
            KeyCode::Left | KeyCode::Char('h') => self.cursor = hand.step(self.cursor, -1, 0),
            KeyCode::Right | KeyCode::Char('l') => self.cursor = hand.step(self.cursor, 1, 0),
            KeyCode::Up | KeyCode::Char('k') => self.cursor = hand.step(self.cursor, 0, -1),
            KeyCode::Down | KeyCode::Char('j') => self.cursor = hand.step(self.cursor, 0, 1),
            KeyCode::Tab => self.cursor.card = (self.cursor.card + 1) % count,
            KeyCode::BackTab => self.cursor.card = (self.cursor.card + count - 1) % count,
            KeyCode::Enter | KeyCode::Char(' ') => return or_problem(hand.toggle(self.cursor)),
            KeyCode::Char('s') => {
                return self.run("swap", &(self.cursor.card + 1).to_string(), room);
            }
            _ => {}
        }
        Vec::new()
    }
}

impl Table for BingoTable {
    fn draw(&mut self, frame: &mut Frame, area: Rect, room: &Room) -> Rect {
        room.bingo()
            .map_or(area, |game| self.draw_all(frame, area, game, room))
    }

    fn keys(&self, room: &Room) -> Vec<Help> {
        let Some(game) = room.bingo() else {
            return Vec::new();
        };
        let (hosts, plays) = (is_host(room), !room.cards().is_empty());
        let (waiting, calling) = (game.phase == Phase::Waiting, game.phase == Phase::Calling);
        let marks = plays && !game.auto_mark && !self.shows_board;
        let keys = [
            (
                self.checked
                    .as_ref()
                    .is_some_and(|checked| checked.refusal.is_none()),
                ("a", "award"),
            ),
            (
                hosts && (self.checked.is_some() || game.held),
                ("Esc", "go on"),
            ),
            (hosts && waiting, ("Space", "start")),
            (hosts && calling, ("Space", "call")),
            (hosts && calling && game.cage, ("u", "take back")),
            (
                hosts && calling && game.interval_ms.is_some(),
                ("p", if game.paused { "resume" } else { "pause" }),
            ),
            (hosts && !waiting && !calling, ("n", "next round")),
            (plays && calling, ("b", "bingo!")),
            (plays && waiting, ("s", "swap card")),
            (marks, ("Arrows+Enter", "mark")),
            (room.cards().len() > 1, ("Tab", "card")),
            (
                plays,
                ("v", if self.shows_board { "cards" } else { "board" }),
            ),
            (marks && calling, ("m", "mark called")),
            (hosts && !waiting, ("c", "check paper")),
            (hosts && calling, ("e", "end")),
            (hosts && !game.cage, ("i", "pace")),
            (hosts, ("g", "guests")),
        ];
        keys.into_iter()
            .filter_map(|(applies, help)| applies.then_some(help))
            .collect()
    }

    fn key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent> {
        let Some(game) = room.bingo() else {
            return Vec::new();
        };
        match is_host(room)
            .then(|| self.host_key(key.code, game, room))
            .flatten()
        {
            Some(intents) => intents,
            None if room.cards().is_empty() => Vec::new(),
            None => self.guest_key(
                key.code,
                &Hand {
                    game,
                    cards: room.cards(),
                },
                room,
            ),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, room: &Room) -> Vec<Intent> {
        let (Some(game), MouseEventKind::Down(MouseButton::Left)) = (room.bingo(), mouse.kind)
        else {
            return Vec::new();
        };
        let at = Position::new(mouse.column, mouse.row);
        if let Some(&(_, spot)) = self.squares.iter().find(|(square, _)| square.contains(at)) {
            self.cursor = spot;
            return or_problem(
                Hand {
                    game,
                    cards: room.cards(),
                }
                .toggle(spot),
            );
        }
        if self.page_button.0.contains(at) {
            self.cursor.card = self.page_button.1;
        }
        if self.claim_button.contains(at) {
            self.run("bingo", "", room)
        } else {
            Vec::new()
        }
    }

    fn commands(&self, room: &Room) -> Vec<Help> {
        let lists = [
            (is_host(room), desk::COMMANDS),
            (!room.cards().is_empty(), GUEST_COMMANDS),
            (true, COMMON_COMMANDS),
        ];
        lists
            .into_iter()
            .filter(|(applies, _)| *applies)
            .flat_map(|(_, list)| list)
            .copied()
            .collect()
    }

    fn command(&mut self, word: &str, rest: &str, room: &Room) -> Option<Vec<Intent>> {
        let (game, rest) = (room.bingo()?, rest.trim());
        let hand = Hand {
            game,
            cards: room.cards(),
        };
        Some(or_problem(match word {
            "mark" if rest.is_empty() => hand.mark_called(),
            "mark" | "unmark" => hand.mark(rest, word == "mark"),
            "bingo" | "bingo!" | "claim" => hand.claim(rest),
            "swap" => hand.swap(rest),
            "cards" => hand
                .require_cards()
                .map(|()| said(wording::cards(game, hand.cards))),
            "called" => Ok(said([wording::called(game)])),
            "winners" => {
                let tonight = wording::leaders(game).unwrap_or("Nobody has won yet.".into());
                Ok(said(
                    game.winners
                        .iter()
                        .map(|winner| wording::win(game, winner))
                        .chain([tonight]),
                ))
            }
            _ => {
                let outcome = desk::command(word, rest, game, room)?;
                if is_host(room) {
                    outcome
                } else {
                    Err("Only the host can do that.".into())
                }
            }
        }))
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
        said(news::news(before, update, self.opened.is_some()))
    }

    fn answered(&mut self, answer: Answer, room: &Room) -> Vec<Intent> {
        let (Answer::Bingo(answer), Some(game)) = (answer, room.bingo()) else {
            return Vec::new();
        };
        let bingo::Answer::CheckCard(checked) = answer else {
            return said(desk::guests(&answer));
        };
        let note = |ball| {
            if game.calls.contains(&ball) {
                " called"
            } else {
                ""
            }
        };
        let rows = if self.opened.is_none() {
            wording::rows(game, &checked.rows, note)
        } else {
            Vec::new()
        };
        let intents = [said(rows), desk::verdict(&checked, game)].concat();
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
            is_host(room) && waits_for_host && game.tie_until.is_none()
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
