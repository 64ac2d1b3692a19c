//! What every room does, whatever its game.

mod access;
mod basics;
mod chat;
mod player_stats;
mod presence;
mod secrets;
