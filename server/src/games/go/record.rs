//! What is stored of a game of Go, and how each record changes it.

use parlor_protocol::Person;
use parlor_protocol::go::{ByColor, Color, Event, Outcome, Phase, Point, Score};
use parlor_rules::go::Played;
use serde::{Deserialize, Serialize};

use super::Go;
use crate::games::Effects;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Seated {
        color: Color,
        who: Person,
    },
    Played(Played),
    UndoRequested {
        by: Color,
    },
    UndoCancelled,
    Undone {
        moves: usize,
    },
    /// Scoring starts or goes on, with these stones marked dead.
    Marked {
        dead: Vec<Point>,
    },
    Accepted {
        by: Color,
    },
    Resumed,
    Counted(Box<Score>),
    Ended {
        result: Outcome,
    },
}

impl Go {
    pub(super) fn apply_record(&mut self, record: Record, effects: &mut Effects) {
        match record {
            Record::Seated { color, who } => {
                effects.touched.push(who.player);
                self.players[color] = Some(who);
                self.phase = Phase::Playing;
            }
            Record::Played(played) => {
                let Played { color, at, ref captured } = played;
                let number = self.game.played().len() + 1;
                effects.announce(Event::Played { color, at, number, captured: captured.clone() });
                self.game.record(played);
                self.undo_request = None;
            }
            Record::UndoRequested { by } => {
                self.undo_request = Some(by);
                effects.outdates_actions = true;
            }
            Record::UndoCancelled => self.undo_request = None,
            Record::Undone { moves } => {
                (0..moves).for_each(|_| drop(self.game.undo()));
                self.resumed_at = self.resumed_at.min(self.game.played().len());
                self.undo_request = None;
                effects.outdates_actions = true;
            }
            Record::Marked { dead } => {
                self.phase = Phase::Scoring;
                self.dead = dead;
                self.accepted = ByColor::default();
            }
            Record::Accepted { by } => self.accepted[by] = true,
            Record::Resumed => {
                self.phase = Phase::Playing;
                self.resumed_at = self.game.played().len();
                self.dead.clear();
                self.accepted = ByColor::default();
            }
            Record::Counted(score) => self.agreed = Some(*score),
            Record::Ended { result } => {
                self.phase = Phase::Finished;
                self.result = Some(result);
                self.undo_request = None;
                if self.agreed.is_none() {
                    self.dead.clear();
                }
            }
        }
    }
}
