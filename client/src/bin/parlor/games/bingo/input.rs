//! Keys and the mouse. Nearly every key runs a command, so that plain mode can do the same.

use crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use parlor_client::Room;
use parlor_client::protocol::bingo::{Action, Caller, Phase, View};
use ratatui::layout::Position;

use super::commands::or_problem;
use super::hand::Hand;
use super::host::is_host;
use super::state::BingoUi;
use crate::play::ui::{Help, Intent};

impl BingoUi {
    pub fn key_help(&self, room: &Room) -> Vec<Help> {
        let Some(game) = room.bingo() else {
            return Vec::new();
        };
        let hosts = is_host(room);
        let plays = !room.cards().is_empty();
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
            (
                hosts && calling && game.caller != Caller::None,
                ("Space", "call"),
            ),
            (hosts && calling && game.has_clues, ("r", "reveal")),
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
            (
                marks && calling && game.caller != Caller::None,
                ("m", "mark called"),
            ),
            (hosts && !waiting, ("c", "check paper")),
            (hosts && calling, ("e", "end")),
            (
                hosts && !game.cage && game.caller != Caller::None,
                ("i", "pace"),
            ),
            (hosts, ("g", "guests")),
        ];
        keys.into_iter()
            .filter_map(|(applies, help)| applies.then_some(help))
            .collect()
    }

    pub fn on_key(&mut self, key: KeyEvent, room: &Room) -> Vec<Intent> {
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

    pub fn on_mouse(&mut self, mouse: MouseEvent, room: &Room) -> Vec<Intent> {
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

    fn run(&mut self, word: &str, rest: &str, room: &Room) -> Vec<Intent> {
        self.run_command(word, rest, room).unwrap_or_default()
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
            (KeyCode::Char('r'), _) if game.has_clues => self.run("reveal", "", room),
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
