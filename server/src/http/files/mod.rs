//! The routes that read or write a file: Go records and word lists.

pub mod picture;
pub mod sgf;
mod upload;
pub mod words;
