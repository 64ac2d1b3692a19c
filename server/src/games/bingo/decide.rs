//! Judging what a host or a guest asks for.

use parlor_protocol::ErrorCode::{BadRequest, NoBallsLeft, NotAllowed, NotYours, WrongPhase};
use parlor_protocol::bingo::{Action, Ball, Card, Phase, Serial};
use parlor_protocol::{Person, PlayerId, Refusal};
use rand::seq::IndexedRandom;

use super::cards::Held;
use super::{Bingo, Record};
use crate::games::{Decision, Now, require};

impl Bingo {
    pub(super) fn decide_action(&self, who: &Person, action: Action, now: &mut Now) -> Decision<Self> {
        let is_for_guests = matches!(action, Action::Mark { .. } | Action::Claim { .. } | Action::NewCard { .. });
        require(is_for_guests || who.player == self.host.player, NotAllowed, "Only the host can do that.")?;
        self.require_phase(match action {
            Action::Start | Action::NewCard { .. } => &[Phase::Waiting],
            Action::Call | Action::Pause { .. } => &[Phase::Calling],
            Action::NextRound | Action::Claim { .. } => &[Phase::Calling, Phase::Finished],
            Action::Mark { .. } => &[Phase::Waiting, Phase::Calling, Phase::Finished],
        })?;
        match action {
            Action::Start => Ok(vec![Record::Started]),
            Action::Call => self.call(now),
            Action::Pause { paused } => Ok(vec![Record::Paused { paused }]),
            Action::NextRound => Ok(vec![Record::NextRound]),
            Action::Mark { card, ball, marked } => {
                let cell = self.own_card(who.player, card)?.card.cell_of(ball);
                require(cell.is_some(), BadRequest, "That ball is not on the card.")?;
                Ok(vec![Record::Marked { by: who.player, card, ball, marked }])
            }
            Action::Claim { card } => self.claim(who, self.own_card(who.player, card)?, now),
            Action::NewCard { card } => {
                self.own_card(who.player, card).map(|_| self.deal(who.player, 1, Some(card), now))
            }
        }
    }

    fn require_phase(&self, wanted: &[Phase]) -> Result<(), Refusal> {
        let why = match self.round.phase {
            Phase::Waiting => "The round has not started yet.",
            Phase::Calling => "The round has already started.",
            Phase::Finished => "The round is over.",
        };
        require(wanted.contains(&self.round.phase), WrongPhase, why)
    }

    fn own_card(&self, player: PlayerId, serial: Serial) -> Result<&Held, Refusal> {
        self.cards.find(player, serial).ok_or_else(|| NotYours.because("That is not one of your cards."))
    }

    pub(super) fn call(&self, now: &mut Now) -> Decision<Self> {
        require(self.round.tie_until.is_none(), WrongPhase, "No ball is called while others may share the prize.")?;
        let called = self.round.called();
        let left: Vec<Ball> = (1..=self.terms.layout.balls()).filter(|&ball| !called.contains(ball)).collect();
        let &ball = left.choose(&mut now.rng).ok_or_else(|| NoBallsLeft.because("Every ball has been called."))?;
        Ok(vec![Record::Called { ball }])
    }

    pub(super) fn deal(&self, to: PlayerId, count: u8, replaces: Option<Serial>, now: &mut Now) -> Vec<Record> {
        let mut fresh: Vec<Card> = Vec::new();
        while fresh.len() < count.into() {
            let card = self.terms.layout.deal(&mut now.rng);
            if !self.cards.is_in_play(&card) && !fresh.contains(&card) {
                fresh.push(card);
            }
        }
        let late = !self.round.calls.is_empty() && !self.terms.settings.late_cards_win;
        let numbered = fresh.into_iter().zip(self.cards.next_serial()..);
        numbered.map(|(card, serial)| Record::Dealt { to, serial, card, late, replaces }).collect()
    }
}
