//! Finding those who seem to have come back on another device, under their old name.

use std::collections::HashMap;

use parlor_protocol::PlayerId;

use super::Group;
use super::people::PersonId;
use crate::game::{Attention, Presence};
use crate::text::name_key;

impl Group {
    /// For each such person, the absent one that they must be, or `None` if there is a choice. A
    /// wrong merge gives someone another's results, and cannot be undone.
    pub(super) fn earlier_selves(&self, presence: Presence) -> HashMap<PersonId, Option<PlayerId>> {
        let is_away = |player| presence(player) == Attention::Away;
        let may_be_back = |person, player| {
            self.people.namesake(player).is_some()
                && !is_away(player)
                && !self.people.has_returned(person)
                && !self.played_before_latest_round(person)
        };
        let mut found = HashMap::new();
        // Comparing names is slow, and seldom needed.
        if !(self.people.all()).any(|(person, who)| may_be_back(person, who.player)) {
            return found;
        }
        let mut by_name: HashMap<_, (Vec<PlayerId>, Vec<PersonId>)> = HashMap::new();
        for (person, who) in self.people.all() {
            let (absent, back) = by_name.entry(name_key(&who.name)).or_default();
            if is_away(who.player) && back.is_empty() {
                absent.push(who.player);
            } else if !absent.is_empty() && may_be_back(person, who.player) {
                back.push(person);
            }
        }
        for (absent, back) in by_name.into_values() {
            let only = (absent.len() == 1 && back.len() == 1).then(|| absent[0]);
            found.extend(back.into_iter().map(|person| (person, only)));
        }
        found
    }

    fn played_before_latest_round(&self, person: PersonId) -> bool {
        let first = self.rounds.tables_of(person).next();
        first.is_some_and(|((round, _), _)| round < self.rounds.count())
    }
}
