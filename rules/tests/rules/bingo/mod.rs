//! The rules of bingo.

mod cards;
mod draw;
mod layouts;
mod odds;
mod patterns;
mod words;
