//! Judging what the organiser and the players ask for, and what the tables report.

use std::collections::BTreeSet;

use parlor_protocol::ErrorCode::{BadRequest, LogFull, NotAllowed, Stale, WrongPhase};
use parlor_protocol::group::{Action, Outcome, Pairing};
use parlor_protocol::{Person, PlayerId, Refusal, RoomCode, Settings};
use rand::RngExt;
use serde::Deserialize;
use serde_json::Value;

use super::people::PersonId;
use super::tables::{Round, Table};
use super::{Change, Group, game_settings};
use crate::game::{Context, Decision, Report, require};
use crate::secret::new_key;

/// It bounds what a group holds, however many years it meets.
const MAX_ROUNDS: u32 = 100;

impl Group {
    pub(super) fn decide_action(
        &self,
        who: &Person,
        action: Action,
        context: &mut Context,
    ) -> Decision<Self> {
        let may = action == Action::OpenGame || who.player == self.host.player;
        require(may, NotAllowed, "Only the organiser can do that.")?;
        match action {
            Action::OpenGame => self.open_game(who.player, context),
            Action::StartRound {
                game,
                pairing,
                players,
            } => self.start_round(game, pairing, &players, context),
            Action::AddPair { first, second } => self.add_pair(&[first, second], context),
            Action::EndRound => self.running().map(|_| vec![Change::RoundEnded]),
            Action::CancelRound => {
                require(self.rounds.count() > 0, WrongPhase, "There is no round.")?;
                Ok(vec![Change::RoundCancelled])
            }
            Action::SetResult {
                round,
                table,
                result,
            } => {
                let table = (round, table);
                let is_pair = self.rounds.table(table).is_some_and(|it| it.is_pair());
                require(is_pair, BadRequest, "There is no such game for two.")?;
                Ok(vec![Change::Overruled { table, result }])
            }
            Action::Merge { player, same_as } => self.merge(player, same_as),
            Action::TakePart { on: true } => self.add_person(who),
            Action::TakePart { on: false } => Ok(self.take_out(who.player)),
            Action::ClearResults => Ok(vec![Change::Cleared]),
            Action::ChangeKey => Ok(vec![Change::KeyChanged {
                key: new_key(context.rng),
            }]),
        }
    }

    /// Whoever leaves a game for two unfinished loses it.
    pub(super) fn take_out(&self, player: PlayerId) -> Vec<Change> {
        let Some(person) = self.people.id_of(player) else {
            return Vec::new();
        };
        let running = self.rounds.running().map(|_| self.rounds.count());
        let unfinished = self.rounds.tables_of(person).filter(|(id, table)| {
            let can_be_played = table.room.is_some() || Some(id.0) == running;
            table.is_pair() && table.result().is_none() && can_be_played
        });
        let forfeits = unfinished.map(|(id, table)| Change::Overruled {
            table: id,
            result: Some(match table.people[0] == person {
                true => Outcome::SecondWins,
                false => Outcome::FirstWins,
            }),
        });
        forfeits.chain([Change::Left { person }]).collect()
    }

    /// A game for two counts whenever it ends. Games against the computer could go on for ever, so
    /// they count only until the end of their round.
    pub(super) fn receive_report(&self, from: RoomCode, message: &Value) -> Option<Change> {
        if message.is_null() {
            let tables = &self.rounds.all().last()?.tables;
            let index = tables.iter().position(|table| table.room == Some(from))?;
            let table = (self.rounds.count(), index as u32 + 1);
            return Some(Change::RoomLost { table });
        }
        let report = Report::deserialize(message).ok()?;
        let id = self.rounds.find(report.key)?;
        let table = self.rounds.table(id)?;
        let is_news = table.room.is_none() || report.seq > table.seq;
        let ended_at = self.rounds.get(id.0)?.ended_at;
        let counts = table.is_pair() || ended_at.is_none_or(|end| report.at <= end);
        (is_news && counts).then(|| Change::Reported {
            room: from,
            report: Box::new(report),
        })
    }

