//! Opening one connection, and saying what to do if the file cannot be used.

use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{backup_folder, folder, reserve};
use crate::store::checksum;

/// Each step makes the next format from the one before. The format's number is SQLite's
/// `user_version`.
pub const MIGRATIONS: &[&str] = &[include_str!("format-1.sql"), include_str!("format-2.sql")];

/// How long to wait for another program, such as `delete`, to let go of the database.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// The write-ahead log is cut back to this after a burst, or after a long backup has made it grow.
const WAL_BYTES: u32 = 8 << 20;

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Write,
}

/// Also returns the format, which is one that we know, or 0 if the file holds no tables of ours.
pub fn connect(path: &Path, flags: OpenFlags) -> anyhow::Result<(Connection, usize)> {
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
    configure(&db).map_err(unusable)?;
    Ok((db, format))
}

/// For a command. It never migrates, since an older server may be running.
pub fn existing(path: &Path, access: Access) -> anyhow::Result<Connection> {
    let flags = match access {
        Access::Read => OpenFlags::SQLITE_OPEN_READ_ONLY,
        Access::Write => OpenFlags::SQLITE_OPEN_READ_WRITE,
    };
    let (db, format) = connect(path, flags)?;
    ensure!(format > 0, "{} holds no Parlor data.", path.display());
    if format == 1 {
        db.execute_batch(include_str!("format-1-as-2.sql"))
            .map_err(|error| unusable(path, &error))?;
    }
    Ok(db)
}

pub fn configure(db: &Connection) -> rusqlite::Result<()> {
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON;",
    )?;
    db.pragma_update(None, "journal_size_limit", WAL_BYTES)?;
    // A value of the wrong type must not stop an upgrade. Loading its room finds the damage.
    db.create_scalar_function("checksum", 3, FunctionFlags::SQLITE_UTF8, |call| {
        Ok(checksum::of(
            call.get_raw(0).as_str().unwrap_or_default(),
            call.get(1).unwrap_or_default(),
            call.get_raw(2).as_bytes().unwrap_or_default(),
        ))
    })
}

/// A backup loses the latest games, so it is advised only for a file that is really damaged.
pub fn unusable(path: &Path, error: &rusqlite::Error) -> anyhow::Error {
    let data = path.parent().unwrap_or(path);
    let advice = match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => reserve::advice(data),
        Some(ErrorCode::CannotOpen) if fs4::available_space(data).is_ok_and(|left| left == 0) => {
            reserve::advice(data)
        }
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            "Run Parlor as the user who owns it, or name another folder with --data.".to_owned()
        }
        Some(ErrorCode::DatabaseBusy) => "Close the program that is using it.".to_owned(),
        _ if !path.ends_with(folder::DATABASE) => {
            "It is damaged. Name an earlier backup.".to_owned()
        }
        _ => format!("It is damaged. {}", backup_folder::advice(data)),
    };
    anyhow!("Cannot use {} ({error}). {advice}", path.display())
}

pub fn is_damage(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}
