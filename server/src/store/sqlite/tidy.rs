//! Deleting what is old or unwanted, and giving its space back.

use std::time::Duration;

use parlor_protocol::{Millis, RoomCode};
use rusqlite::{Connection, TransactionBehavior};

use super::open::BUSY_TIMEOUT;
use super::read;
use crate::store::{Cutoffs, Deletions};

/// The most rooms, other rows and free pages dealt with at a time, so that moves are not kept waiting.
const MAX_ROOMS: usize = 200;
const MAX_ROWS: usize = 5_000;
const MAX_PAGES: usize = 4_096;

const OLD_ROOMS: &str =
    "SELECT code FROM rooms WHERE is_used = 1 AND active_at < ? OR is_used = 0 AND active_at < ?";
const OLD_RESULTS: &str =
    "SELECT player, started_at, room, round FROM results WHERE started_at < ?";
const OLD_DELETIONS: &str = "SELECT number FROM deletions WHERE deleted_at < ?";

pub fn has_expired(db: &Connection, before: Cutoffs) -> rusqlite::Result<bool> {
    let query = format!(
        "SELECT EXISTS ({OLD_ROOMS}) OR EXISTS ({OLD_RESULTS}) OR EXISTS ({OLD_DELETIONS})"
    );
    db.prepare_cached(&query)?.query_row(
        (before.used, before.unused, before.results, before.used),
        |row| row.get(0),
    )
}

pub fn expire(db: &mut Connection, before: Cutoffs) -> rusqlite::Result<Vec<RoomCode>> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let rooms = format!("DELETE FROM rooms WHERE code IN ({OLD_ROOMS} LIMIT ?) RETURNING code");
    let gone = read::codes(&db, &rooms, (before.used, before.unused, MAX_ROOMS))?;
    let results = format!(
        "DELETE FROM results WHERE (player, started_at, room, round) IN ({OLD_RESULTS} LIMIT ?)"
    );
    db.execute(&results, (before.results, MAX_ROWS))?;
    db.execute(
        &format!("DELETE FROM deletions WHERE number IN ({OLD_DELETIONS} LIMIT ?)"),
        (before.used, MAX_ROWS),
    )?;
    db.commit().map(|()| gone)
}

pub fn delete(db: &mut Connection, room: RoomCode, at: Millis) -> rusqlite::Result<bool> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let was_there = db.execute("DELETE FROM rooms WHERE code = ?", [room.as_str()])? > 0;
    if was_there {
        db.execute(
            "REPLACE INTO deletions (code, deleted_at) VALUES (?, ?)",
            (room.as_str(), at),
        )?;
    }
    db.commit().map(|()| was_there)
}

pub fn deletions(db: &Connection, after: u64) -> rusqlite::Result<Deletions> {
    let mut query = db
        .prepare_cached("SELECT number, code FROM deletions WHERE number > ? ORDER BY 1 LIMIT ?")?;
    let mut rows = query.query((after, MAX_ROWS))?;
    let mut found = Deletions {
        rooms: Vec::new(),
        last: after,
    };
    while let Some(row) = rows.next()? {
        found.last = row.get(0)?;
        found
            .rooms
            .extend(row.get::<_, String>(1)?.parse::<RoomCode>());
    }
    Ok(found)
}

pub fn shrink(db: &mut Connection) -> rusqlite::Result<bool> {
    let free_pages = |db: &Connection| {
        db.pragma_query_value(None, "freelist_count", |row| row.get::<_, usize>(0))
    };
    let free = free_pages(db)?;
    if free > 0 {
        // The pragma gives back one page for each step.
        let mut vacuum = db.prepare(&format!("PRAGMA incremental_vacuum({MAX_PAGES})"))?;
        vacuum
            .query_map([], |_| Ok(()))?
            .try_for_each(|step| step)?;
    }
    // The files shrink only at a checkpoint. It must not wait for a reader such as a backup, with moves queued behind it.
    db.busy_timeout(Duration::ZERO)?;
    let is_held_up = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
        row.get::<_, bool>(0)
    });
    db.busy_timeout(BUSY_TIMEOUT)?;
    let left = free_pages(db)?;
    Ok(!is_held_up? && (left == 0 || left == free))
}