    fn start_round(
        &self,
        game: Box<Settings>,
        pairing: Pairing,
        players: &[PlayerId],
        context: &mut Context,
    ) -> Decision<Self> {
        let why = "A group keeps at most 100 rounds. Download the results, and clear them.";
        require(self.rounds.count() < MAX_ROUNDS, LogFull, why)?;
        let is_paired = pairing != Pairing::Computer;
        game_settings::check(&game, is_paired, context)?;
        let people = match players {
            [] => self.people.all().map(|(id, _)| id).collect(),
            chosen => self.distinct_people(chosen)?,
        };
        let why = "It takes at least two people to make pairs.";
        require(!is_paired || people.len() >= 2, WrongPhase, why)?;
        let (pairs, bye) = self.pair(people, pairing, context)?;
        let mut changes = Vec::from_iter(self.rounds.running().map(|_| Change::RoundEnded));
        changes.push(Change::RoundStarted { game, pairing, bye });
        changes.extend(pairs.into_iter().map(|pair| Change::TableAdded {
            key: context.rng.random(),
            people: pair.to_vec(),
        }));
        Ok(changes)
    }

    fn add_pair(&self, players: &[PlayerId], context: &mut Context) -> Decision<Self> {
        let why = "In this round everyone plays the computer.";
        require(
            self.running()?.pairing != Pairing::Computer,
            WrongPhase,
            why,
        )?;
        let people = self.distinct_people(players)?;
        let is_free = |&person: &PersonId| self.rounds.latest_table_of(person).is_none();
        let why = "One of those two has a game in this round already.";
        require(people.iter().all(is_free), Stale, why)?;
        let key = context.rng.random();
        Ok(vec![Change::TableAdded { key, people }])
    }

    fn merge(&self, player: PlayerId, same_as: PlayerId) -> Decision<Self> {
        let people = self.distinct_people(&[player, same_as])?;
        let (person, into) = (people[0], people[1]);
        let mut games = self.rounds.tables_of(person);
        let have_met = games.any(|(_, table)| table.people.contains(&into));
        require(
            !have_met,
            BadRequest,
            "Those two have been paired with each other.",
        )?;
        Ok(vec![Change::Merged { person, into }])
    }

    /// A room is made only when a player asks for it. So nobody who is absent gets one, and the
    /// server can limit their number by address.
    fn open_game(&self, player: PlayerId, context: &mut Context) -> Decision<Self> {
        let outside = || NotAllowed.because("You do not play in this group.");
        let person = self.people.id_of(player).ok_or_else(outside)?;
        let is_alone = self.running()?.pairing == Pairing::Computer;
        // A new room counts from nothing, so a table that has lost its room keeps its counts.
        let is_lost = |table: &Table| is_alone && table.room.is_none() && table.moved_at.is_some();
        let latest = self.rounds.latest_table_of(person);
        let Some((_, table)) = latest.filter(|(_, table)| !is_lost(table)) else {
            require(is_alone, WrongPhase, "You have no game in this round.")?;
            let key = context.rng.random();
            let (people, seated) = (vec![person], vec![player]);
            return Ok(vec![
                Change::TableAdded { key, people },
                Change::RoomRequested { key, seated },
            ]);
        };
        if table.room.is_some() {
            return Ok(Vec::new());
        }
        require(
            table.result().is_none(),
            WrongPhase,
            "Your game has a result already.",
        )?;
        let seated = match &table.seated[..] {
            [] => Vec::from_iter(table.people.iter().filter_map(|&it| self.people.player(it))),
            asked_before => asked_before.to_vec(),
        };
        let is_whole = table.people.iter().all(|&it| self.people.get(it).is_some());
        require(is_whole, WrongPhase, "Your opponent has left the group.")?;
        let key = table.key;
        Ok(vec![Change::RoomRequested { key, seated }])
    }

    fn running(&self) -> Result<&Round, Refusal> {
        let none = || WrongPhase.because("No round is being played.");
        self.rounds.running().ok_or_else(none)
    }

    fn distinct_people(&self, players: &[PlayerId]) -> Result<Vec<PersonId>, Refusal> {
        let is_distinct = BTreeSet::from_iter(players).len() == players.len();
        require(is_distinct, BadRequest, "Someone is named twice.")?;
        let people: Option<_> = players.iter().map(|&it| self.people.id_of(it)).collect();
        people.ok_or_else(|| BadRequest.because("One of those players is not in this group."))
    }
}
