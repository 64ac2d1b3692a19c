//! Playing a position out many times to see who ends up with each point.

use super::grid::{AREA, Cell, Grid, Spot, spot};
use super::policy::{Lcg, Turn};
use crate::go::{Board, Color, Point};

/// Ends a playout that is caught in a long cycle.
const MOVES_PER_POINT: usize = 3;

/// Ends a playout in which nothing is left but to take kos back and forth, as in a double ko.
const KO_TURNS: usize = 12;

/// Many times what a playout takes. It keeps one playout from overrunning the whole allowance.
const MAX_PLAYOUT_STEPS: u32 = 2_000_000;

pub(super) struct Ownership {
    start: Grid,
    spots: Vec<Spot>,
    rng: Lcg,
    playouts: i32,
    steps_left: u32,
    /// For each spot, the playouts in which Black ended up with it less those in which White did.
    balance: [i32; AREA],
}

impl Ownership {
    pub fn new(board: &Board, max_steps: u32) -> Self {
        let spots = board.points().map(spot).collect();
        Self {
            start: Grid::new(board),
            spots,
            rng: Lcg::default(),
            playouts: 0,
            steps_left: max_steps,
            balance: [0; AREA],
        }
    }

    /// Plays on until there have been so many playouts, with each side moving first in turn.
    /// Returns false if the steps ran out first.
    pub fn sample(&mut self, playouts: i32) -> bool {
        while self.playouts < playouts {
            // Stopping after an even number gives each side the first move equally often.
            if self.steps_left == 0 && self.playouts % 2 == 0 {
                return false;
            }
            let first = if self.playouts % 2 == 0 {
                Cell::Black
            } else {
                Cell::White
            };
            let end = play_out(
                self.start.clone(),
                first,
                MOVES_PER_POINT * self.spots.len(),
                &mut self.rng,
            );
            for &at in &self.spots {
                self.balance[at] +=
                    i32::from(owns(&end, Cell::Black, at)) - i32::from(owns(&end, Cell::White, at));
            }
            self.playouts += 1;
            self.steps_left =
                (self.steps_left).saturating_sub(end.steps() + self.spots.len() as u32);
        }
        true
    }

    /// From 100 if `color` always ended up with these points to -100 if the opponent always did.
    pub fn share(&self, color: Color, points: &[Point]) -> i32 {
        let sum: i32 = points.iter().map(|&at| self.balance[spot(at)]).sum();
        let share = 100 * sum / (self.playouts * points.len() as i32).max(1);
        if color == Color::Black { share } else { -share }
    }
}

fn owns(grid: &Grid, color: Cell, at: Spot) -> bool {
    grid.get(at) == color || grid.get(at) == Cell::Empty && grid.is_enclosed_by(color, at)
}

fn play_out(mut grid: Grid, mut color: Cell, max_moves: usize, rng: &mut Lcg) -> Grid {
    let mut last = None;
    let mut passes = 0;
    let mut ko_turns = 0;
    for _ in 0..max_moves {
        last = Turn {
            grid: &grid,
            color,
            rng,
        }
        .choose(last);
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
        let is_ko_turn = last.is_none() || grid.has_ko();
        ko_turns = if is_ko_turn { ko_turns + 1 } else { 0 };
        if ko_turns == KO_TURNS || grid.steps() > MAX_PLAYOUT_STEPS {
            break;
        }
        color = color.other();
    }
    grid
}
