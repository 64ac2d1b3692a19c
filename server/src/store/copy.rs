//! Copying a data folder into PostgreSQL. Rows are streamed one by one, in one transaction.

use std::collections::BTreeSet;
use std::path::Path;
use std::pin::pin;

use anyhow::{Context, anyhow, ensure};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row};
use tokio_postgres::Transaction;
use tokio_postgres::binary_copy::BinaryCopyInWriter;
use tokio_postgres::types::{ToSql, Type};

use super::postgres::{Postgres, Role};
use super::sqlite;

/// The first column of each is a room's code, but for `server_state`.
struct Table {
    name: &'static str,
    columns: &'static str,
    /// Where SQLite has those columns.
    source: &'static str,
    /// A room cannot do without any of its rows here.
    is_vital: bool,
}

/// A room's log is the chain that leads back from its head.
const CHAINS: &str = "(
    WITH RECURSIVE chain (room, position, previous, batch, checksum) AS (
        SELECT code, head + 1, last, NULL, NULL FROM rooms
        UNION ALL
        SELECT log.room, log.position, log.previous, log.batch, log.checksum
        FROM chain CROSS JOIN log
        WHERE log.id = chain.previous AND log.room = chain.room
            AND log.position = chain.position - 1
        ORDER BY 1
    )
    SELECT * FROM chain WHERE batch IS NOT NULL
)";

const TABLES: [Table; 8] = [
    Table {
        name: "rooms",
        columns: "code, kind, deadline, active_at, is_used, head, waiting_for, updated_at",
        source: "rooms",
        is_vital: true,
    },
    Table {
        name: "log",
        columns: "room, position, batch, checksum",
        source: CHAINS,
        is_vital: true,
    },
    Table {
        name: "checkpoints",
        columns: "room, position, version, state, checksum",
        source: "checkpoints JOIN rooms ON code = room",
        is_vital: false,
    },
    Table {
        name: "glances",
        columns: "room, glance",
        source: "glances JOIN rooms ON code = room",
        is_vital: false,
    },
    Table {
        name: "members",
        columns: "room, player",
        source: "members JOIN rooms ON code = room",
        is_vital: false,
    },
    Table {
        name: "results",
        columns: "room, player, started_at, round, played",
        source: "results",
        is_vital: false,
    },
    Table {
        name: "deletions",
        columns: "code, deleted_at",
        source: "deletions ORDER BY number",
        is_vital: false,
    },
    // Push subscriptions work only with the key that they were made for.
    Table {
        name: "server_state",
        columns: "name, value",
        source: "server_state WHERE name = 'push_key'",
        is_vital: false,
    },
];

pub struct Copied {
    pub rooms: i64,
    /// What was left out, in words.
    pub damage: Option<String>,
}

struct Damage {
    rooms: BTreeSet<String>,
    /// Rows outside the rooms' logs.
    rows: u64,
}

pub async fn copy(folder: &Path, url: &str, skips_damage: bool) -> anyhow::Result<Copied> {
    let (mut source, found, _lock) = sqlite::for_copy(folder)?;
    let damage = Damage {
        rooms: found.rooms,
        rows: 0,
    };
    let mut target = Postgres::open(url, Role::Command)
        .await?
        .connection()
        .await?;
    let source = source.transaction()?;
    let target = tokio_postgres::Client::transaction(&mut target).await?;
    let copied = fill(&source, &target, damage, skips_damage)
        .await
        .map_err(without_rows)
        .context("Nothing was copied")?;
    let unknown = "The copy may or may not have been committed, as `parlor-server rooms` will show";
    target
        .commit()
        .await
        .map_err(|error| without_rows(error.into()))
        .context(unknown)?;
    Ok(copied)
}

