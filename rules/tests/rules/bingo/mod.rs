//! The rules of bingo.

mod cards;
mod draw;
mod layouts;
mod odds;
mod patterns;
mod word_pairs;
mod word_readings;
mod words;
mod workbooks;
