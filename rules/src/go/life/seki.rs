//! Finding the eyes of groups in seki by shape alone, since the count is redone at every change.

use std::collections::BTreeSet;

use super::benson::unconditional_owners;
use crate::go::{Board, Color, Point};

/// The most liberties in a row that two groups in seki are taken to share.
pub(super) const MAX_SHARED_LIBERTIES: usize = 4;
/// A group beside more neutral points in a row than this is out in the open.
const MAX_OUTSIDE_LIBERTIES: usize = 12;
/// An eye space larger than this always makes two eyes.
const LARGEST_EYE: usize = 6;

/// A board that is being counted.
pub(in crate::go) struct FinalPosition<'a> {
    /// With the dead stones still on it.
    pub played: &'a Board,
    pub living: &'a Board,
    pub territory: &'a Board,
}

impl FinalPosition<'_> {
    /// The territory of groups in seki. Such a group lacks two eyes, is shut in with no friend to
    /// connect to, and shares liberties with an opposing group in the same plight. So unfilled dame
    /// alone never make a seki.
    pub fn eyes_in_seki(&self) -> Vec<Point> {
        let board = self.living;
        let owner = |at| board.get(at).or(self.territory.get(at));
        let mut groups = board.components(|at| owner(at) == Some(Color::Black));
        let first_white = groups.len();
        groups.extend(board.components(|at| owner(at) == Some(Color::White)));
        let is_black = |group: usize| group < first_white;
        let group_at = board.component_lookup(&groups);
        let touching = |dame: Vec<Point>| {
            (
                dame.len(),
                dame.iter()
                    .flat_map(|&at| board.neighbors(at))
                    .filter_map(&group_at)
                    .collect(),
            )
        };
        let dame: Vec<(usize, BTreeSet<usize>)> = board
            .components(|at| owner(at).is_none())
            .into_iter()
            .map(touching)
            .collect();

        let mut is_free = vec![false; groups.len()];
        let mut eyes = vec![0; groups.len()];
        for space in board.components(|at| self.territory.get(at).is_some()) {
            if let (Some(group), Some(color)) = (group_at(space[0]), owner(space[0])) {
                eyes[group] += self.eyes_in(&space, color);
            }
        }
        let unconditional_owners = unconditional_owners(board);
        for (group, points) in groups.iter().enumerate() {
            is_free[group] = eyes[group] >= 2
                || points
                    .iter()
                    .any(|&at| unconditional_owners.get(at) == owner(at));
        }
        for (_, beside) in dame
            .iter()
            .filter(|(size, _)| *size > MAX_OUTSIDE_LIBERTIES)
        {
            beside.iter().for_each(|&group| is_free[group] = true);
        }
        let mut to_visit: Vec<usize> = (0..groups.len()).filter(|&group| is_free[group]).collect();
        while let Some(free) = to_visit.pop() {
            for &friend in dame
                .iter()
                .filter(|(_, beside)| beside.contains(&free))
                .flat_map(|(_, beside)| beside)
            {
                if is_black(friend) == is_black(free)
                    && !std::mem::replace(&mut is_free[friend], true)
                {
                    to_visit.push(friend);
                }
            }
        }

        let mut in_seki = BTreeSet::new();
        for (_, beside) in dame
            .iter()
            .filter(|(size, _)| *size <= MAX_SHARED_LIBERTIES)
        {
            if beside.iter().all(|&group| !is_free[group]) {
                in_seki.extend(beside.iter().copied());
            }
        }
        in_seki
            .into_iter()
            .flat_map(|group| &groups[group])
            .copied()
            .filter(|&at| board.get(at).is_none())
            .collect()
    }

    /// How many eyes a piece of territory is worth: none, one or two.
    fn eyes_in(&self, space: &[Point], color: Color) -> usize {
        if space.len() > LARGEST_EYE {
            return 2;
        }
        if space.iter().all(|&at| self.is_false_eye(at, color)) {
            return usize::from(space.len() > 2);
        }
        // The owner can split the space at a free point, unless what remains still hangs together.
        let splits = |&middle: &Point| {
            let Some(&rest) = space.iter().find(|&&at| at != middle) else {
                return false;
            };
            self.living
                .flood(rest, |at| at != middle && space.contains(&at))
                .len()
                + 1
                < space.len()
        };
        let is_roomy = space.len() > 4 && space.iter().all(|&at| self.played.get(at).is_none());
        1 + usize::from(
            is_roomy
                || space
                    .iter()
                    .filter(|&&at| self.played.get(at).is_none())
                    .any(splits),
        )
    }

    fn is_false_eye(&self, at: Point, color: Color) -> bool {
        let corner = |(across, up)| {
            Point::new(
                at.column().checked_add_signed(across)?,
                at.row().checked_add_signed(up)?,
            )
        };
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .map(|step| corner(step).filter(|&it| self.living.contains(it)));
        let taken = corners
            .iter()
            .flatten()
            .filter(|&&it| self.living.get(it) == Some(color.other()))
            .count();
        taken + usize::from(corners.contains(&None)) >= 2
    }
}
