//! A room's task: it loads the room, takes turns until the room is idle, and unloads it.
//!
//! In a turn the engine decides everything that is in the mailbox, and the outcome goes to the
//! committer. `open` loads or creates the room, and `wait` sleeps between turns.

mod open;
mod wait;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;

use parlor_engine::room::{LogBatch, Outbox, PresenceTracker};
use parlor_engine::time::Now;
use parlor_engine::{Context, Reply, Request, Room, Turn};
use parlor_protocol::{ErrorCode, Message, Millis, Refusal, RoomCode};
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc};
use tokio::task::block_in_place;
use tokio::time::Sleep;

use super::committer::{Outbound, TurnOutput};
use super::journal::{Journal, LoadError};
use super::mailbox::{Inbox, RoomMessage, unavailable};
use super::outgoing::OutgoingBatch;
use super::shared::Shared;
use super::subscribers::{Subscribers, WriteLoop};
use super::worker::RunningTask;
use crate::store::StoreError;
use crate::{clock, logging};

/// The most requests in one turn, so that the first of them does not wait long for the last.
const MAX_TURN: usize = 256;

/// After a failed turn, a room waits this long before it acts on a deadline or starts a task.
const RETRY_MS: Millis = 500;

pub struct RoomTask {
    code: RoomCode,
    shared: Arc<Shared>,
    inbox: Inbox,
    /// Taken from the inbox, and not yet handled.
    received: VecDeque<Box<RoomMessage>>,
    presence: PresenceTracker,
    /// The committer holds this lock while a turn is in flight.
    outbound: Arc<Mutex<Outbound>>,
    /// Until this moment the room could not go on, and nobody is charged for that time. It and the
    /// moments below are in uptime.
    downtime_until: Millis,
    retry_at: Millis,
    last_message_at: Millis,
    /// Clients that came before this have been told the date.
    date_sent_at: Millis,
    /// With the moment for which it is set.
    timer: Option<(Millis, Pin<Box<Sleep>>)>,
}

/// A room in memory.
struct Loaded {
    room: Box<dyn Room>,
    journal: Journal,
    /// What the room holds and the committer has not been given.
    batch: LogBatch,
    /// The position of the log before the latest turn.
    head_before_turn: u64,
    /// The outside work that the room waits for.
    running: Option<RunningTask>,
}

/// Why nothing of a turn may be sent.
enum Failure {
    Store(StoreError),
    /// The engine panicked, so its state may be half changed.
    Panic,
    Stopped,
}

impl RoomTask {
    pub fn new(code: RoomCode, shared: Arc<Shared>, inbox: Inbox) -> Self {
        let now = clock::uptime();
        Self {
            code,
            shared,
            inbox,
            received: VecDeque::new(),
            presence: PresenceTracker::default(),
            outbound: Arc::default(),
            downtime_until: 0,
            retry_at: 0,
            last_message_at: now,
            date_sent_at: now,
            timer: None,
        }
    }

    pub async fn run(mut self) {
        if let Some(loaded) = Box::pin(self.open()).await {
            self.take_turns(loaded).await;
        }
        // Merely dropping the inbox could strand a message that is being sent at that moment, and
        // its sender would wait for ever. So it is closed and drained.
        let mut inbox = std::mem::replace(&mut self.inbox, mpsc::unbounded_channel().1);
        drop(self);
        inbox.close();
        while inbox.recv().await.is_some() {}
    }

    async fn take_turns(&mut self, mut loaded: Loaded) {
        loop {
            // This waits until the previous turn has been stored and sent, or has failed.
            let mut outbound = self.outbound.clone().lock_owned().await;
            let failed = match outbound.failed.take() {
                Some(failed) => {
                    drop(outbound);
                    Some((Failure::Store(failed.0), failed.1))
                }
                None if self.is_idle(&loaded) => return,
                None => self.take_turn(&mut loaded, outbound).await,
            };
            if let Some((failure, output)) = failed {
                match Box::pin(self.recover(failure, output, loaded.head_before_turn)).await {
                    Some(reloaded) => loaded = reloaded,
                    None => return,
                }
            }
            self.follow_task(&mut loaded);
            self.wait(loaded.room.deadline(), loaded.running.is_some())
                .await;
        }
    }

