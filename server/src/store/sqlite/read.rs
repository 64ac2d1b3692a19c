//! Queries.

use parlor_protocol::RoomCode;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::store::{StoreError, Stored, Summary};

pub fn load(
    db: &mut Connection,
    room: RoomCode,
    checkpoint_version: u32,
) -> Result<Option<Stored>, StoreError> {
    let db = db.transaction()?;
    let room = room.as_str();
    let query = "SELECT kind, deadline, active_at, is_used, head, last FROM rooms WHERE code = ?";
    let found = db
        .prepare_cached(query)?
        .query_row([room], |row| Ok((summary(row)?, row.get(4)?, row.get(5)?)));
    let Some((summary, head, mut id)): Option<(_, u64, Option<i64>)> = found.optional()? else {
        let is_deleted = db
            .prepare_cached("SELECT 1 FROM deletions WHERE code = ?")?
            .exists([room])?;
        return if is_deleted {
            Err(StoreError::Deleted)
        } else {
            Ok(None)
        };
    };
    let (checkpointed, checkpoint) = db
        .prepare_cached("SELECT position, state FROM checkpoints WHERE room = ? AND version = ?")?
        .query_row((room, checkpoint_version), |row| {
            Ok((row.get::<_, u64>(0)?, row.get(1)?))
        })
        .optional()?
        .unwrap_or_default();

    let mut query = db.prepare_cached(
        "SELECT previous, batch FROM log WHERE id = ? AND room = ? AND position = ?",
    )?;
    let mut batches = Vec::new();
    for position in (checkpointed + 1..=head).rev() {
        let row = query
            .query_row((id, room, position), |row| Ok((row.get(0)?, row.get(1)?)))
            .optional()?;
        let (previous, batch) =
            row.ok_or_else(|| StoreError::Damaged(format!("batch {position} is missing")))?;
        id = previous;
        batches.push(batch);
    }
    batches.reverse();
    Ok(Some(Stored {
        summary,
        checkpoint,
        batches,
        head,
    }))
}

pub fn list(db: &Connection) -> rusqlite::Result<Vec<(RoomCode, Summary)>> {
    let mut query = db.prepare(
        "SELECT kind, deadline, active_at, is_used, code FROM rooms ORDER BY active_at DESC",
    )?;
    let rows = query.query_map([], |row| {
        Ok(row
            .get::<_, String>(4)?
            .parse()
            .ok()
            .zip(Some(summary(row)?)))
    })?;
    rows.filter_map(Result::transpose).collect()
}

fn summary(row: &Row) -> rusqlite::Result<Summary> {
    Ok(Summary {
        kind: row.get::<_, String>(0)?.into(),
        deadline: row.get(1)?,
        active_at: row.get(2)?,
        is_used: row.get(3)?,
    })
}

/// Runs a statement whose rows are room codes.
pub fn codes(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<Vec<RoomCode>> {
    let codes: Vec<String> = db
        .prepare_cached(sql)?
        .query_map(params, |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
}
