//! Applying a change to a game of Go.

use parlor_protocol::Millis;
use parlor_protocol::go::{
    self, ByColor, Color, Corrections, Event, Margin, Outcome, Phase, Rematch, RevokedGrant,
};
use parlor_protocol::push::Reason;
use parlor_rules::go::Played;
use serde_json::json;

use super::rematch::{Message, Offer};
use super::{Change, Go};
use crate::game::{Effects, GameResult};

impl Go {
    pub(super) fn apply_change(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        match change {
            Change::Seated { color, who } => {
                effects.updated_players.push(who.player);
                self.notify(color.other(), Reason::SeatTaken, effects);
                self.seats.add_key(color, who.player, None);
                effects.seated = Some(who.player);
                self.players[color] = Some(who);
                self.phase = Phase::Playing;
                self.started_at = at;
                self.clocks.rewind(self.own_moves().len(), at);
            }
            Change::SeatFreed => {
                let guest = self.guest_color();
                effects.updated_players.extend(self.seats.users(guest));
                self.unseated.extend(self.seats.users(guest));
                self.seats.clear(guest);
                self.players[guest] = None;
                self.seat_claims = ByColor::default();
                self.revoked_grant = None;
                self.phase = Phase::Waiting;
                self.undo_request = None;
                self.clocks.paused = false;
                self.clocks.pause_request = None;
            }
            Change::Cancelled => {
                self.phase = Phase::Finished;
                self.result = Some(Outcome::Void);
                self.is_cancelled = true;
                let notice = self.offered_in.map(|room| (room, json!(Message::Over)));
                effects.messages.extend(notice);
            }
            Change::Reserved { player } => self.config.opponent = Some(player),
            Change::SeatKeyUsed { color, key, player } => {
                self.apply_key_use((color, key), player, effects);
            }
            Change::SeatClaimed { color, by } => {
                if by.is_some() {
                    self.notify(color.other(), Reason::SeatClaimed, effects);
                }
                self.seat_claims[color] = by;
            }
            Change::SeatGranted { color, player } => self.apply_grant(color, player, effects),
            Change::Rewound => self.rewound(at, effects),
            Change::PlayersAwaited => self.clocks.not_arrived = ByColor::from_fn(|_| true),
            Change::Arrived { color } => {
                self.clocks.not_arrived[color] = false;
                if color == self.game.to_play() && !self.own_moves().is_empty() {
                    self.clocks.run_from(at);
                }
            }
            Change::Warned => {
                self.clocks.has_warned = true;
                self.notify(self.game.to_play(), Reason::TimeLow, effects);
            }
            Change::Placed { at } => {
                self.placed.push(at);
                self.game = self.config.first_game(&self.placed);
                self.moved(Color::Black, effects);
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
                self.moved(color, effects);
            }
            Change::EngineFailed(has_failed) => self.has_engine_failed = has_failed,
            Change::Timed(left) => {
                self.clocks.set(left, self.own_moves().len(), at);
                effects.announce_field("time", || self.time());
            }
            Change::TimePassed(left) => {
                self.clocks.set(left, self.own_moves().len(), at);
                effects.is_routine = true;
            }
            Change::PauseRequested { by } => {
                if self.clocks.pause_request.replace(by) != Some(by) {
                    self.notify(by.other(), Reason::PauseRequested, effects);
                }
            }
            Change::Paused { paused } => {
                if self.clocks.paused {
                    self.clocks.run_from(at);
                    self.notify_turn(effects);
                }
                self.clocks.paused = paused;
                self.clocks.pause_request = None;
            }
            Change::Restarted { back_at } => {
                self.clocks.run_from(back_at);
                effects.is_routine = true;
            }
            Change::UndoRequested { by } => {
                self.undo_request = Some(by);
                self.notify(by.other(), Reason::UndoRequested, effects);
                effects.makes_actions_stale = true;
            }
            Change::UndoCancelled => self.undo_request = None,
            Change::Undone { moves } => {
                self.take_back(moves);
                self.has_engine_failed = false;
                self.notify_turn(effects);
                self.clocks.rewind(self.own_moves().len(), at);
                effects.makes_actions_stale = true;
            }
            Change::Marked { dead } => {
                self.count_changed(effects);
                self.phase = Phase::Scoring;
                self.dead = dead;
                self.clocks.pause_request = None;
            }
            Change::Proposing(is_proposing) => self.is_proposing = is_proposing,
            Change::Corrected(corrections) => {
                self.count_changed(effects);
                self.corrections = *corrections;
                effects.makes_agreements_stale = true;
            }
            Change::Accepted { by } => {
                self.played_on(by);
                if !std::mem::replace(&mut self.accepted[by], true) {
                    self.notify(by.other(), Reason::Count, effects);
                }
            }
            Change::Resumed => {
                self.leave_count();
                self.resumed_at = self.game.played().len();
                self.notify_turn(effects);
                self.clocks.run_from(at);
            }
            Change::Counted(score) => self.agreed = Some(*score),
            Change::Ended { result } => {
                effects.results.extend(
                    Color::BOTH
                        .into_iter()
                        .filter_map(|color| self.game_result(color, result)),
                );
                for color in Color::BOTH {
                    self.notify(color, Reason::GameOver, effects);
                }
                if let Outcome::Win(winner, Margin::Resignation) = result {
                    self.played_on(winner.other());
                }
                self.phase = Phase::Finished;
                self.result = Some(result);
                self.undo_request = None;
                self.clocks.paused = false;
                self.clocks.pause_request = None;
                self.is_proposing = false;
                if self.agreed.is_none() {
                    self.dead.clear();
                    self.corrections = Corrections::default();
                }
            }
            Change::Reviewed(review) => self.study.show_line(review),
            Change::Study(change) => self.apply_study(*change, effects),
            Change::Evaluation(change) => self.apply_evaluation(*change),
            Change::RematchOffered(rematch) => self.offered(rematch, effects),
            Change::RematchConfirmed { accepted } => {
                if let Some(offer) = &mut self.offer {
                    offer.is_confirmed = true;
                    offer.rematch.accepted = accepted;
                }
            }
            Change::RematchCancelled => {
                if let Some(Offer {
                    rematch, made_by, ..
                }) = self.offer.take()
                {
                    let message = Message::Withdrawn { by: made_by };
                    effects.messages.push((rematch.room, json!(message)));
                }
            }
            Change::RematchLapsed => self.offer = None,
            Change::OfferedIn { room } => self.offered_in = Some(room),
        }
    }

