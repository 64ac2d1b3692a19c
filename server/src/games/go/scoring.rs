//! Agreeing on the dead stones.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed, OffBoard, Stale};
use parlor_protocol::go::{Color, Point, Score};

use super::{Go, Record};
use crate::games::{Decision, require};

impl Go {
    pub(super) fn propose_dead(&self) -> Vec<Point> {
        self.game.dead_stones()
    }

    pub(super) fn score(&self) -> Score {
        self.game
            .score(&self.dead, self.terms.komi, self.terms.handicap)
    }

    pub(super) fn mark_dead(&self, at: Point, is_dead: bool) -> Decision<Self> {
        let board = self.game.board();
        require(
            self.terms.rules.removes_dead_stones(),
            NotAllowed,
            "Under these rules no stones are removed.",
        )?;
        require(board.contains(at), OffBoard, "That point is off the board.")?;
        require(
            board.get(at).is_some(),
            BadRequest,
            "There is no stone at that point.",
        )?;
        if self.dead.contains(&at) == is_dead {
            return Ok(Vec::new());
        }
        let (marked, chain) = (
            BTreeSet::from_iter(self.dead.clone()),
            BTreeSet::from_iter(board.chain(at)),
        );
        let dead = if is_dead {
            &marked | &chain
        } else {
            &marked - &chain
        };
        Ok(vec![Record::Marked {
            dead: dead.into_iter().collect(),
        }])
    }

    pub(super) fn accept_score(&self, color: Color, dead: &[Point]) -> Decision<Self> {
        let is_current = BTreeSet::from_iter(dead) == BTreeSet::from_iter(&self.dead);
        require(
            is_current,
            Stale,
            "The dead stones have changed. Look at the count again.",
        )?;
        let mut records = vec![Record::Accepted { by: color }];
        if self.accepted[color.other()] || self.terms.shared_screen {
            let score = self.score();
            let result = score.result;
            records.extend([Record::Counted(Box::new(score)), Record::Ended { result }]);
        }
        Ok(records)
    }
}
