//! Commands for whoever runs the server. They work on the data whether or not a server is using it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, ensure};
use bytesize::ByteSize;
use parlor_protocol::RoomCode;

use crate::store::{self, Access, Sqlite, Store};
use crate::{clock, room};

/// How many steps `delete` takes to give space back. A server does the rest.
const SHRINK_STEPS: usize = 64;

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
}

pub async fn run(command: &Command, folder: &Path) -> anyhow::Result<()> {
    match command {
        Command::Rooms { keys } => list(&Sqlite::open_beside_server(folder, Access::Read)?, *keys).await,
        Command::Delete { rooms } => delete(&Sqlite::open_beside_server(folder, Access::Write)?, rooms).await,
        Command::Backup { file } => {
            let size = ByteSize(store::back_up(folder, file).await?);
            say(&format!("Wrote {} ({size}).", file.display()));
            Ok(())
        }
    }
}

async fn list(store: &dyn Store, keys: bool) -> anyhow::Result<()> {
    let rooms = store.list().await?;
    say(&format!("{:8}{:7}{:22}{}", "CODE", "GAME", "ACTIVE UNTIL (UTC)", if keys { "KEY, HOST" } else { "" }));
    for (code, summary) in rooms {
        let active = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(summary.active_at));
        let host = if keys { room::stored_host(store, code).await } else { None };
        let host = host.map(|(name, key)| format!("{key}  {name}")).unwrap_or_default();
        say(&format!("{:8}{:7}{:22}{host}", code.as_str(), summary.kind, active.to_string()));
    }
    Ok(())
}

async fn delete(store: &dyn Store, rooms: &[RoomCode]) -> anyhow::Result<()> {
    let mut missing = Vec::new();
    for &code in rooms {
        if store.delete(code, clock::now()).await.with_context(|| format!("Cannot delete {code}"))? {
            say(&format!("Deleted {code}."));
        } else {
            missing.push(code.as_str().to_owned());
        }
    }
    if missing.len() < rooms.len() {
        for _ in 0..SHRINK_STEPS {
            // The rooms are gone even if this fails, and their space is used again.
            if store.shrink().await.unwrap_or(true) {
                break;
            }
        }
    }
    ensure!(missing.is_empty(), "There is no room {}. `parlor-server rooms` lists them all.", missing.join(" or "));
    Ok(())
}

fn code(text: &str) -> Result<RoomCode, &'static str> {
    text.parse().map_err(|_| "write a room's code, as in KXQ7PM")
}

/// The reader may be `head`, and gone.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{}", line.trim_end());
}
