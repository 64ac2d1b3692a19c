//! Gathers many rooms' batches into one commit, which costs little more than a commit of one.

use futures::FutureExt;
use tokio::sync::{mpsc, oneshot};

use super::{Append, Outcome, StoreError};
use crate::metrics::Timer;

/// The most batches in one commit, so that the first of them does not wait long for the last.
const MAX_GROUP: usize = 512;

type Waiting = (Box<Append>, oneshot::Sender<Result<(), StoreError>>);

/// Each room has at most one batch here at a time, which bounds the queue.
pub struct Groups(mpsc::UnboundedSender<Waiting>);

impl Groups {
    /// `commit` gives an outcome for each batch in order, or one error for them all.
    pub fn start<F>(commit: impl Fn(Vec<Append>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<Result<(), StoreError>>, StoreError>> + Send,
    {
        let (sender, mut queue) = mpsc::unbounded_channel::<Waiting>();
        tokio::spawn(async move {
            let mut group = Vec::new();
            while queue.recv_many(&mut group, MAX_GROUP).await > 0 {
                // Rooms that are ready to run go first and join the group. An idle server waits for nothing.
                while let space @ 1.. = MAX_GROUP - group.len() {
                    tokio::task::yield_now().await;
                    if queue.is_empty() {
                        break;
                    }
                    queue.recv_many(&mut group, space).await;
                }
                let (appends, replies): (_, Vec<_>) = group
                    .drain(..)
                    .map(|(append, reply)| (*append, reply))
                    .unzip();
                let timer = Timer::start();
                let outcomes = commit(appends)
                    .await
                    .unwrap_or_else(|error| vec![Err(error); replies.len()]);
                timer.end_commit();
                replies
                    .into_iter()
                    .zip(outcomes)
                    .for_each(|(reply, outcome)| drop(reply.send(outcome)));
            }
        });
        Self(sender)
    }

    pub fn append(&self, append: Append) -> Outcome<'_, ()> {
        let (reply, outcome) = oneshot::channel();
        // If the task has gone, so has the reply's sender, and that is reported below.
        let _ = self.0.send((Box::new(append), reply));
        outcome
            .map(|outcome| outcome.map_err(StoreError::unknown)?)
            .boxed()
    }
}
