//! Judging what a Go player asks for.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{self, BadRequest, NotAllowed, NotYourTurn, OffBoard, Stale, WrongPhase};
use parlor_protocol::go::{Action, Color, Margin, Outcome, Phase, Point};
use parlor_protocol::{PlayerId, Refusal};
use parlor_rules::go::IllegalMove;

use super::{Go, Record};
use crate::games::{Decision, require, require_number};

impl Go {
    pub(super) fn decide_action(&self, player: PlayerId, action: Action) -> Decision<Self> {
        let color = self.color_of(player).ok_or_else(|| NotAllowed.because("You are only watching this game."))?;
        self.require_phase(match action {
            Action::Resign => &[Phase::Playing, Phase::Scoring],
            Action::MarkDead { .. } | Action::AcceptScore { .. } | Action::Resume => &[Phase::Scoring],
            _ => &[Phase::Playing],
        })?;
        match action {
            Action::Play { at, number } => self.play(color, Some(at), number),
            Action::Pass { number } => self.play(color, None, number),
            Action::Resign => Ok(vec![Record::Ended { result: Outcome::Win(color.other(), Margin::Resignation) }]),
            // Asking again must change nothing, or it would make the opponent's every move stale.
            Action::RequestUndo if self.undo_request == Some(color) => Ok(Vec::new()),
            Action::RequestUndo => self.moves_to_undo(color).map(|_| vec![Record::UndoRequested { by: color }]),
            Action::AcceptUndo => {
                require(self.undo_request == Some(color.other()), Stale, "Your opponent is not asking to undo.")?;
                Ok(vec![Record::Undone { moves: self.moves_to_undo(color.other())? }])
            }
            Action::CancelUndo => {
                require(self.undo_request.is_some(), Stale, "Nobody is asking to undo.")?;
                Ok(vec![Record::UndoCancelled])
            }
            Action::MarkDead { at, dead } => self.mark_dead(at, dead),
            Action::AcceptScore { dead } => self.accept_score(color, dead),
            Action::Resume => Ok(vec![Record::Resumed]),
        }
    }

    fn require_phase(&self, wanted: &[Phase]) -> Result<(), Refusal> {
        let why = match self.phase {
            Phase::Waiting => "The game starts when your opponent takes their seat.",
            Phase::Playing => "The game is still being played.",
            Phase::Scoring => "The game is being counted. Resume it to play on.",
            Phase::Finished => "This game is over.",
        };
        require(wanted.contains(&self.phase), WrongPhase, why)
    }

    fn play(&self, color: Color, at: Option<Point>, number: usize) -> Decision<Self> {
        require_number(number, self.game.played().len())?;
        require(self.game.to_play() == color, NotYourTurn, "It is your opponent's turn.")?;
        let played = self.game.judge(at).map_err(refuse_move)?;
        let sequel = if self.game.completes_long_cycle(&played) {
            Some(Record::Ended { result: Outcome::Void })
        } else {
            (at.is_none() && self.follows_pass()).then(|| Record::Marked { dead: Vec::new() })
        };
        Ok([Record::Played(played)].into_iter().chain(sequel).collect())
    }

    fn follows_pass(&self) -> bool {
        let played = self.game.played();
        played.len() > self.resumed_at && played.last().is_some_and(|last| last.at.is_none())
    }

    /// The asker's last move, and any reply.
    fn moves_to_undo(&self, asker: Color) -> Result<usize, Refusal> {
        let back = self.game.played().iter().rev().position(|played| played.color == asker);
        back.map(|back| back + 1).ok_or_else(|| WrongPhase.because("You have no move to take back."))
    }

    fn mark_dead(&self, at: Point, is_dead: bool) -> Decision<Self> {
        let board = self.game.board();
        require(self.terms.rules.removes_dead_stones(), NotAllowed, "Under these rules no stones are removed.")?;
        require(board.contains(at), OffBoard, "That point is off the board.")?;
        require(board.get(at).is_some(), BadRequest, "There is no stone at that point.")?;
        if self.dead.contains(&at) == is_dead {
            return Ok(Vec::new());
        }
        let (marked, chain) = (BTreeSet::from_iter(self.dead.clone()), BTreeSet::from_iter(board.chain(at)));
        let dead = if is_dead { &marked | &chain } else { &marked - &chain };
        Ok(vec![Record::Marked { dead: dead.into_iter().collect() }])
    }

    fn accept_score(&self, color: Color, dead: Vec<Point>) -> Decision<Self> {
        let is_current = BTreeSet::from_iter(&dead) == BTreeSet::from_iter(&self.dead);
        require(is_current, Stale, "The dead stones have changed. Look at the count again.")?;
        let mut records = vec![Record::Accepted { by: color }];
        if self.accepted[color.other()] {
            let score = self.score();
            let result = score.result;
            records.extend([Record::Counted(Box::new(score)), Record::Ended { result }]);
        }
        Ok(records)
    }
}

fn refuse_move(illegal: IllegalMove) -> Refusal {
    let code = match illegal {
        IllegalMove::OffBoard { .. } => ErrorCode::OffBoard,
        IllegalMove::Occupied { .. } => ErrorCode::Occupied,
        IllegalMove::Suicide { .. } => ErrorCode::Suicide,
        _ => ErrorCode::Ko,
    };
    code.because(illegal.to_string())
}
