//! Beginning a new night, and drawing the raffle.

use std::collections::{BTreeSet, HashMap};

use parlor_protocol::ErrorCode::{BadRequest, LogFull, NoBallsLeft};
use parlor_protocol::bingo::{Phase, RaffleWinner, Run};
use parlor_protocol::{PlayerId, Refusal};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::game::{Attention, Context, Decision, Presence, require};
use crate::games::bingo::config::MAX_LABEL;
use crate::games::bingo::guests::MAX_HAND;
use crate::games::bingo::{Bingo, Change, Dealer};
use crate::text::optional_text;

/// In one night. The view lists them all.
const MAX_RAFFLE_DRAWS: usize = 100;

impl Bingo {
    /// An absent guest leaves in two steps. The first new night takes their cards, and they can
    /// still come back under their name, past a lock or a passcode. The next forgets them.
    pub(super) fn new_night(&self, presence: Presence, context: &mut Context) -> Decision<Self> {
        let first_round = self.round.next_to_play();
        let was_played = first_round > self.night.earlier_rounds + 1;
        let is_away = |player| presence(player) == Attention::Away;
        let paid_for = self.tickets.cards_from(first_round);
        // For those who stay, their number of cards if tickets change it.
        let mut staying = HashMap::new();
        let mut lapsed = Vec::new();
        let config = self.programme.configs().next().unwrap_or(&self.config);
        for (player, hand) in self.cards.hands() {
            let paid = paid_for
                .get(&player)
                .map(|&cards| cards.min(MAX_HAND.into()));
            let has_just_come = was_played && hand.first_round >= first_round;
            let is_free = !self.tickets.are_required && (has_just_come || !is_away(player));
            if player == self.host.player || paid.is_some() || is_free {
                let usual = hand.has_ticket.then_some(config.settings.cards.into());
                staying.insert(player, paid.or(usual));
            } else {
                lapsed.push(player);
            }
        }
        let dropped = (self.roster.cardless.iter())
            .filter(|&(&player, it)| was_played && !it.is_listed && is_away(player))
            .map(|(&player, _)| player)
            .collect();

        let mut changes = match self.round.phase {
            Phase::Waiting => self.set_seal(false).into_iter().collect(),
            _ => vec![self.open_round(context)?],
        };
        changes.push(Change::NewNight { lapsed, dropped });
        changes.push(Change::Configured(Box::new(config.clone())));
        let count_for = |player, usual| Some(staying.get(&player)?.unwrap_or(usual));
        changes.append(&mut Dealer::new(self, config).deal_hands(false, count_for, context)?);
        Ok(changes)
    }

    pub(super) fn draw_raffle(
        &self,
        tickets: Option<Run>,
        label: Option<String>,
        context: &mut Context,
    ) -> Result<Change, Refusal> {
        let label = optional_text("A label", label.as_deref(), MAX_LABEL)?.unwrap_or_default();
        let has_space = self.night.raffle().count() < MAX_RAFFLE_DRAWS && !self.night.is_full();
        require(has_space, LogFull, "A night can have 100 raffle draws.")?;
        let mut winner = RaffleWinner {
            label,
            player: None,
            name: String::new(),
            namesake: None,
            ticket: None,
        };
        match tickets {
            Some(tickets) => winner.ticket = Some(self.draw_ticket(tickets, context)?),
            None => {
                let (player, name) = self.draw_guest(context)?;
                winner.player = Some(player);
                winner.name = name.to_owned();
                winner.namesake = self.roster.namesakes.of(player);
            }
        }
        Ok(Change::RaffleDrawn(Box::new(winner)))
    }

    fn draw_guest(&self, context: &mut Context) -> Result<(PlayerId, &str), Refusal> {
        let mut left_out: BTreeSet<_> = self
            .night
            .raffle()
            .filter_map(|(won, _)| won.player)
            .collect();
        left_out.insert(self.host.player);
        let guests = (self.cards.hands())
            .filter(|(player, hand)| !hand.cards.is_empty() && !left_out.contains(player))
            .map(|(player, hand)| (player, hand.name.as_str()));
        (guests.choose(&mut context.rng))
            .ok_or_else(|| NoBallsLeft.because("There is no guest who has not been drawn."))
    }

    fn draw_ticket(&self, Run { first, last }: Run, context: &mut Context) -> Result<u32, Refusal> {
        require(
            first <= last,
            BadRequest,
            "tickets: a run starts with its lower number.",
        )?;
        let drawn = self.night.raffle().filter_map(|(won, _)| won.ticket);
        let drawn: BTreeSet<u32> = drawn.filter(|it| (first..=last).contains(it)).collect();
        let last_index = ((last - first).checked_sub(drawn.len() as u32))
            .ok_or_else(|| NoBallsLeft.because("All of those tickets have been drawn."))?;
        // It counts among the tickets that are left, and then steps over those that are not.
        let ticket = first + context.rng.random_range(0..=last_index);
        Ok(drawn
            .iter()
            .fold(ticket, |ticket, &gone| ticket + u32::from(gone <= ticket)))
    }
}
