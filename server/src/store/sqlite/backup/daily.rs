//! The backups that a server makes by itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use bytesize::ByteSize;
use rusqlite::Connection;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep};

use super::PendingCopy;
use crate::store::sqlite::backup_folder::{self, BEFORE_RESTORE, DAMAGED};
use crate::store::sqlite::connect::{self, Access};
use crate::store::sqlite::folder::DATABASE;
use crate::store::sqlite::reserve;

/// How often the date is looked at.
const PERIOD: Duration = Duration::from_secs(1);

/// After this long it tries again on the same day, if there was nothing to copy or the copy failed.
const RETRY: Duration = Duration::from_secs(15 * 60);

/// Makes one backup for each day on which the server runs, and keeps the latest `count`.
pub fn start(folder: PathBuf, count: usize) -> JoinHandle<()> {
    // Even with games to copy, players who are waiting for a restart come first.
    let is_empty = source(&folder).is_ok_and(|source| source.is_none());
    let mut wait = if is_empty { RETRY } else { PERIOD };
    let mut today = backup_folder::today();
    tokio::spawn(async move {
        loop {
            let until = Instant::now() + std::mem::replace(&mut wait, RETRY);
            while backup_folder::today() == today && Instant::now() < until {
                sleep(PERIOD).await;
            }
            today = backup_folder::today();
            if let Err(error) = back_up_if_due(&folder, &today, count).await {
                tracing::error!(error = format!("{error:#}"), "cannot write today's backup");
            }
        }
    })
}

/// `None` if there are no games to copy, and no backups that may hold deleted ones.
fn source(folder: &Path) -> anyhow::Result<Option<Connection>> {
    let source = connect::existing(&folder.join(DATABASE), Access::Read)?;
    let query = "SELECT EXISTS (SELECT 1 FROM rooms) OR EXISTS (SELECT 1 FROM results)";
    let has_games: bool = source.query_row(query, [], |row| row.get(0))?;
    Ok((has_games || !backup_folder::list(folder).is_empty()).then_some(source))
}

async fn back_up_if_due(folder: &Path, today: &str, count: usize) -> anyhow::Result<()> {
    let is_done = backup_folder::list(folder)
        .iter()
        .any(|backup| backup.date == today && backup.label != BEFORE_RESTORE);
    if is_done {
        return Ok(());
    }
    let Some(source) = source(folder)? else {
        return Ok(());
    };
    // The games in play need the disk more than a backup does.
    let needed = 2 * fs::metadata(folder.join(DATABASE))?.len() + reserve::BYTES;
    ensure!(
        fs4::available_space(folder)? >= needed,
        "the disk is nearly full. Free some space: a backup needs {}",
        ByteSize(needed)
    );
    let (copy, damage) = PendingCopy::write(source, &backup_folder::create(folder)?).await?;
    let label = if damage.is_empty() { "" } else { DAMAGED };
    let path = backup_folder::next_path(folder, label)?;
    copy.keep_as(&path)?;
    tracing::info!(file = %path.display(), "wrote today's backup");
    if !damage.is_empty() {
        let rooms = damage.rooms.len();
        tracing::error!(
            rooms,
            "the data has damage: `parlor-server check` says where"
        );
    }
    Ok(backup_folder::remove_old(folder, count)?)
}
