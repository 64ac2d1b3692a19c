//! Copying what can still be read of a database file that has damaged pages.

use std::path::Path;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row, params_from_iter};

use crate::store::sqlite::connect::{self, MIGRATIONS};

/// The first column of each gives its order. The log is not here: it is found from the rooms.
const TABLES: [&str; 6] = [
    "rooms",
    "checkpoints",
    "glances",
    "members",
    "results",
    "deletions",
];

/// Writes a sound file of the same format. A room that lost a batch is still damaged in it.
pub fn copy_readable(source: &mut Connection, path: &Path) -> rusqlite::Result<()> {
    let source = source.transaction()?;
    let format: usize = source.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let mut target = Connection::open(path)?;
    connect::configure(&target)?;
    target.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA foreign_keys = OFF;")?;
    let target = target.transaction()?;
    target.execute_batch(&MIGRATIONS[..format].concat())?;
    target.pragma_update(None, "user_version", format)?;

    for table in TABLES
        .into_iter()
        .chain((format >= 2).then_some("server_state"))
    {
        // A scan stops at a damaged page, so one comes from each end.
        for order in ["ASC", "DESC"] {
            let query = format!("SELECT * FROM main.{table} ORDER BY 1 {order}");
            let mut scan = source.prepare(&query)?;
            let mut rows = scan.query([])?;
            while let Some(row) = unless_damaged(rows.next())? {
                insert(&target, table, row)?;
            }
        }
    }
    copy_logs(&source, &target)?;
    target.commit()
}

fn copy_logs(source: &Connection, target: &Connection) -> rusqlite::Result<()> {
    let mut heads = target.prepare("SELECT last FROM rooms")?;
    let mut find = source.prepare("SELECT * FROM main.log WHERE id = ?")?;
    for head in heads.query_map([], |row| row.get(0))? {
        let mut next: Option<i64> = head.unwrap_or_default();
        while let Some(id) = next.take() {
            if let Some(row) = unless_damaged(find.query([id])?.next())?
                && insert(target, "log", row)?
            {
                next = row.get("previous").unwrap_or_default();
            }
        }
    }
    Ok(())
}

/// Returns false if the row is there already.
fn insert(target: &Connection, table: &str, row: &Row) -> rusqlite::Result<bool> {
    let columns = row.as_ref().column_count();
    let values = (0..columns).map(|at| row.get_ref(at).unwrap_or(ValueRef::Null));
    let marks = vec!["?"; columns].join(", ");
    let mut insert =
        target.prepare_cached(&format!("INSERT OR IGNORE INTO {table} VALUES ({marks})"))?;
    Ok(insert.execute(params_from_iter(values))? > 0)
}

fn unless_damaged<T>(outcome: rusqlite::Result<Option<T>>) -> rusqlite::Result<Option<T>> {
    match outcome {
        Err(error) if connect::is_damage(&error) => Ok(None),
        outcome => outcome,
    }
}
