//! The durable log: for each room, batches of entries at positions that count from 1.

mod checksum;
#[cfg(test)]
mod conformance;
#[cfg(feature = "cluster")]
mod copy;
mod damage;
#[cfg(feature = "cluster")]
mod postgres;
mod sqlite;

use std::borrow::Cow;

use futures::future::BoxFuture;
use parlor_engine::room::{self, LoadError};
use parlor_engine::{GameResult, Room};
use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{Glance, Millis, PlayerId, RoomCode};

#[cfg(feature = "cluster")]
pub use self::copy::copy;
pub use self::damage::Damage;
#[cfg(feature = "cluster")]
pub use self::postgres::{Claim, LeaseHolder, Postgres, Role};
pub use self::sqlite::{Access, Sqlite, back_up, latest_backup, restore, start_daily_backups};

pub type Outcome<'a, T> = BoxFuture<'a, Result<T, StoreError>>;

pub trait Store: Send + Sync {
    /// Writes a group of appends in one transaction, and returns only once that is on disk.
    ///
    /// Gives an outcome for each append, in order, or one error for them all. An append is written
    /// whole or not at all, and one at position 1 creates its room.
    fn append(&self, group: Vec<Append>) -> Outcome<'_, Vec<Result<(), StoreError>>>;

    /// A conflict unless the room is still this server's, with its last batch at `head`. A store
    /// that has one server only need not check.
    fn confirm(&self, _room: RoomCode, _head: u64) -> Outcome<'_, ()> {
        Box::pin(async { Ok(()) })
    }

    /// The room's checkpoint, if it has one of this version or a snapshot, and the batches after
    /// that. Each has been checked against its checksum.
    fn load(&self, room: RoomCode, checkpoint_version: u32) -> Outcome<'_, Option<Stored>>;

    /// Every room, the most recently active first.
    fn list(&self) -> Outcome<'_, Vec<(RoomCode, Summary)>>;

    /// A player's rooms: those that wait for them first, then the latest.
    fn games_of(&self, player: PlayerId, most: u32) -> Outcome<'_, Vec<MyGame>>;

    /// A player's latest games, in the order that they began. They outlast their rooms.
    fn past_games_of(&self, player: PlayerId, most: u32) -> Outcome<'_, Vec<PastGame>>;

    /// The rooms whose deadline is at `by` or earlier. In a cluster: not another node's, and some
    /// that lack an owner.
    fn due(&self, by: Millis) -> Outcome<'_, Vec<RoomCode>>;

    /// The rooms that have a deadline, and whose latest batch may be dated after `date`. Routine
    /// batches leave no date, so a deadline over an hour later counts too: no Go clock sets one
    /// further off. In a cluster: not another node's.
    fn timed_rooms_written_after(&self, date: Millis) -> Outcome<'_, Vec<RoomCode>>;

    /// The bytes that the stored data takes.
    fn size(&self) -> Outcome<'_, u64>;

    /// Makes a durable write of about a move's size that changes no room, to see whether one can be
    /// made.
    fn probe(&self) -> Outcome<'_, ()>;

    fn count_expired(&self, before: Cutoffs) -> Outcome<'_, Expired>;

    /// Deletes some of what is too old, and names the rooms among it. Returns `None` if nothing
    /// was.
    fn expire(&self, before: Cutoffs) -> Outcome<'_, Option<Vec<RoomCode>>>;

    /// Deletes a room and bars its code, which a `create` sent again would draw. Returns false if
    /// there is no such room.
    fn delete(&self, room: RoomCode, at: Millis) -> Outcome<'_, bool>;

    /// Some of the rooms that any process has deleted, after the deletion with this number.
    fn deletions(&self, after: u64) -> Outcome<'_, Deletions>;

    /// Erases some of what has been deleted or replaced by a snapshot, and gives its space back, in
    /// a step short enough for moves to wait for.
    fn clean_up(&self) -> Outcome<'_, CleanUp>;

    /// A value that the server keeps for itself.
    fn load_state(&self, name: &'static str) -> Outcome<'_, Option<String>>;

    fn save_state(&self, name: &'static str, value: String) -> Outcome<'_, ()>;

    /// Saves the value unless there is one, and returns the one that there then is.
    fn init_state(&self, name: &'static str, value: String) -> Outcome<'_, String>;

    /// Reads and replays every room.
    fn find_damage(&self) -> Outcome<'_, Damage>;

    /// Leaves the files whole by themselves. Whatever is asked afterwards may wait for ever.
    fn close(&self) -> Outcome<'_, ()> {
        Box::pin(async { Ok(()) })
    }
}

/// The moments before which things are too old to keep.
#[derive(Clone, Copy)]
pub struct Cutoffs {
    /// For the last action in a room, and for the bar on a deleted room's code.
    pub used: Millis,
    /// For the creation of a room in which nobody has acted.
    pub unused: Millis,
    /// For the start of a game in a player's record.
    pub results: Millis,
}

#[derive(Debug, PartialEq)]
pub struct Expired {
    pub rooms: u64,
    pub results: u64,
}

/// What is left after a step of [`Store::clean_up`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CleanUp {
    More,
    /// A reader, such as a backup, is in the way. Try again later.
    Blocked,
    Done,
}

pub struct Deletions {
    pub rooms: Vec<RoomCode>,
    /// The number to ask after next time.
    pub last: u64,
}

pub struct Append {
    pub room: RoomCode,
    pub position: u64,
    /// One line of JSON for each entry.
    pub batch: String,
    /// The time of the last entry, not counting routine ones such as a long clock's.
    pub at: Millis,
    /// Left out when it has not changed, which spares a write for most moves.
    pub summary: Option<Summary>,
    pub checkpoint: Option<Checkpoint>,
    pub lists: Lists,
}

impl Append {
    fn checksum(&self) -> i32 {
        checksum::of(self.room.as_str(), self.position, self.batch.as_bytes())
    }
}

/// What a batch changes in the lists that players see.
#[derive(Default)]
pub struct Lists {
    /// This and the next are left out when they have not changed.
    pub glance: Option<Glance>,
    pub waiting_for: Option<Vec<PlayerId>>,
    /// In order: whose list of games gains the room (true) or loses it.
    pub members: Vec<(PlayerId, bool)>,
    pub results: Vec<GameResult>,
}

/// What can be known of a room without loading it.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub kind: Cow<'static, str>,
    pub deadline: Option<Millis>,
    /// The last action, or the creation, rounded up.
    pub active_at: Millis,
    /// Whether anyone has acted in the room.
    pub is_used: bool,
}

/// A room's state as of the batch that it is written with. One of
/// [`SNAPSHOT_VERSION`](room::SNAPSHOT_VERSION) replaces the log before that batch. Any other only
/// saves time.
pub struct Checkpoint {
    pub version: u32,
    pub state: String,
}

pub struct Stored {
    pub summary: Summary,
    pub checkpoint: Option<String>,
    pub batches: Vec<String>,
    /// The position of the last batch.
    pub head: u64,
}

impl Stored {
    pub fn replay(&self) -> Result<Box<dyn Room>, LoadError> {
        room::load(
            &self.summary.kind,
            self.checkpoint.as_deref(),
            &self.batches,
        )
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written: the position is taken, or the room is gone.
    #[error("another writer has changed the room")]
    Conflict,
    #[error("the room has been deleted")]
    Deleted,
    #[error("the stored data is damaged: {0}")]
    Damaged(String),
    /// A write may or may not have happened. Load the room to see.
    #[error("{0}")]
    Unknown(String),
}

impl StoreError {
    fn unknown(error: impl ToString) -> Self {
        Self::Unknown(error.to_string())
    }
}
