//! The ways in which an engine can fail.

use std::io;

/// Why an engine failed. The text may hold whatever it wrote, control characters included.
#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error("The engine `{program}` could not be started: {reason}.")]
    CannotStart { program: String, reason: io::Error },
    #[error("The engine has stopped ({how}).{stderr_tail}")]
    Exited { how: String, stderr_tail: String },
    #[error("The engine did not answer `{command}` within {minutes} minutes. Is it in GTP mode?")]
    Timeout { command: String, minutes: u64 },
    #[error("The engine's answer to `{command}` makes no sense in GTP: {answer:?}.")]
    Malformed { command: String, answer: String },
    #[error("The engine refused `{command}`: {reason:?}.")]
    Refused { command: String, reason: String },
    #[error("The engine chose an illegal move, {chosen}. {reason}")]
    Illegal { chosen: String, reason: String },
}

/// How much of an engine's text is repeated in a message.
const QUOTED_CHARS: usize = 200;

impl EngineError {
    pub(super) fn malformed(command: &str, answer: &str) -> Self {
        Self::Malformed {
            command: command.to_owned(),
            answer: excerpt(answer),
        }
    }
}

pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(QUOTED_CHARS).collect()
}