    pub(super) fn notify(&self, color: Color, reason: Reason, effects: &mut Effects) {
        if let Some(player) = self.holder(color) {
            effects.notify(player, reason);
        }
    }

    fn notify_turn(&self, effects: &mut Effects) {
        self.notify(self.game.to_play(), Reason::YourMove, effects);
    }

    /// A player's own change also stops the search, which would overwrite it.
    fn count_changed(&mut self, effects: &mut Effects) {
        for color in Color::BOTH {
            if self.phase != Phase::Scoring || self.accepted[color] {
                self.notify(color, Reason::Count, effects);
            }
        }
        self.accepted = ByColor::default();
        self.is_proposing = false;
    }

    fn leave_count(&mut self) {
        self.phase = Phase::Playing;
        self.dead = Vec::new();
        self.is_proposing = false;
        self.corrections = Corrections::default();
        self.accepted = ByColor::default();
    }

    fn offered(&mut self, rematch: Rematch, effects: &mut Effects) {
        let Some(made_by) = self.holder(rematch.by) else {
            return;
        };
        let message = Message::Offered { by: made_by };
        effects.messages.push((rematch.room, json!(message)));
        self.notify(rematch.by.other(), Reason::RematchOffered, effects);
        self.offer = Some(Offer {
            rematch,
            made_by,
            is_confirmed: false,
        });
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
            computer: self.config.computer,
        }
        .into();
        (who != opponent && !self.is_computer(color)).then_some(GameResult {
            player: who.player,
            started_at: self.started_at,
            round: 1,
            played,
        })
    }

    fn moved(&mut self, color: Color, effects: &mut Effects) {
        self.notify_turn(effects);
        self.played_on(color);
        self.clocks.not_arrived[color] = false;
        self.clocks.has_warned = false;
        self.guest_has_moved |= color == self.guest_color();
        self.undo_request = None;
    }

    /// A result stays in the players' records until the game's next one replaces it.
    fn rewound(&mut self, at: Millis, effects: &mut Effects) {
        let Some(grant) = &mut self.revoked_grant else {
            return;
        };
        grant.can_rewind = false;
        grant.rewound = true;
        let RevokedGrant { color, moves, .. } = *grant;
        self.keep_moves(moves);
        self.leave_count();
        self.agreed = None;
        self.result = None;
        self.study.clear();
        self.clocks.rewind(self.own_moves().len(), at);
        self.clocks.not_arrived[color.other()] = true;
        self.notify_turn(effects);
        effects.makes_actions_stale = true;
    }

    fn take_back(&mut self, moves: usize) {
        if moves == 0 {
            self.placed.pop();
            self.game = self.config.first_game(&self.placed);
        }
        self.keep_moves(self.game.played().len().saturating_sub(moves));
    }

    fn keep_moves(&mut self, kept: usize) {
        (kept..self.game.played().len()).for_each(|_| drop(self.game.undo()));
        self.seats.limit_grants_to(kept);
        self.chat.limit_to(kept as u32);
        if let Some(grant) = &mut self.revoked_grant {
            grant.moves = grant.moves.min(kept);
        }
        // Taking back a pass that ended play takes back the resumption too.
        if self.game.played().len() < self.resumed_at {
            self.resumed_at = self.config.moves.len();
        }
        self.undo_request = None;
    }
}
