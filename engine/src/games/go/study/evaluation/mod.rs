//! Having KataGo evaluate the positions of a finished game or a record, one at a time.
//!
//! Each result is a log entry of its own, so progress is shown and a restart loses one at most.

mod position;

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{BadRequest, LogFull, NotAllowed, Stale, WrongPhase};
use parlor_protocol::go::{Answer, Evaluation, EvaluationProgress, EvaluationStop, Phase};
use parlor_protocol::{PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use crate::game::{Context, Decision, require};
use crate::games::go::{Change, Go};
use crate::work::{Task, TaskResult};

/// KataGo refuses a larger board, unless it was specially built.
const MAX_SIZE: u8 = 19;
/// Of a longer game, only this many positions are evaluated.
const MAX_GAME_POSITIONS: u32 = 1_000;
/// How many results a room may have before it evaluates no more single nodes.
const MAX_RESULTS: usize = 2_000;
/// One more node takes the place of the one that has waited longest.
const MAX_WAITING: usize = 8;
/// The most results in one answer, which is then about 30 KB.
const PAGE: usize = 50;

#[derive(Default, Serialize, Deserialize)]
pub struct Evaluations {
    /// In the order in which they came, so that a client can ask for just those that it lacks.
    results: Vec<Evaluation>,
    /// The nodes of `results`.
    evaluated: BTreeSet<u32>,
    wants_game: bool,
    /// These go before the game's, the first one first.
    waiting: Vec<u32>,
    stopped: Option<EvaluationStop>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EvaluationChange {
    GameWanted,
    NodeWanted(u32),
    Evaluated(Evaluation),
    Stopped(EvaluationStop),
}

impl From<EvaluationChange> for Change {
    fn from(change: EvaluationChange) -> Self {
        Self::Evaluation(Box::new(change))
    }
}

impl Evaluations {
    /// Forgets the nodes that have been removed from the tree.
    pub(super) fn keep_waiting(&mut self, exists: impl Fn(u32) -> bool) {
        self.waiting.retain(|&node| exists(node));
    }
}

impl Go {
    /// Asks for one node or, with `None`, for the whole game. It costs the operator's processor and
    /// the room's log, so it is for those who may edit the study.
    pub(in crate::games::go) fn evaluate(
        &self,
        by: PlayerId,
        node: Option<u32>,
        context: &Context,
    ) -> Decision<Self> {
        let why = "Only the players, and those whom they let lead, can ask KataGo.";
        require(self.may_lead(by), NotAllowed, why)?;
        self.require_phase(&[Phase::Finished])?;
        require(
            !self.is_cancelled,
            WrongPhase,
            "This game was never played.",
        )?;
        require(
            context.programs.katago,
            BadRequest,
            "This server has no KataGo.",
        )?;
        let why = "KataGo evaluates boards of up to 19 lines.";
        require(self.game.board().size() <= MAX_SIZE, BadRequest, why)?;

        let state = &self.study.evaluations;
        let Some(node) = node else {
            let is_new = !state.wants_game && self.next_in_game().is_some();
            return Ok(Vec::from_iter(
                is_new.then(|| EvaluationChange::GameWanted.into()),
            ));
        };
        require(
            self.tree().get(node).is_some(),
            Stale,
            "That move is not in the tree.",
        )?;
        if state.evaluated.contains(&node) || state.waiting.contains(&node) {
            return Ok(Vec::new());
        }
        let has_space = state.results.len() + state.waiting.len() < MAX_RESULTS;
        require(has_space, LogFull, "A room keeps 2000 evaluations at most.")?;
        Ok(vec![EvaluationChange::NodeWanted(node).into()])
    }

    pub(in crate::games::go) fn evaluation_task(&self) -> Option<Task> {
        let node = self.next_to_evaluate()?;
        let position = self.position_to_evaluate(node);
        Some(Task::GoEvaluation { node, position })
    }

    pub(in crate::games::go) fn finish_evaluation(&self, result: &TaskResult) -> Vec<Change> {
        let change = match result {
            TaskResult::GoEvaluation(found) if Some(found.node) == self.next_to_evaluate() => {
                EvaluationChange::Evaluated(Evaluation::clone(found))
            }
            TaskResult::Busy => EvaluationChange::Stopped(EvaluationStop::Busy),
            _ => EvaluationChange::Stopped(EvaluationStop::Failed),
        };
        vec![change.into()]
    }

    pub(in crate::games::go) fn apply_evaluation(&mut self, change: EvaluationChange) {
        let state = &mut self.study.evaluations;
        state.stopped = None;
        match change {
            EvaluationChange::GameWanted => state.wants_game = true,
            EvaluationChange::NodeWanted(node) => {
                if state.waiting.len() >= MAX_WAITING {
                    // The first is being evaluated.
                    state.waiting.remove(1);
                }
                state.waiting.push(node);
            }
            EvaluationChange::Evaluated(evaluation) => {
                state.waiting.retain(|&node| node != evaluation.node);
                state.evaluated.insert(evaluation.node);
                state.results.push(evaluation);
            }
            EvaluationChange::Stopped(why) => {
                state.wants_game = false;
                state.waiting.clear();
                state.stopped = Some(why);
            }
        }
    }

    /// `None` until something has been asked for.
    pub(in crate::games::go) fn evaluation_progress(&self) -> Option<EvaluationProgress> {
        let state = &self.study.evaluations;
        let is_wanted = state.wants_game || !state.waiting.is_empty();
        let is_begun = is_wanted || !state.results.is_empty() || state.stopped.is_some();
        is_begun.then(|| {
            let total = self.game_positions();
            let done = state.evaluated.range(..total).count() as u32;
            EvaluationProgress {
                results: state.results.len() as u32,
                done,
                total,
                running: state.wants_game && done < total,
                waiting: state.waiting.clone(),
                stopped: state.stopped,
            }
        })
    }

    pub(in crate::games::go) fn answer_evaluations(&self, from: u32) -> Result<Answer, Refusal> {
        self.require_phase(&[Phase::Finished])?;
        let results = self.study.evaluations.results.iter();
        let evaluations = results.skip(from as usize).take(PAGE).cloned().collect();
        Ok(Answer::Evaluations { evaluations })
    }

    fn next_to_evaluate(&self) -> Option<u32> {
        let state = &self.study.evaluations;
        let in_game = || state.wants_game.then(|| self.next_in_game()).flatten();
        state.waiting.first().copied().or_else(in_game)
    }

    fn next_in_game(&self) -> Option<u32> {
        (0..self.game_positions()).find(|node| !self.study.evaluations.evaluated.contains(node))
    }

    fn game_positions(&self) -> u32 {
        self.fixed_nodes().min(MAX_GAME_POSITIONS)
    }
}