    /// Returns the turn if it has failed already. The committer may still report a failure later.
    async fn take_turn(
        &mut self,
        loaded: &mut Loaded,
        mut outbound: OwnedMutexGuard<Outbound>,
    ) -> Option<(Failure, TurnOutput)> {
        loaded.head_before_turn = loaded.journal.head();
        let time = clock::read();
        let mut output = TurnOutput::default();
        if self.date_sent_at < time.date_changed_at {
            // Otherwise clients would show the room's clocks by the old date.
            output.delivery.broadcast(&Message::Pong { now: time.date });
            self.date_sent_at = time.uptime;
        }
        let subscribers = &mut outbound.subscribers;
        if let Err(failure) = self
            .handle_messages(loaded, time, subscribers, &mut output)
            .await
        {
            return Some((failure, output));
        }
        if let Some(presence) = self.presence.take_due(time.uptime) {
            output.delivery.broadcast(&Message::Presence(presence));
        }

        if !loaded.batch.outgoing.is_empty() {
            output.outgoing = Some(Box::new(OutgoingBatch {
                sender: self.shared.outgoing.clone(),
                from: self.code,
                items: std::mem::take(&mut loaded.batch.outgoing),
            }));
        }
        if !loaded.batch.lines.is_empty() {
            let batch = std::mem::take(&mut loaded.batch);
            let append =
                loaded
                    .journal
                    .next_append(&*loaded.room, batch, &self.shared.engine_limits);
            self.shared.committer.submit(append, output, outbound);
            return None;
        }
        // With nothing to write, nothing else would show that another node has taken the room.
        if !output.replies.is_empty() || !output.delivery.is_empty() {
            let confirmed = self.shared.store.confirm(self.code, loaded.journal.head());
            if let Err(error) = confirmed.await {
                return Some((Failure::Store(error), output));
            }
        }
        Box::pin(output.send(subscribers, &mut WriteLoop::default())).await;
        None
    }

    async fn handle_messages(
        &mut self,
        loaded: &mut Loaded,
        time: Now,
        subscribers: &mut Subscribers,
        output: &mut TurnOutput,
    ) -> Result<(), Failure> {
        let (now, tick) = loaded.room.begin_turn(time, self.downtime_until);
        if let Some(tick) = tick {
            // It would fail again after a reload, ahead of every request, so the task ends.
            if self
                .handle_request(loaded, &tick, now, output)
                .await
                .is_err()
            {
                tracing::error!(room = %logging::room(self.code), "a timer failed");
                return Err(Failure::Stopped);
            }
        }
        for _ in 0..MAX_TURN {
            let Some(message) = self
                .received
                .pop_front()
                .or_else(|| self.inbox.try_recv().ok())
            else {
                break;
            };
            self.last_message_at = time.uptime;
            match *message {
                RoomMessage::Request {
                    request,
                    responder,
                    writer,
                } => {
                    if let (Request::Join(join), Some(writer)) = (&request, writer) {
                        subscribers.add_joining(join.subscriber, writer);
                    }
                    if let Request::TaskDone { id, .. } = request {
                        // The room may want the same task again, after an undo in this turn.
                        loaded.running.take_if(|running| running.id == id);
                    }
                    match self.handle_request(loaded, &request, now, output).await {
                        Ok(outcome) => output.replies.push((responder, outcome)),
                        Err(failure) => {
                            // Not `unavailable`, after which a client would resend it for ever.
                            let why = "The server failed at that request, and nothing was changed.";
                            responder.respond(Err(ErrorCode::ServerError.because(why)));
                            return Err(failure);
                        }
                    }
                }
                RoomMessage::Leave(id) => {
                    self.presence.remove(id);
                    output.left.push(id);
                }
                RoomMessage::AddNode(node) => subscribers.add_node(node),
                RoomMessage::CommitFailed => {}
                RoomMessage::Stop => return Err(Failure::Stopped),
            }
        }
        Ok(())
    }

