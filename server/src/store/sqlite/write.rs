//! The writing thread.

use std::sync::mpsc::Receiver;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tokio::sync::oneshot;

use super::lists;
use crate::metrics::Timer;
use crate::store::{Append, StoreError};

/// The most batches in one commit, so that the first of them does not wait long for the last.
const MAX_GROUP: usize = 1024;

/// As many pages as a move changes, so that a disk with no space for a move has none for the probe.
const PROBE_BYTES: usize = 32 << 10;

pub type Reply<T> = oneshot::Sender<Result<T, StoreError>>;

pub enum Job {
    Append(Box<Append>, Reply<()>),
    Chore(Box<dyn FnOnce(&mut Connection) + Send>),
}

pub fn run(mut db: Connection, jobs: &Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let (mut appends, mut replies) = (Vec::new(), Vec::new());
        for job in [first].into_iter().chain(jobs.try_iter()).take(MAX_GROUP) {
            match job {
                Job::Append(append, reply) => {
                    appends.push(*append);
                    replies.push(reply);
                }
                Job::Chore(chore) => chore(&mut db),
            }
        }
        if appends.is_empty() {
            continue;
        }
        let timer = Timer::start();
        let outcomes = commit(&mut db, &appends).unwrap_or_else(|error| vec![Err(error.into()); appends.len()]);
        timer.end_commit();
        for (reply, outcome) in replies.into_iter().zip(outcomes) {
            let _ = reply.send(outcome);
        }
    }
}

fn commit(db: &mut Connection, appends: &[Append]) -> rusqlite::Result<Vec<Result<(), StoreError>>> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::with_capacity(appends.len());
    for append in appends {
        outcomes.push(match insert(&transaction, append) {
            // Only an append's first statement can meet a constraint, so a conflict leaves nothing to undo.
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
                Err(StoreError::Conflict)
            }
            outcome => Ok(outcome?),
        });
    }
    transaction.commit()?;
    Ok(outcomes)
}

fn insert(db: &Connection, append: &Append) -> rusqlite::Result<()> {
    let (room, position) = (append.room.as_str(), append.position);
    if let (1, Some(summary)) = (position, &append.summary) {
        db.prepare_cached("INSERT INTO rooms (code, kind, active_at, is_used) VALUES (?, ?, 0, 0)")?
            .execute((room, &summary.kind))?;
    }
    db.prepare_cached("INSERT INTO log VALUES (?, ?, ?)")?.execute((room, position, &append.batch))?;
    if let Some(summary) = &append.summary {
        db.prepare_cached("UPDATE rooms SET deadline = ?, active_at = ?, is_used = ? WHERE code = ?")?.execute((
            summary.deadline,
            summary.active_at,
            summary.is_used,
            room,
        ))?;
    }
    if let Some(checkpoint) = &append.checkpoint {
        db.prepare_cached("REPLACE INTO checkpoints VALUES (?, ?, ?, ?)")?.execute((
            room,
            position,
            checkpoint.version,
            &checkpoint.state,
        ))?;
    }
    lists::write(db, room, &append.lists)
}

pub fn probe(db: &mut Connection) -> rusqlite::Result<()> {
    db.execute("REPLACE INTO probe VALUES (1, randomblob(?))", [PROBE_BYTES]).map(drop)
}
