//! Locking a data folder, and bringing its database to the current format.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};

use super::readers::READERS;

/// Each step makes the next format from the one before. The format's number is SQLite's
/// `user_version`.
const MIGRATIONS: &[&str] = &[include_str!("format-1.sql")];

/// How long to wait for another program, such as `delete`, to let go of the database.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

const DATABASE: &str = "parlor.db";
const LOCK: &str = "parlor.lock";

/// The write-ahead log is cut back to this after a burst, or after a long backup has made it grow.
const WAL_BYTES: u32 = 8 << 20;

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Write,
}

/// For a server. Gives a connection for writing and several for reading.
pub fn prepare(folder: &Path) -> anyhow::Result<(Connection, Vec<Connection>)> {
    let path = folder.join(DATABASE);
    let (mut writer, format) = connect(&path, OpenFlags::default())?;
    migrate(&mut writer, format).map_err(|error| unusable(&path, &error))?;
    let readers = (0..READERS).map(|_| Ok(connect(&path, OpenFlags::default())?.0));
    Ok((writer, readers.collect::<anyhow::Result<_>>()?))
}

/// For a command. It never migrates, since an older server may be running.
pub fn existing(folder: &Path, access: Access) -> anyhow::Result<Connection> {
    let (db, format) = connect_existing(folder, access)?;
    ensure!(
        format == MIGRATIONS.len(),
        "The data in {} has an older format ({format}). Start this version's server on it once, \
         which upgrades it.",
        folder.display(),
    );
    Ok(db)
}

/// An older format will do, since the time for a backup is before an upgrade.
pub fn for_backup(folder: &Path) -> anyhow::Result<Connection> {
    Ok(connect_existing(folder, Access::Read)?.0)
}

/// Keeps servers out for as long as the file is held. A folder that no server has used has no lock
/// file, and none is made.
#[cfg(feature = "cluster")]
pub fn for_copy(folder: &Path) -> anyhow::Result<(Connection, Option<File>)> {
    let shown = folder.display();
    let path = folder.join(LOCK);
    ensure!(
        folder.join(DATABASE).is_file(),
        "There is no Parlor data in {shown}. Name the folder that has {DATABASE}."
    );
    let unlockable = |error| {
        anyhow!(
            "Cannot lock {} ({error}). Run this as the server's user.",
            path.display()
        )
    };
    let lock = path
        .exists()
        .then(|| File::open(&path))
        .transpose()
        .map_err(unlockable)?;
    match lock.as_ref().map_or(Ok(()), File::try_lock) {
        Ok(()) => Ok((existing(folder, Access::Read)?, lock)),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "A Parlor server is using {shown}, and its next moves would be left behind. Stop \
                 it, and copy again."
            )
        }
        Err(TryLockError::Error(error)) => Err(unlockable(error)),
    }
}

fn connect_existing(folder: &Path, access: Access) -> anyhow::Result<(Connection, usize)> {
    let path = folder.join(DATABASE);
    ensure!(
        path.is_file(),
        "There is no Parlor data in {}. Name its folder with --data.",
        folder.display()
    );
    let flags = match access {
        Access::Read => OpenFlags::SQLITE_OPEN_READ_ONLY,
        Access::Write => OpenFlags::SQLITE_OPEN_READ_WRITE,
    };
    connect(&path, flags)
}

pub fn lock(folder: &Path) -> anyhow::Result<File> {
    let shown = folder.display();
    let unwritable = |error: std::io::Error| {
        anyhow!(
            "Cannot write to the data folder {shown} ({error}). Name one that you can write to \
             with --data."
        )
    };
    let mut builder = fs::DirBuilder::new();
    // The log holds undrawn balls and passcodes.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unwritable)?;
    let file = File::create(folder.join(LOCK)).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "Another Parlor server is using the data folder {shown}. Stop it, or give this one \
             its own with --data."
        ),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

/// Also returns the format, which is one that we know.
fn connect(path: &Path, flags: OpenFlags) -> anyhow::Result<(Connection, usize)> {
    let unusable = |error| unusable(path, &error);
    let db = Connection::open_with_flags(path, flags).map_err(unusable)?;
    db.busy_timeout(BUSY_TIMEOUT).map_err(unusable)?;
    // Merely closing would fold a newer server's write-ahead log into its file.
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .map_err(unusable)?;
    let format: usize = db
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .map_err(unusable)?;
    ensure!(
        format <= MIGRATIONS.len(),
        "{} was written by a newer Parlor (format {format}; this one reads up to {}), and is left \
         untouched. Upgrade Parlor, or name another folder with --data.",
        path.display(),
        MIGRATIONS.len(),
    );
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)
        .map_err(unusable)?;
    db.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")
        .map_err(unusable)?;
    db.pragma_update(None, "journal_size_limit", WAL_BYTES)
        .map_err(unusable)?;
    Ok((db, format))
}

fn unusable(path: &Path, error: &rusqlite::Error) -> anyhow::Error {
    anyhow!(
        "Cannot use {} ({error}). Restore it from a backup, or name another folder with --data.",
        path.display()
    )
}

fn migrate(db: &mut Connection, format: usize) -> rusqlite::Result<()> {
    db.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL;")?;
    let transaction = db.transaction()?;
    MIGRATIONS[format..]
        .iter()
        .try_for_each(|step| transaction.execute_batch(step))?;
    // Written even when it is the same, which shows now whether the file can be written at all.
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    transaction.commit()
}
