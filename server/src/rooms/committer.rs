//! Group commit: stores the turns of many rooms in one transaction, and then sends their messages.
//!
//! A room's task does not wait for this. It hands over its turn together with the lock on its
//! sockets, and needs that lock for its next turn. So a room has one turn in flight at most, and
//! never decides or shows anything on top of a turn that is not yet durable.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_engine::{Reply, SubscriberId};
use parlor_protocol::{Refusal, RoomCode};
use smallvec::SmallVec;
use tokio::sync::{Notify, OwnedMutexGuard};

use super::delivery::Delivery;
use super::mailbox::{Mailboxes, Responder, RoomMessage};
use super::outgoing::OutgoingBatch;
use super::subscribers::{Subscribers, WriteLoop};
use crate::logging;
use crate::metrics::Timer;
use crate::store::{Append, Store, StoreError};

/// The most turns in one commit, so that the first of them does not wait long for the last.
const MAX_GROUP: usize = 512;

/// What a room's task and the committer hold in turn.
#[derive(Default)]
pub struct Outbound {
    pub subscribers: Subscribers,
    /// A turn that was not stored, or may not have been. The room's task must undo it.
    pub failed: Option<Box<(StoreError, TurnOutput)>>,
}

/// What a turn has to send, once it is durable.
#[derive(Default)]
pub struct TurnOutput {
    pub delivery: Delivery,
    pub replies: SmallVec<[(Responder, Result<Reply, Refusal>); 1]>,
    /// The subscribers that left during the turn.
    pub left: Vec<SubscriberId>,
    /// Boxed, since few turns have any.
    pub outgoing: Option<Box<OutgoingBatch>>,
}

impl TurnOutput {
    /// The replies go last, since a reply lets its socket send the next request.
    pub async fn send(self, subscribers: &mut Subscribers, write_loop: &mut WriteLoop) {
        if let Some(outgoing) = self.outgoing {
            outgoing.send();
        }
        subscribers.deliver(self.delivery, write_loop).await;
        for id in self.left {
            subscribers.remove(id);
        }
        for (responder, outcome) in self.replies {
            responder.respond(outcome);
        }
    }
}

struct Waiting {
    code: RoomCode,
    /// The room's game, if this turn creates the room.
    creates: Option<String>,
    output: TurnOutput,
    outbound: OwnedMutexGuard<Outbound>,
}

/// The turns for one commit. Each room has at most one turn in flight, which bounds this.
#[derive(Default)]
struct Group {
    appends: Vec<Append>,
    turns: Vec<Waiting>,
}

#[derive(Default)]
pub struct Committer {
    next_group: Mutex<Group>,
    has_work: Notify,
    is_full: Notify,
}

impl Committer {
    pub fn start(store: Arc<dyn Store>, mailboxes: Arc<Mailboxes>) -> Arc<Self> {
        let committer = Arc::<Self>::default();
        tokio::spawn(committer.clone().run(store, mailboxes));
        committer
    }

    pub fn submit(&self, append: Append, output: TurnOutput, outbound: OwnedMutexGuard<Outbound>) {
        let summary = append.summary.as_ref().filter(|_| append.position == 1);
        let creates = summary.map(|summary| summary.kind.to_string());
        let mut group = self.next_group();
        group.turns.push(Waiting {
            code: append.room,
            creates,
            output,
            outbound,
        });
        group.appends.push(append);
        if group.turns.len() == 1 {
            self.has_work.notify_one();
        } else if group.turns.len() == MAX_GROUP {
            self.is_full.notify_waiters();
        }
    }

    async fn run(self: Arc<Self>, store: Arc<dyn Store>, mailboxes: Arc<Mailboxes>) {
        loop {
            let Group { appends, turns } = self.gather().await;
            let timer = Timer::start();
            let outcomes = store.append(appends).await;
            let outcomes = outcomes.unwrap_or_else(|error| vec![Err(error); turns.len()]);
            timer.end_commit();
            // The next group gathers while this one is sent. It is committed sooner only if it
            // fills up, because small commits cost more for each move.
            let is_full = self.is_full.notified();
            let sending = tokio::spawn(finish(turns, outcomes, mailboxes.clone()));
            if self.next_group().turns.len() < MAX_GROUP {
                tokio::select! {
                    _ = sending => {}
                    () = is_full => {}
                }
            }
        }
    }

    /// Waits for a turn, and then lets the rooms that are ready to run add theirs. There is no
    /// timer, so an idle server commits at once.
    async fn gather(&self) -> Group {
        self.has_work.notified().await;
        let mut size = 0;
        while size < MAX_GROUP {
            tokio::task::yield_now().await;
            let size_before = std::mem::replace(&mut size, self.next_group().turns.len());
            if size == size_before {
                break;
            }
        }
        let size = size.min(MAX_GROUP);
        let mut group = self.next_group();
        let rest = Group {
            appends: group.appends.split_off(size),
            turns: group.turns.split_off(size),
        };
        if !rest.turns.is_empty() {
            self.has_work.notify_one();
        }
        let gathered = std::mem::replace(&mut *group, rest);
        // The next group is likely to be as large.
        group.appends.reserve(size);
        group.turns.reserve(size);
        gathered
    }

    fn next_group(&self) -> MutexGuard<'_, Group> {
        self.next_group
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Writes the frames of all the small rooms in one tight loop, which is much cheaper than waking
/// a task for each.
async fn finish(
    turns: Vec<Waiting>,
    outcomes: Vec<Result<(), StoreError>>,
    mailboxes: Arc<Mailboxes>,
) {
    let mut write_loop = WriteLoop::default();
    for (turn, outcome) in turns.into_iter().zip(outcomes) {
        let Waiting {
            code,
            creates,
            output,
            mut outbound,
        } = turn;
        if let Err(error) = outcome {
            outbound.failed = Some(Box::new((error, output)));
            mailboxes.send(code, RoomMessage::CommitFailed);
            continue;
        }
        if let Some(game) = creates {
            tracing::info!(room = %logging::room(code), %game, "room created");
        }
        if outbound.subscribers.is_crowd() {
            tokio::spawn(async move {
                output
                    .send(&mut outbound.subscribers, &mut WriteLoop::default())
                    .await;
            });
        } else {
            output
                .send(&mut outbound.subscribers, &mut write_loop)
                .await;
        }
    }
}
