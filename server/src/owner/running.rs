//! `parlor.running`: how the owner's other processes find the server that is using a data folder.
//!
//! Only the server's user can read it. The server holds a lock on it, so one that a crash has left
//! behind is known to be stale.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::secret::Secret;

const NAME: &str = "parlor.running";

#[derive(Serialize, Deserialize)]
pub struct RunningServer {
    pub address: String,
    pub secret: Secret,
}

/// Dropping it removes the file.
pub struct RunningFile {
    _lock: File,
    path: PathBuf,
}

impl RunningServer {
    pub fn find(folder: &Path) -> Option<Self> {
        let file = File::open(folder.join(NAME)).ok()?;
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        is_held.then(|| serde_json::from_reader(file).ok())?
    }

    pub fn panel_link(&self) -> String {
        self.secret.new_link(&self.address)
    }

    pub fn announce(&self, folder: &Path) -> io::Result<RunningFile> {
        let path = folder.join(NAME);
        let mut file = tempfile::NamedTempFile::with_prefix_in(NAME, folder)?;
        file.write_all(&serde_json::to_vec(self)?)?;
        // Shared, since on Windows an exclusive lock would keep readers out.
        file.as_file().lock_shared()?;
        Ok(RunningFile {
            _lock: file.persist(&path)?,
            path,
        })
    }
}

impl Drop for RunningFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
