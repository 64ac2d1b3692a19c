//! Who plays whom in a round, who starts, and who gets the bye.

mod matching;

use std::cmp::Reverse;
use std::collections::HashMap;

use parlor_protocol::ErrorCode::WrongPhase;
use parlor_protocol::Refusal;
use parlor_protocol::group::Pairing;
use rand::seq::SliceRandom;

use self::matching::Matcher;
use super::Group;
use super::people::PersonId;
use crate::game::Context;

/// The pairs, each with its starter first, and the bye.
type Pairs = (Vec<[PersonId; 2]>, Option<PersonId>);

impl Group {
    pub(super) fn pair(
        &self,
        mut people: Vec<PersonId>,
        pairing: Pairing,
        context: &mut Context,
    ) -> Result<Pairs, Refusal> {
        match pairing {
            Pairing::Computer => return Ok(Pairs::default()),
            Pairing::Hand => return Ok(in_order(&people)),
            Pairing::Random | Pairing::Swiss => people.shuffle(context.rng),
        }
        if pairing == Pairing::Swiss {
            people.sort_by_cached_key(|&person| Reverse(self.half_points(person)));
        }
        let (mut pairs, bye) = match self.without_repeats(&people) {
            Some(found) => found,
            None if pairing == Pairing::Random => {
                people.sort_by_cached_key(|&person| Reverse(self.rounds.byes_of(person)));
                in_order(&people)
            }
            None => {
                let why = "These players have met too often to be paired without a repeat. Pair \
                           them at random or by hand, or clear the results.";
                return Err(WrongPhase.because(why));
            }
        };
        for pair in &mut pairs {
            pair.sort_by_key(|&person| self.lead_in_starts(person));
        }
        Ok((pairs, bye))
    }

    fn without_repeats(&self, people: &[PersonId]) -> Option<Pairs> {
        let places: HashMap<_, _> = people.iter().copied().zip(0..).collect();
        let opponents = |&person: &PersonId| {
            let tables = self.rounds.tables_of(person);
            let met = tables.filter_map(|(_, table)| table.opponent_of(person));
            met.filter_map(|it| places.get(&it).copied()).collect()
        };
        let met = people.iter().map(opponents).collect();
        let byes = people.iter().map(|&it| self.rounds.byes_of(it)).collect();
        let found = Matcher::new(met, byes).find()?;
        let pairs = found.pairs.iter().map(|pair| pair.map(|it| people[it]));
        Some((pairs.collect(), found.bye.map(|it| people[it])))
    }

    /// How many more games they have started than not.
    fn lead_in_starts(&self, person: PersonId) -> i32 {
        let games = (self.rounds.tables_of(person)).filter(|(_, table)| table.is_pair());
        let lead = games.map(|(_, table)| if table.people[0] == person { 1 } else { -1 });
        lead.sum()
    }
}

fn in_order(people: &[PersonId]) -> Pairs {
    let (pairs, rest) = people.as_chunks();
    (pairs.to_vec(), rest.first().copied())
}
