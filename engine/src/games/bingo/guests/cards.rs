//! Who holds which cards.

use std::collections::{BTreeMap, HashSet};

use parlor_protocol::bingo::{Card, Mask, Serial};
use parlor_protocol::{Millis, Person, PlayerId};
use serde::{Deserialize, Serialize};

use crate::games::bingo::paper::Paper;

#[derive(Default, Serialize, Deserialize)]
pub struct Cards {
    hands: BTreeMap<PlayerId, Hand>,
    /// Every card in a hand or on paper, so that no two are alike.
    #[serde(skip)]
    taken: HashSet<Card>,
    last_serial: Serial,
}

#[derive(Serialize, Deserialize)]
pub struct Hand {
    pub name: String,
    pub cards: Vec<Held>,
    pub wait_until: Option<Millis>,
    /// When it was first dealt, and the first round that it was there for.
    #[serde(default)]
    pub dealt_at: Millis,
    #[serde(default)]
    pub first_round: u32,
    /// Entry tickets set its number of cards, which a game's settings then leave alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_ticket: bool,
    /// The host set its number of cards, which is then left alone too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_own_count: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Held {
    pub serial: Serial,
    pub card: Card,
    pub marks: Mask,
    pub is_late: bool,
}

impl Cards {
    pub fn rebuild_index(&mut self, paper: &Paper) {
        let held = self
            .hands
            .values()
            .flat_map(|hand| &hand.cards)
            .map(|held| &held.card);
        let printed = paper.all_sets().flat_map(|set| &set.cards);
        self.taken = held.chain(printed).cloned().collect();
    }

    pub fn hand(&self, player: PlayerId) -> Option<&Hand> {
        self.hands.get(&player)
    }

    pub fn hand_mut(&mut self, player: PlayerId) -> Option<&mut Hand> {
        self.hands.get_mut(&player)
    }

    pub fn hands(&self) -> impl Iterator<Item = (PlayerId, &Hand)> {
        self.hands.iter().map(|(&player, hand)| (player, hand))
    }

    /// How many cards there are, in hands and on paper.
    pub fn count(&self) -> usize {
        self.taken.len()
    }

    pub fn is_taken(&self, card: &Card) -> bool {
        self.taken.contains(card)
    }

    pub fn next_serial(&self) -> Serial {
        self.last_serial + 1
    }

    /// Notes cards as taken, and all numbers up to this one as used.
    pub fn take<'a>(&mut self, last: Serial, cards: impl IntoIterator<Item = &'a Card>) {
        self.last_serial = self.last_serial.max(last);
        self.taken.extend(cards.into_iter().cloned());
    }

    pub fn release(&mut self, cards: &[Card]) {
        for card in cards {
            self.taken.remove(card);
        }
    }

    pub fn add_empty_hand(&mut self, who: Person, dealt_at: Millis, first_round: u32) {
        let hand = Hand {
            name: who.name,
            cards: Vec::new(),
            wait_until: None,
            dealt_at,
            first_round,
            has_ticket: false,
            has_own_count: false,
        };
        self.hands.insert(who.player, hand);
    }

    /// Takes cards out of a hand, and puts new ones where the first of them was.
    pub fn change_hand(&mut self, player: PlayerId, dropped: &[Serial], added: Vec<Held>) {
        added
            .iter()
            .for_each(|held| self.take(held.serial, [&held.card]));
        let Some(hand) = self.hands.get_mut(&player) else {
            return;
        };
        let is_dropped = |held: &Held| dropped.contains(&held.serial);
        let place = hand
            .cards
            .iter()
            .position(is_dropped)
            .unwrap_or(hand.cards.len());
        for held in hand.cards.extract_if(.., |held| is_dropped(held)) {
            self.taken.remove(&held.card);
        }
        hand.cards.reserve_exact(added.len());
        hand.cards.splice(place..place, added);
    }

    pub fn remove_hand(&mut self, player: PlayerId) {
        for held in self
            .hands
            .remove(&player)
            .into_iter()
            .flat_map(|hand| hand.cards)
        {
            self.taken.remove(&held.card);
        }
    }

    /// The cards that `to` had are dropped. A penalty of either stays.
    pub fn move_hand(&mut self, from: PlayerId, to: Person) {
        if let Some(mut hand) = self.hands.remove(&from) {
            let own_wait = self.hand(to.player).and_then(|own| own.wait_until);
            self.remove_hand(to.player);
            hand.wait_until = hand.wait_until.max(own_wait);
            hand.name = to.name;
            self.hands.insert(to.player, hand);
        }
    }

    pub fn forget_tickets(&mut self, is_kept: impl Fn(PlayerId) -> bool) {
        for (&player, hand) in &mut self.hands {
            hand.has_ticket &= is_kept(player);
        }
    }

    /// Shortens the penalties that would end later, and returns whose they are.
    pub fn end_waits_by(&mut self, latest: Millis) -> Vec<PlayerId> {
        let mut changed = Vec::new();
        for (&player, hand) in &mut self.hands {
            if hand.wait_until > Some(latest) {
                hand.wait_until = Some(latest);
                changed.push(player);
            }
        }
        changed
    }

    /// Clears the marks and penalties for a new round, and returns the players who had any.
    pub fn reset_hands(&mut self) -> Vec<PlayerId> {
        let mut changed = Vec::new();
        for (&player, hand) in &mut self.hands {
            if hand.wait_until.take().is_some()
                || hand
                    .cards
                    .iter()
                    .any(|held| held.marks != 0 || held.is_late)
            {
                for held in &mut hand.cards {
                    held.marks = 0;
                    held.is_late = false;
                }
                changed.push(player);
            }
        }
        changed
    }
}

impl Hand {
    pub fn serials(&self) -> Vec<Serial> {
        self.cards.iter().map(|held| held.serial).collect()
    }
}
