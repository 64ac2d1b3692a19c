//! A room's game as a file: opening one for study, and saving one with its chat.

mod chat_log;
mod opened;
mod sgf;

pub use self::chat_log::{ChatLog, MAX_CHAT_BYTES};
pub use self::opened::OpenedRecord;
