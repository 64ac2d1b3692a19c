//! The full screen: who gets a key, and what is kept between frames.

use std::collections::VecDeque;
use std::io;
use std::process::ExitCode;
use std::time::Duration;

use crossterm::event::{
    Event, EventStream, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind,
};
use futures::{FutureExt, StreamExt};
use parlor_client::protocol::room::ChatLine;
use tokio::time::sleep;
use unicode_segmentation::UnicodeSegmentation;

use super::commands::{self, Order};
use super::paint::paint;
use super::sitting::{News, Sitting};
use super::table::Intent;
use super::tty::Tty;
use crate::failure::{Exit, Failure};
use crate::signals::INTERRUPTED;
use crate::terminal::write_lines;

const TICK: Duration = Duration::from_millis(200);
const LOG_KEPT: usize = 300;
/// Above the longest chat line.
const MAX_TYPED_BYTES: usize = 4096;
/// In a crowd, this many changes may share a frame.
const CHANGES_A_FRAME: usize = 64;
const PAGE: usize = 4;

pub enum Entry {
    Said(String),
    Chat(ChatLine),
}

/// Who has the keyboard.
#[derive(Default)]
pub enum Focus {
    #[default]
    Game,
    Typing {
        is_chat: bool,
        text: String,
    },
    Asking(String, Intent),
    /// With the number of lines scrolled past.
    Help(usize),
}

#[derive(Default)]
pub struct Screen {
    pub focus: Focus,
    pub problem: Option<String>,
    pub log: VecDeque<Entry>,
    /// How many lines the log is scrolled back.
    pub scroll: usize,
    /// While the game cannot be seen, it takes no keys.
    pub is_too_small: bool,
    exit: Option<u8>,
}

pub async fn run(mut sitting: Sitting) -> Result<ExitCode, Failure> {
    let broken = |error: io::Error| {
        Exit::BadInput.because(format!("Cannot use this terminal: {error}. Try --plain."))
    };
    let mut tty = Tty::take().map_err(broken)?;
    let mut events = EventStream::new();
    let log = sitting
        .room
        .view
        .room
        .chat
        .iter()
        .cloned()
        .map(Entry::Chat)
        .collect();
    let mut screen = Screen {
        log,
        ..Screen::default()
    };
    let exit = loop {
        screen.hear(&mut sitting);
        if let Some(exit) = screen.exit {
            break exit;
        }
        tty.draw(|frame| paint(frame, &mut screen, &mut sitting))
            .map_err(broken)?;
        let is_ticking = sitting.table.is_ticking(&sitting.room);
        tokio::select! {
            step = sitting.step() => {
                step?;
                for _ in 0..CHANGES_A_FRAME {
                    let Some(step) = sitting.step().now_or_never() else { break };
                    step?;
                }
            }
            event = events.next() => match event {
                Some(event) => screen.handle(event.map_err(broken)?, &mut sitting, &mut tty).map_err(broken)?,
                None => break 0,
            },
            () = sleep(TICK), if is_ticking => {}
        }
    };
    drop(tty);
    let link = sitting.invitation.rsplit(' ').next().unwrap_or_default();
    write_lines(io::stdout(), &[format!("To come back: parlor join {link}")]);
    Ok(exit.into())
}

impl Screen {
    fn hear(&mut self, sitting: &mut Sitting) {
        for news in sitting.news.drain(..) {
            match news {
                News::Said(text) => self.log.push_back(Entry::Said(text)),
                News::Chat(line) => self.log.push_back(Entry::Chat(line)),
                News::Problem(text) => self.problem = Some(text),
                News::Confirm(question, then) => self.focus = Focus::Asking(question, then),
                News::Prompt(text) => {
                    self.focus = Focus::Typing {
                        is_chat: false,
                        text,
                    }
                }
                News::Arrived => {}
            }
        }
        // The lines of someone whom the host removed go here too.
        let chat = &sitting.room.view.room.chat;
        self.log.retain(|entry| {
            if let Entry::Chat(line) = entry {
                chat.contains(line)
            } else {
                true
            }
        });
        self.log.drain(..self.log.len().saturating_sub(LOG_KEPT));
    }

    fn handle(&mut self, event: Event, sitting: &mut Sitting, tty: &mut Tty) -> io::Result<()> {
        match (event, &mut self.focus) {
            (Event::Key(key), _) if key.kind == KeyEventKind::Release => {}
            (Event::Key(key), focus) if key.modifiers == KeyModifiers::CONTROL => {
                match (key.code, focus) {
                    (KeyCode::Char('c'), _) => self.exit = Some(INTERRUPTED),
                    (KeyCode::Char('z'), _) => tty.suspend()?,
                    (KeyCode::Char('l'), _) => tty.wipe()?,
                    (KeyCode::Char('u'), Focus::Typing { text, .. }) => text.clear(),
                    (KeyCode::Char('w'), Focus::Typing { text, .. }) => {
                        text.truncate(text.trim_end().rfind(' ').map_or(0, |space| space + 1));
                    }
                    (KeyCode::Char('h'), _) => self.key(KeyCode::Backspace.into(), sitting),
                    _ => {}
                }
            }
            (Event::Key(key), _) => self.key(key, sitting),
            (Event::Paste(pasted), Focus::Typing { text, .. }) => {
                pasted.chars().for_each(|sign| type_in(text, sign))
            }
            (Event::Mouse(mouse), Focus::Game | Focus::Typing { .. }) if !self.is_too_small => {
                match mouse.kind {
                    MouseEventKind::ScrollUp => self.scroll += 1,
                    MouseEventKind::ScrollDown => self.scroll = self.scroll.saturating_sub(1),
                    MouseEventKind::Down(_) => self.problem = None,
                    _ => {}
                }
                let intents = sitting.table.mouse(mouse, &sitting.room);
                sitting.want(intents);
            }
            (Event::Mouse(mouse), focus) if matches!(mouse.kind, MouseEventKind::Down(_)) => {
                // The two answers open the question's line, which is the last but one.
                let is_yes = mouse.row + 2 == crossterm::terminal::size()?.1 && mouse.column < 6;
                if let (Focus::Asking(_, then), true) = (std::mem::take(focus), is_yes) {
                    sitting.want(vec![then]);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn key(&mut self, key: KeyEvent, sitting: &mut Sitting) {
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
            (Focus::Asking(_, then), KeyCode::Char('y' | 'Y')) => sitting.want(vec![then]),
            (Focus::Help(_) | Focus::Asking(..), _) | (Focus::Typing { .. }, KeyCode::Esc) => {}
            (Focus::Typing { text, .. }, KeyCode::Enter) if text.trim().is_empty() => {}
            (Focus::Typing { is_chat, text }, KeyCode::Enter) => {
                self.scroll = 0;
                match commands::read(&if is_chat { format!("say {text}") } else { text }, sitting) {
                    Order::Do(intents) => sitting.want(intents),
                    Order::Help => self.focus = Focus::Help(0),
                    Order::Wait { .. } => {}
                    Order::Quit => self.exit = Some(0),
                }
            }
            (Focus::Typing { is_chat, mut text }, code) => {
                match code {
                    KeyCode::Char(sign) => type_in(&mut text, sign),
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
                let intents = sitting.table.key(key, &sitting.room);
                sitting.want(intents);
            }
        }
    }
}

fn type_in(text: &mut String, sign: char) {
    if text.len() < MAX_TYPED_BYTES {
        text.push(if sign.is_control() { ' ' } else { sign });
    }
}
