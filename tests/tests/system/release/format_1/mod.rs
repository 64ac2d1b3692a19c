//! Rooms with every kind of record that format 1 has.

pub mod bingo;
pub mod go;
pub mod nim;
