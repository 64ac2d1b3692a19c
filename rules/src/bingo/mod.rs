//! Bingo: cards, the patterns that win, and a draw that anyone can check.

mod card;
mod draw;
mod drawings;
mod layout;
mod pattern;
mod shape;
mod strip;
mod ticket_pattern;
mod wild;
mod words;

pub use card::{BadCard, Ball, Calls, Card, FREE};
pub use draw::{Digest, draw_order};
pub use layout::{BadWordGrid, Layout, Variant};
pub use pattern::Pattern;
pub use shape::{Mask, Shape};
pub use wild::Wild;
pub use words::{
    BadListFile, ListChange, ListFile, ListOptions, MAX_LIST_FILE_BYTES, MAX_WORD, Numbering,
    OtherReading, Split, WordList,
};
