//! What the organiser sees of everyone, and what each person sees of themself.

use parlor_protocol::ErrorCode::BadRequest;
use parlor_protocol::group::{self, Answer, Attendance, Participant, Seat, You};
use parlor_protocol::{PlayerId, Refusal};

use super::Group;
use super::people::PersonId;
use super::standings::{Standing, points};
use super::tables::Table;
use crate::game::{Attention, Presence, require};

impl Group {
    pub(super) fn overview(
        &self,
        round: Option<u32>,
        presence: Presence,
    ) -> Result<Answer, Refusal> {
        let exists = round.is_none_or(|number| self.rounds.get(number).is_some());
        require(exists, BadRequest, "There is no such round.")?;
        let number = round.unwrap_or(self.rounds.count());
        let round = self.rounds.get(number);
        let earlier = self.earlier_selves(presence);
        let participant = |Standing {
                               person,
                               ranking,
                               tally,
                           }| Participant {
            attempts: tally.attempts,
            hints: tally.hints,
            attendance: match presence(ranking.player) {
                Attention::Looking => Attendance::Here,
                Attention::Background => Attendance::Background,
                Attention::Away => Attendance::Away,
            },
            may_be: earlier.get(&person).copied().flatten(),
            may_be_several: earlier.get(&person) == Some(&None),
            ranking,
        };
        let is_shown = |&(table, place): &(&Table, u32)| {
            let current = || self.rounds.current_table(number, table.people[0]);
            table.is_pair() || current().is_some_and(|(id, _)| id.1 == place)
        };
        let tables = round.into_iter().flat_map(|round| &round.tables).zip(1..);
        let tables = tables.filter(is_shown);
        Ok(Answer::Overview {
            people: self.standings().into_iter().map(participant).collect(),
            round: self.rounds.view(number),
            tables: tables
                .map(|(it, place)| self.table_view(it, place))
                .collect(),
            bye: round.and_then(|round| self.people.player(round.bye?)),
        })
    }

    pub(super) fn private_view(&self, player: PlayerId) -> You {
        let host_key = (player == self.host.player).then(|| self.key.clone());
        let Some(person) = self.people.id_of(player) else {
            return You {
                host_key,
                ..You::default()
            };
        };
        let latest = self.rounds.all().last();
        You {
            host_key,
            takes_part: true,
            namesake: self.people.namesake(player),
            seat: self.seat_of(person, player),
            has_bye: latest.is_some_and(|round| round.bye == Some(person)),
            points: points(self.half_points(person)),
        }
    }

    fn seat_of(&self, person: PersonId, player: PlayerId) -> Option<Seat> {
        let ((round, _), table) = self.rounds.latest_table_of(person)?;
        let index = table.people.iter().position(|&it| it == person)?;
        let seat = table.progress.seats.get(index);
        let held_by_another = seat.filter(|(holder, _)| *holder != player);
        let name = |other| self.people.shown(other).map(|who| who.name);
        Some(Seat {
            round,
            room: table.room,
            key: held_by_another.map(|(_, key)| key.clone()),
            opponent: (table.opponent_of(person)).map(|other| name(other).unwrap_or_default()),
            result: table.result_for(person),
        })
    }

    fn table_view(&self, table: &Table, number: u32) -> group::Table {
        let progress = &table.progress;
        let tally = Some(progress.tally).filter(|_| !table.is_pair());
        let tally = tally.unwrap_or_default();
        group::Table {
            number,
            players: table
                .people
                .iter()
                .map(|&it| self.people.player(it))
                .collect(),
            room: table.room,
            preview: progress.preview.clone(),
            to_move: progress.to_move,
            moved_at: table.moved_at,
            result: table.result(),
            is_overruled: table.overruled.is_some(),
            attempts: tally.attempts,
            wins: tally.wins,
            hints: tally.hints,
            losses_in_a_row: tally.losses_in_a_row,
            challenge: progress.challenge,
        }
    }
}
