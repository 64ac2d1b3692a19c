//! Local shape: eyes, vital points, cuts and self-ataris.

use super::grid::{Cell, Grid, Spot, corners, sides};

/// The largest eye space that one stone can reduce to a single eye: the rabbity six.
const LARGEST_NAKADE: usize = 6;

/// A set of at most `LARGEST_NAKADE` spots, which needs no allocation.
#[derive(Default)]
pub(super) struct SpotSet {
    spots: [Spot; LARGEST_NAKADE],
    len: usize,
}

impl SpotSet {
    pub fn spots(&self) -> &[Spot] {
        &self.spots[..self.len]
    }

    /// Returns `None` if the set is full.
    fn add(&mut self, at: Spot) -> Option<()> {
        if !self.spots().contains(&at) {
            *self.spots.get_mut(self.len)? = at;
            self.len += 1;
        }
        Some(())
    }

    fn links(&self, at: Spot) -> usize {
        sides(at)
            .iter()
            .filter(|side| self.spots().contains(side))
            .count()
    }

    /// Whether an eye space of this shape is worth one eye when the attacker moves first.
    fn is_nakade(&self) -> bool {
        let links = || self.spots().iter().map(|&at| self.links(at));
        let most = links().max().unwrap_or(0);
        let has_square = links().sum::<usize>() >= 2 * self.len;
        most + 1 + usize::from(has_square) >= self.len
    }
}

impl Grid {
    pub fn is_enclosed_by(&self, color: Cell, at: Spot) -> bool {
        sides(at)
            .into_iter()
            .all(|side| self.get(side) == color || self.get(side) == Cell::Edge)
    }

    /// How many more corners the opponent needs to make an eye here false.
    fn spare_corners(&self, color: Cell, at: Spot) -> usize {
        let needed = if self.count(corners(at), Cell::Edge) > 0 {
            1_usize
        } else {
            2
        };
        needed.saturating_sub(self.count(corners(at), color.other()))
    }

    pub fn is_eye(&self, color: Cell, at: Spot) -> bool {
        self.is_enclosed_by(color, at) && self.spare_corners(color, at) > 0
    }

    /// Whether a stone of `color` here closes an eye beside it.
    pub fn makes_eye(&self, color: Cell, at: Spot) -> bool {
        sides(at).into_iter().any(|eye| {
            self.get(eye) == Cell::Empty
                && self.count(sides(eye), color) + self.count(sides(eye), Cell::Edge) == 3
                && self.spare_corners(color, eye) > 0
        })
    }

    /// Whether this is the corner that decides if an eye of `color` is real.
    pub fn decides_eye(&self, color: Cell, at: Spot) -> bool {
        corners(at).into_iter().any(|eye| {
            self.get(eye) == Cell::Empty
                && self.is_enclosed_by(color, eye)
                && self.spare_corners(color, eye) == 1
        })
    }

    /// Whether a stone here cuts or connects two diagonal stones that are parted on the other side.
    pub fn is_cutting_point(&self, at: Spot) -> bool {
        let (sides, corners) = (sides(at), corners(at));
        (0..4).any(|i| {
            let (one, other) = (sides[i], sides[(i + 1) % 4]);
            let color = self.get(one);
            color.is_stone()
                && self.get(other) == color
                && self.get(corners[i]) == color.other()
                && self.head(one) != self.head(other)
        })
    }

    /// The middle of the small empty space around `at`, if stones of one colour enclose it.
    pub fn vital_point(&self, at: Spot) -> Option<Spot> {
        let mut space = SpotSet::default();
        let mut wall = None;
        let mut done = 0;
        space.add(at)?;
        while let Some(&point) = space.spots().get(done) {
            done += 1;
            for side in sides(point) {
                match self.get(side) {
                    Cell::Empty => space.add(side)?,
                    Cell::Edge => {}
                    stone if *wall.get_or_insert(stone) != stone => return None,
                    _ => {}
                }
            }
        }
        let middle = space
            .spots()
            .iter()
            .copied()
            .max_by_key(|&point| (space.links(point), point == at));
        middle.filter(|_| space.len >= 3)
    }

    /// The liberties of the chain that a stone here would be part of, captures aside. It stops at
    /// `enough`.
    pub fn liberties_after(&self, color: Cell, at: Spot, enough: usize) -> SpotSet {
        let mut found = SpotSet::default();
        let mut look_around = |stone| {
            for side in sides(stone) {
                if side != at && self.get(side) == Cell::Empty {
                    found.add(side);
                }
            }
            found.len >= enough
        };
        if !look_around(at) {
            let friends = sides(at)
                .into_iter()
                .filter(|&side| self.get(side) == color && self.atari(side).is_none());
            friends
                .flat_map(|friend| self.stones(friend))
                .any(look_around);
        }
        found
    }

    /// The liberties of a chain that has exactly two.
    pub fn two_liberties(&self, stone: Spot) -> Option<[Spot; 2]> {
        let mut found = SpotSet::default();
        for side in self
            .stones(stone)
            .flat_map(sides)
            .filter(|&side| self.get(side) == Cell::Empty)
        {
            found.add(side).filter(|()| found.len <= 2)?;
        }
        found.spots().try_into().ok()
    }

    /// The liberty that would be left if a stone here put its own chain in atari and captured
    /// nothing.
    pub fn self_atari(&self, color: Cell, at: Spot) -> Option<Spot> {
        if self.count(sides(at), Cell::Empty) >= 2 || self.captures(color, at) {
            return None;
        }
        match *self.liberties_after(color, at, 2).spots() {
            [last] => Some(last),
            _ => None,
        }
    }

    /// Whether a self-atari is a throw-in or fills an eye space with a killing shape. Any other
    /// would break a seki.
    pub fn is_sacrifice(&self, color: Cell, at: Spot, last_liberty: Spot) -> bool {
        let mut stones = SpotSet::default();
        let friends = sides(at)
            .into_iter()
            .filter(|&side| self.get(side) == color);
        if friends
            .flat_map(|friend| self.stones(friend))
            .chain([at])
            .any(|stone| stones.add(stone).is_none())
        {
            return false;
        }
        if stones.len == 1 {
            return self.count(sides(at), color.other()) > 0;
        }
        let has_way_out =
            self.self_atari(color, last_liberty).is_none() && self.is_legal(color, last_liberty);
        let gives_second_eye = || stones.len > 2 && self.has_eye_around(color.other(), &stones);
        stones.is_nakade()
            && !has_way_out
            && !self.is_eye(color, last_liberty)
            && !gives_second_eye()
    }

    /// Whether one of the chains of `color` that touch the `stones` has an eye.
    fn has_eye_around(&self, color: Cell, stones: &SpotSet) -> bool {
        let mut walls = SpotSet::default();
        for wall in stones
            .spots()
            .iter()
            .copied()
            .flat_map(sides)
            .filter(|&side| self.get(side) == color)
        {
            walls.add(self.head(wall));
        }
        let mut around = walls
            .spots()
            .iter()
            .flat_map(|&wall| self.stones(wall))
            .flat_map(sides);
        around.any(|at| self.get(at) == Cell::Empty && self.is_eye(color, at))
    }
}
