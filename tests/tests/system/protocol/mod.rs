//! The parts of the protocol that are the same in every room and game.

mod bad_input;
mod connections;
mod identity;
mod order;
mod resends;
pub mod schema;
mod transcripts;
