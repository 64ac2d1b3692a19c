//! Who holds which cards.

use std::collections::{HashMap, HashSet};

use parlor_protocol::PlayerId;
use parlor_protocol::bingo::{Card, Mask, Serial};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Cards {
    hands: HashMap<PlayerId, Vec<Held>>,
    in_play: HashSet<Card>,
    last_serial: Serial,
}

#[derive(Serialize, Deserialize)]
pub struct Held {
    pub serial: Serial,
    pub card: Card,
    pub marks: Mask,
    pub is_late: bool,
}

impl Cards {
    pub fn held_by(&self, player: PlayerId) -> &[Held] {
        self.hands.get(&player).map_or(&[], Vec::as_slice)
    }

    pub fn find(&self, player: PlayerId, serial: Serial) -> Option<&Held> {
        self.held_by(player).iter().find(|held| held.serial == serial)
    }

    pub fn find_mut(&mut self, player: PlayerId, serial: Serial) -> Option<&mut Held> {
        self.hands.get_mut(&player)?.iter_mut().find(|held| held.serial == serial)
    }

    pub fn is_in_play(&self, card: &Card) -> bool {
        self.in_play.contains(card)
    }

    pub fn next_serial(&self) -> Serial {
        self.last_serial + 1
    }

    /// Adds a card to a hand, in the place of another if one is named.
    pub fn give(&mut self, player: PlayerId, held: Held, replaces: Option<Serial>) {
        self.last_serial = self.last_serial.max(held.serial);
        self.in_play.insert(held.card.clone());
        let hand = self.hands.entry(player).or_default();
        match hand.iter_mut().find(|old| Some(old.serial) == replaces) {
            Some(old) => drop(self.in_play.remove(&std::mem::replace(old, held).card)),
            None => {
                hand.reserve_exact(1);
                hand.push(held);
            }
        }
    }

    /// Readies every card for a new round, and says whose cards changed.
    pub fn wipe(&mut self) -> Vec<PlayerId> {
        let is_used = |held: &Held| held.marks != 0 || held.is_late;
        let used = self.hands.iter_mut().filter(|(_, hand)| hand.iter().any(is_used));
        used.map(|(&player, hand)| {
            hand.iter_mut().for_each(|held| (held.marks, held.is_late) = (0, false));
            player
        })
        .collect()
    }
}
