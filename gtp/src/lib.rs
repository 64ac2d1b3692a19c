//! Talking to a Go engine in the Go Text Protocol, for the server and for the terminal program.
//!
//! This crate is internal to Parlor: any version may change any part of it.

mod answer;
mod board;
mod command_line;
mod error;
mod position;
mod process;
mod setup;

pub use self::board::{Choice, EngineBoard};
pub use self::command_line::CommandLine;
pub use self::error::EngineError;
pub use self::position::{Position, has_two_passes, needs_cleanup};
pub use self::process::{Gtp, read_tail};
pub use self::setup::{Terms, TimeFormat, katago_rules};
