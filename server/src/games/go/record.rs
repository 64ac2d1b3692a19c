//! What is stored of a game of Go, and how each record changes it.

use parlor_protocol::go::{
    self, ByColor, Color, Event, Outcome, Phase, Point, Rematch, Review, Score, TimeLeft,
};
use parlor_protocol::{Millis, Person};
use parlor_rules::go::Played;
use serde::{Deserialize, Serialize};

use super::Go;
use crate::games::Effects;
use crate::store::Credit;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Seated {
        color: Color,
        who: Person,
    },
    SeatFreed,
    /// A free handicap stone.
    Placed {
        at: Point,
    },
    Played(Played),
    /// What each player has left as of this entry.
    Timed(ByColor<TimeLeft>),
    PauseRequested {
        by: Color,
    },
    Paused {
        paused: bool,
    },
    /// No server ran the room from the entry before until this moment.
    Restarted {
        back_at: Millis,
    },
    UndoRequested {
        by: Color,
    },
    UndoCancelled,
    /// With no moves, the last free handicap stone goes back.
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
    Reviewed(Option<Box<Review>>),
    RematchOffered(Rematch),
}

impl Go {
    pub(super) fn apply_record(&mut self, record: Record, at: Millis, effects: &mut Effects) {
        match record {
            Record::Seated { color, who } => {
                effects.touched.push(who.player);
                self.players[color] = Some(who);
                (self.phase, self.started_at) = (Phase::Playing, at);
                self.timing.rewind(self.own_moves().len(), at);
            }
            Record::SeatFreed => {
                let guest = self.guest_color();
                let guest = self.players[guest].take().map(|who| who.player);
                effects.touched.extend(guest);
                self.turned_away.extend(guest);
                (self.phase, self.undo_request) = (Phase::Waiting, None);
                (self.timing.paused, self.timing.pause_request) = (false, None);
            }
            Record::Placed { at } => {
                self.placed.push(at);
                self.game = self.terms.first_game(&self.placed);
                self.moved(Color::Black);
            }
            Record::Played(played) => {
                let Played {
                    color,
                    at,
                    ref captured,
                } = played;
                // Only then does a move change no field that its event leaves out.
                effects.is_announced = at.is_some()
                    && self.guest_has_moved
                    && self.undo_request.is_none()
                    && self.terms.clock.is_none()
                    && !self.follows_pass();
                let number = self.game.played().len() + 1;
                effects.announce(Event::Played {
                    color,
                    at,
                    number,
                    captured: captured.clone(),
                });
                self.game.record(played);
                self.moved(color);
            }
            Record::Timed(left) => self.timing.set(left, self.own_moves().len(), at),
            Record::PauseRequested { by } => self.timing.pause_request = Some(by),
            Record::Paused { paused } => {
                if self.timing.paused {
                    self.timing.run_from(at);
                }
                (self.timing.paused, self.timing.pause_request) = (paused, None);
            }
            Record::Restarted { back_at } => self.timing.run_from(back_at),
            Record::UndoRequested { by } => {
                self.undo_request = Some(by);
                effects.outdates_actions = true;
            }
            Record::UndoCancelled => self.undo_request = None,
            Record::Undone { moves } => {
                self.take_back(moves);
                self.timing.rewind(self.own_moves().len(), at);
                effects.outdates_actions = true;
            }
            Record::Marked { dead } => {
                (self.phase, self.dead, self.accepted) = (Phase::Scoring, dead, ByColor::default());
                self.timing.pause_request = None;
            }
            Record::Accepted { by } => self.accepted[by] = true,
            Record::Resumed => {
                (self.phase, self.dead, self.accepted) =
                    (Phase::Playing, Vec::new(), ByColor::default());
                self.resumed_at = self.game.played().len();
                self.timing.run_from(at);
            }
            Record::Counted(score) => self.agreed = Some(*score),
            Record::Ended { result } => {
                effects.credits.extend(
                    Color::BOTH
                        .into_iter()
                        .filter_map(|color| self.credit(color, result)),
                );
                (self.phase, self.result, self.undo_request) =
                    (Phase::Finished, Some(result), None);
                (self.timing.paused, self.timing.pause_request) = (false, None);
                if self.agreed.is_none() {
                    self.dead.clear();
                }
            }
            Record::Reviewed(review) => self.review = review.map(|review| *review),
            Record::RematchOffered(rematch) => self.rematch = Some(rematch),
        }
    }

    /// A game against oneself is in no record.
    fn credit(&self, color: Color, result: Outcome) -> Option<Credit> {
        let (who, opponent) = (
            self.players[color].as_ref()?,
            self.players[color.other()].as_ref()?,
        );
        let played = go::Recap {
            size: self.game.board().size(),
            color,
            opponent: opponent.clone(),
            result,
        }
        .into();
        (who != opponent).then_some(Credit {
            player: who.player,
            started_at: self.started_at,
            round: 1,
            played,
        })
    }

    fn moved(&mut self, color: Color) {
        self.guest_has_moved |= color == self.guest_color();
        self.undo_request = None;
    }

    fn take_back(&mut self, moves: usize) {
        if moves == 0 {
            self.placed.pop();
            self.game = self.terms.first_game(&self.placed);
        }
        (0..moves).for_each(|_| drop(self.game.undo()));
        self.resumed_at = self.resumed_at.min(self.game.played().len());
        self.undo_request = None;
    }
}
