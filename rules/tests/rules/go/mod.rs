//! The rules of Go, and its records.

mod clocks;
mod dead_stones;
mod gnugo;
mod labelled;
mod moves;
mod random;
mod scoring;
mod seki;
mod sgf;
mod territory;
