//! The writing thread.

use std::sync::mpsc;

use futures::FutureExt;
use rusqlite::{CachedStatement, Connection, OptionalExtension, TransactionBehavior};
use tokio::sync::oneshot;

use super::lists;
use crate::store::{Append, Checkpoint, Outcome, StoreError, Summary};

/// As many pages as a move changes, so that a disk with no space for a move has none for the probe.
const PROBE_BYTES: usize = 32 << 10;

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

/// The committer, maintenance and the health check have at most one job here each, which bounds the queue.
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

pub fn commit(
    db: &mut Connection,
    appends: &[Append],
) -> rusqlite::Result<Vec<Result<(), StoreError>>> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut statements = Statements::new(&transaction)?;
    let mut outcomes = Vec::with_capacity(appends.len());
    for append in appends {
        outcomes.push(
            insert(&transaction, &mut statements, append)?
                .then_some(())
                .ok_or(StoreError::Conflict),
        );
    }
    drop(statements);
    transaction.commit().map(|()| outcomes)
}

/// Those that every append needs, looked up once for the whole group.
struct Statements<'a> {
    find: CachedStatement<'a>,
    log: CachedStatement<'a>,
    advance: CachedStatement<'a>,
}

impl<'a> Statements<'a> {
    fn new(db: &'a Connection) -> rusqlite::Result<Self> {
        Ok(Self {
            find: db.prepare_cached("SELECT id, last FROM rooms WHERE code = ? AND head = ?")?,
            log: db.prepare_cached("INSERT OR FAIL INTO log (previous, room, position, batch) VALUES (?, ?, ?, ?)")?,
            advance: db.prepare_cached(
                "UPDATE OR FAIL rooms SET head = ?, last = ?, updated_at = ?, waiting_for = coalesce(?, waiting_for)
                 WHERE id = ?",
            )?,
        })
    }
}

/// Gives false, having changed nothing, if the room is not at the position before.
fn insert(db: &Connection, statements: &mut Statements, append: &Append) -> rusqlite::Result<bool> {
    let room = append.room.as_str();
    let position = append.position;
    let lists = &append.lists;
    if let (1, Some(summary)) = (position, &append.summary) {
        db.prepare_cached("INSERT OR IGNORE INTO rooms (code, kind) VALUES (?, ?)")?
            .execute((room, &summary.kind))?;
    }
    let found = statements
        .find
        .query_row((room, position - 1), |row| Ok((row.get(0)?, row.get(1)?)));
    let Some((id, previous)): Option<(i64, Option<i64>)> = found.optional()? else {
        return Ok(false);
    };
    let last = statements
        .log
        .insert((previous, room, position, &append.batch))?;
    statements.advance.execute((
        position,
        last,
        append.at,
        lists.waiting_for.as_ref().map(lists::json),
        id,
    ))?;
    if let Some(Summary {
        deadline,
        active_at,
        is_used,
        ..
    }) = &append.summary
    {
        db.prepare_cached(
            "UPDATE rooms SET deadline = ?, active_at = ?, is_used = ? WHERE id = ?",
        )?
        .execute((deadline, active_at, is_used, id))?;
    }
    if let Some(Checkpoint { version, state }) = &append.checkpoint {
        db.prepare_cached("REPLACE INTO checkpoints VALUES (?, ?, ?, ?)")?
            .execute((room, position, version, state))?;
    }
    lists::write(db, room, lists).map(|()| true)
}

pub fn probe(db: &mut Connection) -> rusqlite::Result<()> {
    db.execute(
        "REPLACE INTO probe VALUES (1, randomblob(?))",
        [PROBE_BYTES],
    )
    .map(drop)
}
