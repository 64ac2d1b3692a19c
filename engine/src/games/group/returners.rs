//! Finding those who seem to have come back on another device, under their old name.

use std::collections::HashMap;

use parlor_protocol::PlayerId;

use super::Group;
use super::people::PersonId;
use crate::game::{Attention, Presence};
use crate::text::name_key;

/// The people who share one name.
#[derive(Default)]
struct SameName {
    absent: Vec<PlayerId>,
    /// Those of `absent` who have no game in the latest round.
    absent_all_round: Vec<PlayerId>,
    /// Who may be one of the absent, and which, if only one fits.
    back: Vec<(PersonId, Option<PlayerId>)>,
}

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
        let mut by_name: HashMap<_, SameName> = HashMap::new();
        for (person, who) in self.people.all() {
            let same = by_name.entry(name_key(&who.name)).or_default();
            if is_away(who.player) && same.back.is_empty() {
                same.absent.push(who.player);
                if self.rounds.latest_table_of(person).is_none() {
                    same.absent_all_round.push(who.player);
                }
            } else if may_be_back(person, who.player) {
                // Whoever was here as the round began is not someone else who has a game in it.
                let candidates = match self.joined_before_latest_round(person) {
                    true => &same.absent_all_round,
                    false => &same.absent,
                };
                match candidates[..] {
                    [] => {}
                    [only] => same.back.push((person, Some(only))),
                    _ => same.back.push((person, None)),
                }
            }
        }
        for SameName { back, .. } in by_name.into_values() {
            let is_alone = back.len() == 1;
            let back = back.into_iter();
            found.extend(back.map(|(person, only)| (person, only.filter(|_| is_alone))));
        }
        found
    }

    fn joined_before_latest_round(&self, person: PersonId) -> bool {
        let latest = self.rounds.all().last();
        latest.is_some_and(|round| person < round.first_latecomer)
    }

    fn played_before_latest_round(&self, person: PersonId) -> bool {
        let first = self.rounds.tables_of(person).next();
        first.is_some_and(|((round, _), _)| round < self.rounds.count())
    }
}
