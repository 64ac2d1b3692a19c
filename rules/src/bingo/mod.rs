//! Bingo: cards, the patterns that win, and a draw that anyone can check.
//!
//! Deal a card from a [`Layout`], draw the balls, and call them until the card covers a
//! [`Pattern`]:
//!
//! ```
//! use parlor_rules::bingo::{Calls, Digest, Layout, Pattern, draw_order};
//!
//! let layout = Layout::BALLS_75;
//! let card = layout.deal(&mut rand::rng());
//! let masks = Pattern::FourCorners.masks(layout);
//! let balls = layout.balls_needed(&masks);
//! assert_eq!(balls.len(), 30, "only the columns B and O are needed");
//!
//! let secret = Digest(rand::random());
//! let seal = Digest::of(&[b"the rules and the cards"]);
//! let mut order = draw_order(secret, seal, "a phrase from the room", &balls).into_iter();
//! let mut calls = Calls::default();
//! while !card.wins(&masks, &calls) {
//!     calls.insert(order.next().unwrap());
//! }
//! assert!(card.balls_in(masks[0]).into_iter().all(|corner| calls.contains(corner)));
//! ```
//!
//! For word bingo, [`ListFile`] and [`WordList`] read the list, and [`Layout::words`] makes its
//! cards.

mod card;
mod draw;
mod drawings;
mod layout;
mod masks;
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
    BadListFile, ListChange, ListFile, ListFileOptions, ListOptions, MAX_LIST_FILE_BYTES, MAX_WORD,
    Numbering, OtherReading, Split, WordList,
};
