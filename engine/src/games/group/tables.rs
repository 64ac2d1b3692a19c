//! A group's rounds, and the tables in each.

use std::collections::HashMap;

use parlor_protocol::group::{self, Outcome, Pairing};
use parlor_protocol::{Millis, PlayerId, RoomCode, Seq, Settings};
use serde::{Deserialize, Serialize};

use super::people::PersonId;
use crate::game::{Progress, Tally};

/// The numbers of a round and of a table in it, both counted from 1.
pub type TableId = (u32, u32);

#[derive(Default, Serialize, Deserialize)]
pub struct Rounds {
    all: Vec<Round>,
    #[serde(skip)]
    by_key: HashMap<u64, TableId>,
    /// The oldest first.
    #[serde(skip)]
    by_person: HashMap<PersonId, Vec<TableId>>,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub game: Box<Settings>,
    pub pairing: Pairing,
    #[serde(default)]
    pub started_at: Millis,
    pub ended_at: Option<Millis>,
    /// People from this id up joined after the round had started.
    #[serde(default)]
    pub first_latecomer: PersonId,
    pub bye: Option<PersonId>,
    pub tables: Vec<Table>,
}

#[derive(Serialize, Deserialize)]
pub struct Table {
    pub key: u64,
    /// One or two.
    pub people: Vec<PersonId>,
    /// The tokens that were seated. Empty until the room is asked for.
    pub seated: Vec<PlayerId>,
    pub room: Option<RoomCode>,
    /// That of the latest report.
    pub seq: Seq,
    pub moved_at: Option<Millis>,
    pub progress: Progress,
    pub overruled: Option<Outcome>,
}

impl Rounds {
    pub fn rebuild_indexes(&mut self) {
        self.by_key.clear();
        self.by_person.clear();
        for (round, number) in self.all.iter().zip(1..) {
            for (table, place) in round.tables.iter().zip(1..) {
                table.index((number, place), &mut self.by_key, &mut self.by_person);
            }
        }
    }

    pub fn count(&self) -> u32 {
        self.all.len() as u32
    }

    pub fn all(&self) -> &[Round] {
        &self.all
    }

    pub fn get(&self, number: u32) -> Option<&Round> {
        self.all.get(number.checked_sub(1)? as usize)
    }

    pub fn latest_mut(&mut self) -> Option<&mut Round> {
        self.all.last_mut()
    }

    pub fn running(&self) -> Option<&Round> {
        self.all.last().filter(|round| round.ended_at.is_none())
    }

    pub fn view(&self, number: u32) -> Option<group::Round> {
        self.get(number).map(|round| group::Round {
            number,
            game: serde_json::json!(round.game),
            pairing: round.pairing,
            is_over: round.ended_at.is_some(),
        })
    }

    pub fn table(&self, (round, place): TableId) -> Option<&Table> {
        self.get(round)?.tables.get(place.checked_sub(1)? as usize)
    }

    pub fn table_mut(&mut self, (round, place): TableId) -> Option<&mut Table> {
        let round = self.all.get_mut(round.checked_sub(1)? as usize)?;
        round.tables.get_mut(place.checked_sub(1)? as usize)
    }

    pub fn find(&self, key: u64) -> Option<TableId> {
        self.by_key.get(&key).copied()
    }

    pub fn tables_of(&self, person: PersonId) -> impl Iterator<Item = (TableId, &Table)> {
        let ids = self.by_person.get(&person).into_iter().flatten();
        ids.filter_map(|&id| Some((id, self.table(id)?)))
    }

    pub fn latest_table_of(&self, person: PersonId) -> Option<(TableId, &Table)> {
        self.current_table(self.count(), person)
    }

    /// A merge or a lost room can leave someone several tables in a round. The current one is
    /// unfinished if any is, and open if any is. Of equals it is the one with the most play.
    pub fn current_table(&self, round: u32, person: PersonId) -> Option<(TableId, &Table)> {
        let tables = self.tables_in(round, person);
        tables.max_by_key(|(_, table)| {
            let played = (table.tally_of(person).attempts, table.progress.moves);
            (table.result().is_none(), table.room.is_some(), played)
        })
    }

