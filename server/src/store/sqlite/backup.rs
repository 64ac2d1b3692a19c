//! A copy of the database as of one moment, made while a server may be writing.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, ensure};
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::open;

/// Returns the size of the copy. It gets its name only once it is whole, so failing or being
/// dropped leaves nothing.
pub async fn back_up(folder: &Path, target: &Path) -> anyhow::Result<u64> {
    let source = open::for_backup(folder)?;
    let shown = target.display();
    ensure!(
        target.symlink_metadata().is_err(),
        "{shown} already exists, and is left as it is. Name a new file."
    );
    write(source, target)
        .await
        .with_context(|| format!("Cannot write a backup to {shown}"))
}

async fn write(source: Connection, target: &Path) -> anyhow::Result<u64> {
    let target = std::path::absolute(target)?;
    let parent = target.parent().context("that is no file name")?;
    // A folder, since SQLite puts a journal beside the file. The file in it is made for its owner
    // alone.
    let scratch = tempfile::Builder::new()
        .prefix(".parlor-backup-")
        .tempdir_in(parent)?;
    let copy = tempfile::NamedTempFile::new_in(&scratch)?;
    let path = copy
        .path()
        .to_str()
        .context("the path is not UTF-8")?
        .to_owned();

    // Not one of the runtime's threads, which an interrupted program would wait for.
    let (done, copied) = oneshot::channel();
    std::thread::Builder::new().spawn(move || done.send(copy_into(&source, &path)))?;
    copied.await??;

    copy.as_file().sync_all()?;
    let size = copy.as_file().metadata()?.len();
    copy.persist_noclobber(&target)?;
    // Makes the name durable, on the systems where a folder can be synced.
    let _ = File::open(parent).and_then(|folder| folder.sync_all());
    Ok(size)
}

fn copy_into(source: &Connection, path: &str) -> anyhow::Result<()> {
    source.execute("VACUUM INTO ?", [path])?;
    let verdict: String =
        Connection::open(path)?.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    ensure!(verdict == "ok", "the copy is damaged ({verdict})");
    Ok(())
}
