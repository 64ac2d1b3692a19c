//! Why a file was not read.

use std::fmt;

use super::{
    MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_LINES, MAX_NODES, MAX_SETUP_POINTS, MAX_STEPS,
    MAX_TREE_CONTENT, MAX_TREE_NODES,
};
use crate::text::NotText;

/// Why a file, or one game in it, was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSgf {
    /// The file is something other than text, such as a picture.
    #[error("This is not an SGF record: {0}.")]
    NotText(#[from] NotText),
    /// The text holds no SGF.
    #[error("This is not an SGF record: it has no game, which would start like (;GM[1].")]
    NoGame,
    /// The brackets or the properties are broken.
    #[error("At {place}: {cause}.")]
    #[non_exhaustive]
    Syntax {
        /// Where it is in the file.
        place: Place,
        /// What is wrong there, in English.
        cause: String,
    },
    /// A property that matters has a value that makes no sense.
    #[error("At {place}: {cause}.")]
    #[non_exhaustive]
    Value {
        /// Where it is in the file.
        place: Place,
        /// What is wrong there, in English.
        cause: String,
    },
    /// The record is of another game than Go, or of a board that is not supported.
    #[error("At {place}: {cause}.")]
    #[non_exhaustive]
    Unsupported {
        /// Where it is in the file.
        place: Place,
        /// What is wrong there, in English.
        cause: String,
    },
    /// A move is off the board, is on a stone, or cannot be read.
    #[error("At move {number} ({place}): {cause}.")]
    #[non_exhaustive]
    Move {
        /// Which move it is, counted from 1.
        number: usize,
        /// Where it is in the file.
        place: Place,
        /// What is wrong with it, in English.
        cause: String,
    },
    /// The file has no game with the number that was asked for.
    #[error("There is no game {number}: the file has {games}, counted from 1.")]
    #[non_exhaustive]
    NoSuchGame {
        /// The game that was asked for, counted from 1.
        number: usize,
        /// How many games the file has.
        games: usize,
    },
    /// The file is over one of the limits.
    #[error("This is too large: {0}.")]
    TooLarge(#[from] Limit),
    /// The text is in none of the formats that [`Collection::open`](super::Collection::open) reads.
    /// That gives this in place of [`Self::NoGame`].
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

/// The limit that a file is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// It is larger than [`MAX_BYTES`].
    #[error("a file can have at most {} MiB", MAX_BYTES >> 20)]
    Bytes,
    /// Its variations are nested deeper than [`MAX_DEPTH`].
    #[error("variations can be nested at most {MAX_DEPTH} deep")]
    Depth,
    /// It has more than [`MAX_NODES`].
    #[error("a file can have at most {MAX_NODES} nodes")]
    Nodes,
    /// It has more than [`MAX_GAMES`].
    #[error("a file can have at most {MAX_GAMES} games")]
    Games,
    /// A main line has more than [`MAX_STEPS`].
    #[error("a main line can have at most {MAX_STEPS} moves and other steps")]
    Steps,
    /// A main line sets up more than [`MAX_SETUP_POINTS`].
    #[error("a main line can set up at most {MAX_SETUP_POINTS} points")]
    SetupPoints,
    /// A GIB, NGF or UGF file has too many lines.
    #[error("a GIB, NGF or UGF file can have at most {MAX_LINES} lines")]
    Lines,
    /// A tree has more than [`MAX_TREE_NODES`], or one of its lines more than [`MAX_STEPS`].
    #[error(
        "a game for study can have at most {MAX_TREE_NODES} nodes, and {MAX_STEPS} in one line"
    )]
    TreeNodes,
    /// A tree's comments, marks and set-up come to more than [`MAX_TREE_CONTENT`].
    #[error(
        "a game for study can have at most {MAX_TREE_CONTENT} bytes of comments, marks and set-up"
    )]
    TreeContent,
}

/// A line and column in a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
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
