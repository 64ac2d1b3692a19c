//! Applying a change to a group.

use parlor_protocol::{Millis, Person, PlayerId, RoomCode};

use super::people::PersonId;
use super::tables::{Round, Rounds, TableId};
use super::{Change, Group, game_settings, report_request};
use crate::game::{Effects, Opening, Report};

impl Group {
    pub(super) fn apply_change(&mut self, change: Change, at: Millis, effects: &mut Effects) {
        match change {
            Change::Joined(who) => {
                effects.updated_players.push(who.player);
                let is_host = who.player == self.host.player;
                let person = self.people.add(who);
                if is_host {
                    self.host_person = Some(person);
                }
            }
            Change::Left { person } => {
                self.update_with_opponent(person, effects);
                self.people.remove(person);
            }
            Change::Renamed(who) => {
                if let Some(person) = self.people.id_of(who.player) {
                    self.people.rename(person, who.name.clone());
                    self.update_with_opponent(person, effects);
                }
                if who.player == self.host.player {
                    self.host = who;
                }
            }
            Change::Merged { person, into } => {
                self.update_with_opponent(person, effects);
                self.update_with_opponent(into, effects);
                // As a member, the old token would pass a lock after its person's removal.
                let old = self.people.player(into);
                (effects.dropped_members).extend(old.filter(|&it| it != self.host.player));
                if self.host_person == Some(person) {
                    self.host_person = Some(into);
                }
                if let Some(who) = self.people.remove(person) {
                    self.people.change_token(into, who.player);
                    self.rounds.transfer(person, into);
                    effects.renamed = self.people.get(into).cloned();
                }
            }
            Change::HostMoved { to } => {
                effects
                    .updated_players
                    .extend([self.host.player, to.player]);
                effects.seated = Some(to.player);
                // An organiser who plays takes their results to the new device.
                if let Some(person) = self.host_person
                    && self.people.id_of(to.player).is_none()
                {
                    effects.updated_players.extend(self.people.player(person));
                    self.people.change_token(person, to.player);
                }
                self.host = to;
            }
            Change::KeyChanged { key } => {
                self.key = key;
                effects.updated_players.push(self.host.player);
            }
            Change::RoundStarted { game, pairing, bye } => {
                self.rounds.start(Round {
                    game,
                    pairing,
                    started_at: at,
                    ended_at: None,
                    first_latecomer: self.people.next_id(),
                    bye,
                    tables: Vec::new(),
                });
                self.note_other_round(effects);
            }
            Change::TableAdded { key, people } => {
                let players = people.iter().filter_map(|&it| self.people.player(it));
                effects.updated_players.extend(players);
                self.rounds.add_table(key, people);
            }
            Change::RoomRequested { key, seated } => {
                effects.openings.extend(self.request_room(key, seated));
            }
            Change::Reported { room, report } => self.note_report(room, *report, at, effects),
            Change::RoomLost { table: id } => {
                if let Some(table) = self.rounds.table_mut(id) {
                    table.room = None;
                    table.seated = Vec::new();
                    table.forget_board();
                }
                self.update_table(id, effects);
            }
            Change::Overruled { table: id, result } => {
                if let Some(table) = self.rounds.table_mut(id) {
                    table.overruled = result;
                }
                self.update_table(id, effects);
            }
            Change::RoundEnded => {
                if let Some(round) = self.rounds.latest_mut() {
                    round.ended_at = Some(at);
                    // In case a report was lost and nobody at that table has come back since.
                    let rooms = round.tables.iter().filter_map(|table| table.room);
                    (effects.messages).extend(rooms.map(|room| (room, report_request())));
                }
            }
            Change::RoundCancelled => {
                self.rounds.remove_latest();
                self.note_other_round(effects);
            }
            Change::Cleared => {
                self.rounds = Rounds::default();
                self.note_other_round(effects);
            }
        }
    }

    fn request_room(&mut self, key: u64, seated: Vec<PlayerId>) -> Option<Opening> {
        let id = self.rounds.find(key)?;
        let (kind, settings) = game_settings::split(&self.rounds.get(id.0)?.game);
        let table = self.rounds.table_mut(id)?;
        table.seated = seated;
        let seat = |index: usize| {
            Some(Person {
                player: *table.seated.get(index)?,
                ..self.people.shown(*table.people.get(index)?)?
            })
        };
        Some(Opening {
            key,
            kind,
            settings,
            first: seat(0)?,
            second: seat(1),
        })
    }

    fn note_report(&mut self, room: RoomCode, report: Report, at: Millis, effects: &mut Effects) {
        let latest = self.rounds.count();
        let Some(id) = self.rounds.find(report.key) else {
            return;
        };
        let Some(table) = self.rounds.table_mut(id) else {
            return;
        };
        let is_new = table.room.replace(room).is_none();
        let old = std::mem::replace(&mut table.progress, report.progress);
        table.seq = report.seq;
        if is_new || old.moves != table.progress.moves || old.tally != table.progress.tally {
            table.moved_at = Some(at);
        }
        let now = &table.progress;
        let tells_players = is_new || old.result != now.result || old.seats != now.seats;
        if id.0 != latest {
            table.forget_board();
        }
        if tells_players {
            self.update_table(id, effects);
        }
    }

    fn update_table(&self, id: TableId, effects: &mut Effects) {
        let people = self.rounds.table(id).into_iter().flat_map(|it| &it.people);
        (effects.updated_players).extend(people.filter_map(|&it| self.people.player(it)));
    }

    fn update_with_opponent(&self, person: PersonId, effects: &mut Effects) {
        effects.updated_players.extend(self.people.player(person));
        for (id, _) in self.rounds.tables_in(self.rounds.count(), person) {
            self.update_table(id, effects);
        }
    }

    fn note_other_round(&self, effects: &mut Effects) {
        effects.makes_actions_stale = true;
        effects.starts_round = true;
        (effects.updated_players).extend(self.people.all().map(|(_, who)| who.player));
    }
}
