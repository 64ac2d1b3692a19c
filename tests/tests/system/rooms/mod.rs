//! What every room does, whatever its game.

mod access;
mod basics;
mod player_stats;
mod secrets;
