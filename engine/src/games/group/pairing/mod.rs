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
            let standings = self.standings().into_iter();
            let ranks: HashMap<_, _> = standings.map(|it| (it.person, it.ranking.rank)).collect();
            people.sort_by_key(|person| ranks.get(person));
        }
        let (mut pairs, bye) = match self.without_repeats(&people) {
            Some(found) => found,
            None if pairing == Pairing::Random => self.with_few_repeats(people),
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
            let met = self.rounds.opponents_of(person);
            met.filter_map(|it| places.get(&it).copied()).collect()
        };
        let met = people.iter().map(opponents).collect();
        let byes = people.iter().map(|&it| self.rounds.byes_of(it)).collect();
        let found = Matcher::new(met, byes).find()?;
        let pairs = found.pairs.iter().map(|pair| pair.map(|it| people[it]));
        Some((pairs.collect(), found.bye.map(|it| people[it])))
    }

    /// Those who have played most choose first. Each takes whom they have met least often, and of
    /// those the one met longest ago.
    fn with_few_repeats(&self, mut people: Vec<PersonId>) -> Pairs {
        people.sort_by_cached_key(|&person| Reverse(self.rounds.byes_of(person)));
        let bye = (people.len() % 2 == 1).then(|| people.pop()).flatten();
        people.sort_by_cached_key(|&person| self.rounds.opponents_of(person).count());
        let mut pairs = Vec::new();
        while let Some(person) = people.pop() {
            let mut meetings = HashMap::new();
            for (opponent, when) in self.rounds.opponents_of(person).zip(1..) {
                let (count, latest) = meetings.entry(opponent).or_insert((0, 0));
                *count += 1;
                *latest = when;
            }
            let least_met = (0..people.len()).min_by_key(|&at| meetings.get(&people[at]));
            pairs.extend(least_met.map(|at| [person, people.remove(at)]));
        }
        (pairs, bye)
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
