//! What is stored of a game of Go, and how that is applied.

use parlor_protocol::go::{
    self, ByColor, Color, Event, Outcome, Phase, Point, Rematch, Review, Score, TimeLeft,
};
use parlor_protocol::{Millis, Person};
use parlor_rules::go::Played;
use serde::{Deserialize, Serialize};

use super::Go;
use crate::game::Effects;
use crate::game::GameResult;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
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
    /// No server ran the room from the entry before until this moment, or the date was changed.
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
    pub(super) fn apply_change(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        match change {
            Change::Seated { color, who } => {
                effects.updated_players.push(who.player);
                self.players[color] = Some(who);
                self.phase = Phase::Playing;
                self.started_at = at;
                self.clocks.rewind(self.own_moves().len(), at);
            }
            Change::SeatFreed => {
                let guest = self.guest_color();
                let guest = self.players[guest].take().map(|who| who.player);
                effects.updated_players.extend(guest);
                self.unseated.extend(guest);
                self.phase = Phase::Waiting;
                self.undo_request = None;
                self.clocks.paused = false;
                self.clocks.pause_request = None;
            }
            Change::Placed { at } => {
                self.placed.push(at);
                self.game = self.config.first_game(&self.placed);
                self.moved(Color::Black);
            }
            Change::Played(played) => {
                let Played {
                    color,
                    at,
                    ref captured,
                } = played;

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
            Change::Timed(left) => {
                self.clocks.set(left, self.own_moves().len(), at);
                effects.announce_field("time", || self.time());
            }
            Change::PauseRequested { by } => self.clocks.pause_request = Some(by),
            Change::Paused { paused } => {
                if self.clocks.paused {
                    self.clocks.run_from(at);
                }
                self.clocks.paused = paused;
                self.clocks.pause_request = None;
            }
            Change::Restarted { back_at } => self.clocks.run_from(back_at),
            Change::UndoRequested { by } => {
                self.undo_request = Some(by);
                effects.makes_actions_stale = true;
            }
            Change::UndoCancelled => self.undo_request = None,
            Change::Undone { moves } => {
                self.take_back(moves);
                self.clocks.rewind(self.own_moves().len(), at);
                effects.makes_actions_stale = true;
            }
            Change::Marked { dead } => {
                self.phase = Phase::Scoring;
                self.dead = dead;
                self.accepted = ByColor::default();
                self.clocks.pause_request = None;
            }
            Change::Accepted { by } => self.accepted[by] = true,
            Change::Resumed => {
                self.phase = Phase::Playing;
                self.dead = Vec::new();
                self.accepted = ByColor::default();
                self.resumed_at = self.game.played().len();
                self.clocks.run_from(at);
            }
            Change::Counted(score) => self.agreed = Some(*score),
            Change::Ended { result } => {
                effects.results.extend(
                    Color::BOTH
                        .into_iter()
                        .filter_map(|color| self.game_result(color, result)),
                );
                self.phase = Phase::Finished;
                self.result = Some(result);
                self.undo_request = None;
                self.clocks.paused = false;
                self.clocks.pause_request = None;
                if self.agreed.is_none() {
                    self.dead.clear();
                }
            }
            Change::Reviewed(review) => self.review = review.map(|review| *review),
            Change::RematchOffered(rematch) => self.rematch = Some(rematch),
        }
    }

    /// A game against oneself counts in no statistics.
    fn game_result(&self, color: Color, result: Outcome) -> Option<GameResult> {
        let who = self.players[color].as_ref()?;
        let opponent = self.players[color.other()].as_ref()?;
        let played = go::Recap {
            size: self.game.board().size(),
            color,
            opponent: opponent.clone(),
            result,
        }
        .into();
        (who != opponent).then_some(GameResult {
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
            self.game = self.config.first_game(&self.placed);
        }
        (0..moves).for_each(|_| drop(self.game.undo()));
        // Taking back a pass that ended play takes back the resumption too.
        if self.game.played().len() < self.resumed_at {
            self.resumed_at = self.config.moves.len();
        }
        self.undo_request = None;
    }
}
