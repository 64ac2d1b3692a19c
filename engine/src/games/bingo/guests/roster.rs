//! What is known of members besides their cards: who holds none, and who shares a name.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use parlor_protocol::{Person, PlayerId};
use serde::{Deserialize, Serialize};

use crate::secret::hash;
use crate::text::name_key;

const MAX_ARRIVALS: usize = 40;

#[derive(Default, Serialize, Deserialize)]
pub struct Roster {
    /// The members who have no hand, apart from the host.
    pub cardless: BTreeMap<PlayerId, Cardless>,
    /// Those who were dealt a hand most recently, the latest first.
    pub arrivals: VecDeque<PlayerId>,
    /// The first of a name has the number 1, and is left out.
    namesakes: BTreeMap<PlayerId, u32>,
    /// For every member: the hash of their name's key, and their number.
    #[serde(skip)]
    numbers: BTreeSet<(u64, u32)>,
}

#[derive(Serialize, Deserialize)]
pub struct Cardless {
    pub name: String,
    /// A former host is listed even while away, so that they can be removed.
    pub is_listed: bool,
}

impl Roster {
    /// Takes the host and those who have a hand.
    pub fn rebuild_index<'a>(&mut self, others: impl Iterator<Item = (PlayerId, &'a str)>) {
        let entry = |player, name: &str| {
            let (name, own) = index_entry(name);
            (name, self.namesake(player).unwrap_or(own))
        };
        let cardless = (self.cardless.iter()).map(|(&player, it)| entry(player, &it.name));
        let others = others.map(|(player, name)| entry(player, name));
        self.numbers = others.chain(cardless).collect();
    }

    pub fn namesake(&self, player: PlayerId) -> Option<u32> {
        self.namesakes.get(&player).copied()
    }

    /// A name that ends in a number in brackets has that number, so nobody else is shown with it.
    pub fn add_name(&mut self, who: &Person) {
        let (name, own) = index_entry(&who.name);
        if self.numbers.insert((name, own)) {
            return;
        }
        let highest = self.numbers.range((name, 0)..=(name, u32::MAX)).next_back();
        let from = highest.and_then(|(_, number)| number.checked_add(1));
        let mut numbers = from.unwrap_or(2).max(2)..;
        let number = numbers.find(|&number| self.numbers.insert((name, number)));
        self.namesakes.extend(number.map(|it| (who.player, it)));
    }

    pub fn remove_name(&mut self, who: &Person) {
        let (name, own) = index_entry(&who.name);
        let number = self.namesakes.remove(&who.player).unwrap_or(own);
        self.numbers.remove(&(name, number));
    }

    /// For one person on a new device. Under the same name they keep their number.
    pub fn pass_number(&mut self, from: &Person, to: &Person) {
        if index_entry(&from.name) == index_entry(&to.name) {
            let old = self.namesakes.remove(&from.player);
            let new = self.namesakes.remove(&to.player);
            self.namesakes.extend(old.map(|number| (to.player, number)));
            self.namesakes
                .extend(new.map(|number| (from.player, number)));
        }
    }

    pub fn add_cardless(&mut self, Person { player, name }: Person, is_listed: bool) {
        self.cardless.insert(player, Cardless { name, is_listed });
    }

    pub fn note_arrival(&mut self, player: PlayerId) {
        self.arrivals.retain(|&other| other != player);
        self.arrivals.push_front(player);
        self.arrivals.truncate(MAX_ARRIVALS);
    }
}

fn index_entry(name: &str) -> (u64, u32) {
    let (key, number) = name_key(name);
    (hash(key.as_bytes()), number.unwrap_or(1))
}
