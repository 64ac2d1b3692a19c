//! Queries.

use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{PlayerId, RoomCode};
use serde::de::DeserializeOwned;
use tokio_postgres::Row;

use super::pool::Pool;
use super::{signed, unsigned};
use crate::store::{Cutoffs, Deletions, Expired, StoreError, Stored, Summary, checksum};

const MAX_DELETIONS: i64 = 5_000;

/// Rooms that are not yet due and that a node takes over in one second, so that it still serves
/// those in play.
const MAX_ORPHANS: i64 = 500;

/// One statement, so that all of it is as of one moment.
const LOAD: &str = "
    SELECT kind, deadline, active_at, is_used, head, coalesce(c.position, 0), state,
        coalesce(batches, '{}'), EXISTS (SELECT FROM parlor.deletions d WHERE d.code = $1),
        coalesce(c.checksum, 0), coalesce(checksums, '{}')
    FROM (VALUES (1)) one LEFT JOIN parlor.rooms ON code = $1
        LEFT JOIN parlor.checkpoints c ON c.room = code AND version IN ($2, 0::bigint)
        CROSS JOIN LATERAL (
            SELECT array_agg(batch) AS batches, array_agg(checksum) AS checksums FROM (
                SELECT batch, l.checksum FROM parlor.log l
                WHERE l.room = code AND l.position > coalesce(c.position, 0) AND l.position <= head
                ORDER BY l.position
            ) ordered
        ) tail";

pub async fn load(
    pool: &Pool,
    room: RoomCode,
    checkpoint_version: u32,
) -> Result<Option<Stored>, StoreError> {
    let row = pool
        .row(LOAD, &[&room.as_str(), &i64::from(checkpoint_version)])
        .await?;
    let Some(head) = row.get::<_, Option<i64>>(4) else {
        return if row.get(8) {
            Err(StoreError::Deleted)
        } else {
            Ok(None)
        };
    };
    let (checkpointed, batches): (i64, Vec<Vec<u8>>) = (row.get(5), row.get(7));
    if usize::try_from(head - checkpointed) != Ok(batches.len()) {
        return Err(StoreError::Damaged("a batch is missing".to_owned()));
    }
    let text = |position, bytes: Vec<u8>, stored: i32| {
        checksum::verify(room.as_str(), unsigned(position), &bytes, stored.into())?;
        String::from_utf8(bytes)
            .map_err(|_| StoreError::Damaged("a record is not UTF-8".to_owned()))
    };
    let state: Option<Vec<u8>> = row.get(6);
    let checkpoint = state.map(|state| text(checkpointed, state, row.get(9)));
    let batches = (checkpointed + 1..)
        .zip(batches)
        .zip(row.get::<_, Vec<i32>>(10))
        .map(|((position, batch), stored)| text(position, batch, stored));
    Ok(Some(Stored {
        summary: summary(&row),
        checkpoint: checkpoint.transpose()?,
        batches: batches.collect::<Result<_, _>>()?,
        head: unsigned(head),
    }))
}

pub async fn list(pool: &Pool) -> Result<Vec<(RoomCode, Summary)>, StoreError> {
    let query =
        "SELECT kind, deadline, active_at, is_used, code FROM parlor.rooms ORDER BY active_at DESC";
    Ok(pool
        .query(query, &[])
        .await?
        .iter()
        .filter_map(|row| Some((code(row, 4)?, summary(row))))
        .collect())
}

pub async fn games_of(pool: &Pool, player: PlayerId, most: u32) -> Result<Vec<MyGame>, StoreError> {
    let query = "SELECT room, glance, updated_at, strpos(waiting_for, $1) > 0
                 FROM parlor.members JOIN parlor.glances USING (room)
                     JOIN parlor.rooms ON code = room
                 WHERE player = $1 ORDER BY 4 DESC, 3 DESC LIMIT $2";
    let game = |row: &Row| {
        Some(MyGame {
            room: code(row, 0)?,
            game: json(row, 1)?,
            updated_at: unsigned(row.get(2)),
            my_turn: row.get(3),
        })
    };
    Ok(pool
        .query(query, &[&player.to_string(), &i64::from(most)])
        .await?
        .iter()
        .filter_map(game)
        .collect())
}

