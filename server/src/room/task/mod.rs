//! A room's task: load, then take turns of decide, commit and speak, until the room is idle.

mod open;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use parlor_protocol::{ErrorCode, Message, Millis, RoomCode};
use tokio::sync::mpsc;
use tokio::task::block_in_place;

use super::attendance::Attendance;
use super::audience::Audience;
use super::delivery::Delivery;
use super::journal::{Batch, Journal, LoadError};
use super::keeper::WAKE_AHEAD_MS;
use super::mail::{Inbox, Mail, unavailable};
use super::registry::Rooms;
use super::state::State;
use super::turn::Turn;
use crate::clock;

/// The most requests decided before a commit, so that the first of them does not wait long for the last.
const MAX_TURN: usize = 256;

/// After a failed write, a room that has work of its own waits this long before it tries again.
const RETRY_MS: Millis = 500;

pub struct Task {
    code: RoomCode,
    rooms: Arc<Rooms>,
    inbox: Inbox,
    /// Taken from the inbox, and not yet decided.
    mail: VecDeque<Box<Mail>>,
    attendance: Attendance,
    audience: Audience,
    /// Until this moment the room could not go on, and nobody is charged for that.
    outage_until: Millis,
    retry_at: Millis,
    visited_at: Millis,
}

/// A room in memory, and where its log stands.
struct Loaded {
    state: Box<dyn State>,
    journal: Journal,
    /// What the state holds and the log does not yet.
    unwritten: Batch,
}

impl Task {
    pub fn new(code: RoomCode, rooms: Arc<Rooms>, inbox: Inbox) -> Self {
        let (attendance, audience, mail) = Default::default();
        Self {
            code,
            rooms,
            inbox,
            mail,
            attendance,
            audience,
            outage_until: 0,
            retry_at: 0,
            visited_at: clock::now(),
        }
    }

    pub async fn run(mut self) {
        self.live().await;
        // Mail that is being sent just as an inbox is dropped would be stranded, with its sender waiting for ever.
        let mut inbox = std::mem::replace(&mut self.inbox, mpsc::unbounded_channel().1);
        drop(self);
        inbox.close();
        while inbox.recv().await.is_some() {}
    }

    async fn live(&mut self) {
        let Some(mut room) = Box::pin(self.open()).await else {
            return;
        };
        loop {
            let head = room.journal.head();
            if !self.take_turn(&mut room).await {
                if room.journal.is_overtaken() {
                    return;
                }
                // Memory is ahead of the log. If the log has moved after all, the sockets have missed something.
                match Box::pin(Journal::load(&*self.rooms.store, self.code)).await {
                    Ok((state, journal)) if journal.head() == head => {
                        room = Loaded::new(state, journal)
                    }
                    Err(LoadError::Unavailable) => return self.rooms.note_outage(),
                    _ => return,
                }
                (self.outage_until, self.retry_at) = (clock::now(), clock::now() + RETRY_MS);
            }
            if !self.wait(room.state.deadline()).await {
                return;
            }
        }
    }

    /// Waits for mail or for a moment that matters. Gives false when the room should leave memory.
    async fn wait(&mut self, deadline: Option<Millis>) -> bool {
        let now = clock::now();
        let unload_at = self.visited_at + clock::millis(self.rooms.limits.unload_after);
        let may_unload =
            self.attendance.is_empty() && deadline.is_none_or(|at| at > now + 2 * WAKE_AHEAD_MS);
        if may_unload && unload_at <= now && self.inbox.is_empty() {
            return false;
        }
        let moments = [
            deadline,
            self.attendance.presence_due_at(),
            may_unload.then_some(unload_at),
        ];
        let mail = match moments
            .into_iter()
            .flatten()
            .min()
            .map(|at| at.max(self.retry_at).saturating_sub(now))
        {
            // A laptop's timers stop while it sleeps, so a long wait looks at the time of day now and then.
            Some(wait) => {
                let wait = Duration::from_millis(wait.min(WAKE_AHEAD_MS));
                tokio::time::timeout(wait, self.inbox.recv())
                    .await
                    .unwrap_or_default()
            }
            None => self.inbox.recv().await,
        };
        self.mail.extend(mail);
        true
    }

