//! A room's position in its log: loading the room, and preparing each append.

use parlor_engine::room::{CHECKPOINT_VERSION, LogBatch, SNAPSHOT_VERSION};
use parlor_engine::{Key, Limits, Room};
use parlor_protocol::{Glance, Millis, PlayerId, RoomCode};
use tokio::task::block_in_place;

use crate::logging;
use crate::store::{Append, Checkpoint, Lists, Store, StoreError, Stored, Summary};

/// A checkpoint is written once the log since the last one is longer than this, and than twice the
/// state. Loading then costs about as much as the state is large, and checkpoints add a bounded
/// share to the writing.
const MIN_TAIL_BYTES: usize = 1 << 20;

/// Fetching a batch costs about as much as replaying this many bytes, so each counts as that much
/// longer.
const BYTES_PER_BATCH: usize = 128;

/// About the least that a member adds to a checkpoint. A log of joins is thus not taken for
/// history.
const BYTES_PER_MEMBER: usize = 256;

/// A longer log is replayed off the async workers.
const MAX_INLINE_REPLAY_BYTES: usize = 128 << 10;

const HOUR: Millis = 3_600_000;

pub struct Journal {
    code: RoomCode,
    /// The position of the last batch that was submitted.
    head: u64,
    /// This and the next two are as last submitted, so that they are written only when they change.
    summary: Option<Summary>,
    glance: Option<Glance>,
    waiting_for: Option<Vec<PlayerId>>,
    checkpoint_bytes: usize,
    /// The length of the log since the last checkpoint.
    tail_bytes: usize,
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
        }
    }

    pub fn head(&self) -> u64 {
        self.head
    }

    pub async fn load(
        store: &dyn Store,
        code: RoomCode,
    ) -> Result<(Box<dyn Room>, Self), LoadError> {
        match Self::load_from(store, code, CHECKPOINT_VERSION).await {
            // The damage may be in a checkpoint that the log can do without.
            Err(LoadError::Damaged) => Self::load_from(store, code, SNAPSHOT_VERSION).await,
            outcome => outcome,
        }
    }

    async fn load_from(
        store: &dyn Store,
        code: RoomCode,
        checkpoint_version: u32,
    ) -> Result<(Box<dyn Room>, Self), LoadError> {
        match store.load(code, checkpoint_version).await {
            Ok(Some(stored)) => Self::replay(code, stored),
            Ok(None) => Err(LoadError::Missing),
            Err(StoreError::Deleted) => Err(LoadError::Deleted),
            Err(StoreError::Damaged(why)) => {
                tracing::error!(room = %logging::room(code), why, "the room is damaged");
                Err(LoadError::Damaged)
            }
            Err(error) => {
                tracing::error!(room = %logging::room(code), %error, "cannot load the room");
                Err(LoadError::Unavailable)
            }
        }
    }

    fn replay(code: RoomCode, stored: Stored) -> Result<(Box<dyn Room>, Self), LoadError> {
        let checkpoint_bytes = stored.checkpoint.as_ref().map_or(0, String::len);
        let tail_bytes = stored
            .batches
            .iter()
            .map(|batch| batch.len() + BYTES_PER_BATCH)
            .sum();
        let replay = || stored.replay();
        let room = if checkpoint_bytes + tail_bytes <= MAX_INLINE_REPLAY_BYTES {
            replay()
        } else {
            block_in_place(replay)
        };
        // The error is not logged: it may quote the log, which holds secrets.
        let room = room.map_err(|_| {
            tracing::error!(room = %logging::room(code), "the room is damaged: a record cannot be read");
            LoadError::Damaged
        })?;
        Ok((
            room,
            Self {
                head: stored.head,
                summary: Some(stored.summary),
                checkpoint_bytes,
                tail_bytes,
                ..Self::new(code)
            },
        ))
    }

    /// Takes the batch as the next in the log. If its append fails, the room must be loaded again.
    pub fn next_append(&mut self, room: &dyn Room, batch: LogBatch, limits: &Limits) -> Append {
        let metadata = room.metadata();
        // Rounded up by a hundredth of the retention, so that the stored value seldom changes.
        let step = (metadata.retention(limits) / 100).clamp(1, HOUR);
        let summary = Summary {
            kind: room.kind().into(),
            // A room with a task is due at once, so that it is loaded again after a restart.
            deadline: room.task().map(|_| 0).or(room.deadline()),
            active_at: metadata.active_at.next_multiple_of(step),
            is_used: metadata.is_used,
        };
        let needs_glance = batch.may_change_glance || self.glance.is_none();
        let glance = needs_glance.then(|| room.glance());
        let lists = Lists {
            glance: glance.and_then(|glance| if_changed(&mut self.glance, glance)),
            waiting_for: if_changed(&mut self.waiting_for, room.waiting_for()),
            members: batch.members,
            results: batch.results,
        };
        self.head += 1;
        self.tail_bytes += batch.lines.len() + BYTES_PER_BATCH;
        Append {
            room: self.code,
            position: self.head,
            batch: String::from_utf8(batch.lines).expect("JSON is UTF-8"),
            at: metadata.updated_at(),
            summary: if_changed(&mut self.summary, summary),
            checkpoint: self.checkpoint_if_due(room),
            lists,
        }
    }

    fn checkpoint_if_due(&mut self, room: &dyn Room) -> Option<Checkpoint> {
        let state_bytes = self
            .checkpoint_bytes
            .max(room.member_count() * BYTES_PER_MEMBER);
        if self.tail_bytes <= MIN_TAIL_BYTES.max(2 * state_bytes) {
            return None;
        }
        let state = block_in_place(|| room.checkpoint());
        self.checkpoint_bytes = state.len();
        self.tail_bytes = 0;
        Some(Checkpoint {
            version: room.checkpoint_version(),
            state,
        })
    }
}

/// Remembers the value, and returns it if it differs from the last.
fn if_changed<T: Clone + PartialEq>(last: &mut Option<T>, value: T) -> Option<T> {
    (last.as_ref() != Some(&value)).then(|| last.insert(value).clone())
}

/// The keys of a room's host or seats, read straight from the store.
pub async fn stored_keys(store: &dyn Store, code: RoomCode) -> Vec<Key> {
    let loaded = Journal::load(store, code).await;
    loaded.map(|(room, _)| room.keys()).unwrap_or_default()
}