pub async fn past_games_of(
    pool: &Pool,
    player: PlayerId,
    most: u32,
) -> Result<Vec<PastGame>, StoreError> {
    let query = "SELECT room, played, started_at, round::int8 FROM parlor.results WHERE player = $1
                 ORDER BY started_at DESC, room DESC, round DESC LIMIT $2";
    let game = |row: &Row| {
        Some(PastGame {
            room: code(row, 0)?,
            game: json(row, 1)?,
            started_at: unsigned(row.get(2)),
            round: unsigned(row.get(3)) as u32,
        })
    };
    Ok(pool
        .query(query, &[&player.to_string(), &i64::from(most)])
        .await?
        .iter()
        .rev()
        .filter_map(game)
        .collect())
}

/// Leaves out the rooms of other live nodes. A node is also given some of those that have a later
/// deadline and no owner, since a clock stands still until its room is taken over.
pub async fn due(pool: &Pool, me: Option<i64>, by: u64) -> Result<Vec<RoomCode>, StoreError> {
    // The recursion steps through the index from one owner to the next, and so reads no live node's
    // rooms.
    let query = "WITH RECURSIVE owners (id) AS (
                     SELECT min(owner) FROM parlor.rooms WHERE deadline IS NOT NULL
                     UNION ALL
                     SELECT (SELECT min(owner) FROM parlor.rooms
                             WHERE deadline IS NOT NULL AND owner > id)
                     FROM owners WHERE id IS NOT NULL
                 )
                 SELECT code FROM parlor.rooms
                 WHERE deadline <= $1
                     AND NOT EXISTS (SELECT FROM parlor.nodes WHERE id = owner AND id <> $2)
                 UNION (
                     SELECT code FROM parlor.rooms
                     WHERE $2 IS NOT NULL AND deadline IS NOT NULL
                         AND (owner IS NULL
                             OR owner = ANY (ARRAY(TABLE owners EXCEPT SELECT id FROM parlor.nodes)))
                     LIMIT $3
                 )";
    Ok(pool
        .query(query, &[&signed(by), &me, &MAX_ORPHANS])
        .await?
        .iter()
        .filter_map(|row| code(row, 0))
        .collect())
}

/// Leaves out the rooms of other live nodes.
pub async fn timed_rooms_written_after(
    pool: &Pool,
    me: Option<i64>,
    date: u64,
) -> Result<Vec<RoomCode>, StoreError> {
    let query = "SELECT code FROM parlor.rooms WHERE deadline IS NOT NULL
                     AND (updated_at > $1 OR deadline > $1::bigint + 3600000)
                     AND NOT EXISTS (SELECT FROM parlor.nodes WHERE id = owner AND id <> $2)";
    let rows = pool.query(query, &[&signed(date), &me]).await?;
    Ok(rows.iter().filter_map(|row| code(row, 0)).collect())
}

pub async fn count_expired(pool: &Pool, before: Cutoffs) -> Result<Expired, StoreError> {
    let query = "SELECT
        (SELECT count(*) FROM parlor.rooms
         WHERE is_used AND active_at < $1 OR NOT is_used AND active_at < $2),
        (SELECT count(*) FROM parlor.results WHERE started_at < $3)";
    let [used, unused, results] = [before.used, before.unused, before.results].map(signed);
    let row = pool.row(query, &[&used, &unused, &results]).await?;
    Ok(Expired {
        rooms: unsigned(row.get(0)),
        results: unsigned(row.get(1)),
    })
}

pub async fn deletions(pool: &Pool, after: u64) -> Result<Deletions, StoreError> {
    let query = "SELECT number, code FROM parlor.deletions WHERE number > $1 ORDER BY 1 LIMIT $2";
    let rows = pool.query(query, &[&signed(after), &MAX_DELETIONS]).await?;
    let last = rows.last().map_or(after, |row| unsigned(row.get(0)));
    Ok(Deletions {
        rooms: rows.iter().filter_map(|row| code(row, 1)).collect(),
        last,
    })
}

fn summary(row: &Row) -> Summary {
    let deadline = row.get::<_, Option<i64>>(1).map(unsigned);
    Summary {
        kind: row.get::<_, String>(0).into(),
        deadline,
        active_at: unsigned(row.get(2)),
        is_used: row.get(3),
    }
}

/// This and `json` return `None` for a damaged row, which the list then leaves out.
fn code(row: &Row, column: usize) -> Option<RoomCode> {
    row.get::<_, &str>(column).parse().ok()
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> Option<T> {
    serde_json::from_str(row.get(column)).ok()
}
