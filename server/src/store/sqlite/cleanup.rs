//! Deleting what is old or unwanted, and giving its space back.

use std::time::Duration;

use parlor_protocol::{Millis, RoomCode};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

use super::open::BUSY_TIMEOUT;

use crate::store::{Cutoffs, Deletions, Shrink};

/// Moves wait for each step, so a step deletes rooms only until they add up to this many batches.
/// The batches of games that were played at the same time lie on as many different pages.
const MAX_BATCHES: u64 = 250;

/// Deleting a room's rows outside the log costs about as much as this many batches.
const BATCHES_PER_ROOM: u64 = 5;

/// The most other rows, and free pages, in one step.
const MAX_ROWS: usize = 500;
const MAX_PAGES: usize = 128;

/// The most deletions that are reported at a time.
const MAX_DELETIONS: usize = 5_000;

const OLD_ROOMS: &str = "SELECT code, head FROM rooms
    WHERE is_used = 1 AND active_at < ? OR is_used = 0 AND active_at < ?";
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
    let mut gone = Vec::new();
    let mut batches = 0;
    while batches < MAX_BATCHES {
        let mut find = db.prepare_cached(OLD_ROOMS)?;
        let found = find.query_row((before.used, before.unused), |row| {
            Ok((row.get::<_, String>(0)?, row.get::<_, u64>(1)?))
        });
        let Some((code, head)) = found.optional()? else {
            break;
        };
        db.prepare_cached("DELETE FROM rooms WHERE code = ?")?
            .execute([&code])?;
        gone.extend(code.parse::<RoomCode>());
        batches += head + BATCHES_PER_ROOM;
    }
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
    let mut rows = query.query((after, MAX_DELETIONS))?;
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

pub fn shrink(db: &mut Connection) -> rusqlite::Result<Shrink> {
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
    if (1..free).contains(&free_pages(db)?) {
        return Ok(Shrink::More);
    }
    // The files shrink only at a checkpoint. Moves are queued behind it, so it must not wait for a
    // reader such as a backup.
    db.busy_timeout(Duration::ZERO)?;
    let is_blocked = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    db.busy_timeout(BUSY_TIMEOUT)?;
    Ok(if is_blocked? {
        Shrink::Blocked
    } else {
        Shrink::Done
    })
}
