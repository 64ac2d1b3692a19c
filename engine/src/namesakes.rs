//! The numbers that tell people of one name apart.

use std::collections::{BTreeMap, BTreeSet};

use parlor_protocol::{Person, PlayerId};
use serde::{Deserialize, Serialize};

use crate::secret::hash;
use crate::text::name_key;

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Namesakes {
    /// The first of a name has the number 1, and is left out.
    by_player: BTreeMap<PlayerId, u32>,
    /// For everyone: the hash of their name's key, and their number.
    #[serde(skip)]
    numbers: BTreeSet<(u64, u32)>,
}

impl Namesakes {
    /// After loading, this must be given everyone, in one call or several.
    pub fn rebuild_index<'a>(&mut self, people: impl Iterator<Item = (PlayerId, &'a str)>) {
        for (player, name) in people {
            let (name, own) = index_entry(name);
            self.numbers.insert((name, self.of(player).unwrap_or(own)));
        }
    }

    pub fn of(&self, player: PlayerId) -> Option<u32> {
        self.by_player.get(&player).copied()
    }

    /// A name that ends in a number in brackets has that number, so nobody else is shown with it.
    pub fn add(&mut self, who: &Person) {
        let (name, own) = index_entry(&who.name);
        if self.numbers.insert((name, own)) {
            return;
        }
        let highest = self.numbers.range((name, 0)..=(name, u32::MAX)).next_back();
        let from = highest.and_then(|(_, number)| number.checked_add(1));
        let mut numbers = from.unwrap_or(2).max(2)..;
        let number = numbers.find(|&number| self.numbers.insert((name, number)));
        self.by_player.extend(number.map(|it| (who.player, it)));
    }

    pub fn remove(&mut self, who: &Person) {
        let (name, own) = index_entry(&who.name);
        let number = self.by_player.remove(&who.player).unwrap_or(own);
        self.numbers.remove(&(name, number));
    }

    /// For one person on a new device. Under the same name they keep their number.
    pub fn pass_number(&mut self, from: &Person, to: &Person) {
        if index_entry(&from.name) == index_entry(&to.name) {
            let old = self.by_player.remove(&from.player);
            let new = self.by_player.remove(&to.player);
            self.by_player.extend(old.map(|number| (to.player, number)));
            self.by_player
                .extend(new.map(|number| (from.player, number)));
        }
    }
}

fn index_entry(name: &str) -> (u64, u32) {
    let (key, number) = name_key(name);
    (hash(key.as_bytes()), number.unwrap_or(1))
}
