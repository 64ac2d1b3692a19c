//! The operator's settings that other modules read. `options` gathers them into the command line.

mod access;
mod limits;
mod push;

pub use self::access::{Access, ServerKey, origin_of};
pub use self::limits::Limits;
pub use self::push::PushOptions;
