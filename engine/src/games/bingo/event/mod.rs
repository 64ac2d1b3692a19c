//! The event around the rounds: its programme and its look.

mod appearance;
mod pictures;
mod programme;

pub use self::appearance::{Appearance, check_title};
pub use self::pictures::{Pictures, distinct};
pub use self::programme::{Programme, check_intermission};