async fn fill(
    source: &Connection,
    target: &Transaction<'_>,
    mut damage: Damage,
    skips_damage: bool,
) -> anyhow::Result<Copied> {
    let is_used = "SELECT EXISTS (SELECT FROM parlor.rooms) OR EXISTS (SELECT FROM parlor.results)
                   OR EXISTS (SELECT FROM parlor.deletions)";
    ensure!(
        !target.query_one(is_used, &[]).await?.get::<_, bool>(0),
        "PostgreSQL already holds games. Name an empty database with --data."
    );
    target
        .execute("DELETE FROM parlor.server_state", &[])
        .await?;
    for table in &TABLES {
        stream(table, source, target, &mut damage).await?;
    }
    // Those in which a row turned out to be unfit after others had been copied.
    let broken = Vec::from_iter(&damage.rooms);
    let drop_broken = "DELETE FROM parlor.rooms WHERE code = ANY ($1)";
    target.execute(drop_broken, &[&broken]).await?;
    let damage = damage.describe();
    if let (Some(damage), false) = (&damage, skips_damage) {
        anyhow::bail!(
            "the folder has damage in {damage}. Restore a backup, or copy the rest with \
             --skip-damaged."
        );
    }
    Ok(Copied {
        rooms: target
            .query_one("SELECT count(*) FROM parlor.rooms", &[])
            .await?
            .get(0),
        damage,
    })
}

async fn stream(
    table: &Table,
    source: &Connection,
    target: &Transaction<'_>,
    damage: &mut Damage,
) -> anyhow::Result<()> {
    let Table { name, columns, .. } = table;
    let shape = target
        .prepare(&format!("SELECT {columns} FROM parlor.{name}"))
        .await?;
    let types: Vec<_> = shape
        .columns()
        .iter()
        .map(|column| column.type_().clone())
        .collect();
    let sink = target
        .copy_in(&format!("COPY parlor.{name} ({columns}) FROM STDIN BINARY"))
        .await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));

    let unreadable = "the folder's database cannot be read, so restore it from a backup";
    let mut query = source
        .prepare(&format!("SELECT {columns} FROM {}", table.source))
        .context(unreadable)?;
    let mut rows = query.query([]).context(unreadable)?;
    while let Some(row) = rows.next().context(unreadable)? {
        let room = String::from_utf8_lossy(row.get_ref(0)?.as_bytes().unwrap_or_default());
        // A player's record outlasts the room.
        if *name != "results" && damage.rooms.contains(&*room) {
            continue;
        }
        match values(row, &types) {
            Some(values) => writer.as_mut().write_raw(values).await?,
            None if table.is_vital => drop(damage.rooms.insert(room.into_owned())),
            None => damage.rows += 1,
        }
    }
    writer.finish().await?;
    Ok(())
}

/// `None` if a value is not of its column's type, which SQLite does not enforce.
fn values<'a>(row: &'a Row, types: &[Type]) -> Option<Vec<Box<dyn ToSql + Sync + 'a>>> {
    let value = |(column, wanted): (usize, &Type)| -> Option<Box<dyn ToSql + Sync + 'a>> {
        Some(match (row.get_ref(column).ok()?, wanted) {
            (ValueRef::Null, &Type::INT8) => Box::new(None::<i64>),
            (ValueRef::Integer(number), &Type::INT8) => Box::new(number),
            (ValueRef::Integer(number), &Type::INT4) => Box::new(i32::try_from(number).ok()?),
            (ValueRef::Integer(number), &Type::BOOL) => Box::new(number != 0),
            (ValueRef::Text(bytes), &Type::TEXT) if !bytes.contains(&0) => {
                Box::new(str::from_utf8(bytes).ok()?)
            }
            (ValueRef::Text(bytes), &Type::BYTEA) => {
                Box::new(str::from_utf8(bytes).ok()?.as_bytes())
            }
            _ => return None,
        })
    };
    types.iter().enumerate().map(value).collect()
}

/// The detail of PostgreSQL's errors may quote a row, and rows hold secrets.
fn without_rows(error: anyhow::Error) -> anyhow::Error {
    match error
        .downcast_ref()
        .and_then(tokio_postgres::Error::as_db_error)
    {
        Some(refusal) => anyhow!("PostgreSQL reports: {}", refusal.message()),
        None => error,
    }
}

impl Damage {
    fn describe(&self) -> Option<String> {
        let rooms = self
            .rooms
            .iter()
            .map(|code| format!("room {}", code.escape_debug()));
        let rows = (self.rows > 0).then(|| {
            format!(
                "{} of the rows of lists, records and checkpoints",
                self.rows
            )
        });
        Some(rooms.chain(rows).collect::<Vec<_>>().join(", ")).filter(|words| !words.is_empty())
    }
}
