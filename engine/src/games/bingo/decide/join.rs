//! Dealing cards to someone who comes in, with an entry ticket or without.

use parlor_protocol::ErrorCode::{BadRequest, TicketNeeded, TicketUsed};
use parlor_protocol::Person;

use crate::game::{Context, Decision, require};
use crate::games::bingo::guests::MAX_HAND;
use crate::games::bingo::{Bingo, Change};

impl Bingo {
    pub fn admit(&self, who: &Person, context: &mut Context) -> Decision<Self> {
        if who.player == self.host.player || self.cards.hand(who.player).is_some() {
            return Ok(Vec::new());
        }
        let why = "This room needs an entry ticket. Ask the host for one.";
        require(!self.tickets.are_required, TicketNeeded, why)?;
        let count = self.config.settings.cards.into();
        Ok(vec![self.dealer().change_hand(
            who,
            Vec::new(),
            count,
            context,
        )?])
    }

    pub fn admit_with_ticket(
        &self,
        who: &Person,
        code: &str,
        context: &mut Context,
    ) -> Decision<Self> {
        let ticket = self.tickets.find(code)?;
        let hand = self.cards.hand(who.player);
        // A guest scans their ticket to come back, and a host to try it.
        if who.player == self.host.player || ticket.used_by == Some(who.player) && hand.is_some() {
            return Ok(Vec::new());
        }
        require(
            ticket.used_by.is_none(),
            TicketUsed,
            "That ticket has already been used.",
        )?;
        let held = hand.map_or(0, |hand| hand.cards.len());
        let count = match hand.is_some_and(|hand| hand.has_ticket) {
            true => held + usize::from(ticket.cards),
            false if self.tickets.are_required => ticket.cards.into(),
            false => held.max(ticket.cards.into()),
        };
        let why = "One person can hold at most 12 cards. The ticket has not been used.";
        require(count <= MAX_HAND.into(), BadRequest, why)?;
        Ok(vec![
            self.dealer().resize_hand(who, count, context)?,
            Change::TicketUsed {
                number: ticket.number,
                by: who.player,
            },
        ])
    }
}
