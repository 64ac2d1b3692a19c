//! Life and death at the end of a game.

mod benson;
mod dead;
mod grid;
mod playout;
mod policy;
mod shape;

use super::{Game, Point};

/// The work allowed for a proposal: about a second on a laptop. It is a count and not a time, so
/// that the answer is always the same.
const MAX_STEPS: u32 = 100_000_000;

const MAX_QUICK_STEPS: u32 = MAX_STEPS / 16;

impl Game {
    /// The stones that the players would most likely take off before counting: whole chains,
    /// sorted. The answer depends on the board alone and is the same on every platform. There are
    /// none under Tromp-Taylor rules.
    ///
    /// This plays the position out many times, which can take about a second.
    pub fn dead_stones(&self) -> Vec<Point> {
        self.dead_stones_within(MAX_STEPS).0
    }

    /// Like [`Self::dead_stones`], with at most a sixteenth of the work. The flag is true if the
    /// answer is sure to be the same.
    pub fn quick_dead_stones(&self) -> (Vec<Point>, bool) {
        self.dead_stones_within(MAX_QUICK_STEPS)
    }

    fn dead_stones_within(&self, max_steps: u32) -> (Vec<Point>, bool) {
        if self.rules().removes_dead_stones() {
            dead::dead_stones(self.board(), max_steps)
        } else {
            (Vec::new(), true)
        }
    }
}
