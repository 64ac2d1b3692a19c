//! Which surrounded points are territory under Japanese and Korean rules.
//!
//! Two kinds are not: points that their owner must fill once the dame are filled, and the eyes of
//! a group that cannot make two, since such a group lives only in seki.

mod eyes;
mod false_eyes;
mod fight;
mod side;

use self::eyes::EyeCounter;
use self::false_eyes::FalseEye;
use self::side::Side;
use super::{Board, Color, Point};

/// Marks each empty region that touches one colour only with that colour.
pub(super) fn surrounded(board: &Board) -> Board {
    let mut owners = board.cleared();
    for region in board.components(|at| board.get(at).is_none()) {
        let mut border = region
            .iter()
            .flat_map(|&at| board.neighbors(at))
            .filter_map(|at| board.get(at));
        let owner = border
            .next()
            .filter(|&color| border.all(|other| other == color));
        region.iter().for_each(|&at| owners.set(at, owner));
    }
    owners
}

/// The points of `color` that do not count. `played` still has the dead stones that `living` lacks.
pub(super) fn uncounted(played: &Board, living: &Board, color: Color) -> Vec<Point> {
    let side = Side::new(living, color);
    let false_eyes = FalseEye::find_all(&side);
    let mut is_false = living.cleared();
    for eye in &false_eyes {
        is_false.set(eye.at, Some(color));
    }

    let groups = living.components(|at| side.links(at));
    let group_at = living.component_lookup(&groups);
    let mut eyes_of_group = vec![0; groups.len()];
    let mut has_eye = living.cleared();
    let mut counter = EyeCounter::new(&side, played, &is_false);
    for space in living.components(|at| side.is_eye_space(at)) {
        let eyes = counter.count(&space);
        for &at in space.iter().filter(|&&at| is_false.get(at).is_none()) {
            has_eye.set(at, (eyes > 0).then_some(color));
        }
        if let Some(group) = group_at(space[0]) {
            eyes_of_group[group] += eyes;
        }
    }

    let mut points = Vec::new();
    for (group, eyes) in groups.iter().zip(eyes_of_group) {
        if eyes < 2 && !side.is_in_the_open(group) {
            points.extend(group);
        }
    }
    for eye in false_eyes {
        if eye.must_be_filled(|at| has_eye.get(at).is_some()) {
            points.push(eye.at);
            // A stone that was thrown in has to be captured first.
            if played.get(eye.at).is_some() {
                points.extend(living.neighbors(eye.at));
            }
        }
    }
    points.retain(|&at| side.is_eye_space(at));
    points
}
