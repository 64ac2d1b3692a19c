//! Deleting what is old or unwanted. `erase` then gets it out of the files.

use parlor_protocol::{Millis, RoomCode};
use rusqlite::{Connection, TransactionBehavior};

use super::read;
use crate::store::{Cutoffs, Deletions, Expired};

/// Moves wait for each step, so a step deletes at most this many rooms, and other rows.
const MAX_ROOMS: usize = 50;
const MAX_ROWS: usize = 500;

/// The most deletions that are reported at a time.
const MAX_DELETIONS: usize = 5_000;

const OLD_ROOMS: &str = "SELECT code FROM rooms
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

pub fn count_expired(db: &Connection, before: Cutoffs) -> rusqlite::Result<Expired> {
    let query =
        format!("SELECT (SELECT count(*) FROM ({OLD_ROOMS})), count(*) FROM ({OLD_RESULTS})");
    let (rooms, results) = db.query_row(
        &query,
        (before.used, before.unused, before.results),
        |row| row.try_into(),
    )?;
    Ok(Expired { rooms, results })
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
