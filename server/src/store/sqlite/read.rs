//! Queries.

use parlor_protocol::RoomCode;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::store::{StoreError, Stored, Summary, checksum};

pub fn load(
    db: &mut Connection,
    room: &str,
    checkpoint_version: u32,
) -> Result<Option<Stored>, StoreError> {
    let db = db.transaction()?;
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
    let query = "SELECT position, state, checksum FROM checkpoints
                 WHERE room = ? AND version IN (?, 0)";
    let found = db
        .prepare_cached(query)?
        .query_row((room, checkpoint_version), |row| row.try_into());
    let (checkpointed, checkpoint) = match found.optional()? {
        Some::<(u64, String, i64)>((position, state, stored)) => {
            checksum::verify(room, position, state.as_bytes(), stored)?;
            (position, Some(state))
        }
        None => (0, None),
    };

    // The last batch is read even if the checkpoint holds it, which shows that `head` is sound.
    let mut query = db.prepare_cached(
        "SELECT previous, batch, checksum FROM log WHERE id = ? AND room = ? AND position = ?",
    )?;
    let mut batches = Vec::new();
    for position in ((checkpointed + 1).min(head)..=head).rev() {
        let row = query.query_row((id, room, position), |row| row.try_into());
        let (previous, batch, stored): (_, String, _) = (row.optional()?)
            .ok_or_else(|| StoreError::Damaged(format!("batch {position} is missing")))?;
        checksum::verify(room, position, batch.as_bytes(), stored)?;
        id = previous;
        if position > checkpointed {
            batches.push(batch);
        }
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

pub fn state(db: &Connection, name: &str) -> rusqlite::Result<Option<String>> {
    let query = "SELECT value FROM server_state WHERE name = ?";
    db.query_row(query, [name], |row| row.get(0)).optional()
}

/// Runs a statement whose rows are room codes.
pub fn codes(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<Vec<RoomCode>> {
    let codes: Vec<String> = db
        .prepare_cached(sql)?
        .query_map(params, |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
}
