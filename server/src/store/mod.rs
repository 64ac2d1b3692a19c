//! The durable log: for each room, batches of entries at positions that count from 1.

#[cfg(test)]
mod conformance;
#[cfg(feature = "cluster")]
mod copy;

#[cfg(feature = "cluster")]
mod postgres;
mod sqlite;

use std::borrow::Cow;

use futures::future::BoxFuture;
use parlor_engine::GameResult;
use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{Glance, Millis, PlayerId, RoomCode};

#[cfg(feature = "cluster")]
pub use self::copy::copy;
#[cfg(feature = "cluster")]
pub use self::postgres::{Claim, LeaseHolder, Postgres, Role};
pub use self::sqlite::{Access, Sqlite, back_up};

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

    /// The room's latest checkpoint of this version, if it has one, and the batches after that.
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

    /// The bytes that the stored data takes.
    fn size(&self) -> Outcome<'_, u64>;

    /// Makes a durable write of about a move's size that changes no room, to see whether one can be
    /// made.
    fn probe(&self) -> Outcome<'_, ()>;

    /// Deletes some of what is too old, and names the rooms among it. Returns `None` if nothing
    /// was.
    fn expire(&self, before: Cutoffs) -> Outcome<'_, Option<Vec<RoomCode>>>;

    /// Deletes a room and bars its code, which a `create` sent again would draw. Returns false if
    /// there is no such room.
    fn delete(&self, room: RoomCode, at: Millis) -> Outcome<'_, bool>;

    /// Some of the rooms that any process has deleted, after the deletion with this number.
    fn deletions(&self, after: u64) -> Outcome<'_, Deletions>;

    /// Gives some freed space back to the system, in a step short enough for moves to wait for.
    fn shrink(&self) -> Outcome<'_, Shrink>;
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

/// What is left after a step of [`Store::shrink`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shrink {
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
    /// The time of the last entry.
    pub at: Millis,
    /// Left out when it has not changed, which spares a write for most moves.
    pub summary: Option<Summary>,
    pub checkpoint: Option<Checkpoint>,
    pub lists: Lists,
}

/// What a batch changes in the lists that players see.
#[derive(Default)]
pub struct Lists {
    /// This and the next are left out when they have not changed.
    pub glance: Option<Glance>,
    pub waiting_for: Option<Vec<PlayerId>>,
    /// In order: who became a member (true) or ceased to be one.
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

/// A room's state as of the batch that it is written with. It only saves time: the log holds
/// everything.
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

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written: the position is taken, or the room is gone.
    #[error("another writer has changed the room")]
    Conflict,
    #[error("the room has been deleted")]
    Deleted,
    #[error("the room's log is damaged: {0}")]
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
