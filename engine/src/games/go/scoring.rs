//! Agreeing on the dead stones.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed, OffBoard, Stale};
use parlor_protocol::go::{Color, Point, Score};

use super::{Change, Go};
use crate::game::{Decision, require};

impl Go {
    pub(super) fn propose_dead(&self) -> Vec<Point> {
        self.game.dead_stones()
    }

    pub(super) fn score(&self) -> Score {
        self.game
            .score(&self.dead, self.config.komi, self.config.handicap)
    }

    pub(super) fn mark_dead(&self, at: Point, is_dead: bool) -> Decision<Self> {
        let board = self.game.board();
        require(
            self.config.rules.removes_dead_stones(),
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
        let marked = BTreeSet::from_iter(self.dead.clone());
        let chain = BTreeSet::from_iter(board.chain(at));
        let dead = if is_dead {
            &marked | &chain
        } else {
            &marked - &chain
        };
        Ok(vec![Change::Marked {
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
        let mut changes = vec![Change::Accepted { by: color }];
        if self.accepted[color.other()] || self.config.shared_screen {
            let score = self.score();
            let result = score.result;
            changes.extend([Change::Counted(Box::new(score)), Change::Ended { result }]);
        }
        Ok(changes)
    }
}
