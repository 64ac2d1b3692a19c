//! Going over a finished game or a record together. That alters neither its moves nor its result.

mod edits;
mod evaluation;
mod leaders;
mod review;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use parlor_protocol::ErrorCode::NotAllowed;
use parlor_protocol::go::{Action, Answer, Edit, Event, Phase, Review, Study as StudyView};
use parlor_protocol::{Person, Refusal};
use parlor_rules::go::sgf::{Record, Tree};
use parlor_rules::go::{Board, Game};
use serde::{Deserialize, Serialize};

pub use self::evaluation::EvaluationChange;
use self::evaluation::Evaluations;
use self::leaders::Part;
use super::{Change, Go};
use crate::game::{Decision, Effects, require};

/// Writing a larger tree, or playing through a line of it, can take more than a millisecond.
const MANY_NODES: usize = 500;

/// A tree is sent in parts of about this size, so that a slow connection does not look dead.
const PART_BYTES: usize = 64 << 10;

#[derive(Default, Serialize, Deserialize)]
pub struct Study {
    /// `None` until a played game is first edited.
    tree: Option<Tree>,
    /// Ids are never used again, so that a late action cannot hit another node.
    highest_id: u32,
    /// For each comment that was written here, the count of edits after that.
    commented: BTreeMap<u32, u32>,
    shown: Option<Shown>,
    /// `shown` with its board, since playing through a long line for each view would be slow.
    #[serde(skip)]
    review: OnceLock<Box<Review>>,
    view: StudyView,
    #[serde(default)]
    evaluations: Evaluations,
}

/// What the shared board shows.
#[derive(Serialize, Deserialize)]
enum Shown {
    Line(Box<Review>),
    Node { node: u32, by: Person },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyChange {
    Shown { node: u32, by: Person },
    Edited(Edit),
    PartSet { who: Person, part: Part },
}

impl Study {
    pub(super) fn of_record(tree: Tree, creator: &Person) -> Self {
        Self {
            tree: Some(tree),
            shown: Some(Shown::Node {
                node: 0,
                by: creator.clone(),
            }),
            ..Self::default()
        }
    }

    pub(super) fn view(&self) -> StudyView {
        self.view.clone()
    }

    pub(super) fn shown_node(&self) -> Option<u32> {
        match self.shown.as_ref()? {
            Shown::Line(review) => Some(review.from as u32),
            Shown::Node { node, .. } => Some(*node),
        }
    }

    pub(super) fn show_line(&mut self, review: Option<Box<Review>>) {
        self.show(review.map(Shown::Line));
    }

    fn show(&mut self, shown: Option<Shown>) {
        self.shown = shown;
        self.review.take();
    }

    /// For a game that goes on after all.
    pub(super) fn clear(&mut self) {
        let edits = self.view.edits + u32::from(self.tree.is_some());
        *self = Self::default();
        self.view.edits = edits;
    }
}

impl Go {
    /// `None` if the action is not one that a leader may take.
    pub(super) fn decide_study(&self, who: &Person, action: &Action) -> Option<Decision<Self>> {
        let decide = |decide: &dyn Fn() -> Result<Option<StudyChange>, Refusal>| {
            self.require_phase(&[Phase::Finished])?;
            Ok(Vec::from_iter(
                decide()?.map(|it| Change::Study(Box::new(it))),
            ))
        };
        let as_leader = |edit: &dyn Fn() -> Result<Option<StudyChange>, Refusal>| {
            let why = "Only the players, and those whom they let lead, can do that.";
            require(self.may_lead(who.player), NotAllowed, why)?;
            decide(edit)
        };
        let edit = |edit: &dyn Fn() -> Result<Option<Edit>, Refusal>| {
            as_leader(&|| Ok(edit()?.map(StudyChange::Edited)))
        };
        Some(match action {
            Action::ShowNode { node } => as_leader(&|| self.show_node(who, *node)),
            Action::AddNode { parent, color, at } => edit(&|| self.add_node(*parent, *color, *at)),
            Action::RemoveNode { node } => edit(&|| self.remove_node(*node)),
            Action::SetComment { node, text, edits } => {
                edit(&|| self.set_comment(*node, text, *edits))
            }
            Action::SetMark { node, at, symbol } => edit(&|| self.set_mark(*node, *at, symbol)),
            Action::AskToLead => decide(&|| Ok(self.ask_to_lead(who))),
            Action::SetLeader { player, leading } => {
                decide(&|| self.set_leader(who.player, *player, *leading))
            }
            _ => return None,
        })
    }

    pub(super) fn apply_study(&mut self, change: StudyChange, effects: &mut Effects) {
        match change {
            StudyChange::Shown { node, by } => self.study.show(Some(Shown::Node { node, by })),
            StudyChange::PartSet { who, part } => self.study.set_part(who, part),
            StudyChange::Edited(edit) => {
                if self.study.tree.is_none() {
                    self.study.tree = Some(self.tree().into_owned());
                }
                self.study.apply_edit(edit.clone());
                if let Some(tree) = &self.study.tree {
                    self.study
                        .evaluations
                        .keep_waiting(|node| tree.get(node).is_some());
                }
                let edits = self.study.view.edits;
                effects.announce(Event::StudyEdited { edits, edit });
            }
        }
    }

    pub(super) fn answer_study(&self, from: u32) -> Result<Answer, Refusal> {
        self.require_phase(&[Phase::Finished])?;
        let tree = self.tree();
        let mut rest = tree.nodes().iter().skip_while(|node| node.id < from);
        let mut nodes = Vec::new();
        let mut bytes = 0;
        while bytes < PART_BYTES
            && let Some(node) = rest.next()
        {
            bytes += serde_json::to_vec(node).map_or(0, |json| json.len());
            nodes.push(node.clone());
        }
        Ok(Answer::Study {
            edits: self.study.view.edits,
            fixed: self.fixed_nodes(),
            nodes,
            next: rest.next().map(|node| node.id),
        })
    }

    pub(super) fn has_large_tree(&self) -> bool {
        let nodes = self.study.tree.as_ref().map(|tree| tree.nodes().len());
        nodes.unwrap_or(self.game.played().len()) > MANY_NODES
    }

    /// The game's moves, with all that has been added to them.
    pub(super) fn tree(&self) -> Cow<'_, Tree> {
        let of_game = || Cow::Owned(Tree::of_record(&Record::of_game(&self.game)));
        self.study.tree.as_ref().map_or_else(of_game, Cow::Borrowed)
    }

    /// The nodes with lower ids than this are the game itself, in order.
    pub(super) fn fixed_nodes(&self) -> u32 {
        let of_game = self.game.played().len() as u32 + 1;
        (self.config.record.as_ref()).map_or(of_game, |record| record.fixed_nodes)
    }

    fn position_at(&self, tree: &Tree, node: u32) -> Game {
        let empty = Board::empty(self.game.board().size()).expect("the size of a board");
        tree.position(node, self.config.rules, empty)
    }
}
