//! Group commit: stores the turns of many rooms in one transaction, and then sends their messages.
//!
//! A room's task does not wait for this. It hands over its turn together with the lock on its
//! sockets, and needs that lock for its next turn. So a room has one turn in flight at most, and
//! never decides or shows anything on top of a turn that is not yet durable.

use std::sync::Arc;

use parlor_engine::{Reply, SubscriberId};
use parlor_protocol::{Refusal, RoomCode};
use tokio::sync::{OwnedMutexGuard, mpsc};

use super::delivery::Delivery;
use super::mailbox::{Mailboxes, Responder, RoomMessage};
use super::subscribers::{Subscribers, Yielder};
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
    pub replies: Vec<(Responder, Result<Reply, Refusal>)>,
    /// The subscribers that left during the turn.
    pub left: Vec<SubscriberId>,
}

impl TurnOutput {
    /// The replies go last, since a reply lets its socket send the next request.
    pub async fn send(self, subscribers: &mut Subscribers, yielder: &mut Yielder) {
        subscribers.deliver(self.delivery, yielder).await;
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

/// Each room has at most one turn here, which bounds the queue.
pub struct Committer(mpsc::UnboundedSender<(Append, Waiting)>);

impl Committer {
    pub fn start(store: Arc<dyn Store>, mailboxes: Arc<Mailboxes>) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut group = Vec::new();
            while queue.recv_many(&mut group, MAX_GROUP).await > 0 {
                // Rooms that are ready to run go first, and join the group. There is no timer, so
                // an idle server commits at once.
                while let space @ 1.. = MAX_GROUP - group.len() {
                    tokio::task::yield_now().await;
                    if queue.is_empty() {
                        break;
                    }
                    queue.recv_many(&mut group, space).await;
                }
                let (appends, turns): (_, Vec<_>) = group.drain(..).unzip();
                let timer = Timer::start();
                let outcomes = store.append(appends).await;
                let outcomes = outcomes.unwrap_or_else(|error| vec![Err(error); turns.len()]);
                timer.end_commit();
                finish(turns, outcomes, &mailboxes).await;
            }
        });
        Self(sender)
    }

    pub fn submit(&self, append: Append, output: TurnOutput, outbound: OwnedMutexGuard<Outbound>) {
        let summary = append.summary.as_ref().filter(|_| append.position == 1);
        let waiting = Waiting {
            code: append.room,
            creates: summary.map(|summary| summary.kind.to_string()),
            output,
            outbound,
        };
        // The committer runs for as long as this sender exists.
        let _ = self.0.send((append, waiting));
    }
}

/// Writes the frames of all the small rooms in one tight loop, which is much cheaper than waking
/// a task for each.
async fn finish(turns: Vec<Waiting>, outcomes: Vec<Result<(), StoreError>>, mailboxes: &Mailboxes) {
    let mut yielder = Yielder::default();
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
                    .send(&mut outbound.subscribers, &mut Yielder::default())
                    .await;
            });
        } else {
            output.send(&mut outbound.subscribers, &mut yielder).await;
        }
    }
}
