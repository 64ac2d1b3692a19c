//! A room as one of a group's tables: seating its players, and keeping the group informed.

use parlor_protocol::{Refusal, RoomCode};
use serde_json::{Value, json};

use super::log::{Cause, RoomChange};
use super::state::{Changes, RoomState};
use super::turn::Turn;
use crate::game::{Game, Opening, Report};
use crate::request::{Outgoing, Reply};

impl<G: Game> RoomState<G> {
    /// The first time, this shares a batch with the room's creation, so nobody else can take the
    /// second seat.
    pub(super) fn open_table(
        &mut self,
        group: RoomCode,
        opening: &Opening,
        turn: &mut Turn,
    ) -> Result<Reply, Refusal> {
        if opening.key != self.metadata.key {
            return Ok(Reply::CodeTaken);
        }
        if self.group.is_some() {
            self.report(turn);
            return Ok(Reply::Done);
        }
        let first_join = self.game.join(&opening.first, &mut turn.context)?;
        self.record(Cause::Server, Changes::of_game(first_join), turn);
        if let Some(second) = &opening.second {
            let changes = Changes {
                game: self.game.join(second, &mut turn.context)?,
                room: Some(RoomChange::Joined(second.clone())),
            };
            self.record(Cause::Server, changes, turn);
        }
        self.set_group(Some(group), turn);
        // A class leaves many games unfinished, which would bury the group in each list of games.
        if opening.second.is_none() || !self.game.is_long_running() {
            (turn.batch.members).extend(self.members.players().map(|player| (player, false)));
        }
        Ok(Reply::Done)
    }

    /// Any message from the group asks for a report. Null says that the group is gone.
    pub(super) fn answer_group(&mut self, message: &Value, turn: &mut Turn) {
        if message.is_null() {
            self.set_group(None, turn);
        } else {
            self.report(turn);
        }
    }

    /// Chat and a review change nothing that the group shows.
    pub(super) fn report_if_changed(&mut self, turn: &mut Turn) {
        if self.group.is_some() && self.reported.as_deref() != Some(&self.game.progress()) {
            self.report(turn);
        }
    }

    pub(super) fn report(&mut self, turn: &mut Turn) {
        let Some(group) = self.group else { return };
        let report = Report {
            key: self.metadata.key,
            seq: self.metadata.seq,
            at: self.metadata.updated_at(),
            progress: self.game.progress(),
        };
        (turn.batch.outgoing).push(Outgoing::ToRoom(group, json!(report)));
        self.reported = Some(Box::new(report.progress));
    }

    fn set_group(&mut self, group: Option<RoomCode>, turn: &mut Turn) {
        let changes = Changes {
            room: Some(RoomChange::GroupSet { group }),
            game: Vec::new(),
        };
        self.record(Cause::Server, changes, turn);
    }
}
