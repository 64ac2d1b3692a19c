//! Why a file was not read.

use std::fmt;

use super::{
    MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_LINES, MAX_NODES, MAX_SETUP_POINTS, MAX_STEPS,
    MAX_TREE_CONTENT, MAX_TREE_NODES,
};
use crate::text::NotText;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSgf {
    #[error("This is not an SGF record: {0}.")]
    NotText(#[from] NotText),
    #[error("This is not an SGF record: it has no game, which would start like (;GM[1].")]
    NoGame,
    #[error("At {place}: {cause}.")]
    #[non_exhaustive]
    Syntax { place: Place, cause: String },
    #[error("At {place}: {cause}.")]
    #[non_exhaustive]
    Value { place: Place, cause: String },
    #[error("At {place}: {cause}.")]
    #[non_exhaustive]
    Unsupported { place: Place, cause: String },
    #[error("At move {number} ({place}): {cause}.")]
    #[non_exhaustive]
    Move {
        number: usize,
        place: Place,
        cause: String,
    },
    #[error("There is no game {number}: the file has {games}, counted from 1.")]
    #[non_exhaustive]
    NoSuchGame { number: usize, games: usize },
    #[error("This is too large: {0}.")]
    TooLarge(#[from] Limit),
    /// What [`Collection::open`](super::Collection::open) gives in place of [`Self::NoGame`].
    #[error("This is not an SGF record, which would start like (;GM[1], nor GIB, NGF or UGF.")]
    UnknownFormat,
}

impl BadSgf {
    /// A stable name for the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotText(_) | Self::NoGame | Self::UnknownFormat => "not_sgf",
            Self::Syntax { .. } => "bad_syntax",
            Self::Value { .. } => "bad_value",
            Self::Unsupported { .. } => "unsupported",
            Self::Move { .. } => "bad_move",
            Self::NoSuchGame { .. } => "no_such_game",
            Self::TooLarge(_) => "too_large",
        }
    }

    pub(super) fn syntax(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        Self::Syntax {
            place: Place::of(text, offset),
            cause: cause.into(),
        }
    }

    pub(super) fn bad_move(text: &str, offset: usize, number: usize, cause: String) -> Self {
        Self::Move {
            number,
            place: Place::of(text, offset),
            cause,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    #[error("a file can have at most {} MiB", MAX_BYTES >> 20)]
    Bytes,
    #[error("variations can be nested at most {MAX_DEPTH} deep")]
    Depth,
    #[error("a file can have at most {MAX_NODES} nodes")]
    Nodes,
    #[error("a file can have at most {MAX_GAMES} games")]
    Games,
    #[error("a main line can have at most {MAX_STEPS} moves and other steps")]
    Steps,
    #[error("a main line can set up at most {MAX_SETUP_POINTS} points")]
    SetupPoints,
    #[error("a GIB, NGF or UGF file can have at most {MAX_LINES} lines")]
    Lines,
    #[error(
        "a game for study can have at most {MAX_TREE_NODES} nodes, and {MAX_STEPS} in one line"
    )]
    TreeNodes,
    #[error(
        "a game for study can have at most {MAX_TREE_CONTENT} bytes of comments, marks and set-up"
    )]
    TreeContent,
}

/// A line and column in a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// This scans the text from its start, so call it only for an error that ends the parsing.
    pub(super) fn of(text: &str, offset: usize) -> Self {
        let before = text.get(..offset).unwrap_or(text);
        let breaks = before.matches(['\r', '\n']).count() - before.matches("\r\n").count();
        let column = before
            .chars()
            .rev()
            .take_while(|sign| !matches!(sign, '\r' | '\n'))
            .count();
        Self {
            line: breaks + 1,
            column: column + 1,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
