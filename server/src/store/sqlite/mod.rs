//! The log in one SQLite file. One thread writes, and commits the batches of many rooms together.

mod append;
mod backup;
mod cleanup;
mod lists;
mod open;
mod read;
mod readers;
mod write;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use futures::FutureExt;
use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{Millis, PlayerId, RoomCode};
use rusqlite::Connection;

pub use self::backup::back_up;
pub use self::open::Access;
#[cfg(feature = "cluster")]
pub use self::open::for_copy;
use self::readers::Readers;
use self::write::Writer;
use super::{Append, Cutoffs, Deletions, Outcome, Shrink, Store, StoreError, Stored, Summary};

pub struct Sqlite {
    writer: Writer,
    readers: Readers,
    row_cache: Arc<Mutex<append::RowCache>>,
    /// Held for as long as we run, so that no second server uses the folder.
    _lock: Option<File>,
}

impl Sqlite {
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let lock = open::lock(folder)?;
        Self::start(open::prepare(folder)?, Some(lock))
    }

    /// For a command that runs whether or not a server is using the folder.
    pub fn open_beside_server(folder: &Path, access: Access) -> anyhow::Result<Self> {
        Self::start(
            (
                open::existing(folder, access)?,
                vec![open::existing(folder, Access::Read)?],
            ),
            None,
        )
    }

    fn start(
        (writing, reading): (Connection, Vec<Connection>),
        lock: Option<File>,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            writer: Writer::start(writing)?,
            readers: Readers::new(reading),
            row_cache: Arc::default(),
            _lock: lock,
        })
    }

    /// Follows each step of cleaning up. Otherwise the pages of many steps would be copied from the
    /// write-ahead log all at once, in some move's commit. If it fails, SQLite does that later.
    async fn checkpoint(&self) {
        let _ = self
            .writer
            .run(|db| db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())))
            .await;
    }

    fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Outcome<'_, T> {
        self.readers.run(query).boxed()
    }
}

impl Store for Sqlite {
    fn append(&self, group: Vec<Append>) -> Outcome<'_, Vec<Result<(), StoreError>>> {
        let cache = self.row_cache.clone();
        self.writer.run(move |db| {
            let mut cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
            append::commit(db, &mut cache, &group)
        })
    }

    fn load(&self, room: RoomCode, checkpoint_version: u32) -> Outcome<'_, Option<Stored>> {
        self.read(move |db| read::load(db, room, checkpoint_version))
    }

    fn list(&self) -> Outcome<'_, Vec<(RoomCode, Summary)>> {
        self.read(|db| Ok(read::list(db)?))
    }

    fn games_of(&self, player: PlayerId, most: u32) -> Outcome<'_, Vec<MyGame>> {
        self.read(move |db| Ok(lists::games_of(db, player, most)?))
    }

    fn past_games_of(&self, player: PlayerId, most: u32) -> Outcome<'_, Vec<PastGame>> {
        self.read(move |db| Ok(lists::past_games_of(db, player, most)?))
    }

    fn due(&self, by: Millis) -> Outcome<'_, Vec<RoomCode>> {
        self.read(move |db| {
            Ok(read::codes(
                db,
                "SELECT code FROM rooms WHERE deadline <= ?",
                [by],
            )?)
        })
    }

    fn size(&self) -> Outcome<'_, u64> {
        let query = "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.read(move |db| Ok(db.prepare_cached(query)?.query_row([], |row| row.get(0))?))
    }

    fn probe(&self) -> Outcome<'_, ()> {
        self.writer.run(write::probe)
    }

    fn expire(&self, before: Cutoffs) -> Outcome<'_, Option<Vec<RoomCode>>> {
        Box::pin(async move {
            // Nearly always there is nothing, and finding that out should not take the writer's
            // time.
            if !self
                .read(move |db| Ok(cleanup::has_expired(db, before)?))
                .await?
            {
                return Ok(None);
            }
            let expired = self
                .writer
                .run(move |db| cleanup::expire(db, before))
                .await?;
            self.checkpoint().await;
            Ok(Some(expired))
        })
    }

    fn delete(&self, room: RoomCode, at: Millis) -> Outcome<'_, bool> {
        self.writer.run(move |db| cleanup::delete(db, room, at))
    }

    fn deletions(&self, after: u64) -> Outcome<'_, Deletions> {
        self.read(move |db| Ok(cleanup::deletions(db, after)?))
    }

    fn shrink(&self) -> Outcome<'_, Shrink> {
        Box::pin(async {
            let progress = self.writer.run(cleanup::shrink).await?;
            self.checkpoint().await;
            Ok(progress)
        })
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, InvalidColumnType, Utf8Error};
        match error {
            FromSqlConversionFailure(..) | InvalidColumnType(..) | Utf8Error(..) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::unknown(error),
        }
    }
}
