//! Finding those who seem to have come back on another device, under their old name.

use std::collections::{BTreeSet, HashMap};

use parlor_protocol::PlayerId;

use super::Group;
use super::people::PersonId;
use crate::game::{Attention, Presence};
use crate::text::name_key;

/// The absent people who have, or once gave, one name.
#[derive(Default)]
struct Absent {
    all: Vec<PlayerId>,
    /// Those who have no game in the latest round.
    without_game: Vec<PlayerId>,
}

impl Group {
    /// For each such person, the absent one that they must be, or `None` if there is a choice. A
    /// wrong merge gives someone another's results, and cannot be undone.
    pub(super) fn earlier_selves(&self, presence: Presence) -> HashMap<PersonId, Option<PlayerId>> {
        let mut found = HashMap::new();
        let mut by_name: HashMap<_, Absent> = HashMap::new();
        let mut claims: HashMap<PlayerId, usize> = HashMap::new();
        for (person, who) in self.people.all() {
            if presence(who.player) == Attention::Away {
                let names = self
                    .people
                    .given_name(person)
                    .into_iter()
                    .chain([&*who.name]);
                for key in BTreeSet::from_iter(names.map(name_key)) {
                    let absent = by_name.entry(key).or_default();
                    absent.all.push(who.player);
                    if self.rounds.latest_table_of(person).is_none() {
                        absent.without_game.push(who.player);
                    }
                }
            } else if !by_name.is_empty()
                && self.is_newcomer(person)
                && let Some(absent) = by_name.get(&name_key(&who.name))
            {
                // Whoever was here as the round began is not someone else who has a game in it.
                let candidates = match self.joined_before_latest_round(person) {
                    true => &absent.without_game,
                    false => &absent.all,
                };
                match candidates[..] {
                    [] => {}
                    [only] => {
                        *claims.entry(only).or_default() += 1;
                        found.insert(person, Some(only));
                    }
                    _ => {
                        found.insert(person, None);
                    }
                }
            }
        }
        for only in found.values_mut() {
            only.take_if(|player| claims[player] > 1);
        }
        found
    }

    /// They have not been merged, and had no game before the latest round.
    fn is_newcomer(&self, person: PersonId) -> bool {
        let first = self.rounds.tables_of(person).next();
        !self.people.has_returned(person)
            && first.is_none_or(|((round, _), _)| round == self.rounds.count())
    }

    fn joined_before_latest_round(&self, person: PersonId) -> bool {
        let latest = self.rounds.all().last();
        latest.is_some_and(|round| person < round.first_latecomer)
    }
}
