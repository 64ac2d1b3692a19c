//! Opening a data folder for a server or a command, and bringing it to the current format.

use std::path::Path;

use anyhow::{Context, bail};
use rusqlite::{Connection, OpenFlags};

use super::backup::PendingCopy;
use super::backup_folder::{self, BEFORE_UPGRADE};
use super::connect::{self, Access, MIGRATIONS, connect, unusable};
use super::folder::{self, DATABASE};
use super::readers::READERS;
use super::{erase, reserve};

/// Gives a connection for writing and several for reading. The caller holds the folder's lock.
pub async fn for_server(folder: &Path) -> anyhow::Result<(Connection, Vec<Connection>)> {
    let path = folder.join(DATABASE);
    let is_first_start = folder::is_first_start(folder);
    if !is_first_start && !folder::has_database(folder) {
        return Err(folder::database_lost(folder));
    }
    let (mut writer, format) = connect(&path, OpenFlags::default())?;
    if !is_first_start && format == 0 {
        return Err(folder::database_lost(folder));
    }
    backup_folder::remove_unfinished(folder);
    if (1..MIGRATIONS.len()).contains(&format) {
        prepare_upgrade(folder, &writer).await.with_context(|| {
            format!(
                "Cannot copy the data before upgrading it, so it is unchanged. An upgrade needs \
                 about three times the size of {DATABASE}: if the disk is full, free some space"
            )
        })?;
    }
    migrate(&mut writer, format).map_err(|error| unusable(&path, &error))?;
    folder::end_first_start(folder)?;
    reserve::make(folder);
    let readers = (0..READERS).map(|_| Ok(connect(&path, OpenFlags::default())?.0));
    Ok((writer, readers.collect::<anyhow::Result<_>>()?))
}

pub fn for_command(folder: &Path, access: Access) -> anyhow::Result<Connection> {
    if folder::has_database(folder) {
        connect::existing(&folder.join(DATABASE), access)
    } else if folder::was_used(folder) && !folder::is_first_start(folder) {
        Err(folder::database_lost(folder))
    } else {
        let shown = folder.display();
        bail!("There is no Parlor data in {shown}. Name its folder with --data.")
    }
}

async fn prepare_upgrade(folder: &Path, writer: &Connection) -> anyhow::Result<()> {
    tracing::info!("copying the data before upgrading it, which takes a while if there is much");
    let source = connect::existing(&folder.join(DATABASE), Access::Read)?;
    let (copy, _) = PendingCopy::write(source, &backup_folder::create(folder)?).await?;
    let earlier = backup_folder::list(folder);
    let path = backup_folder::next_path(folder, BEFORE_UPGRADE)?;
    copy.keep_as(&path)?;
    tracing::info!(file = %path.display(), "kept a copy of the data in its old format");
    // That of an attempt that was cut short. Otherwise repeated failures would fill the disk.
    if let Some(latest) = earlier.first().filter(|it| it.label == BEFORE_UPGRADE) {
        latest.remove()?;
    }
    // Format 1 left deleted text in its pages. The upgrade can do without this, if space is short.
    let _ = writer.execute_batch("VACUUM");
    let _ = erase::empty_wal(writer);
    Ok(())
}

/// One transaction, so a kill at any point leaves the old format or the new.
fn migrate(db: &mut Connection, format: usize) -> rusqlite::Result<()> {
    db.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL;")?;
    let transaction = db.transaction()?;
    MIGRATIONS[format..]
        .iter()
        .try_for_each(|step| transaction.execute_batch(step))?;
    // Written even when it is the same, which shows now whether the file can be written at all.
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    transaction.commit()?;
    // So that the database file alone is never without tables.
    erase::empty_wal(db).map(drop)
}
