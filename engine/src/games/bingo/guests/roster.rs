//! What is known of members besides their cards: who holds none, and who shares a name.

use std::collections::{BTreeMap, VecDeque};

use parlor_protocol::{Person, PlayerId};
use serde::{Deserialize, Serialize};

use crate::namesakes::Namesakes;

const MAX_ARRIVALS: usize = 40;

#[derive(Default, Serialize, Deserialize)]
pub struct Roster {
    /// The members who have no hand, apart from the host.
    pub cardless: BTreeMap<PlayerId, Cardless>,
    /// Those who were dealt a hand most recently, the latest first.
    pub arrivals: VecDeque<PlayerId>,
    pub namesakes: Namesakes,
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
        let cardless = (self.cardless.iter()).map(|(&player, it)| (player, it.name.as_str()));
        self.namesakes.rebuild_index(others);
        self.namesakes.rebuild_index(cardless);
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
