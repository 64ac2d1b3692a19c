//! Playing a position out many times to see who ends up with each point.

use super::grid::{AREA, Cell, Grid, Spot, spot};
use super::policy::{Dice, Turn};
use crate::go::{Board, Color, Point};

const PLAYOUTS: usize = 600;

/// Ends a playout that is caught in a cycle of kos.
const MOVES_PER_POINT: usize = 3;

/// For each point, the playouts in which Black had it less those in which White did.
pub(super) struct Ownership([i32; AREA]);

impl Ownership {
    pub fn of(board: &Board) -> Self {
        let (start, spots) = (Grid::new(board), Vec::from_iter(board.points().map(spot)));
        let (mut dice, mut balance) = (Dice::default(), [0; AREA]);
        for first in [Cell::Black, Cell::White].into_iter().cycle().take(PLAYOUTS) {
            let end = play_out(start.clone(), first, MOVES_PER_POINT * spots.len(), &mut dice);
            for &at in &spots {
                balance[at] += i32::from(owns(&end, Cell::Black, at)) - i32::from(owns(&end, Cell::White, at));
            }
        }
        Self(balance)
    }

    /// From 100 if `color` always ended up with these points to -100 if the opponent always did.
    pub fn share(&self, color: Color, points: &[Point]) -> i32 {
        let sum: i32 = points.iter().map(|&at| self.0[spot(at)]).sum();
        let share = 100 * sum / (PLAYOUTS * points.len().max(1)) as i32;
        if color == Color::Black { share } else { -share }
    }
}

fn owns(grid: &Grid, color: Cell, at: Spot) -> bool {
    grid.get(at) == color || grid.get(at) == Cell::Empty && grid.is_enclosed_by(color, at)
}

fn play_out(mut grid: Grid, mut color: Cell, most_moves: usize, dice: &mut Dice) -> Grid {
    let (mut last, mut passes) = (None, 0);
    for _ in 0..most_moves {
        last = Turn { grid: &grid, color, dice }.choose(last);
        match last {
            Some(at) => {
                grid.play(color, at);
                passes = 0;
            }
            // The third pass lets a player take a ko that was forbidden at the first.
            None if passes == 2 => break,
            None => {
                grid.pass();
                passes += 1;
            }
        }
        color = color.other();
    }
    grid
}
