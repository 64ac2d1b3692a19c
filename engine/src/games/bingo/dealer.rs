//! Dealing cards, each different from every other in the room.

use std::collections::HashSet;

use parlor_protocol::ErrorCode::RoomFull;
use parlor_protocol::bingo::{Card, Serial, Variant};
use parlor_protocol::{Person, Refusal};

use super::{Bingo, Change, Config};
use crate::game::{Context, Decision};

/// Only a very short list of words in a very large room can run out of different cards.
const MAX_TRIES: usize = 200;

/// Deals for one decision, and so remembers what it has dealt that the room does not hold yet.
pub struct Dealer<'a> {
    room: &'a Bingo,
    config: &'a Config,
    fresh: HashSet<Card>,
    next_serial: Serial,
}

impl<'a> Dealer<'a> {
    pub fn new(room: &'a Bingo, config: &'a Config) -> Self {
        Self {
            room,
            config,
            fresh: HashSet::new(),
            next_serial: room.cards.next_serial(),
        }
    }

    /// Returns the serial number of the first card, and the cards.
    pub fn deal(
        &mut self,
        count: usize,
        context: &mut Context,
    ) -> Result<(Serial, Vec<Card>), Refusal> {
        let is_strip = self.config.settings.variant == Variant::Balls90;
        let mut cards = Vec::with_capacity(count);
        while cards.len() < count {
            let together = if is_strip {
                (count - cards.len()).min(6)
            } else {
                1
            };
            let mut tries =
                (0..MAX_TRIES).map(|_| self.config.layout.deal_many(together, &mut context.rng));
            let is_new =
                |card: &Card| !self.room.cards.is_taken(card) && !self.fresh.contains(card);
            let dealt = tries.find(|dealt| dealt.iter().all(is_new));
            let dealt = dealt.ok_or_else(|| {
                RoomFull.because("The list of words makes no more different cards.")
            })?;
            self.fresh.extend(dealt.iter().cloned());
            cards.extend(dealt);
        }
        let first = self.next_serial;
        self.next_serial += count as Serial;
        Ok((first, cards))
    }

    pub fn change_hand(
        &mut self,
        who: &Person,
        drop: Vec<Serial>,
        add: usize,
        context: &mut Context,
    ) -> Result<Change, Refusal> {
        let (first, cards) = self.deal(add, context)?;
        let late = !self.room.round.calls.is_empty() && !self.config.settings.late_cards_win;
        Ok(Change::Dealt {
            to: who.clone(),
            drop,
            first,
            cards,
            late,
        })
    }

    /// Adds to a hand, or takes its last cards away.
    pub fn resize_hand(
        &mut self,
        who: &Person,
        count: usize,
        context: &mut Context,
    ) -> Result<Change, Refusal> {
        let held = self
            .room
            .cards
            .hand(who.player)
            .map(|hand| hand.serials())
            .unwrap_or_default();
        self.change_hand(
            who,
            held.get(count..).unwrap_or_default().to_vec(),
            count.saturating_sub(held.len()),
            context,
        )
    }

    /// Brings every hand to the number and kind of cards in the new settings. Whoever was given
    /// their own number of cards keeps that number.
    pub fn deal_everyone(&mut self, is_afresh: bool, context: &mut Context) -> Decision<Bingo> {
        let usual_before = usize::from(self.room.config.settings.cards);
        let usual = usize::from(self.config.settings.cards);
        let is_strip = self.config.settings.variant == Variant::Balls90;
        let mut changes = Vec::new();
        for (player, hand) in self.room.cards.hands() {
            let who = Person {
                player,
                name: hand.name.clone(),
            };
            let held = hand.cards.len();
            let count = if held == usual_before { usual } else { held };
            if is_afresh || is_strip && count > held {
                changes.push(self.change_hand(&who, hand.serials(), count, context)?);
            } else if count != held {
                changes.push(self.resize_hand(&who, count, context)?);
            }
        }
        Ok(changes)
    }
}
