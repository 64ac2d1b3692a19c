//! The writing thread.

use std::sync::mpsc;

use futures::FutureExt;
use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::store::{Outcome, StoreError};

/// As many pages as a move changes, so that a disk with no space for a move has none for the probe.
const PROBE_BYTES: usize = 32 << 10;

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

/// The committer, maintenance and the health check have at most one job here each, which bounds the
/// queue.
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(mut db: Connection) -> std::io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::Builder::new()
            .name("store".into())
            .spawn(move || jobs.iter().for_each(|job| job(&mut db)))?;
        Ok(Self(sender))
    }

    pub fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Outcome<'static, T> {
        let (reply, outcome) = oneshot::channel();
        // If the thread has gone, so has the reply's sender, and that is reported below.
        let _ = self.0.send(Box::new(move |db| drop(reply.send(job(db)))));
        async { Ok(outcome.await.map_err(StoreError::unknown)??) }.boxed()
    }
}

pub fn probe(db: &mut Connection) -> rusqlite::Result<()> {
    db.execute(
        "REPLACE INTO probe VALUES (1, randomblob(?))",
        [PROBE_BYTES],
    )
    .map(drop)
}
