//! The ways in which an engine lets us down.

use std::io;

use crate::failure::{Exit, Failure};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("The engine `{program}` could not be started: {reason}.")]
    CannotStart { program: String, reason: io::Error },
    #[error("The engine has stopped ({how}).{last_words}")]
    Died { how: String, last_words: String },
    #[error("The engine did not answer `{command}` within {minutes} minutes. Is it in GTP mode?")]
    Silent { command: String, minutes: u64 },
    #[error("The engine's answer to `{command}` makes no sense in GTP: {answer:?}.")]
    Nonsense { command: String, answer: String },
    #[error("The engine refused `{command}`: {reason:?}.")]
    Refused { command: String, reason: String },
    #[error("The engine chose an illegal move, {chosen}. {reason}")]
    Illegal { chosen: String, reason: String },
}

/// How much of an engine's text is repeated in a message.
const QUOTED_CHARS: usize = 200;

impl Fault {
    pub(super) fn nonsense(command: &str, answer: &str) -> Self {
        Self::Nonsense {
            command: command.to_owned(),
            answer: excerpt(answer),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Exit::Engine.because(format!(
            "{fault} The seat is kept: join the room again under the same profile."
        ))
    }
}

pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(QUOTED_CHARS).collect()
}
