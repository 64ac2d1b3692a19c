//! Adding up each person's results, and ranking them.

use std::cmp::Reverse;
use std::collections::HashMap;

use parlor_protocol::group::{Outcome, Ranking};

use super::Group;
use super::people::PersonId;
use super::tables::Table;
use crate::game::Tally;

pub struct Standing {
    pub person: PersonId,
    pub ranking: Ranking,
    pub tally: Tally,
}

impl Group {
    /// By points, then opponents' points, the highest challenge passed, and wins.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let everyone = || self.people.all().map(|(person, _)| person);
        let halves: HashMap<_, _> = everyone().map(|it| (it, self.half_points(it))).collect();
        let row = |person| {
            let opponents = self.rounds.opponents_of(person);
            let of_opponents: u32 = opponents.filter_map(|it| halves.get(&it)).sum();
            let tally = self.tally_of(person);
            let score = (halves[&person], of_opponents, tally.passed, tally.wins);
            (score, person, tally)
        };
        let mut rows: Vec<_> = everyone().map(row).collect();
        rows.sort_by_key(|&(score, ..)| Reverse(score));
        let standing = |&(score, person, tally): &(_, PersonId, Tally)| {
            let (own, of_opponents, passed, wins) = score;
            let who = self.people.shown(person)?;
            let ranking = Ranking {
                player: who.player,
                name: who.name,
                rank: rows.partition_point(|other| other.0 > score) as u32 + 1,
                points: points(own),
                opponent_points: points(of_opponents),
                passed,
                wins,
            };
            Some(Standing {
                person,
                ranking,
                tally,
            })
        };
        rows.iter().filter_map(standing).collect()
    }

    /// Points are counted in halves, so that they compare exactly.
    pub(super) fn half_points(&self, person: PersonId) -> u32 {
        let games = self.rounds.tables_of(person);
        let won: u32 = games.map(|(_, table)| half_points_at(table, person)).sum();
        won + 2 * self.rounds.byes_of(person) as u32
    }

    fn tally_of(&self, person: PersonId) -> Tally {
        let mut total = Tally::default();
        for (_, table) in self.rounds.tables_of(person) {
            total.add(table.tally_of(person));
        }
        total
    }
}

fn half_points_at(table: &Table, person: PersonId) -> u32 {
    match table.result_for(person).filter(|_| table.is_pair()) {
        Some(Outcome::FirstWins) => 2,
        Some(Outcome::Draw) => 1,
        _ => 0,
    }
}

pub fn points(halves: u32) -> f64 {
    f64::from(halves) / 2.0
}
