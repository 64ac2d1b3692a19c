//! Commands for whoever runs the server. All but `restore` and `copy` work on the data whether or
//! not a server is using it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use bytesize::ByteSize;
use parlor_protocol::RoomCode;

use crate::data::Data;
use crate::owner::RunningServer;
use crate::store::{self, Access, CleanUp, Damage, Store};
use crate::{clock, rooms};

/// A running server may keep making work for `delete`'s clean-up, and then finishes it itself.
const MAX_CLEAN_UP_STEPS: usize = 8_192;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lists the stored rooms, the latest first
    Rooms {
        /// Also shows the keys with which a host or an organiser gets a room back, and a player a seat
        #[arg(long)]
        keys: bool,
    },
    /// Prints a link that opens the running server's panel, once and within ten minutes
    Panel,
    /// Opens the link on standard input in a browser. The server runs this itself
    #[command(hide = true)]
    OpenLink,
    /// Deletes rooms for good. A running server puts everyone out of them
    Delete {
        #[arg(value_name = "CODE", required = true, value_parser = code)]
        rooms: Vec<RoomCode>,
    },
    /// Copies all stored data to a new file, even while a server is running
    Backup {
        file: PathBuf,
        /// Copies data that has damage, where otherwise nothing would be written
        #[arg(long)]
        allow_damaged: bool,
    },
    /// Puts a backup in the place of a stopped server's data, which is kept among the backups
    Restore {
        file: PathBuf,
        /// Takes a backup that has damage, where otherwise nothing would change
        #[arg(long)]
        allow_damaged: bool,
    },
    /// Reads all stored data, and names the rooms that are damaged
    Check,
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
        Command::Panel => panel(data),
        Command::OpenLink => Ok(webbrowser::open(&io::read_to_string(io::stdin())?)?),
        Command::Delete { rooms } => {
            delete(&*data.open_beside_server(Access::Write).await?, rooms).await
        }
        Command::Backup {
            file,
            allow_damaged,
        } => {
            let folder = data
                .folder()
                .context("Back up PostgreSQL with its own tools, such as pg_dump.")?;
            let (size, damage) = store::back_up(folder, file, *allow_damaged).await?;
            say(&format!("Wrote {} ({}).", file.display(), ByteSize(size)));
            mention(&damage);
            Ok(())
        }
        Command::Restore {
            file,
            allow_damaged,
        } => restore(data, file, *allow_damaged).await,
        Command::Check => check(&*data.open_beside_server(Access::Read).await?).await,
        Command::Copy {
            folder,
            skip_damaged,
        } => copy(folder, data, *skip_damaged).await,
    }
}

fn panel(data: &Data) -> anyhow::Result<()> {
    let folder = data
        .folder()
        .context("A server on PostgreSQL gives its panel only as it starts, with --open.")?;
    let server = RunningServer::find(folder).with_context(|| {
        format!(
            "No server is using {data}. Start one, or run this as its user and with its --data."
        )
    })?;
    say(&server.panel_link());
    Ok(())
}

async fn restore(data: &Data, file: &Path, allows_damage: bool) -> anyhow::Result<()> {
    let folder = data
        .folder()
        .context("Restore PostgreSQL with its own tools, such as pg_restore.")?;
    let restored = store::restore(folder, file, allows_damage).await?;
    say(&format!("Restored {} into {data}.", file.display()));
    mention(&restored.damage);
    if let Some(replaced) = restored.replaced {
        say(&format!("What was there is now {}.", replaced.display()));
    }
    Ok(())
}

async fn check(store: &dyn Store) -> anyhow::Result<()> {
    let damage = store.find_damage().await.context("Cannot check the data")?;
    ensure!(
        damage.is_empty(),
        "The data has damage in {damage}. Rooms that are not named here still play. Remove a \
         damaged room with `parlor-server delete CODE`, or put all the data back as it was in a \
         backup. To mend a damaged file, `backup` and then `restore` it, both with --allow-damaged."
    );
    say("No damage found.");
    Ok(())
}

fn mention(damage: &Damage) {
    if !damage.is_empty() {
        say(&format!("It has damage in {damage}."));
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
        if keys { "KEYS, AND WHOSE THEY ARE" } else { "" }
    ));
    for (code, summary) in rooms {
        let keys = match keys {
            true => rooms::stored_keys(store, code).await,
            false => Vec::new(),
        };
        let keys = keys.iter().map(|it| format!("{}  {}", it.key, it.holder));
        let keys = keys.collect::<Vec<_>>().join("    ");
        say(&format!(
            "{:8}{:7}{:22}{keys}",
            code.as_str(),
            summary.kind,
            clock::format(summary.active_at)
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
        for _ in 0..MAX_CLEAN_UP_STEPS {
            // The rooms are gone even if this fails, and a server finishes it.
            if !matches!(store.clean_up().await, Ok(CleanUp::More)) {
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
