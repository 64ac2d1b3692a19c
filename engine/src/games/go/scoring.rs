//! Agreeing on the dead stones and the territory.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{BadRequest, NotAllowed, OffBoard, Stale};
use parlor_protocol::go::{Board, Color, Corrections, Point, Score};

use super::{Change, Config, Go};
use crate::game::{Decision, require};

impl Go {
    /// The pass that ends play is answered at once, with a first proposal. A longer search follows
    /// in a turn of its own.
    pub(super) fn start_count(&self) -> Vec<Change> {
        let (dead, is_final) = self.game.quick_dead_stones();
        let mut changes = vec![Change::Marked { dead }];
        changes.extend((!is_final).then_some(Change::Proposing(true)));
        changes
    }

    pub(super) fn finish_proposal(&self) -> Vec<Change> {
        let dead = self.game.dead_stones();
        if dead == self.dead {
            vec![Change::Proposing(false)]
        } else {
            vec![Change::Marked { dead }]
        }
    }

    pub(super) fn score(&self) -> Score {
        self.score_with(&self.corrections)
    }

    fn score_with(&self, corrections: &Corrections) -> Score {
        let Config { komi, handicap, .. } = self.config;
        (self.game).corrected_score(&self.dead, corrections, komi, handicap)
    }

    fn board_without(&self, stones: impl IntoIterator<Item = Point>) -> Board {
        let mut board = self.game.board().clone();
        stones.into_iter().for_each(|at| board.set(at, None));
        board
    }

    fn corrections_outside(&self, points: &[Point]) -> Corrections {
        let points = BTreeSet::from_iter(points);
        let mut corrections = self.corrections.clone();
        corrections.neutral.retain(|at| !points.contains(at));
        corrections.counted.retain(|at| !points.contains(at));
        corrections
    }

    fn correct(&self, corrections: Corrections) -> Option<Change> {
        (corrections != self.corrections).then(|| Change::Corrected(Box::new(corrections)))
    }

    pub(super) fn mark_neutral(&self, at: Point, neutral: bool, region: bool) -> Decision<Self> {
        let living = self.board_without(self.dead.iter().copied());
        let why = "Under these rules every surrounded point counts.";
        require(self.config.rules.removes_dead_stones(), NotAllowed, why)?;
        require(
            living.contains(at),
            OffBoard,
            "That point is off the board.",
        )?;
        let why = "There is a living stone at that point.";
        require(living.get(at).is_none(), BadRequest, why)?;

        let points = if region { living.chain(at) } else { vec![at] };
        let mut marked = Corrections::default();
        let usual = self.score_with(&marked).territory;
        let mut corrections = self.corrections_outside(&points);
        let (marks, kept) = if neutral {
            (&mut marked.neutral, &mut corrections.neutral)
        } else {
            (&mut marked.counted, &mut corrections.counted)
        };
        marks.clone_from(&points);
        // Only marks that make a difference are kept, so a second tap leaves no trace of the first.
        let wanted = self.score_with(&marked).territory;
        kept.extend((points.iter()).filter(|&&at| wanted.get(at) != usual.get(at)));
        kept.sort_unstable();
        Ok(Vec::from_iter(self.correct(corrections)))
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
        // Marks on the points around the chain were made for another position.
        let around = self.board_without(&marked | &chain).chain(at);
        let mut changes = vec![Change::Marked {
            dead: dead.into_iter().collect(),
        }];
        changes.extend(self.correct(self.corrections_outside(&around)));
        Ok(changes)
    }

    pub(super) fn accept_score(&self, color: Color, dead: &[Point]) -> Decision<Self> {
        let is_current = BTreeSet::from_iter(dead) == BTreeSet::from_iter(&self.dead);
        require(
            is_current,
            Stale,
            "The dead stones have changed. Look at the count again.",
        )?;
        let mut changes = vec![Change::Accepted { by: color }];
        if self.accepted[color.other()] || self.needs_no_consent() {
            let score = self.score();
            let result = score.result;
            changes.extend([Change::Counted(Box::new(score)), Change::Ended { result }]);
        }
        Ok(changes)
    }
}
