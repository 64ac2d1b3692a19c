//! Life and death at the end of a game.

mod benson;
mod components;
mod dead;
mod grid;
mod playout;
mod policy;
mod seki;
mod shape;

pub(super) use seki::FinalPosition;

use super::{Game, Point};

impl Game {
    /// The stones that the players would most likely take off before counting: whole chains,
    /// sorted. The answer depends on the board alone and is the same on every platform. There are
    /// none under Tromp-Taylor rules.
    ///
    /// This plays the position out a fixed number of times, which is too slow for an async worker.
    pub fn dead_stones(&self) -> Vec<Point> {
        if self.rules().removes_dead_stones() {
            dead::dead_stones(self.board())
        } else {
            Vec::new()
        }
    }
}
