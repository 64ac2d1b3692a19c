//! Bringing the database to the current format.

use anyhow::ensure;
use tokio_postgres::Client;
use tokio_postgres::error::SqlState;

use super::Role;
use super::failure::Failure;

/// Each step makes the next format from the one before.
const MIGRATIONS: &[&str] = &[
    concat!(
        include_str!("format-1.sql"),
        include_str!("format-1-functions.sql")
    ),
    include_str!("format-2.sql"),
];

const HAS_FORMATS: &str =
    "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'parlor' AND tablename = 'formats')";

/// Returns the cluster's name.
pub async fn prepare(db: &Client, role: Role) -> anyhow::Result<String> {
    let explain = |error| Failure::Driver(error).explain();
    let encoding: String = db
        .query_one_scalar("SHOW server_encoding", &[])
        .await
        .map_err(explain)?;
    ensure!(
        matches!(&*encoding, "UTF8" | "SQL_ASCII"),
        "The PostgreSQL database is in {encoding}, which cannot hold every name. Create one with \
         createdb -E UTF8."
    );
    let mut format = read_format(db).await.map_err(explain)?;
    // A command makes the tables where there are none, but changes none that an older server may be
    // using.
    ensure!(
        role != Role::Command || !(1..MIGRATIONS.len()).contains(&format),
        "The data in PostgreSQL has an older format ({format}). Start this version's server on it \
         once, which upgrades it."
    );
    while let Some(step) = MIGRATIONS.get(format) {
        // One statement is one transaction. Of nodes that start together, all but the first find
        // the step made.
        let script = format!(
            "DO $migrate$ BEGIN
                PERFORM pg_advisory_xact_lock(1885434476, 0);
                IF ({HAS_FORMATS}) THEN
                    IF EXISTS (SELECT FROM parlor.formats WHERE number > {format}) THEN
                        RETURN;
                    END IF;
                END IF;
                EXECUTE $step${step}$step$;
                INSERT INTO parlor.formats VALUES ({format} + 1);
            END $migrate$"
        );
        let outcome = db.batch_execute(&script).await;
        ensure!(
            outcome.as_ref().err().and_then(|error| error.code()) != Some(&SqlState::OBJECT_IN_USE),
            "An older Parlor is still using this PostgreSQL database. Stop every server, and then \
             start this version, which upgrades the data."
        );
        outcome.map_err(explain)?;
        if format > 0 {
            tracing::info!(
                "upgraded the data; its old rows stay in parlor.format_{format}_* until dropped"
            );
        }
        format = read_format(db).await.map_err(explain)?;
    }
    ensure!(
        format == MIGRATIONS.len(),
        "The data in PostgreSQL was written by a newer Parlor (format {format}; this one reads up \
         to {}), and is left untouched. Upgrade Parlor, or name another database with --data.",
        MIGRATIONS.len(),
    );
    db.query_one_scalar("SELECT name FROM parlor.cluster", &[])
        .await
        .map_err(explain)
}

async fn read_format(db: &Client) -> Result<usize, tokio_postgres::Error> {
    if !db.query_one_scalar::<bool, _>(HAS_FORMATS, &[]).await? {
        return Ok(0);
    }
    let format: i32 = db
        .query_one_scalar("SELECT coalesce(max(number), 0) FROM parlor.formats", &[])
        .await?;
    Ok(format.try_into().unwrap_or(0))
}
