//! The data folder: its files, its lock, and noticing that its database has gone.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use anyhow::{anyhow, bail};

use super::{backup_folder, reserve};

pub const DATABASE: &str = "parlor.db";
pub const WAL: &str = "parlor.db-wal";
pub const WAL_INDEX: &str = "parlor.db-shm";
const LOCK: &str = "parlor.lock";

/// It exists until the folder's first database is whole, so that a first start that was cut short
/// is not taken for a loss.
const FIRST_START: &str = "parlor.new";

/// Makes the folder if there is none, and keeps other servers out for as long as the file is held.
pub fn lock(folder: &Path) -> anyhow::Result<File> {
    let shown = folder.display();
    let unwritable = |error: io::Error| {
        let advice = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => reserve::advice(folder),
            _ => "Name one that you can write to with --data.".to_owned(),
        };
        anyhow!("Cannot write to the data folder {shown} ({error}). {advice}")
    };
    let mut builder = fs::DirBuilder::new();
    // The log holds undrawn balls and passcodes.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unwritable)?;
    if !was_used(folder) {
        File::create(folder.join(FIRST_START)).map_err(unwritable)?;
    }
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

/// Like [`lock`], but it writes nothing. A folder that no server has used has no lock file.
#[cfg(feature = "cluster")]
pub fn lock_for_copy(folder: &Path) -> anyhow::Result<Option<File>> {
    let path = folder.join(LOCK);
    let unlockable = |error| {
        let shown = path.display();
        anyhow!("Cannot lock {shown} ({error}). Run this as the server's user.")
    };
    let lock = path.exists().then(|| File::open(&path));
    let lock = lock.transpose().map_err(unlockable)?;
    match lock.as_ref().map_or(Ok(()), File::try_lock) {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!(
            "A Parlor server is using {}, and its next moves would be left behind. Stop it, and \
             copy again.",
            folder.display()
        ),
        Err(TryLockError::Error(error)) => Err(unlockable(error)),
    }
}

pub fn is_first_start(folder: &Path) -> bool {
    folder.join(FIRST_START).exists()
}

/// Called once the folder has a whole database.
pub fn end_first_start(folder: &Path) -> io::Result<()> {
    remove_if_there(&folder.join(FIRST_START))
}

pub fn was_used(folder: &Path) -> bool {
    let has = |name| folder.join(name).exists();
    has(LOCK) || has(WAL) || has_database(folder) || !backup_folder::list(folder).is_empty()
}

/// This looks without opening it. SQLite would delete the write-ahead log of an empty database.
pub fn has_database(folder: &Path) -> bool {
    !is_missing_or_empty(&folder.join(DATABASE))
}

fn is_missing_or_empty(path: &Path) -> bool {
    match fs::metadata(path) {
        Ok(file) => file.len() == 0,
        Err(error) => error.kind() != io::ErrorKind::PermissionDenied,
    }
}

pub fn database_lost(folder: &Path) -> anyhow::Error {
    let path = folder.join(DATABASE);
    let state = if path.exists() { "empty" } else { "missing" };
    anyhow!(
        "{} is {state}, though a server has kept games in this folder. {}",
        path.display(),
        backup_folder::advice(folder)
    )
}

pub fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
