//! The entry point for every request to a room.

use parlor_protocol::ErrorCode::BadRequest;
use parlor_protocol::{Answer, Glance, Message, Millis, PlayerId, Refusal, View, You, room};
use serde_json::Value;

use super::access;
use super::log::{Cause, PushChange, RoomChange};
use super::metadata::Metadata;
use super::state::{CHECKPOINT_VERSION, Changes, RoomState, SNAPSHOT_VERSION};
use super::turn::Turn;
use crate::decode::decode;
use crate::game::{Asker, Game, Job, Key};
use crate::request::{Outgoing, Reply, Request, SubscriberId};
use crate::time::Now;
use crate::work::{Task, TaskResult};

/// A room of any game, in memory.
pub trait Room: Send {
    /// Decides a request and applies it. The state is then ahead of the stored log, so if the
    /// turn's batch cannot be stored, the room must be dropped and loaded again.
    fn handle(&mut self, request: &Request, turn: &mut Turn) -> Result<Reply, Refusal>;

    /// The name of the game.
    fn kind(&self) -> &'static str;

    fn metadata(&self) -> Metadata;

    fn member_count(&self) -> usize;

    /// When the room next needs a [`Request::Tick`].
    fn deadline(&self) -> Option<Millis>;

    /// What the room waits for from an outside program. It takes the result as a
    /// [`Request::TaskDone`].
    fn task(&self) -> Option<Task>;

    /// The public state.
    fn view(&self) -> View;

    /// A member's private state or, with `None`, a watcher's.
    fn you(&self, player: Option<PlayerId>) -> You;

    /// The room in a few words, for lists.
    fn glance(&self) -> Glance;

    /// The players whose turn it is.
    fn waiting_for(&self) -> Vec<PlayerId>;

    /// The host's key, or those of the seats.
    fn keys(&self) -> Vec<Key>;

    /// The whole state, from which [`load`](super::load()) can start instead of the first line.
    fn checkpoint(&self) -> String;

    /// [`SNAPSHOT_VERSION`] if the log before a checkpoint may be deleted.
    fn checkpoint_version(&self) -> u32;
}

impl dyn Room {
    /// The time for a turn's entries, and the tick that must come before its requests, so that a
    /// move whose time is up finds the game over. `downtime_until` is in uptime.
    pub fn begin_turn(&self, now: Now, downtime_until: Millis) -> (Millis, Option<Request>) {
        let metadata = self.metadata();
        let time = metadata.time_at(now.date);
        let needs_tick = self.deadline().is_some() || time < metadata.written_at;
        let tick = needs_tick.then(|| Request::Tick {
            downtime_until: now.date_at(downtime_until.max(now.resumed_at)),
        });
        (time, tick)
    }
}

impl<G: Game> Room for RoomState<G> {
    fn handle(&mut self, request: &Request, turn: &mut Turn) -> Result<Reply, Refusal> {
        match request {
            Request::Join(join) => self.join(join, turn),
            Request::Tick { .. } if self.access.is_deleted => Ok(Reply::Done),
            _ if self.access.is_deleted => Err(access::deleted()),
            Request::Act(from, act) => self.act(*from, act, turn),
            Request::Ask { from, id, question } => {
                let reply = self.ask(turn.presence.member(*from)?, question, turn)?;
                let Reply::Answer(answer) = reply else {
                    return Ok(reply);
                };
                turn.outbox.send(
                    *from,
                    &Message::Answer {
                        id: id.clone(),
                        answer: *answer,
                    },
                );
                Ok(Reply::Done)
            }
            Request::Background {
                from,
                id,
                background,
            } => self.set_background(*from, id, *background, turn),
            Request::OpenTable { group, opening } => self.open_table(*group, opening, turn),
            Request::FromRoom { from, message } if self.group == Some(*from) => {
                self.answer_group(message, turn);
                Ok(Reply::Done)
            }
            Request::FromRoom { from, message } => {
                let (changes, answer) = self.game.receive(*from, message);
                self.record(Cause::Server, Changes::of_game(changes), turn);
                let answer = answer.map(|answer| Outgoing::ToRoom(*from, answer));
                turn.batch.outgoing.extend(answer);
                Ok(Reply::Done)
            }
            Request::PushExpired(endpoint) => {
                let is_known = (self.push.all()).any(|(_, known)| known.endpoint == *endpoint);
                let endpoint = endpoint.clone();
                Ok(self.change_push_if(is_known, PushChange::Expired { endpoint }, turn))
            }
            Request::AddressChanged(address) => {
                let is_news = (self.push.all())
                    .any(|(_, it)| it.address.as_ref().is_some_and(|old| old != address));
                let address = address.clone();
                Ok(self.change_push_if(is_news, PushChange::AddressChanged { address }, turn))
            }
            Request::AskAnonymously(question) => {
                // A picture's id is as good as the passcode: only the view gives it.
                if question["kind"] != "picture" {
                    self.access.check(None, None, false)?;
                }
                self.ask(None, question, turn)
            }
            Request::TaskDone { id, result } => Ok(self.finish_task(*id, result, turn)),
            Request::Tick { downtime_until } => Ok(self.tick(*downtime_until, turn)),
        }
    }

