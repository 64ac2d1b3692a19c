//! Commands for whoever runs the server. All but `copy` work on the data whether or not a server is
//! using it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, ensure};
use bytesize::ByteSize;
use parlor_protocol::RoomCode;

use crate::data::Data;
use crate::store::{self, Access, Shrink, Store};
use crate::{clock, rooms};

/// How many steps `delete` takes to give space back. A server does the rest.
const SHRINK_STEPS: usize = 2_048;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lists the stored rooms, the latest first
    Rooms {
        /// Also shows each bingo room's host and the host's key, with which a host gets a room back
        #[arg(long)]
        keys: bool,
    },
    /// Deletes rooms for good. A running server puts everyone out of them
    Delete {
        #[arg(value_name = "CODE", required = true, value_parser = code)]
        rooms: Vec<RoomCode>,
    },
    /// Copies all stored data to a new file, even while a server is running
    Backup { file: PathBuf },
    /// Copies a stopped server's data folder into the empty PostgreSQL database that --data names
    Copy {
        folder: PathBuf,
        /// Leaves out what is damaged, where otherwise nothing would be copied
        #[arg(long)]
        skip_damaged: bool,
    },
}

pub async fn run(command: &Command, data: &Data) -> anyhow::Result<()> {
    match command {
        Command::Rooms { keys } => {
            list(&*data.open_beside_server(Access::Read).await?, *keys).await
        }
        Command::Delete { rooms } => {
            delete(&*data.open_beside_server(Access::Write).await?, rooms).await
        }
        Command::Backup { file } => {
            let folder = data
                .folder()
                .context("Back up PostgreSQL with its own tools, such as pg_dump.")?;
            let size = ByteSize(store::back_up(folder, file).await?);
            say(&format!("Wrote {} ({size}).", file.display()));
            Ok(())
        }
        Command::Copy {
            folder,
            skip_damaged,
        } => copy(folder, data, *skip_damaged).await,
    }
}

#[cfg(feature = "cluster")]
async fn copy(folder: &Path, data: &Data, skips_damage: bool) -> anyhow::Result<()> {
    let Data::Postgres(url) = data else {
        anyhow::bail!("Name the database to copy into, with --data postgres://… or PARLOR_DATA.")
    };
    let copied = store::copy(folder, url, skips_damage).await?;
    if let Some(damage) = copied.damage {
        say(&format!("Left out as damaged: {damage}."));
    }
    let rooms = if copied.rooms == 1 { "room" } else { "rooms" };
    say(&format!(
        "Copied {} {rooms}. From now on, start the server on PostgreSQL and not on the folder.",
        copied.rooms
    ));
    Ok(())
}

#[cfg(not(feature = "cluster"))]
async fn copy(_: &Path, _: &Data, _: bool) -> anyhow::Result<()> {
    Err(crate::data::cluster_not_built())
}

async fn list(store: &dyn Store, keys: bool) -> anyhow::Result<()> {
    let rooms = store.list().await?;
    say(&format!(
        "{:8}{:7}{:22}{}",
        "CODE",
        "GAME",
        "LAST ACTIVE BY (UTC)",
        if keys { "KEY, HOST" } else { "" }
    ));
    for (code, summary) in rooms {
        let active = humantime::format_rfc3339_seconds(
            UNIX_EPOCH + Duration::from_millis(summary.active_at),
        );
        let host = if keys {
            rooms::stored_host(store, code).await
        } else {
            None
        };
        let host = host
            .map(|(name, key)| format!("{key}  {name}"))
            .unwrap_or_default();
        say(&format!(
            "{:8}{:7}{:22}{host}",
            code.as_str(),
            summary.kind,
            active.to_string()
        ));
    }
    Ok(())
}

async fn delete(store: &dyn Store, rooms: &[RoomCode]) -> anyhow::Result<()> {
    let mut missing = Vec::new();
    for &code in rooms {
        if store
            .delete(code, clock::now())
            .await
            .with_context(|| format!("Cannot delete {code}"))?
        {
            say(&format!("Deleted {code}."));
        } else {
            missing.push(code.as_str().to_owned());
        }
    }
    if missing.len() < rooms.len() {
        for _ in 0..SHRINK_STEPS {
            // The rooms are gone even if this fails, and their space is used again.
            if !matches!(store.shrink().await, Ok(Shrink::More)) {
                break;
            }
        }
    }
    ensure!(
        missing.is_empty(),
        "There is no room {}. `parlor-server rooms` lists them all.",
        missing.join(" or ")
    );
    Ok(())
}

fn code(text: &str) -> Result<RoomCode, &'static str> {
    text.parse()
        .map_err(|_| "write a room's code, as in KXQ7PM")
}

/// Ignores a closed pipe, as when the output goes to `head`.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{}", line.trim_end());
}
