//! Taking hold of a data folder, and bringing its database to the current format.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use rusqlite::Connection;

/// Each step makes the next format from the one before. The format's number is SQLite's `user_version`.
const MIGRATIONS: &[&str] = &[include_str!("format-1.sql")];

/// How long to wait for another program, such as a backup, to let go of the database.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

const DATABASE: &str = "parlor.db";

pub fn require_database(folder: &Path) -> anyhow::Result<()> {
    let shown = folder.display();
    ensure!(folder.join(DATABASE).is_file(), "There is no Parlor data in {shown}. Name its folder with --data.");
    Ok(())
}

/// Gives a connection for writing and one for reading.
pub fn prepare(folder: &Path) -> anyhow::Result<(Connection, Connection)> {
    let path = folder.join(DATABASE);
    let unusable = |error: rusqlite::Error| {
        anyhow!(
            "Cannot use {} ({error}). Restore it from a backup, or name another folder with --data.",
            path.display()
        )
    };
    let mut writer = connect(&path).map_err(unusable)?;
    let format: usize = writer.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(unusable)?;
    if format > MIGRATIONS.len() {
        bail!(
            "{} was written by a newer Parlor (format {format}; this one reads up to {}), and is left untouched. \
             Upgrade Parlor, or name another folder with --data.",
            path.display(),
            MIGRATIONS.len(),
        );
    }
    migrate(&mut writer, format).map_err(unusable)?;
    Ok((writer, connect(&path).map_err(unusable)?))
}

pub fn lock(folder: &Path) -> anyhow::Result<File> {
    let shown = folder.display();
    let unwritable = |error: std::io::Error| {
        anyhow!("Cannot write to the data folder {shown} ({error}). Name one that you can write to with --data.")
    };
    let mut builder = fs::DirBuilder::new();
    // The log holds undrawn balls and passcodes.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unwritable)?;
    let file = File::create(folder.join("parlor.lock")).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "Another Parlor server is using the data folder {shown}. Stop it, or give this one its own with --data."
        ),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open(path)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    db.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")?;
    Ok(db)
}

fn migrate(db: &mut Connection, format: usize) -> rusqlite::Result<()> {
    db.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL;")?;
    let transaction = db.transaction()?;
    MIGRATIONS[format..].iter().try_for_each(|step| transaction.execute_batch(step))?;
    // Written even when it is the same, which shows now whether the file can be written at all.
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    transaction.commit()
}