    pub fn tables_in(
        &self,
        round: u32,
        person: PersonId,
    ) -> impl Iterator<Item = (TableId, &Table)> {
        let ids = self.by_person.get(&person).map_or(&[][..], Vec::as_slice);
        let from = ids.partition_point(|id| id.0 < round);
        let ids = ids[from..].iter().take_while(move |id| id.0 == round);
        ids.filter_map(|&id| Some((id, self.table(id)?)))
    }

    /// With repeats. A void game is as if it had not been played.
    pub fn opponents_of(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let games = (self.tables_of(person)).filter(|(_, it)| it.result() != Some(Outcome::Void));
        games.filter_map(move |(_, table)| table.opponent_of(person))
    }

    pub fn byes_of(&self, person: PersonId) -> usize {
        self.all.iter().filter(|it| it.bye == Some(person)).count()
    }

    /// Only the latest round is shown with its boards, so the one before gives them up.
    pub fn start(&mut self, round: Round) {
        for table in self
            .all
            .last_mut()
            .into_iter()
            .flat_map(|it| &mut it.tables)
        {
            table.forget_board();
        }
        self.all.push(round);
    }

    pub fn remove_latest(&mut self) {
        self.all.pop();
        self.rebuild_indexes();
    }

    /// To the latest round.
    pub fn add_table(&mut self, key: u64, people: Vec<PersonId>) {
        let number = self.count();
        let Some(round) = self.all.last_mut() else {
            return;
        };
        round.bye.take_if(|bye| people.contains(bye));
        let table = Table {
            key,
            people,
            seated: Vec::new(),
            room: None,
            seq: 0,
            moved_at: None,
            progress: Progress::default(),
            overruled: None,
        };
        let id = (number, round.tables.len() as u32 + 1);
        table.index(id, &mut self.by_key, &mut self.by_person);
        round.tables.push(table);
    }

    /// Gives one person's games and byes to another.
    pub fn transfer(&mut self, from: PersonId, to: PersonId) {
        for round in &mut self.all {
            let seats = round.tables.iter_mut().flat_map(|table| &mut table.people);
            let places = seats.chain(&mut round.bye);
            places.filter(|it| **it == from).for_each(|it| *it = to);
            // A round gives a bye only to someone who has no game in it.
            let has_game = round.tables.iter().any(|it| it.people.contains(&to));
            round.bye.take_if(|bye| *bye == to && has_game);
        }
        self.rebuild_indexes();
    }
}

impl Table {
    pub fn result(&self) -> Option<Outcome> {
        self.overruled.or(self.progress.result)
    }

    /// As if this person were the first.
    pub fn result_for(&self, person: PersonId) -> Option<Outcome> {
        let is_second = self.people.first() != Some(&person);
        self.result().map(|result| match result {
            Outcome::FirstWins if is_second => Outcome::SecondWins,
            Outcome::SecondWins if is_second => Outcome::FirstWins,
            other => other,
        })
    }

    pub fn opponent_of(&self, person: PersonId) -> Option<PersonId> {
        self.people.iter().copied().find(|&other| other != person)
    }

    pub fn is_pair(&self) -> bool {
        self.people.len() == 2
    }

    pub fn tally_of(&self, person: PersonId) -> Tally {
        if !self.is_pair() {
            return self.progress.tally;
        }
        Tally {
            attempts: u32::from(self.progress.moves > 0 || self.result().is_some()),
            wins: u32::from(self.result_for(person) == Some(Outcome::FirstWins)),
            ..Tally::default()
        }
    }

    pub fn forget_board(&mut self) {
        self.progress.preview = None;
        self.progress.seats = Vec::new();
    }

    fn index(
        &self,
        id: TableId,
        by_key: &mut HashMap<u64, TableId>,
        by_person: &mut HashMap<PersonId, Vec<TableId>>,
    ) {
        by_key.insert(self.key, id);
        for &person in &self.people {
            by_person.entry(person).or_default().push(id);
        }
    }
}
