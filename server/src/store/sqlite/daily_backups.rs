//! The backups that a server makes by itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use bytesize::ByteSize;
use tokio::time::{Instant, sleep};

use super::backup::PendingCopy;
use super::backup_folder::{self, DAMAGED};
use super::connect::{self, Access};
use super::folder::DATABASE;
use super::reserve;

/// How often the date is looked at.
const PERIOD: Duration = Duration::from_secs(1);

/// After this long it tries again on the same day, if there was nothing to copy or the copy failed.
const RETRY: Duration = Duration::from_secs(15 * 60);

/// Makes one backup for each day on which the server runs, and keeps the latest `count`.
pub async fn run(folder: PathBuf, count: usize) {
    // Players who are waiting for a restart come first.
    sleep(PERIOD).await;
    loop {
        let today = backup_folder::today();
        if let Err(error) = back_up_if_due(&folder, &today, count).await {
            tracing::error!(error = format!("{error:#}"), "cannot write today's backup");
        }
        let retry_at = Instant::now() + RETRY;
        while backup_folder::today() == today && Instant::now() < retry_at {
            sleep(PERIOD).await;
        }
    }
}

async fn back_up_if_due(folder: &Path, today: &str, count: usize) -> anyhow::Result<()> {
    let is_done = backup_folder::list(folder)
        .iter()
        .any(|backup| backup.date == today && backup.label != backup_folder::BEFORE_RESTORE);
    if is_done {
        return Ok(());
    }
    let database = folder.join(DATABASE);
    let source = connect::existing(&database, Access::Read)?;
    let has_games = "SELECT EXISTS (SELECT 1 FROM rooms) OR EXISTS (SELECT 1 FROM results)";
    if source.query_row(has_games, [], |row| row.get(0))? {
        // The games in play need the disk more than a backup does.
        let needed = 2 * fs::metadata(&database)?.len() + reserve::BYTES;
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
        backup_folder::remove_old(folder, count)?;
    }
    Ok(())
}
