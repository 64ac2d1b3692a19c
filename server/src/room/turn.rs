//! One turn of a room: deciding what was in the mailbox, while holding back all that is to be said.

use parlor_protocol::ErrorCode::{BadRequest, NotInRoom};
use parlor_protocol::{Joined, Message, Millis, PlayerId, Refusal, RoomCode, room};
use serde_json::Value;

use super::attendance::Attendance;
use super::delivery::Delivery;
use super::door;
use super::journal::Batch;
use super::keeper::expiry;
use super::mail::{Act, Arrival, Entrance, Reply, Request};
use super::shape::read;
use super::state::{State, Step};
use crate::games::{Asker, Now};
use crate::limits::Limits;
use crate::outlet::VisitId;

pub struct Turn<'a> {
    pub code: RoomCode,
    pub state: &'a mut dyn State,
    pub attendance: &'a mut Attendance,
    pub limits: &'a Limits,
    pub is_storage_full: bool,
    pub at: Millis,
    /// For the log.
    pub batch: Batch,
    /// For the sockets, once the batch is on disk.
    pub delivery: Delivery,
}

impl Turn<'_> {
    /// Does what time alone brings. It comes before the mail, so a move whose time is up finds the game over.
    pub fn keep_time(&mut self, outage_until: Millis) {
        if self.state.facts().written_at < outage_until {
            self.step(|state, now, step| state.excuse_outage(outage_until, now.at, step));
        }
        if self
            .state
            .deadline()
            .is_some_and(|deadline| deadline <= self.at)
        {
            self.step(|state, now, step| state.reach_deadline(now, step));
        }
    }

    pub fn is_heavy(&self, request: &Request) -> bool {
        matches!(request, Request::Act(_, act) if self.state.is_heavy(act))
    }

    pub fn handle(&mut self, request: Request) -> Result<Reply, Refusal> {
        match request {
            Request::Enter {
                create: Some(create),
                ..
            } if create.key != self.state.facts().key => Ok(Reply::CodeTaken),
            Request::Enter { arrival, how, .. } => self.enter(arrival, &how),
            Request::Act(visit, act) => self.act(visit, act),
            Request::Ask(visit, question) => self.ask(visit, &question),
        }
    }

    /// Changes the state, and notes what that leaves to be written and said.
    fn step<T>(&mut self, change: impl FnOnce(&mut dyn State, &mut Now, &mut Step) -> T) -> T {
        let mut step = Step::default();
        let mut now = Now {
            is_storage_full: self.is_storage_full,
            ..Now::new(self.at, self.limits)
        };
        let outcome = change(self.state, &mut now, &mut step);
        self.batch.lines += &step.lines;
        self.batch.lists.credits.extend(step.credits);
        self.batch
            .lists
            .members
            .extend(step.joined.map(|player| (player, true)));
        self.batch
            .lists
            .members
            .extend(step.removed.map(|player| (player, false)));
        for (seq, event) in step.events {
            self.delivery.tell_all(&Message::Event { seq, event });
        }
        step.touched.dedup();
        for player in step.touched {
            if let visits @ [_, ..] = self.attendance.visits_of(player) {
                let you = Message::You {
                    you: self.state.you(Some(player)),
                };
                visits
                    .iter()
                    .for_each(|&visit| self.delivery.tell(visit, &you));
            }
        }
        for visit in step
            .removed
            .map(|player| self.attendance.remove_player(player))
            .unwrap_or_default()
        {
            self.delivery.dismiss(
                visit,
                &Message::Error {
                    id: None,
                    refusal: door::removed(),
                },
            );
        }
        outcome
    }

    fn enter(
        &mut self,
        Arrival {
            id, visit, player, ..
        }: Arrival,
        how: &Entrance,
    ) -> Result<Reply, Refusal> {
        let actor = self
            .step(|state, now, step| state.enter(player, how, now, step))?
            .then_some(player);
        self.attendance.add(visit, player, actor.is_some());
        let (seq, view, you) = (
            self.state.facts().seq,
            self.state.view().clone(),
            self.state.you(actor),
        );
        self.delivery.welcome(
            visit,
            &Message::Joined(Box::new(Joined {
                id,
                room: self.code,
                seq,
                view,
                you,
            })),
        );
        Ok(Reply::Done)
    }

    fn act(&mut self, visit: VisitId, act: Act) -> Result<Reply, Refusal> {
        let actor = self.actor(visit)?;
        let seq = self.step(|state, now, step| state.act(actor, &act, now, step))?;
        self.delivery.tell(visit, &Message::Ok { id: act.id, seq });
        Ok(Reply::Done)
    }

    fn ask(&self, visit: Option<VisitId>, question: &Value) -> Result<Reply, Refusal> {
        let player = match visit {
            Some(visit) => self.actor(visit)?,
            None => self.state.admit_stranger().map(|()| None)?,
        };
        let asker = Asker {
            player,
            is_here: &|player| !self.attendance.visits_of(player).is_empty(),
        };
        let answer = match read(question, BadRequest) {
            Ok(room::Question::Expiry) => room::Answer::Expiry {
                at: expiry(self.state.facts(), self.limits),
            }
            .into(),
            Ok(room::Question::Glance) => room::Answer::Glance {
                game: self.state.glance().0,
            }
            .into(),
            Err(_) => self.state.answer(&asker, question)?,
        };
        Ok(Reply::Answer(answer))
    }

    fn actor(&self, visit: VisitId) -> Result<Option<PlayerId>, Refusal> {
        self.attendance
            .actor(visit)
            .ok_or_else(|| NotInRoom.because("Join a room first."))
    }
}
