//! Commands for whoever runs the server. They work on the data whether or not a server is using it.

use std::io::{self, Write};
use std::time::{Duration, UNIX_EPOCH};

use crate::room;
use crate::store::Store;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lists the stored rooms, the latest first
    Rooms {
        /// Also shows each bingo room's host and the host's key, with which a host gets a room back
        #[arg(long)]
        keys: bool,
    },
}

pub async fn run(command: &Command, store: &dyn Store) -> anyhow::Result<()> {
    let Command::Rooms { keys } = *command;
    let mut lines =
        vec![format!("{:8}{:7}{:22}{}", "CODE", "GAME", "ACTIVE UNTIL (UTC)", if keys { "KEY, HOST" } else { "" })];
    for (code, summary) in store.list().await? {
        let active = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(summary.active_at));
        let host = if keys { room::stored_host(store, code).await } else { None };
        let host = host.map(|(name, key)| format!("{key}  {name}")).unwrap_or_default();
        lines.push(format!("{code:8}{:7}{:22}{host}", summary.kind, active.to_string()));
    }
    // The reader may be `head`.
    let _ = lines.iter().try_for_each(|line| writeln!(io::stdout(), "{}", line.trim_end()));
    Ok(())
}
