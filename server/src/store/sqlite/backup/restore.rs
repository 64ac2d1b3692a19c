//! Putting a backup in the place of a folder's database, which is kept.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

use super::PendingCopy;
use crate::store::Damage;
use crate::store::sqlite::backup_folder::{self, BEFORE_RESTORE};
use crate::store::sqlite::connect::{self, Access};
use crate::store::sqlite::folder::{self, DATABASE, WAL, WAL_INDEX};

pub struct Restored {
    /// Where the data that was in the folder is now.
    pub replaced: Option<PathBuf>,
    pub damage: Damage,
}

/// Nothing in the folder changes until the backup has been copied into it and checked.
pub async fn restore(folder: &Path, file: &Path, allows_damage: bool) -> anyhow::Result<Restored> {
    let shown = file.display();
    ensure!(file.is_file(), "There is no file {shown}.");
    let is_database = fs::File::open(file).and_then(|mut file| {
        let mut start = [0; 16];
        std::io::Read::read_exact(&mut file, &mut start).map(|()| &start == b"SQLite format 3\0")
    });
    match is_database {
        Err(error) if error.kind() != std::io::ErrorKind::UnexpectedEof => {
            return Err(anyhow!("Cannot read {shown} ({error})."));
        }
        outcome => ensure!(outcome.unwrap_or(false), "{shown} is not a Parlor backup."),
    }
    let _lock = folder::lock(folder)?;
    let copy = async {
        let source = connect::existing(file, Access::Read)?;
        let (copy, damage) = PendingCopy::write(source, &backup_folder::create(folder)?).await?;
        ensure!(
            allows_damage || damage.is_empty(),
            "it has damage in {damage}. Name an earlier backup, or add --allow-damaged."
        );
        Ok((copy, damage))
    };
    let (copy, damage) = (copy.await).with_context(|| format!("{shown} was not restored"))?;
    let replaced = move_aside(folder).context("Cannot move the folder's present data aside")?;
    copy.keep_as(&folder.join(DATABASE))?;
    folder::end_first_start(folder)?;
    Ok(Restored { replaced, damage })
}

/// The write-ahead log goes too, or SQLite would apply it to the restored file.
fn move_aside(folder: &Path) -> std::io::Result<Option<PathBuf>> {
    let database = folder.join(DATABASE);
    let has_data = folder::has_database(folder);
    if has_data {
        // Closing it moves the write-ahead log into it, unless it is too damaged to open.
        drop(connect::existing(&database, Access::Write));
    }
    let place = backup_folder::next_path(folder, BEFORE_RESTORE)?;
    if has_data {
        fs::rename(&database, &place)?;
    }
    if folder.join(WAL).exists() {
        match has_data {
            true => fs::rename(folder.join(WAL), place.with_extension("db-wal"))?,
            false => fs::remove_file(folder.join(WAL))?,
        }
    }
    folder::remove_if_there(&folder.join(WAL_INDEX))?;
    folder::remove_if_there(&database)?;
    Ok(has_data.then_some(place))
}
