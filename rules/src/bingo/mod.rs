//! Bingo: cards, the patterns that win, and judging one against the other.

mod card;
mod deal;
mod pattern;

pub use card::{BadCard, Ball, Calls, Card, FREE};
pub use deal::{Layout, Variant};
pub use pattern::{Mask, Pattern};
