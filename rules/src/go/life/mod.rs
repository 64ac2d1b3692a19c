//! Life and death at the end of a game.

mod benson;
mod grid;
mod parts;
mod playout;
mod policy;
mod seki;
mod shape;
mod verdict;

pub(super) use seki::Counted;

use super::{Game, Point};

impl Game {
    /// The stones that the players would most likely take off before counting: whole chains, sorted. The answer
    /// depends on the board alone and is the same on every platform. There are none under Tromp-Taylor rules.
    ///
    /// This plays the position out a fixed number of times, which is too slow for an async worker.
    pub fn dead_stones(&self) -> Vec<Point> {
        if self.rules().removes_dead_stones() {
            verdict::dead_stones(self.board())
        } else {
            Vec::new()
        }
    }
}
