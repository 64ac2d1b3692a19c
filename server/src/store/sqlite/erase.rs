//! Getting what was deleted out of the files, and the write-ahead log into the database.
//!
//! SQLite overwrites what it deletes, but the write-ahead log keeps older versions of each page
//! until it is emptied.

use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

use super::connect::{self, BUSY_TIMEOUT};
use crate::store::CleanUp;

/// Moves wait for each step, so a step changes about this many pages.
const MAX_PAGES: usize = 128;

const PAGE_BYTES: usize = 4096;

/// Batches whose ids are closer than this are taken to lie on the same or the next page.
const IDS_PER_PAGE: u64 = 8;

/// With no move for this long, the database file is brought up to date.
const IDLE_TIME: Duration = Duration::from_secs(2);

/// Why the write-ahead log should be emptied.
#[derive(Default)]
pub struct WalContents {
    /// The time of its latest batch.
    pub appended_at: Option<Instant>,
    pub has_deleted_data: bool,
}

pub fn step(db: &mut Connection, wal: &mut WalContents) -> rusqlite::Result<CleanUp> {
    // The write-ahead log is emptied even if this fails, as it may for good in a damaged file.
    let erased = delete_dropped_batches(db).and_then(|any| Ok(any || give_back_pages(db)?));
    if matches!(erased, Ok(true)) {
        wal.has_deleted_data = true;
        copy_wal(db);
        return Ok(CleanUp::More);
    }
    let is_idle = wal.appended_at.is_some_and(|at| at.elapsed() >= IDLE_TIME);
    if is_idle || wal.has_deleted_data {
        // Moves are queued behind this, so it must not wait for a reader such as a backup.
        db.busy_timeout(Duration::ZERO)?;
        let is_emptied = empty_wal(db);
        db.busy_timeout(BUSY_TIMEOUT)?;
        if !is_emptied? {
            return Ok(CleanUp::Blocked);
        }
        *wal = WalContents::default();
    }
    erased.map(|_| CleanUp::Done)
}

/// Returns false if a reader was in the way.
pub fn empty_wal(db: &Connection) -> rusqlite::Result<bool> {
    let is_blocked: bool =
        db.query_row("PRAGMA main.wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    Ok(!is_blocked)
}

/// Follows each step of deleting. Otherwise the pages of many steps would be copied all at once, in
/// some move's commit. If it fails, SQLite does that later.
pub fn copy_wal(db: &Connection) {
    let _ = db.query_row("PRAGMA main.wal_checkpoint(PASSIVE)", [], |_| Ok(()));
}

/// Returns whether there were any.
fn delete_dropped_batches(db: &mut Connection) -> rusqlite::Result<bool> {
    const NEXT: &str = "SELECT rowid, room, last, position FROM dropped_logs LIMIT 1";
    if !db.prepare_cached(NEXT)?.exists([])? {
        return Ok(false);
    }
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut bytes_left = MAX_PAGES * PAGE_BYTES;
    while bytes_left > 0 {
        let found = transaction.prepare_cached(NEXT)?.query_row([], |row| {
            Ok(Chain {
                row: row.get(0)?,
                room: row.get(1)?,
                last: row.get(2).unwrap_or_default(),
                position: row.get(3).unwrap_or_default(),
            })
        });
        let Some(chain) = found.optional()? else {
            break;
        };
        let row = chain.row;
        match chain.shorten(&transaction, &mut bytes_left) {
            // Otherwise it would hold up all the chains behind it, for good.
            Err(error) if connect::is_damage(&error) => {
                tracing::error!(%error, "some deleted batches lie in a damaged part of the file, and stay there");
                drop(transaction);
                return forget_chain(db, row).map(|()| true);
            }
            outcome => outcome?,
        }
    }
    transaction.commit().map(|()| true)
}

fn forget_chain(db: &Connection, row: i64) -> rusqlite::Result<()> {
    let mut delete = db.prepare_cached("DELETE FROM dropped_logs WHERE rowid = ?")?;
    delete.execute([row]).map(drop)
}

/// A row of `dropped_logs`.
struct Chain {
    row: i64,
    room: String,
    last: Option<i64>,
    position: i64,
}

impl Chain {
    fn shorten(mut self, db: &Connection, bytes_left: &mut usize) -> rusqlite::Result<()> {
        let mut delete = db.prepare_cached(
            "DELETE FROM main.log WHERE id = ? AND room = ? AND position = ?
             RETURNING previous, octet_length(batch)",
        )?;
        *bytes_left = bytes_left.saturating_sub(PAGE_BYTES);
        while let Some(id) = self.last {
            let deleted = delete.query_row((id, &self.room, self.position), |row| {
                Ok((row.get(0).unwrap_or(Some(0)), row.get::<_, usize>(1)?))
            });
            let Some((previous, bytes)) = deleted.optional()? else {
                self.delete_by_scan(db)?;
                break;
            };
            let is_near = previous.is_some_and(|it: i64| it.abs_diff(id) < IDS_PER_PAGE);
            *bytes_left = bytes_left.saturating_sub(bytes + if is_near { 0 } else { PAGE_BYTES });
            (self.last, self.position) = (previous, self.position - 1);
            if *bytes_left == 0 {
                let update = "UPDATE dropped_logs SET last = ?, position = ? WHERE rowid = ?";
                return (db.execute(update, (self.last, self.position, self.row))).map(drop);
            }
        }
        forget_chain(db, self.row)
    }

    /// For a chain that damage has broken. It spares whatever a room of that code still needs.
    fn delete_by_scan(&self, db: &Connection) -> rusqlite::Result<usize> {
        db.execute(
            "DELETE FROM main.log WHERE room = ?1 AND (
                 NOT EXISTS (SELECT 1 FROM rooms WHERE code = ?1)
                 OR position < (SELECT position FROM checkpoints WHERE room = ?1 AND version = 0)
                     AND position <= ?2
             )",
            (&self.room, self.position),
        )
    }
}

/// Returns whether any were given back.
fn give_back_pages(db: &Connection) -> rusqlite::Result<bool> {
    let free_pages = || {
        let mut query = db.prepare_cached("PRAGMA main.freelist_count")?;
        query.query_row([], |row| row.get::<_, usize>(0))
    };
    let free = free_pages()?;
    if free == 0 {
        return Ok(false);
    }
    // The pragma gives back one page for each step.
    let mut vacuum = db.prepare(&format!("PRAGMA main.incremental_vacuum({MAX_PAGES})"))?;
    vacuum
        .query_map([], |_| Ok(()))?
        .try_for_each(|step| step)?;
    Ok(free_pages()? < free)
}
