//! The playout policy: reply to the last move if it is urgent, or else play any sensible move.

use super::grid::{Cell, Grid, Spot, corners, sides};

/// An atari goes unanswered once in this many turns.
const OVERLOOKS_ATARI: usize = 100;
const OVERLOOKS_SHAPE: usize = 10;

/// What it costs to choose a move and to try one, in steps along a chain, which cost the same time.
const STEPS_PER_TURN: usize = 60;
const STEPS_PER_CANDIDATE: usize = 6;

/// A linear congruential generator of our own, so that no platform or dependency can change an
/// answer.
#[derive(Default)]
pub(super) struct Lcg(u64);

impl Lcg {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// One turn of a playout.
pub(super) struct Turn<'a> {
    pub grid: &'a Grid,
    pub color: Cell,
    pub rng: &'a mut Lcg,
}

impl Turn<'_> {
    /// `None` is a pass.
    pub fn choose(&mut self, last: Option<Spot>) -> Option<Spot> {
        self.grid.add_steps(STEPS_PER_TURN);
        last.and_then(|last| self.reply(last))
            .or_else(|| self.play_anywhere())
    }

    /// The first kind of answer that has a move. Each is overlooked now and then, so that playouts
    /// differ.
    fn reply(&mut self, last: Spot) -> Option<Spot> {
        let replies = [
            Self::fight_atari,
            Self::take_vital_point,
            Self::fight_for_liberties,
            Self::fight_for_eye,
            Self::cut_or_connect,
            Self::block,
        ];
        replies.into_iter().enumerate().find_map(|(rank, reply)| {
            let odds = if rank == 0 {
                OVERLOOKS_ATARI
            } else {
                OVERLOOKS_SHAPE
            };
            if self.rng.below(odds) == 0 {
                None
            } else {
                reply(self, last)
            }
        })
    }

    /// Captures the last stone, or saves a chain that it put in atari.
    fn fight_atari(&mut self, last: Spot) -> Option<Spot> {
        let grid = self.grid;
        let color = self.color;
        let threatened = sides(last)
            .into_iter()
            .filter(|&at| grid.get(at) == color && grid.atari(at).is_some());
        if let Some(stone) = threatened.max_by_key(|&at| grid.chain_size(at)) {
            let attackers = grid
                .stones(stone)
                .flat_map(sides)
                .filter(|&at| grid.get(at) == color.other());
            let rescue = self
                .pick(attackers.filter_map(|at| grid.atari(at)))
                .or_else(|| self.pick(grid.atari(stone)));
            if rescue.is_some() {
                return rescue;
            }
        }
        self.pick(grid.atari(last))
    }

    fn take_vital_point(&mut self, last: Spot) -> Option<Spot> {
        let grid = self.grid;
        self.pick(
            sides(last)
                .into_iter()
                .filter(|&at| grid.get(at) == Cell::Empty)
                .filter_map(|at| grid.vital_point(at)),
        )
    }

    /// When the last move left a chain with two liberties: ataris an attacker that has as few, or
    /// runs.
    fn fight_for_liberties(&mut self, last: Spot) -> Option<Spot> {
        let grid = self.grid;
        let color = self.color;
        let gains = |color, at| grid.liberties_after(color, at, 3).spots().len() >= 3;
        let ataris = |stone| {
            let pairs = grid
                .two_liberties(stone)
                .into_iter()
                .flat_map(|[one, other]| [(one, other), (other, one)]);
            pairs
                .filter(move |&(_, escape)| !gains(color.other(), escape))
                .map(|(atari, _)| atari)
        };
        for stone in sides(last).into_iter().filter(|&at| grid.get(at) == color) {
            if let Some(liberties) = grid.two_liberties(stone) {
                let attackers = grid
                    .stones(stone)
                    .flat_map(sides)
                    .filter(|&at| grid.get(at) == color.other());
                let runs = liberties.into_iter().filter(|&at| gains(color, at));
                if let Some(at) = self.pick(attackers.flat_map(ataris).chain(runs)) {
                    return Some(at);
                }
            }
        }
        self.pick(ataris(last))
    }

    fn fight_for_eye(&mut self, last: Spot) -> Option<Spot> {
        let grid = self.grid;
        let color = self.color;
        let matters = |at| {
            [color, color.other()]
                .into_iter()
                .any(|of| grid.makes_eye(of, at) || grid.decides_eye(of, at))
        };
        self.pick(self.empty_around(last).filter(|&at| matters(at)))
    }

    fn cut_or_connect(&mut self, last: Spot) -> Option<Spot> {
        let grid = self.grid;
        self.pick(
            self.empty_around(last)
                .filter(|&at| grid.is_cutting_point(at)),
        )
    }

    /// Stands in the way of a stone that has come close.
    fn block(&mut self, last: Spot) -> Option<Spot> {
        let grid = self.grid;
        let color = self.color;
        let is_supported = |at| grid.count(sides(at), color) + grid.count(corners(at), color) > 0;
        self.pick(
            sides(last)
                .into_iter()
                .filter(|&at| grid.get(at) == Cell::Empty && is_supported(at)),
        )
    }

    fn play_anywhere(&mut self) -> Option<Spot> {
        let grid = self.grid;
        let color = self.color;
        let (before, after) = grid.empty().split_at(self.rng.below(grid.empty().len()));
        let is_sound = |at| {
            grid.self_atari(color, at)
                .is_none_or(|last| grid.is_sacrifice(color, at, last))
        };
        let is_playable = |at| self.is_open(at) && is_sound(at);
        let at = after
            .iter()
            .chain(before)
            .copied()
            .find(|&at| is_playable(at))?;
        Some(
            grid.vital_point(at)
                .filter(|&vital| is_playable(vital))
                .unwrap_or(at),
        )
    }

    /// One of the candidates that is no self-atari.
    fn pick(&mut self, candidates: impl IntoIterator<Item = Spot>) -> Option<Spot> {
        let mut picked = None;
        let mut seen = 0;
        for at in candidates {
            if self.is_open(at) && self.grid.self_atari(self.color, at).is_none() {
                seen += 1;
                if self.rng.below(seen) == 0 {
                    picked = Some(at);
                }
            }
        }
        picked
    }

    /// Whether the move is legal and keeps the player's eyes. A false eye is filled only to join
    /// chains.
    fn is_open(&self, at: Spot) -> bool {
        let grid = self.grid;
        let color = self.color;
        grid.add_steps(STEPS_PER_CANDIDATE);
        if grid.is_enclosed_by(color, at) {
            let walls = || {
                sides(at)
                    .into_iter()
                    .filter(|&side| grid.get(side) == color)
            };
            let is_needed = walls().any(|wall| grid.atari(wall).is_some());
            let is_one_chain = walls().map(|wall| grid.head(wall)).min()
                == walls().map(|wall| grid.head(wall)).max();
            if !is_needed && (is_one_chain || grid.is_eye(color, at)) {
                return false;
            }
        }
        grid.is_legal(color, at)
    }

    fn empty_around(&self, at: Spot) -> impl Iterator<Item = Spot> + use<> {
        let around = [sides(at), corners(at)]
            .map(|spots| spots.map(|at| (self.grid.get(at) == Cell::Empty).then_some(at)));
        around.into_iter().flatten().flatten()
    }
}
