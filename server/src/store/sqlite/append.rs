//! Appending a group of batches in one transaction.

use std::collections::HashMap;

use parlor_engine::room::SNAPSHOT_VERSION;
use parlor_protocol::RoomCode;
use rusqlite::{CachedStatement, Connection, OptionalExtension, TransactionBehavior};

use super::lists;
use crate::store::{Append, Checkpoint, StoreError, Summary, checksum};

/// The cache is emptied when it holds this many rooms.
const MAX_CACHED_ROOMS: usize = 50_000;

/// A room's row, and the row of its latest batch.
#[derive(Clone, Copy)]
struct RowIds {
    room: i64,
    last_batch: Option<i64>,
}

/// The row ids of the rooms that were appended to lately, which saves a query for each move. They
/// are only a hint: the update that uses them checks them.
#[derive(Default)]
pub struct RowCache(HashMap<RoomCode, RowIds>);

pub fn commit(
    db: &mut Connection,
    cache: &mut RowCache,
    appends: &[Append],
) -> rusqlite::Result<Vec<Result<(), StoreError>>> {
    if cache.0.len() >= MAX_CACHED_ROOMS {
        cache.0.clear();
    }
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut appender = Appender::new(&transaction, cache)?;
    let mut outcomes = Vec::with_capacity(appends.len());
    for append in appends {
        outcomes.push(
            appender
                .append(append)?
                .then_some(())
                .ok_or(StoreError::Conflict),
        );
    }
    drop(appender);
    transaction.commit().map(|()| outcomes)
}

/// Holds the statements that every append needs, looked up once for the whole group.
struct Appender<'a> {
    db: &'a Connection,
    cache: &'a mut RowCache,
    advance: CachedStatement<'a>,
    advance_with_deadline: CachedStatement<'a>,
    insert: CachedStatement<'a>,
    next_batch: i64,
}

impl<'a> Appender<'a> {
    fn new(db: &'a Connection, cache: &'a mut RowCache) -> rusqlite::Result<Self> {
        let mut next_batch = db.prepare_cached("SELECT coalesce(max(id), 0) + 1 FROM log")?;
        Ok(Self {
            db,
            cache,
            advance: db.prepare_cached(
                "UPDATE OR FAIL rooms
                 SET head = ?4, last = ?5, updated_at = ?6, waiting_for = coalesce(?7, waiting_for)
                 WHERE id = ?1 AND last IS ?2 AND +code = ?3 AND head = ?4 - 1",
            )?,
            advance_with_deadline: db.prepare_cached(
                "UPDATE OR FAIL rooms
                 SET head = ?4, last = ?5, updated_at = ?6, waiting_for = coalesce(?7, waiting_for),
                     deadline = ?8
                 WHERE id = ?1 AND last IS ?2 AND +code = ?3 AND head = ?4 - 1",
            )?,
            insert: db.prepare_cached("INSERT OR FAIL INTO log VALUES (?, ?, ?, ?, ?, ?)")?,
            next_batch: next_batch.query_row([], |row| row.get(0))?,
        })
    }

    /// Returns false, having changed nothing, if the room is not at the position before.
    fn append(&mut self, append: &Append) -> rusqlite::Result<bool> {
        let room = append.room.as_str();
        if let (1, Some(summary)) = (append.position, &append.summary) {
            self.db
                .prepare_cached("INSERT OR IGNORE INTO rooms (code, kind) VALUES (?, ?)")?
                .execute((room, &summary.kind))?;
        }
        let Some(rows) = self.advance_room(append)? else {
            return Ok(false);
        };
        let batch = self.next_batch;
        self.next_batch += 1;
        let is_snapshot =
            (append.checkpoint.as_ref()).is_some_and(|it| it.version == SNAPSHOT_VERSION);
        let previous = rows.last_batch.filter(|_| !is_snapshot);
        self.insert.execute((
            batch,
            previous,
            room,
            append.position,
            &append.batch,
            append.checksum(),
        ))?;
        if is_snapshot {
            self.db
                .prepare_cached("INSERT INTO dropped_logs VALUES (?, ?, ?)")?
                .execute((room, rows.last_batch, append.position - 1))?;
        }
        self.cache.0.insert(
            append.room,
            RowIds {
                last_batch: Some(batch),
                ..rows
            },
        );

        if let Some(Summary {
            active_at, is_used, ..
        }) = &append.summary
        {
            // With a clock the deadline changes at every move, and these and their index seldom do.
            let update = "UPDATE OR FAIL rooms SET active_at = ?2, is_used = ?3
                          WHERE id = ?1 AND (active_at <> ?2 OR is_used <> ?3)";
            self.db
                .prepare_cached(update)?
                .execute((rows.room, active_at, is_used))?;
        }
        if let Some(Checkpoint { version, state }) = &append.checkpoint {
            let checksum = checksum::of(room, append.position, state.as_bytes());
            self.db
                .prepare_cached("REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?)")?
                .execute((room, append.position, version, state, checksum))?;
        }
        lists::write(self.db, room, &append.lists).map(|()| true)
    }

    /// Points the room's row at the next batch, and returns its row ids as they were before.
    fn advance_room(&mut self, append: &Append) -> rusqlite::Result<Option<RowIds>> {
        if let Some(&rows) = self.cache.0.get(&append.room)
            && self.try_advance(rows, append)?
        {
            return Ok(Some(rows));
        }
        let mut find = self
            .db
            .prepare_cached("SELECT id, last FROM rooms WHERE code = ?")?;
        let found = find.query_row([append.room.as_str()], |row| {
            Ok(RowIds {
                room: row.get(0)?,
                last_batch: row.get(1)?,
            })
        });
        let Some(rows) = found.optional()? else {
            return Ok(None);
        };
        Ok(self.try_advance(rows, append)?.then_some(rows))
    }

    fn try_advance(&mut self, rows: RowIds, append: &Append) -> rusqlite::Result<bool> {
        let waiting_for = append.lists.waiting_for.as_ref().map(lists::json);
        let deadline = append.summary.as_ref().map(|summary| summary.deadline);
        let values = rusqlite::params![
            rows.room,
            rows.last_batch,
            append.room.as_str(),
            append.position,
            self.next_batch,
            append.at,
            waiting_for,
            deadline.flatten()
        ];
        let changed = match deadline {
            Some(_) => self.advance_with_deadline.execute(values)?,
            None => self.advance.execute(&values[..7])?,
        };
        Ok(changed == 1)
    }
}
