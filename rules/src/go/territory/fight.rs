//! Reads out the fight for eyes inside one small space. The owner's wall is taken to be safe.

use std::collections::HashMap;

/// So many empty points with no weakness are worth two eyes. The attacker might get a seki there,
/// but the players have agreed that the stones inside are dead.
const ROOM_TO_LIVE: u32 = 6;

/// A set of the points of one space, with a bit for each.
pub(super) type Points = u16;

pub(super) struct Shape {
    pub points: Points,
    /// For each point.
    pub neighbors: Vec<Points>,
    pub beside_wall: Points,
    /// A stone here has a liberty outside the space.
    pub beside_gap: Points,
    pub false_eyes: Points,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// The points that have not become part of the wall.
    space: Points,
    attackers: Points,
    /// The owner's stones that are not connected to the wall.
    defenders: Points,
}

impl Position {
    fn empty(self) -> Points {
        self.space & !self.attackers & !self.defenders
    }
}

pub(super) struct Fight<'a> {
    shape: Shape,
    known: HashMap<(Position, u32), bool>,
    positions_left: &'a mut u32,
}

impl<'a> Fight<'a> {
    /// Once no positions are left, the owner gets the benefit of the doubt.
    pub fn new(shape: Shape, positions_left: &'a mut u32) -> Self {
        Self {
            shape,
            known: HashMap::new(),
            positions_left,
        }
    }

    pub fn eyes_after_best_play(mut self, attackers: Points) -> u32 {
        let start = Position {
            space: self.shape.points,
            attackers,
            defenders: 0,
        };
        (1..=2).take_while(|&eyes| self.makes(start, eyes)).count() as u32
    }

    /// Whether the owner, to move, can make so many eyes.
    fn makes(&mut self, position: Position, eyes: u32) -> bool {
        if self.eyes(position) >= eyes || self.has_room(position) || *self.positions_left == 0 {
            return true;
        }
        if let Some(&known) = self.known.get(&(position, eyes)) {
            return known;
        }
        *self.positions_left -= 1;
        // To come back to this position makes no eye.
        self.known.insert((position, eyes), false);
        let moves =
            Vec::from_iter(each(position.empty()).filter_map(|at| self.defend(position, at)));
        let makes = moves.iter().any(|&next| self.eyes(next) >= eyes)
            || moves.iter().any(|&next| self.holds(next, eyes));
        self.known.insert((position, eyes), makes);
        makes
    }

    /// Whether the owner makes them after any move of the attacker, and after a pass.
    fn holds(&mut self, position: Position, eyes: u32) -> bool {
        let mut replies = each(position.empty());
        replies.all(|at| (self.attack(position, at)).is_none_or(|next| self.makes(next, eyes)))
            && self.makes(position, eyes)
    }

    /// `None` for a suicide, here and in `attack`.
    fn defend(&self, mut position: Position, at: Points) -> Option<Position> {
        position.defenders |= at;
        position.attackers &= !self.captured(position, self.around(at), position.attackers);
        // One chain that joins the wall can make another safe.
        while let Some(chain) = each(position.defenders)
            .map(|stone| self.connected(stone, position.defenders))
            .find(|&chain| self.is_safe(position, chain))
        {
            position.space &= !chain;
            position.defenders &= !chain;
        }
        (self.captured(position, at, position.defenders) == 0).then_some(position)
    }

    /// The attacker takes no ko, since agreeing that the stones are dead concedes every ko.
    fn attack(&self, mut position: Position, at: Points) -> Option<Position> {
        position.attackers |= at;
        let has_liberty = self.captured(position, at, position.attackers) == 0;
        let captured = self.captured(position, self.around(at), position.defenders);
        let is_alone = self.around(at) & position.attackers == 0;
        position.defenders &= !captured;
        (has_liberty || captured.count_ones() > u32::from(is_alone)).then_some(position)
    }

    /// Whether a chain of the owner's touches the wall, or has two eyes of one point.
    fn is_safe(&self, position: Position, chain: Points) -> bool {
        let wall = self.shape.points & !position.space;
        let is_eye = |&at: &Points| self.around(at) & position.space & !chain == 0;
        chain & (self.shape.beside_wall | self.around(wall)) != 0
            || each(self.around(chain) & position.empty())
                .filter(is_eye)
                .count()
                >= 2
    }

    /// Of the chains of `stones` that have a stone in `near`, those with no liberty.
    fn captured(&self, position: Position, near: Points, stones: Points) -> Points {
        let chains = each(near & stones).map(|stone| self.connected(stone, stones));
        chains
            .filter(|&chain| self.around(chain) & position.empty() == 0)
            .filter(|&chain| chain & self.shape.beside_gap == 0)
            .fold(0, |all, chain| all | chain)
    }

    /// The parts of the space that are sealed off, and hold no false eye.
    fn eyes(&self, position: Position) -> u32 {
        let mut rest = position.space;
        let mut eyes = 0;
        while let Some(first) = each(rest).next() {
            let part = self.connected(first, rest);
            eyes += u32::from(part & (self.shape.false_eyes | self.shape.beside_gap) == 0);
            rest &= !part;
        }
        eyes
    }

    fn has_room(&self, position: Position) -> bool {
        let mut lost = (self.shape.false_eyes | self.shape.beside_gap) & position.space;
        lost |= self.around(lost & position.attackers);
        let sound = position.empty() & !lost & !self.around(lost);
        sound.count_ones() >= ROOM_TO_LIVE
    }

    fn connected(&self, mut found: Points, within: Points) -> Points {
        loop {
            let more = self.around(found) & within & !found;
            if more == 0 {
                return found;
            }
            found |= more;
        }
    }

    fn around(&self, points: Points) -> Points {
        let neighbors = |at: Points| self.shape.neighbors[at.trailing_zeros() as usize];
        each(points).fold(0, |all, at| all | neighbors(at))
    }
}

/// Each point of a set, as a set of its own.
fn each(mut points: Points) -> impl Iterator<Item = Points> {
    std::iter::from_fn(move || {
        let lowest = points & points.wrapping_neg();
        points ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
