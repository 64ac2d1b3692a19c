//! Judging what a Go player asks for.

use parlor_protocol::ErrorCode::{self, LogFull, NotAllowed, NotYourTurn, Stale, WrongPhase};
use parlor_protocol::go::{Action, Color, Margin, Outcome, Phase, Point};
use parlor_protocol::{Millis, Person, Refusal};
use parlor_rules::go::IllegalMove;

use super::{Change, Go};
use crate::game::{Context, Decision, Presence, require, require_number};

/// This bounds the view, which holds every move. No game between people comes near this.
pub const MAX_MOVES: usize = 5_000;

impl Go {
    pub(super) fn decide_action(
        &self,
        who: &Person,
        action: Action,
        presence: Presence,
        context: &Context,
    ) -> Decision<Self> {
        let player = who.player;
        let now = context.now;
        if let Some(decision) = self.decide_study(who, &action) {
            return decision;
        }
        // Otherwise a player could put a second browser in an absent opponent's seat, and resign.
        let moves_seat = matches!(action, Action::FreeSeat | Action::ClaimSeat { .. });
        let why = "In a group, only the organiser says who has a seat.";
        require(!(moves_seat && self.config.is_table), NotAllowed, why)?;
        match action {
            Action::Evaluate => return self.evaluate(player, None, context),
            Action::EvaluateNode { node } => return self.evaluate(player, Some(node), context),
            Action::ClaimSeat { color } => return self.claim_seat(who, color, presence),
            Action::CancelSeatClaim => return self.cancel_seat_claim(player),
            Action::ReclaimSeat if self.color_of(player).is_none() => {
                return self.reclaim_seat(player);
            }
            _ => {}
        }
        let color = self
            .color_of(player)
            .ok_or_else(|| NotAllowed.because("You are only watching this game."))?;
        let may_ask = action != Action::FreeSeat || player == self.creator.player;
        require(
            may_ask,
            NotAllowed,
            "Only the player who made the game can free a seat.",
        )?;
        let any_phase = [self.phase];
        self.require_phase(match action {
            Action::Resign => &[Phase::Playing, Phase::Scoring],
            Action::MarkDead { .. }
            | Action::MarkNeutral { .. }
            | Action::AcceptScore { .. }
            | Action::Resume => &[Phase::Scoring],
            Action::Review { .. }
            | Action::EndReview
            | Action::OfferRematch { .. }
            | Action::CancelRematch => &[Phase::Finished],
            Action::CancelInvitation => &[Phase::Waiting],
            Action::GrantSeat { .. } | Action::ReclaimSeat | Action::Rewind => &any_phase,
            _ => &[Phase::Playing],
        })?;
        let goes_on = matches!(action, Action::Play { .. } | Action::Resume);
        let why = "A game has at most 5000 moves. Pass and count, or resign.";
        require(
            !goes_on || self.game.played().len() < MAX_MOVES,
            LogFull,
            why,
        )?;
        match action {
            Action::Play { at, number } => self.play(color, Some(at), number, now),
            Action::Pass { number } => self.play(color, None, number, now),
            Action::Resign => Ok(self.lose(color, Margin::Resignation, now)),
            Action::RequestUndo => self.request_undo(color),
            Action::AcceptUndo => {
                require(
                    self.undo_request == Some(color.other()),
                    Stale,
                    "Your opponent is not asking to undo.",
                )?;
                Ok(vec![Change::Undone {
                    moves: self.moves_to_undo(color.other())?,
                }])
            }
            Action::CancelUndo => {
                require(
                    self.undo_request.is_some(),
                    Stale,
                    "Nobody is asking to undo.",
                )?;
                Ok(vec![Change::UndoCancelled])
            }
            Action::RequestPause => self.request_pause(color, now),
            Action::AcceptPause => self.accept_pause(color, now),
            Action::CancelPause => self.cancel_pause(),
            Action::MarkDead { at, dead } => self.mark_dead(at, dead),
            Action::MarkNeutral {
                at,
                neutral,
                region,
            } => self.mark_neutral(at, neutral, region),
            Action::AcceptScore { dead } => self.accept_score(color, &dead),
            Action::Resume => Ok(vec![Change::Resumed]),
            Action::FreeSeat => {
                require(
                    self.can_free_seat(),
                    WrongPhase,
                    "Your opponent has moved, so the seat is theirs.",
                )?;
                Ok(vec![Change::SeatFreed])
            }
            Action::Review { from, line } => self.review(color, from, &line),
            Action::EndReview => Ok(vec![Change::Reviewed(None)]),
            Action::OfferRematch { room } => self.offer_rematch(color, room),
            Action::CancelRematch => self.cancel_rematch(),
            Action::CancelInvitation => Ok(vec![Change::Cancelled]),
            Action::GrantSeat { player } => self.grant_seat(color.other(), player, presence),
            Action::Rewind => self.rewind(color, presence),
            // Decided above, but for a second tap on the last.
            Action::ClaimSeat { .. }
            | Action::CancelSeatClaim
            | Action::ShowNode { .. }
            | Action::AddNode { .. }
            | Action::RemoveNode { .. }
            | Action::SetComment { .. }
            | Action::SetMark { .. }
            | Action::AskToLead
            | Action::Evaluate
            | Action::EvaluateNode { .. }
            | Action::SetLeader { .. }
            | Action::ReclaimSeat => Ok(Vec::new()),
        }
    }

