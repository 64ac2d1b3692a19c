//! The rules of Nim.

mod computer;
mod strategy;
