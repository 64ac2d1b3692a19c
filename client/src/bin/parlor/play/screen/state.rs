//! What the full screen keeps between frames.

use std::collections::VecDeque;

use parlor_client::protocol::room::ChatLine;

use crate::play::session::{Notice, Session};
use crate::play::ui::Intent;

const MAX_LOG_ENTRIES: usize = 300;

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
    Confirming(String, Intent),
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
    /// The exit code, once the user has quit.
    pub exit: Option<u8>,
}

impl Screen {
    pub fn take_notices(&mut self, session: &mut Session) {
        for notice in session.notices.drain(..) {
            match notice {
                Notice::Said(text) => self.log.push_back(Entry::Said(text)),
                Notice::Chat(line) => self.log.push_back(Entry::Chat(line)),
                Notice::Problem(text) => self.problem = Some(text),
                Notice::Confirm(question, then) => self.focus = Focus::Confirming(question, then),
                Notice::Prompt(text) => {
                    self.focus = Focus::Typing {
                        is_chat: false,
                        text,
                    }
                }
                Notice::Entered => {
                    let notes = session.ui.notes(&session.room);
                    for note in notes {
                        // A resume enters the room again.
                        let is_same = |it: &Entry| matches!(it, Entry::Said(said) if *said == note);
                        if !self.log.iter().any(is_same) {
                            self.log.push_back(Entry::Said(note));
                        }
                    }
                }
            }
        }
        // Drop chat lines that left the room's view, such as those of a removed player.
        let chat = &session.room.view.room.chat;
        self.log.retain(|entry| {
            if let Entry::Chat(line) = entry {
                chat.contains(line)
            } else {
                true
            }
        });
        self.log
            .drain(..self.log.len().saturating_sub(MAX_LOG_ENTRIES));
    }
}
