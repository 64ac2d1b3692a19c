//! The log in one SQLite file. One thread writes, and commits the batches of many rooms together.

mod lists;
mod open;
mod read;
mod write;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use futures::FutureExt;
use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{Millis, PlayerId, RoomCode};
use rusqlite::Connection;
use tokio::sync::oneshot;

use self::write::Job;
use super::{Append, Outcome, Store, StoreError, Stored, Summary};

pub struct Sqlite {
    /// Each room has at most one job here at a time, which bounds the queue.
    writer: mpsc::Sender<Job>,
    reader: Arc<Mutex<Connection>>,
    /// Held for as long as we run, so that no second server uses the folder.
    _lock: Option<File>,
}

impl Sqlite {
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let lock = open::lock(folder)?;
        Self::start(open::prepare(folder)?, Some(lock))
    }

    /// For a command that runs whether or not a server is using the folder.
    pub fn open_beside_server(folder: &Path) -> anyhow::Result<Self> {
        open::require_database(folder)?;
        Self::start(open::prepare(folder)?, None)
    }

    fn start((writing, reading): (Connection, Connection), lock: Option<File>) -> anyhow::Result<Self> {
        let (writer, jobs) = mpsc::channel();
        std::thread::Builder::new().name("store".into()).spawn(move || write::run(writing, &jobs))?;
        Ok(Self { writer, reader: Arc::new(Mutex::new(reading)), _lock: lock })
    }

    fn write<T: Send + 'static>(&self, job: impl FnOnce(write::Reply<T>) -> Job) -> Outcome<'_, T> {
        let (reply, outcome) = oneshot::channel();
        // If the writer has gone, so has the reply's sender, and that is reported below.
        let _ = self.writer.send(job(reply));
        async { outcome.await.map_err(unknown)? }.boxed()
    }

    fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Outcome<'_, T> {
        let reader = self.reader.clone();
        let run = move || query(&mut reader.lock().unwrap_or_else(PoisonError::into_inner));
        async { tokio::task::spawn_blocking(run).await.map_err(unknown)? }.boxed()
    }
}

impl Store for Sqlite {
    fn append(&self, append: Append) -> Outcome<'_, ()> {
        self.write(|reply| Job::Append(Box::new(append), reply))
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
        self.read(move |db| Ok(read::codes(db, "SELECT code FROM rooms WHERE deadline <= ?", [by])?))
    }

    fn size(&self) -> Outcome<'_, u64> {
        let query = "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.read(move |db| Ok(db.prepare_cached(query)?.query_row([], |row| row.get(0))?))
    }

    fn expire(&self, used_before: Millis, unused_before: Millis) -> Outcome<'_, Vec<RoomCode>> {
        self.write(|reply| Job::Expire { used_before, unused_before, reply })
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, InvalidColumnType, Utf8Error};
        match error {
            FromSqlConversionFailure(..) | InvalidColumnType(..) | Utf8Error(..) => Self::Damaged(error.to_string()),
            _ => unknown(error),
        }
    }
}

fn unknown(error: impl ToString) -> StoreError {
    StoreError::Unknown(error.to_string())
}
