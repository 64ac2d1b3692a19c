//! The log in one SQLite file. One thread writes, and commits the batches of many rooms together.

mod append;
mod backup;
mod backup_folder;
mod check;
mod connect;
mod delete;
mod erase;
mod folder;
mod lists;
mod open;
mod read;
mod readers;
mod reserve;
mod write;

use std::fs::File;
use std::path::Path;
use std::time::Instant;

use futures::FutureExt;
use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{Millis, PlayerId, RoomCode};
use rusqlite::{Connection, ErrorCode};

pub use self::backup::daily::start as start_daily_backups;
pub use self::backup::restore::restore;
pub use self::backup_folder::latest as latest_backup;
pub use self::connect::Access;
use self::readers::Readers;
use self::write::Writer;
use super::{
    Append, CleanUp, Cutoffs, Damage, Deletions, Expired, Outcome, Store, StoreError, Stored,
    Summary,
};

pub struct Sqlite {
    writer: Writer,
    readers: Readers,
    /// A server holds this for as long as it runs, so that no second one uses the folder.
    _lock: Option<File>,
    _reserve: Option<reserve::Released>,
}

/// Returns the size of the backup, and the damage that was copied with it.
pub async fn back_up(
    folder: &Path,
    target: &Path,
    allows_damage: bool,
) -> anyhow::Result<(u64, Damage)> {
    let _reserve = reserve::release_if_needed(folder);
    let source = open::for_command(folder, Access::Read)?;
    backup::write_to(source, target, allows_damage).await
}

/// Opens a folder that no server is using, and finds its damage. Servers are kept out for as long
/// as the file is held.
#[cfg(feature = "cluster")]
pub fn for_copy(folder: &Path) -> anyhow::Result<(Connection, Damage, Option<File>)> {
    anyhow::ensure!(
        folder::has_database(folder),
        "There is no Parlor data in {}. Name the folder that has {}.",
        folder.display(),
        folder::DATABASE
    );
    let lock = folder::lock_for_copy(folder)?;
    let mut db = open::for_command(folder, Access::Read)?;
    let damage = check::find_damage(&mut db)?;
    Ok((db, damage, lock))
}

impl Sqlite {
    pub async fn open(folder: &Path) -> anyhow::Result<Self> {
        let lock = folder::lock(folder)?;
        let (writing, reading) = open::for_server(folder).await?;
        Ok(Self {
            writer: Writer::start(writing)?,
            readers: Readers::new(reading),
            _lock: Some(lock),
            _reserve: None,
        })
    }

    /// For a command that runs whether or not a server is using the folder.
    pub fn open_beside_server(folder: &Path, access: Access) -> anyhow::Result<Self> {
        let reserve = reserve::release_if_needed(folder);
        let writing = open::for_command(folder, access)?;
        if reserve.is_some() {
            // Overwriting a freed page takes space in the write-ahead log. It is cut off later.
            writing.pragma_update(None, "secure_delete", "FAST")?;
        }
        Ok(Self {
            writer: Writer::start(writing)?,
            readers: Readers::new(vec![open::for_command(folder, Access::Read)?]),
            _lock: None,
            _reserve: reserve,
        })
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
        self.writer.run(move |writing| {
            writing.wal.appended_at = Some(Instant::now());
            append::commit(&mut writing.db, &mut writing.row_cache, &group)
        })
    }

    fn load(&self, room: RoomCode, checkpoint_version: u32) -> Outcome<'_, Option<Stored>> {
        self.read(move |db| read::load(db, room.as_str(), checkpoint_version))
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

    fn timed_rooms_written_after(&self, date: Millis) -> Outcome<'_, Vec<RoomCode>> {
        let query = "SELECT code FROM rooms
                     WHERE deadline IS NOT NULL AND (updated_at > ?1 OR deadline > ?1 + 3600000)";
        self.read(move |db| Ok(read::codes(db, query, [date])?))
    }

    fn size(&self) -> Outcome<'_, u64> {
        let query = "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.read(move |db| Ok(db.prepare_cached(query)?.query_row([], |row| row.get(0))?))
    }

    fn probe(&self) -> Outcome<'_, ()> {
        self.writer.run(|writing| write::probe(&writing.db))
    }

    fn count_expired(&self, before: Cutoffs) -> Outcome<'_, Expired> {
        self.read(move |db| Ok(delete::count_expired(db, before)?))
    }

    fn expire(&self, before: Cutoffs) -> Outcome<'_, Option<Vec<RoomCode>>> {
        Box::pin(async move {
            // Nearly always there is nothing, and finding that out should not take the writer's
            // time.
            let has_expired = self.read(move |db| Ok(delete::has_expired(db, before)?));
            if !has_expired.await? {
                return Ok(None);
            }
            let expiring = self.writer.run(move |writing| {
                writing.wal.has_deleted_data = true;
                let expired = delete::expire(&mut writing.db, before)?;
                erase::copy_wal(&writing.db);
                Ok(Some(expired))
            });
            expiring.await
        })
    }

    fn delete(&self, room: RoomCode, at: Millis) -> Outcome<'_, bool> {
        self.writer.run(move |writing| {
            writing.wal.has_deleted_data = true;
            // On a nearly full disk, this frees more than it takes.
            erase::copy_wal(&writing.db);
            delete::delete(&mut writing.db, room, at)
        })
    }

    fn deletions(&self, after: u64) -> Outcome<'_, Deletions> {
        Box::pin(async move {
            let deletions = self
                .read(move |db| Ok(delete::deletions(db, after)?))
                .await?;
            if deletions.last != after {
                // This server's readers may have kept the command from emptying the log.
                let noting = self.writer.run(|writing| {
                    writing.wal.has_deleted_data = true;
                    Ok(())
                });
                noting.await?;
            }
            Ok(deletions)
        })
    }

    fn clean_up(&self) -> Outcome<'_, CleanUp> {
        (self.writer).run(|writing| erase::step(&mut writing.db, &mut writing.wal))
    }

    fn load_state(&self, name: &'static str) -> Outcome<'_, Option<String>> {
        self.read(move |db| Ok(read::state(db, name)?))
    }

    fn save_state(&self, name: &'static str, value: String) -> Outcome<'_, ()> {
        self.writer.run(move |writing| {
            writing.wal.appended_at.get_or_insert_with(Instant::now);
            write::save_state(&writing.db, name, &value)
        })
    }

    fn init_state(&self, name: &'static str, value: String) -> Outcome<'_, String> {
        self.writer.run(move |writing| {
            if let Some(stored) = read::state(&writing.db, name)? {
                return Ok(stored);
            }
            writing.wal.appended_at.get_or_insert_with(Instant::now);
            write::save_state(&writing.db, name, &value).map(|()| value)
        })
    }

    fn find_damage(&self) -> Outcome<'_, Damage> {
        self.read(check::find_damage)
    }

    fn close(&self) -> Outcome<'_, ()> {
        Box::pin(async {
            self.readers.close().await;
            self.writer.close().await
        })
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        match (&error, error.sqlite_error_code()) {
            (
                FromSqlConversionFailure(..)
                | IntegralValueOutOfRange(..)
                | InvalidColumnType(..)
                | Utf8Error(..),
                _,
            )
            | (_, Some(ErrorCode::DatabaseCorrupt)) => Self::Damaged(error.to_string()),
            (_, Some(ErrorCode::DiskFull)) => Self::unknown("the disk is full: free some space"),
            _ => Self::unknown(error),
        }
    }
}
