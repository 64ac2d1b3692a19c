//! Routes keys and clicks to the command line, the help, a confirmation or the game.

use std::io;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use unicode_segmentation::UnicodeSegmentation;

use super::state::{Focus, Screen};
use super::tty::Tty;
use crate::play::commands::{self, Input};
use crate::play::session::Session;
use crate::signals::INTERRUPTED;

/// Above the longest chat line.
const MAX_TYPED_BYTES: usize = 4096;
/// How many lines a page key scrolls.
const PAGE: usize = 4;

impl Screen {
    pub fn handle(&mut self, event: Event, session: &mut Session, tty: &mut Tty) -> io::Result<()> {
        match (event, &mut self.focus) {
            (Event::Key(key), _) if key.kind == KeyEventKind::Release => {}
            (Event::Key(key), focus) if key.modifiers == KeyModifiers::CONTROL => {
                match (key.code, focus) {
                    (KeyCode::Char('c'), _) => self.exit = Some(INTERRUPTED),
                    (KeyCode::Char('z'), _) => tty.suspend()?,
                    (KeyCode::Char('l'), _) => tty.clear()?,
                    (KeyCode::Char('u'), Focus::Typing { text, .. }) => text.clear(),
                    (KeyCode::Char('w'), Focus::Typing { text, .. }) => {
                        text.truncate(text.trim_end().rfind(' ').map_or(0, |space| space + 1));
                    }
                    (KeyCode::Char('h'), _) => self.key(KeyCode::Backspace.into(), session),
                    _ => {}
                }
            }
            (Event::Key(key), _) => self.key(key, session),
            (Event::Paste(pasted), Focus::Typing { text, .. }) => pasted
                .chars()
                .for_each(|character| type_in(text, character)),
            (Event::Mouse(mouse), Focus::Game | Focus::Typing { .. }) if !self.is_too_small => {
                match mouse.kind {
                    MouseEventKind::ScrollUp => self.scroll += 1,
                    MouseEventKind::ScrollDown => self.scroll = self.scroll.saturating_sub(1),
                    MouseEventKind::Down(_) => self.problem = None,
                    _ => {}
                }
                let intents = session.ui.mouse(mouse, &session.room);
                session.submit(intents);
            }
            (Event::Mouse(mouse), focus) if matches!(mouse.kind, MouseEventKind::Down(_)) => {
                // The [Yes] button is at the start of the second line from the bottom.
                let is_yes = mouse.row + 2 == crossterm::terminal::size()?.1 && mouse.column < 6;
                if let (Focus::Confirming(_, then), true) = (std::mem::take(focus), is_yes) {
                    session.submit(vec![then]);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn key(&mut self, key: KeyEvent, session: &mut Session) {
        self.problem = None;
        let typing = |is_chat| Focus::Typing {
            is_chat,
            text: String::new(),
        };
        match (std::mem::take(&mut self.focus), key.code) {
            (Focus::Help(skipped), KeyCode::Down | KeyCode::PageDown) => {
                self.focus = Focus::Help(skipped + PAGE)
            }
            (Focus::Help(skipped), KeyCode::Up | KeyCode::PageUp) => {
                self.focus = Focus::Help(skipped.saturating_sub(PAGE));
            }
            (Focus::Confirming(_, then), KeyCode::Char('y' | 'Y')) => session.submit(vec![then]),
            (Focus::Help(_) | Focus::Confirming(..), _) | (Focus::Typing { .. }, KeyCode::Esc) => {}
            (Focus::Typing { text, .. }, KeyCode::Enter) if text.trim().is_empty() => {}
            (Focus::Typing { is_chat, text }, KeyCode::Enter) => {
                self.scroll = 0;
                match commands::read(&if is_chat { format!("say {text}") } else { text }, session) {
                    Input::Do(intents) => session.submit(intents),
                    Input::Help => self.focus = Focus::Help(0),
                    Input::Wait { .. } => {}
                    Input::Quit => self.exit = Some(0),
                }
            }
            (Focus::Typing { is_chat, mut text }, code) => {
                match code {
                    KeyCode::Char(character) => type_in(&mut text, character),
                    KeyCode::Backspace => {
                        text.truncate(text.grapheme_indices(true).next_back().map_or(0, |at| at.0))
                    }
                    _ => {}
                }
                self.focus = Focus::Typing { is_chat, text };
            }
            (Focus::Game, KeyCode::Char('q')) => self.exit = Some(0),
            (Focus::Game, _) if self.is_too_small => {}
            (Focus::Game, KeyCode::Char('t')) => self.focus = typing(true),
            (Focus::Game, KeyCode::Char(':' | '/')) => self.focus = typing(false),
            (Focus::Game, KeyCode::Char('?')) => self.focus = Focus::Help(0),
            (Focus::Game, KeyCode::PageUp) => self.scroll += PAGE,
            (Focus::Game, KeyCode::PageDown) => self.scroll = self.scroll.saturating_sub(PAGE),
            (Focus::Game, _) => {
                let intents = session.ui.key(key, &session.room);
                session.submit(intents);
            }
        }
    }
}

fn type_in(text: &mut String, character: char) {
    if text.len() < MAX_TYPED_BYTES {
        text.push(if character.is_control() {
            ' '
        } else {
            character
        });
    }
}
