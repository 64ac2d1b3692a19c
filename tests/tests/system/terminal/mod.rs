//! The terminal program, in a real terminal and between pipes.

mod bingo;
mod engine;
mod go;
mod long_games;
mod nim;
mod program;