    /// Gives one request to the engine. Slow work waits for a permit, and runs off the async
    /// workers.
    async fn handle_request(
        &mut self,
        loaded: &mut Loaded,
        request: &Request,
        now: Millis,
        output: &mut TurnOutput,
    ) -> Result<Result<Reply, Refusal>, Failure> {
        let shared = &*self.shared;
        let mut handle = |may_block| {
            let mut turn = Turn {
                code: self.code,
                context: Context {
                    now,
                    rng: &mut rand::rng(),
                    limits: &shared.engine_limits,
                    programs: shared.worker.programs(),
                    is_storage_full: shared.is_storage_full(),
                },
                may_block,
                presence: &mut self.presence,
                batch: &mut loaded.batch,
                outbox: &mut output.delivery,
            };
            // After a panic the room is dropped unread, and loaded again.
            catch_unwind(AssertUnwindSafe(|| {
                let outcome = loaded.room.handle(request, &mut turn);
                #[cfg(test)]
                crate::tests::panic_if_asked(request, &*loaded.room);
                outcome
            }))
            .map_err(|_| Failure::Panic)
        };
        match handle(false)? {
            Ok(Reply::WouldBlock(workload)) => {
                let _permit = Box::pin(shared.permit_for(workload)).await;
                block_in_place(|| handle(true))
            }
            outcome => Ok(outcome),
        }
    }

    /// Undoes a failed turn: sends none of its messages, and loads the room again, since memory is
    /// ahead of the log. Returns `None` if the task must end, which makes its sockets resume.
    async fn recover(
        &mut self,
        failure: Failure,
        mut output: TurnOutput,
        head_before_turn: u64,
    ) -> Option<Loaded> {
        let room = logging::room(self.code);
        match failure {
            // The requests go unanswered. A join is then retried, and finds the room as stored.
            Failure::Stopped => return None,
            Failure::Store(StoreError::Conflict) => {
                tracing::debug!(%room, "the stored room has changed or gone");
                return None;
            }
            Failure::Store(error) => tracing::error!(%room, %error, "cannot write to the log"),
            Failure::Panic => {
                tracing::error!(%room, "a request failed, so the room is loaded again")
            }
        }
        for id in output.delivery.joined() {
            self.presence.remove(id);
        }
        self.presence.mark_changed();
        output.delivery = output.delivery.without_messages();
        output.outgoing = None;
        for (_, outcome) in &mut output.replies {
            *outcome = Err(unavailable());
        }
        let mut outbound = self.outbound.lock().await;
        output
            .send(&mut outbound.subscribers, &mut WriteLoop::default())
            .await;

        match Journal::load(&*self.shared.store, self.code).await {
            Ok((room, journal)) if journal.head() == head_before_turn => {
                self.downtime_until = clock::uptime();
                self.retry_at = self.downtime_until + RETRY_MS;
                Some(Loaded::new(room, journal))
            }
            Err(LoadError::Unavailable) => {
                self.shared.note_downtime();
                None
            }
            // The room is gone, or the turn was stored after all and the sockets have missed it.
            _ => None,
        }
    }
}

impl Drop for RoomTask {
    /// This runs before the inbox is dropped. So whoever finds their request unanswered can start
    /// a new task.
    fn drop(&mut self) {
        self.shared.mailboxes.remove(self.code);
    }
}

impl Loaded {
    fn new(room: Box<dyn Room>, journal: Journal) -> Self {
        Self {
            room,
            head_before_turn: journal.head(),
            journal,
            batch: LogBatch::default(),
            running: None,
        }
    }
}
