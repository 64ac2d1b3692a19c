//! One turn of a room: deciding what was in the mailbox, while holding back all that is to be said.

use parlor_protocol::ErrorCode::{BadRequest, NotInRoom};
use parlor_protocol::{Joined, Message, Millis, PlayerId, Refusal, RoomCode, room};
use serde_json::Value;

use super::attendance::Attendance;
use super::delivery::Delivery;
use super::keeper::expiry;
use super::mail::{Act, Arrival, Entrance, Reply, Request, VisitId};
use super::shape::read;
use super::state::{State, Step};
use crate::limits::Limits;

pub struct Turn<'a> {
    pub code: RoomCode,
    pub state: &'a mut dyn State,
    pub attendance: &'a mut Attendance,
    pub limits: &'a Limits,
    pub at: Millis,
    /// For the log.
    pub batch: String,
    /// For the sockets, once the batch is on disk.
    pub delivery: Delivery,
}

impl Turn<'_> {
    pub fn is_heavy(&self, request: &Request) -> bool {
        matches!(request, Request::Act(_, act) if self.state.is_heavy(act))
    }

    pub fn handle(&mut self, request: Request) -> Result<Reply, Refusal> {
        match request {
            Request::Enter { create: Some(create), .. } if create.key != self.state.facts().key => Ok(Reply::CodeTaken),
            Request::Enter { arrival, how, .. } => self.enter(arrival, &how),
            Request::Act(visit, act) => self.act(visit, act),
            Request::Ask(visit, question) => self.ask(visit, &question),
        }
    }

    pub fn add(&mut self, Step { lines, events, mut touched }: Step) {
        self.batch += &lines;
        for (seq, event) in events {
            self.delivery.tell_all(&Message::Event { seq, event });
        }
        touched.dedup();
        for player in touched {
            if let visits @ [_, ..] = self.attendance.visits_of(player) {
                let you = Message::You { you: self.state.you(Some(player)) };
                visits.iter().for_each(|&visit| self.delivery.tell(visit, &you));
            }
        }
    }

    fn enter(&mut self, Arrival { id, visit, player, outlet }: Arrival, how: &Entrance) -> Result<Reply, Refusal> {
        let (is_member, step) = self.state.enter(player, how, self.limits, self.at)?;
        self.add(step);
        let actor = is_member.then_some(player);
        self.attendance.add(visit, actor);
        let (seq, view, you) = (self.state.facts().seq, self.state.view().clone(), self.state.you(actor));
        self.delivery.welcome(
            visit,
            outlet,
            &Message::Joined(Box::new(Joined { id, room: self.code, seq, view, you })),
        );
        Ok(Reply::Done)
    }

    fn act(&mut self, visit: VisitId, act: Act) -> Result<Reply, Refusal> {
        let (seq, step) = self.state.act(self.actor(visit)?, &act, self.limits, self.at)?;
        self.add(step);
        self.delivery.tell(visit, &Message::Ok { id: act.id, seq });
        Ok(Reply::Done)
    }

    fn ask(&self, visit: Option<VisitId>, question: &Value) -> Result<Reply, Refusal> {
        let actor = visit.map(|visit| self.actor(visit)).transpose()?.flatten();
        let answer = match read(question, BadRequest) {
            Ok(room::Question::Expiry) => room::Answer::Expiry { at: expiry(self.state.facts(), self.limits) }.into(),
            Err(_) => self.state.answer(actor, question)?,
        };
        Ok(Reply::Answer(answer))
    }

    fn actor(&self, visit: VisitId) -> Result<Option<PlayerId>, Refusal> {
        self.attendance.actor(visit).ok_or_else(|| NotInRoom.because("Join a room first."))
    }
}
