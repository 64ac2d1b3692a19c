//! A copy of a database as of one moment, made while a server may be writing.

pub mod daily;
pub mod restore;
mod salvage;

use std::fs::File;
use std::path::Path;

use anyhow::{Context, ensure};
use rusqlite::{Connection, InterruptHandle};
use tempfile::{NamedTempFile, TempDir};
use tokio::sync::oneshot;

use super::connect::{self, Access};
use super::{backup_folder, check};
use crate::store::Damage;

/// A copy that has no name yet, so that failing or being dropped leaves nothing.
pub struct PendingCopy {
    file: NamedTempFile,
    /// A folder, since SQLite puts a journal beside the file.
    _scratch: TempDir,
}

/// Stops a copy whose future is dropped, since it keeps the write-ahead log from being emptied.
struct InterruptOnDrop(InterruptHandle);

impl PendingCopy {
    /// Copies `source` to somewhere inside `folder`, and reads all of the copy to find damage.
    pub async fn write(source: Connection, folder: &Path) -> anyhow::Result<(Self, Damage)> {
        let scratch = tempfile::Builder::new()
            .prefix(backup_folder::SCRATCH)
            .tempdir_in(folder)?;
        // This makes it for its owner alone.
        let file = NamedTempFile::new_in(&scratch)?;
        let path = file.path().to_owned();

        let _interrupt = InterruptOnDrop(source.get_interrupt_handle());
        // Not one of the runtime's threads, which an interrupted program would wait for.
        let (done, copied) = oneshot::channel();
        std::thread::Builder::new().spawn(move || done.send(copy_and_check(source, &path)))?;
        let damage = copied.await??;
        let copy = Self {
            file,
            _scratch: scratch,
        };
        Ok((copy, damage))
    }

    /// Gives the copy a name that no file has, and returns its size.
    pub fn keep_as(self, target: &Path) -> anyhow::Result<u64> {
        let size = self.file.as_file().metadata()?.len();
        self.file.persist_noclobber(target)?;
        // Makes the name durable, on the systems where a folder can be synced.
        let _ = (target.parent()).map(|folder| File::open(folder)?.sync_all());
        Ok(size)
    }
}

impl Drop for InterruptOnDrop {
    fn drop(&mut self) {
        self.0.interrupt();
    }
}

/// Returns the size of the backup, and the damage that was copied with it.
pub async fn write_to(
    source: Connection,
    target: &Path,
    allows_damage: bool,
) -> anyhow::Result<(u64, Damage)> {
    let shown = target.display();
    ensure!(
        target.symlink_metadata().is_err(),
        "{shown} already exists, and is left as it is. Name a new file."
    );
    let write = async {
        let target = std::path::absolute(target)?;
        let folder = target.parent().context("that is no file name")?;
        let (copy, damage) = PendingCopy::write(source, folder).await?;
        ensure!(
            allows_damage || damage.is_empty(),
            "the data has damage in {damage}. Keep your earlier backups. To copy it as it is, add \
             --allow-damaged."
        );
        Ok((copy.keep_as(&target)?, damage))
    };
    (write.await).with_context(|| format!("Cannot write a backup to {shown}"))
}

fn copy_and_check(mut source: Connection, path: &Path) -> anyhow::Result<Damage> {
    let name = path.to_str().context("the path is not UTF-8")?;
    let unreadable = match source.execute("VACUUM main INTO ?", [name]) {
        Err(error) if connect::is_damage(&error) => {
            File::create(path)?;
            salvage::copy_readable(&mut source, path)?;
            Some("parts of it cannot be read, and are left out".to_owned())
        }
        outcome => outcome.map(|_| None)?,
    };
    drop(source);
    File::options().write(true).open(path)?.sync_all()?;
    let mut damage = check::find_damage(&mut connect::existing(path, Access::Read)?)?;
    damage.file = unreadable.or(damage.file);
    Ok(damage)
}