    pub(super) fn require_phase(&self, wanted: &[Phase]) -> Result<(), Refusal> {
        let why = match self.phase {
            Phase::Waiting => "The game starts when your opponent takes their seat.",
            Phase::Playing => "The game is still being played.",
            Phase::Scoring => "The game is being counted. Resume it to play on.",
            Phase::Finished => "This game is over.",
        };
        require(wanted.contains(&self.phase), WrongPhase, why)
    }

    pub(super) fn play(
        &self,
        color: Color,
        at: Option<Point>,
        number: usize,
        now: Millis,
    ) -> Decision<Self> {
        require(!self.clocks.paused, WrongPhase, "The game is paused.")?;
        require_number(number, self.game.played().len())?;
        require(
            self.game.to_play() == color,
            NotYourTurn,
            "It is your opponent's turn.",
        )?;
        let played = self.game.judge(at).map_err(refuse_move)?;
        if self.to_place() > 0 {
            let at = at.ok_or_else(|| WrongPhase.because("Place your handicap stones first."))?;
            return Ok(vec![Change::Placed { at }]);
        }
        let sequel = if self.game.completes_long_cycle(&played) {
            vec![Change::Ended {
                result: Outcome::Void,
            }]
        } else if at.is_none() && self.follows_pass() {
            self.start_count()
        } else {
            Vec::new()
        };
        Ok([Change::Played(played)]
            .into_iter()
            .chain(self.stop_clock(now, true))
            .chain(sequel)
            .collect())
    }

    fn request_undo(&self, color: Color) -> Decision<Self> {
        if self.config.shared_screen {
            let last = self
                .own_moves()
                .last()
                .map_or(Color::Black, |last| last.color);
            return Ok(vec![Change::Undone {
                moves: self.moves_to_undo(last)?,
            }]);
        }
        let moves = self.moves_to_undo(color)?;
        if self.needs_no_consent() {
            return Ok(vec![Change::Undone { moves }]);
        }
        // Asking again must change nothing, or it would make the opponent's every move stale.
        Ok((self.undo_request != Some(color))
            .then_some(Change::UndoRequested { by: color })
            .into_iter()
            .collect())
    }

    /// The asker's last move and any reply, or 0 for a free handicap stone.
    fn moves_to_undo(&self, asker: Color) -> Result<usize, Refusal> {
        match self
            .own_moves()
            .iter()
            .rev()
            .position(|played| played.color == asker)
        {
            Some(replies) => Ok(replies + 1),
            None if asker == Color::Black
                && !self.placed.is_empty()
                && self.own_moves().is_empty() =>
            {
                Ok(0)
            }
            None => Err(WrongPhase.because("You have no move to take back.")),
        }
    }
}

pub fn refuse_move(illegal: IllegalMove) -> Refusal {
    let code = match illegal {
        IllegalMove::OffBoard { .. } => ErrorCode::OffBoard,
        IllegalMove::Occupied { .. } => ErrorCode::Occupied,
        IllegalMove::Suicide { .. } => ErrorCode::Suicide,
        _ => ErrorCode::Ko,
    };
    code.because(illegal.to_string())
}
