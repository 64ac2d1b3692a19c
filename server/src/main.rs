//! The Parlor game server. A move goes one way:
//!
//! ```text
//! ws::session -> rooms::task -> parlor_engine -> rooms::committer -> store -> socket_writer
//! ```
//!
//! `docs/architecture.md` follows it through those files.

mod addresses;
mod banner;
#[cfg(feature = "cluster")]
mod certificate;
mod cli;
mod clock;
#[cfg(feature = "cluster")]
mod cluster;
mod config;
mod data;
mod engines;
mod health;
mod http;
mod https_client;
mod limits;
mod logging;
mod metrics;
mod outgoing;
mod owner;
mod push;
mod rooms;
mod server;
mod socket_writer;
mod store;
#[cfg(test)]
mod tests;
mod tls;
mod tunnel;
mod ws;

use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use crate::cli::options::Options;
use crate::cli::{admin, desktop, signals};
use crate::data::Data;
use crate::owner::RunningServer;
use crate::server::Server;

/// After two double-clicks at once, the server that got the port may still be opening its data.
const OTHER_START_TIME: Duration = Duration::from_secs(3);

/// A request makes many small allocations, for which this is much quicker than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    options.logging.start();
    let Err(error) = run(&options).await else {
        return ExitCode::SUCCESS;
    };
    options.logging.report(&error);
    if options.browser.is_desktop_start() {
        desktop::show_failure(&error).await;
    }
    ExitCode::FAILURE
}

async fn run(options: &Options) -> anyhow::Result<()> {
    #[cfg(unix)]
    signals::survive_file_size_limit()?;
    let data = options.data.place()?;
    if let Some(command) = &options.command {
        // Dropping a command runs its clean-up.
        let stop = signals::stop_signal()?;
        return tokio::select! {
            outcome = admin::run(command, &data) => outcome,
            () = stop => Err(anyhow::anyhow!("Interrupted.")),
        };
    }
    let opens_browser = options.browser.opens_browser();
    match Server::start(options, &data).await {
        Ok(server) => {
            if opens_browser {
                tokio::spawn(desktop::open_browser(server.panel_link()));
            }
            server.wait_until_stopped().await
        }
        Err(error) if opens_browser => open_running_server(&data).await.ok_or(error),
        Err(error) => Err(error),
    }
}

async fn open_running_server(data: &Data) -> Option<()> {
    let folder = data.folder()?;
    let search = async {
        loop {
            match RunningServer::find(folder) {
                Some(server) => break server,
                None => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    };
    let server = tokio::time::timeout(OTHER_START_TIME, search).await.ok()?;
    let address = server.address.trim_end_matches('/');
    banner::say(&format!(
        "Parlor is already open at {address}\nIt keeps the flags that it was started with.\n"
    ));
    desktop::open_browser(server.panel_link()).await;
    Some(())
}