    fn kind(&self) -> &'static str {
        G::KIND
    }

    fn metadata(&self) -> Metadata {
        self.metadata
    }

    fn member_count(&self) -> usize {
        self.members.count()
    }

    fn deadline(&self) -> Option<Millis> {
        self.game.deadline().filter(|_| !self.access.is_deleted)
    }

    fn task(&self) -> Option<Task> {
        self.game.task().filter(|_| !self.access.is_deleted)
    }

    fn view(&self) -> View {
        self.public_view()
    }

    fn you(&self, player: Option<PlayerId>) -> You {
        self.private_view(player)
    }

    fn glance(&self) -> Glance {
        self.game.glance().into()
    }

    fn waiting_for(&self) -> Vec<PlayerId> {
        self.game.waiting_for()
    }

    fn keys(&self) -> Vec<Key> {
        self.game.keys()
    }

    fn checkpoint(&self) -> String {
        serde_json::to_string(self).expect("a room's state has only string keys")
    }

    fn checkpoint_version(&self) -> u32 {
        if G::COMPACTS_LOG {
            SNAPSHOT_VERSION
        } else {
            CHECKPOINT_VERSION
        }
    }
}

impl<G: Game> RoomState<G> {
    /// `player` is `None` unless a member asks.
    fn ask(
        &self,
        player: Option<PlayerId>,
        question: &Value,
        turn: &Turn,
    ) -> Result<Reply, Refusal> {
        let answer: Answer = match decode(question, BadRequest) {
            Ok(room::Question::Expiry) => {
                let at = self.metadata.active_at + self.metadata.retention(turn.context.limits);
                room::Answer::Expiry { at }.into()
            }
            Ok(room::Question::Glance) => room::Answer::Glance {
                game: self.glance(),
            }
            .into(),
            Err(_) if question["kind"] == "picture" => {
                let room::FileQuestion::Picture { id } = decode(question, BadRequest)?;
                let picture = (self.game.picture(id))
                    .ok_or_else(|| BadRequest.because("This room has no such picture."))?;
                let media_type = picture.media_type.clone();
                let data = picture.data.to_string();
                room::Answer::Picture { media_type, data }.into()
            }
            Err(_) => {
                let question = decode(question, BadRequest)?;
                if !turn.may_block
                    && let Some(workload) = self.game.workload(Job::Ask(&question))
                {
                    return Ok(Reply::WouldBlock(workload));
                }
                let presence = &|player| turn.presence.attention(player);
                self.game.answer(&Asker { player, presence }, question)?
            }
        };
        Ok(Reply::Answer(Box::new(answer)))
    }

    fn set_background(
        &mut self,
        from: SubscriberId,
        id: &str,
        is_background: bool,
        turn: &mut Turn,
    ) -> Result<Reply, Refusal> {
        turn.presence.member(from)?;
        turn.presence.set_background(from, is_background);
        let changes = (self.game).follow_presence(&|player| turn.presence.attention(player));
        self.record(Cause::Server, Changes::of_game(changes), turn);
        let id = id.to_owned();
        let seq = self.metadata.seq;
        turn.outbox.send(from, &Message::Ok { id, seq });
        Ok(Reply::Done)
    }

    fn change_push_if(&mut self, is_needed: bool, change: PushChange, turn: &mut Turn) -> Reply {
        let changes = Changes {
            room: is_needed.then_some(RoomChange::Push(change)),
            game: Vec::new(),
        };
        self.record(Cause::Server, changes, turn);
        Reply::Done
    }

    fn finish_task(&mut self, id: u64, result: &TaskResult, turn: &mut Turn) -> Reply {
        if self.game.task().is_none_or(|task| task.id() != id) {
            return Reply::Done;
        }
        if !turn.may_block
            && let Some(workload) = self.game.workload(Job::FinishTask)
        {
            return Reply::WouldBlock(workload);
        }
        let changes = self.game.finish_task(result, &mut turn.context);
        self.record(Cause::Server, Changes::of_game(changes), turn);
        Reply::Done
    }

    fn tick(&mut self, downtime_until: Millis, turn: &mut Turn) -> Reply {
        let now = turn.context.now;
        let back_at = if now < self.metadata.written_at {
            // The date has been put back.
            Some(now)
        } else {
            let was_down = self.metadata.written_at < downtime_until;
            (was_down && self.game.deadline().is_some()).then_some(downtime_until)
        };
        if let Some(back_at) = back_at {
            let credit = self.game.credit_downtime(back_at);
            self.record(Cause::Server, Changes::of_game(credit), turn);
        }
        if self.game.deadline().is_some_and(|deadline| deadline <= now) {
            if !turn.may_block
                && let Some(workload) = self.game.workload(Job::ReachDeadline)
            {
                return Reply::WouldBlock(workload);
            }
            let changes = self.game.reach_deadline(&mut turn.context);
            self.record(Cause::Server, Changes::of_game(changes), turn);
        }
        Reply::Done
    }
}
