//! A room's place in its log: loading it, and appending to it with a checkpoint now and then.

use parlor_protocol::{Glance, PlayerId, RoomCode};
use tokio::task::block_in_place;

use super::keeper::rounded_activity;
use super::kept::CHECKPOINT_VERSION;
use super::state::{self, State};
use crate::limits::Limits;
use crate::logging;
use crate::store::{Append, Checkpoint, Lists, Store, StoreError, Stored, Summary};

/// A checkpoint is written once the log since the last is longer than this and than twice that checkpoint. So loading
/// costs about the size of the state, and checkpoints add only a fixed share to the writing.
const MIN_TAIL_BYTES: usize = 1 << 20;

/// A log longer than this is replayed off the async workers.
const LIGHT_REPLAY_BYTES: usize = 64 << 10;

/// No checkpoint has this version.
const NO_CHECKPOINT: u32 = 0;

pub struct Journal {
    code: RoomCode,
    head: u64,
    summary: Option<Summary>,
    /// This and the next are as this task last wrote them.
    glance: Option<Glance>,
    waiting_for: Option<Vec<PlayerId>>,
    checkpoint_bytes: usize,
    tail_bytes: usize,
    is_overtaken: bool,
}

/// What a turn leaves to be written.
#[derive(Default)]
pub struct Batch {
    pub lines: String,
    pub lists: Lists,
}

pub enum LoadError {
    Missing,
    Deleted,
    Damaged,
    Unavailable,
}

impl Journal {
    /// For a room that is not yet in the store.
    pub fn new(code: RoomCode) -> Self {
        Self {
            code,
            head: 0,
            summary: None,
            glance: None,
            waiting_for: None,
            checkpoint_bytes: 0,
            tail_bytes: 0,
            is_overtaken: false,
        }
    }

    pub fn head(&self) -> u64 {
        self.head
    }

    /// Whether an append found that the room had gone, or had gone on without us. Nothing of it was written.
    pub fn is_overtaken(&self) -> bool {
        self.is_overtaken
    }

    pub fn give_up(&mut self) {
        self.is_overtaken = true;
    }

    /// For a turn that answers without writing: whether what is in memory is still the room.
    pub async fn confirm(&mut self, store: &dyn Store) -> bool {
        let outcome = store.confirm(self.code, self.head).await;
        self.is_overtaken = matches!(outcome, Err(StoreError::Conflict));
        outcome.is_ok()
    }

    pub async fn load(
        store: &dyn Store,
        code: RoomCode,
    ) -> Result<(Box<dyn State>, Self), LoadError> {
        let mut outcome = Err(LoadError::Missing);
        // A damaged checkpoint costs only time.
        for version in [CHECKPOINT_VERSION, NO_CHECKPOINT] {
            outcome = match store.load(code, version).await {
                Ok(Some(stored)) => Self::replay(code, stored),
                Ok(None) => Err(LoadError::Missing),
                Err(StoreError::Deleted) => Err(LoadError::Deleted),
                Err(error) => {
                    tracing::error!(room = %logging::room(code), %error, "cannot load the room");
                    Err(if matches!(error, StoreError::Damaged(_)) {
                        LoadError::Damaged
                    } else {
                        LoadError::Unavailable
                    })
                }
            };
            if !matches!(outcome, Err(LoadError::Damaged)) {
                break;
            }
        }
        outcome
    }

    fn replay(code: RoomCode, stored: Stored) -> Result<(Box<dyn State>, Self), LoadError> {
        let checkpoint_bytes = stored.checkpoint.as_ref().map_or(0, String::len);
        let tail_bytes = stored.batches.iter().map(String::len).sum();
        let is_light = checkpoint_bytes + tail_bytes <= LIGHT_REPLAY_BYTES;
        let state = if is_light {
            state::replay(&stored)
        } else {
            block_in_place(|| state::replay(&stored))
        };
        // The error is not logged: it may quote a record, and records hold secrets.
        let state = state.map_err(|_| {
            tracing::error!(room = %logging::room(code), "a record of the room cannot be read");
            LoadError::Damaged
        })?;
        let (head, summary) = (stored.head, Some(stored.summary));
        Ok((
            state,
            Self {
                head,
                summary,
                checkpoint_bytes,
                tail_bytes,
                ..Self::new(code)
            },
        ))
    }

    /// Gives true once the batch is on disk. After false, the room must be loaded again.
    pub async fn append(
        &mut self,
        store: &dyn Store,
        state: &mut dyn State,
        limits: &Limits,
        batch: Batch,
    ) -> bool {
        let Batch {
            lines: batch,
            mut lists,
        } = batch;
        let facts = state.facts();
        let summary = Summary {
            kind: state.kind().to_owned(),
            deadline: state.deadline(),
            active_at: rounded_activity(facts, limits),
            is_used: facts.is_used,
        };
        let summary = if_changed(&mut self.summary, summary);

        let (glance, waiting_for) = state.glance();
        lists.glance = if_changed(&mut self.glance, glance);
        lists.waiting_for = if_changed(&mut self.waiting_for, waiting_for);

        self.head += 1;
        self.tail_bytes += batch.len();
        let checkpoint =
            (self.tail_bytes > MIN_TAIL_BYTES.max(2 * self.checkpoint_bytes)).then(|| {
                let state = block_in_place(|| state.checkpoint());
                (self.checkpoint_bytes, self.tail_bytes) = (state.len(), 0);
                Checkpoint {
                    version: CHECKPOINT_VERSION,
                    state,
                }
            });

        let (room, position, at) = (self.code, self.head, facts.written_at);
        let outcome = store
            .append(Append {
                room,
                position,
                batch,
                at,
                summary,
                checkpoint,
                lists,
            })
            .await;
        let room = || logging::room(self.code);
        match &outcome {
            Ok(()) if self.head == 1 => {
                tracing::info!(room = %room(), game = %state.kind(), "room created")
            }
            Ok(()) => {}
            Err(StoreError::Conflict) => {
                tracing::debug!(room = %room(), "the stored room has changed or gone");
                self.is_overtaken = true;
            }
            Err(error) => tracing::error!(room = %room(), %error, "cannot write to the log"),
        }
        outcome.is_ok()
    }
}

/// Remembers the value, and gives it back if it differs from the last.
fn if_changed<T: Clone + PartialEq>(last: &mut Option<T>, value: T) -> Option<T> {
    (last.as_ref() != Some(&value)).then(|| last.insert(value).clone())
}

/// The host's name and key, read straight from the store.
pub async fn stored_host(store: &dyn Store, code: RoomCode) -> Option<(String, String)> {
    Journal::load(store, code).await.ok()?.0.host()
}
