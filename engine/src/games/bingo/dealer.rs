//! Dealing cards, each different from every other in the room.

use std::collections::HashSet;

use parlor_protocol::ErrorCode::RoomFull;
use parlor_protocol::bingo::{Card, Phase, Serial, Variant};
use parlor_protocol::{Person, PlayerId, Refusal};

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
    is_late: bool,
}

impl<'a> Dealer<'a> {
    pub fn new(room: &'a Bingo, config: &'a Config) -> Self {
        // The proof of a round that is over does not list a card dealt since.
        let may_win = config.settings.late_cards_win && room.round.phase != Phase::Finished;
        Self {
            room,
            config,
            fresh: HashSet::new(),
            next_serial: room.cards.next_serial(),
            is_late: !room.round.calls.is_empty() && !may_win,
        }
    }

    /// Goes on with cards of another kind.
    pub fn switch_to(&mut self, config: &'a Config) {
        self.config = config;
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
        Ok(Change::Dealt {
            to: who.clone(),
            drop,
            first,
            cards,
            late: self.is_late,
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

    /// For a round that has not started: brings every hand to the number and kind of cards in its
    /// settings. Whoever was given their own number of cards keeps that number.
    pub fn deal_everyone(&mut self, is_afresh: bool, context: &mut Context) -> Decision<Bingo> {
        self.deal_hands(is_afresh, |_, count| Some(count), context)
    }

    /// As `deal_everyone`. `count_for` may change a player's number of cards, or pass them over.
    pub fn deal_hands(
        &mut self,
        is_afresh: bool,
        count_for: impl Fn(PlayerId, usize) -> Option<usize>,
        context: &mut Context,
    ) -> Decision<Bingo> {
        self.is_late = false;
        let before = &self.room.config;
        // Guests could have swapped their cards for ones with many of the wild numbers.
        let wild = self.config.wild_balls(&[]);
        let is_afresh = is_afresh
            || !wild.is_empty() && wild != before.wild_balls(&[])
            || !self
                .config
                .takes_cards_of(before.layout, &before.settings.words);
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
            let has_usual = held == usual_before && !hand.has_ticket && !hand.has_own_count;
            let Some(count) = count_for(player, if has_usual { usual } else { held }) else {
                continue;
            };
            if is_afresh || is_strip && count > held {
                changes.push(self.change_hand(&who, hand.serials(), count, context)?);
            } else if count != held {
                changes.push(self.resize_hand(&who, count, context)?);
            }
        }
        Ok(changes)
    }
}
