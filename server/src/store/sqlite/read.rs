//! Queries.

use parlor_protocol::RoomCode;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::store::{StoreError, Stored, Summary};

pub fn load(db: &mut Connection, room: RoomCode, checkpoint_version: u32) -> Result<Option<Stored>, StoreError> {
    let db = db.transaction()?;
    let room = room.as_str();
    let query = "SELECT kind, deadline, active_at, is_used FROM rooms WHERE code = ?";
    let summary = db.prepare_cached(query)?.query_row([room], summary);
    let Some(summary) = summary.optional()? else {
        let is_deleted = db.prepare_cached("SELECT 1 FROM deletions WHERE code = ?")?.exists([room])?;
        return if is_deleted { Err(StoreError::Deleted) } else { Ok(None) };
    };
    let (mut head, checkpoint) = db
        .prepare_cached("SELECT position, state FROM checkpoints WHERE room = ? AND version = ?")?
        .query_row((room, checkpoint_version), |row| Ok((row.get::<_, u64>(0)?, row.get(1)?)))
        .optional()?
        .unwrap_or_default();

    let mut query = db.prepare_cached("SELECT position, batch FROM log WHERE room = ? AND position > ? ORDER BY 1")?;
    let mut rows = query.query((room, head))?;
    let mut batches = Vec::new();
    while let Some(row) = rows.next()? {
        head += 1;
        if row.get::<_, u64>(0)? != head {
            return Err(StoreError::Damaged(format!("batch {head} is missing")));
        }
        batches.push(row.get(1)?);
    }
    Ok(Some(Stored { summary, checkpoint, batches, head }))
}

pub fn list(db: &Connection) -> rusqlite::Result<Vec<(RoomCode, Summary)>> {
    let mut query = db.prepare("SELECT kind, deadline, active_at, is_used, code FROM rooms ORDER BY active_at DESC")?;
    let rows = query.query_map([], |row| Ok(row.get::<_, String>(4)?.parse().ok().zip(Some(summary(row)?))))?;
    rows.filter_map(Result::transpose).collect()
}

fn summary(row: &Row) -> rusqlite::Result<Summary> {
    Ok(Summary { kind: row.get(0)?, deadline: row.get(1)?, active_at: row.get(2)?, is_used: row.get(3)? })
}

/// Runs a statement whose rows are room codes.
pub fn codes(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<Vec<RoomCode>> {
    let codes: Vec<String> = db.prepare_cached(sql)?.query_map(params, |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
}