    /// Gives false if the log did not take what was decided.
    async fn take_turn(&mut self, room: &mut Loaded) -> bool {
        let (state, limits) = (&mut *room.state, &self.rooms.limits);
        let (batch, delivery) = (std::mem::take(&mut room.unwritten), Delivery::default());
        let at = clock::now().max(state.facts().written_at);
        let (code, attendance) = (self.code, &mut self.attendance);
        let is_storage_full = self.rooms.is_storage_full.load(Ordering::Relaxed);
        let mut turn = Turn {
            code,
            state,
            attendance,
            limits,
            is_storage_full,
            at,
            batch,
            delivery,
        };

        turn.keep_time(self.outage_until);

        let (mut replies, mut leavers, mut is_sound) = (Vec::new(), Vec::new(), true);
        for _ in 0..MAX_TURN {
            let Some(mail) = self.mail.pop_front().or_else(|| self.inbox.try_recv().ok()) else {
                break;
            };
            self.visited_at = at;
            match *mail {
                Mail::Request(mut request, reply) => {
                    self.audience.expect(&mut request);
                    let permit = if turn.is_heavy(&request) {
                        self.rooms.heavy_work.acquire().await.ok()
                    } else {
                        None
                    };
                    // After a panic the state is thrown away unread, and loaded again.
                    let handle = || catch_unwind(AssertUnwindSafe(|| turn.handle(request)));
                    match if permit.is_some() {
                        block_in_place(handle)
                    } else {
                        handle()
                    } {
                        Ok(outcome) => replies.push((reply, outcome)),
                        Err(_) => {
                            // A refusal, since a client would send it again for ever after `unavailable`.
                            let why = "The server failed at that request, and nothing was changed.";
                            let _ = reply.send(Err(ErrorCode::ServerError.because(why)));
                            tracing::error!(room = %crate::logging::room(code), "a request failed, so the room is loaded again");
                            is_sound = false;
                            break;
                        }
                    }
                }
                Mail::Leave(visit) => {
                    turn.attendance.remove(visit);
                    leavers.push(visit);
                }
                Mail::Branch(branch) => self.audience.add_branch(branch),
                Mail::End => {
                    room.journal.give_up();
                    return false;
                }
            }
        }

        let Turn {
            batch,
            mut delivery,
            ..
        } = turn;
        let store = &*self.rooms.store;
        let is_silent =
            replies.is_empty() && self.attendance.presence_due_at().is_none_or(|due| due > at);
        let is_written = is_sound
            && match batch.lines.is_empty() {
                true => is_silent || room.journal.confirm(store).await,
                false => {
                    room.journal
                        .append(store, &mut *room.state, limits, batch)
                        .await
                }
            };
        if is_written {
            if let Some(presence) = self.attendance.take_presence(at) {
                delivery.tell_all(&Message::Presence(presence));
            }
            self.audience.deliver(delivery).await;
        } else {
            delivery
                .newcomers()
                .for_each(|visit| self.attendance.remove(visit));
            self.audience.deliver(delivery.unsaid()).await;
        }
        leavers
            .into_iter()
            .for_each(|visit| self.audience.remove(visit));
        if room.journal.is_overtaken() {
            // A join that is left unanswered is put to the room again as it is stored, and so learns if that is gone.
            return false;
        }
        for (reply, outcome) in replies {
            let _ = reply.send(if is_written {
                outcome
            } else {
                Err(unavailable())
            });
        }
        is_written
    }
}

impl Drop for Task {
    /// Runs before the inbox is dropped. Whoever finds their mail unanswered can therefore start a new task.
    fn drop(&mut self) {
        self.rooms.forget(self.code);
    }
}

impl Loaded {
    fn new(state: Box<dyn State>, journal: Journal) -> Self {
        Self {
            state,
            journal,
            unwritten: Batch::default(),
        }
    }
}
