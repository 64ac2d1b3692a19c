//! The writing thread.

use std::sync::mpsc;

use futures::FutureExt;
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::append::RowCache;
use super::erase::{self, WalContents};
use crate::store::{Outcome, StoreError};

/// As many pages as a move changes, so that a disk with no space for a move has none for the probe.
const PROBE_BYTES: usize = 32 << 10;

/// What only the writing thread uses.
pub struct Writing {
    pub db: Connection,
    pub row_cache: RowCache,
    pub wal: WalContents,
}

enum Job {
    Run(Box<dyn FnOnce(&mut Writing) + Send>),
    Close(oneshot::Sender<rusqlite::Result<bool>>),
}

/// The committer, maintenance and the health check have at most one job here each, which bounds the
/// queue.
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(db: Connection) -> std::io::Result<Self> {
        let (sender, jobs) = mpsc::channel();
        let mut writing = Writing {
            db,
            row_cache: RowCache::default(),
            wal: WalContents::default(),
        };
        std::thread::Builder::new()
            .name("store".into())
            .spawn(move || {
                let reply = jobs.iter().find_map(|job| match job {
                    Job::Run(job) => {
                        job(&mut writing);
                        None
                    }
                    Job::Close(reply) => Some(reply),
                });
                let Some(reply) = reply else { return };
                let is_emptied = erase::empty_wal(&writing.db);
                drop(writing);
                let _ = reply.send(is_emptied);
                // Later jobs are left waiting. Failing them would log errors on a clean stop.
                let _waiting: Vec<_> = jobs.iter().collect();
            })?;
        Ok(Self(sender))
    }

    pub fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Writing) -> rusqlite::Result<T> + Send + 'static,
    ) -> Outcome<'static, T> {
        let (reply, outcome) = oneshot::channel();
        let job = Job::Run(Box::new(move |writing| drop(reply.send(job(writing)))));
        // If the thread has gone, so has the reply's sender, and that is reported below.
        let _ = self.0.send(job);
        async { Ok(outcome.await.map_err(StoreError::unknown)??) }.boxed()
    }

    /// Moves the write-ahead log into the database, and writes nothing more.
    pub async fn close(&self) -> Result<(), StoreError> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.0.send(Job::Close(reply));
        match outcome.await.map_err(StoreError::unknown)?? {
            true => Ok(()),
            false => Err(StoreError::unknown("another program is reading the data")),
        }
    }
}

pub fn probe(db: &Connection) -> rusqlite::Result<()> {
    let write = "REPLACE INTO probe VALUES (1, randomblob(?))";
    db.execute(write, [PROBE_BYTES]).map(drop)
}

pub fn save_state(db: &Connection, name: &str, value: &str) -> rusqlite::Result<()> {
    let write = "REPLACE INTO server_state VALUES (?, ?)";
    db.execute(write, (name, value)).map(drop)
}
