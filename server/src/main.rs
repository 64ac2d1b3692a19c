//! The Parlor game server. One request goes one way:
//!
//! ```text
//! net (socket, parse) -> room (mailbox) -> games (decide, apply) -> store (append) -> room (deliver) -> net (outlet)
//! ```

mod admin;
mod banner;
mod clock;
mod games;
mod limits;
mod net;
mod options;
mod room;
mod standing;
mod store;

use std::io::IsTerminal;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;

use crate::options::Options;
use crate::room::Rooms;
use crate::store::Sqlite;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal()).init();
    match run(options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlor-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> anyhow::Result<()> {
    let folder = options.data_folder()?;
    if let Some(command) = &options.command {
        return admin::run(command, &Sqlite::open_beside_server(&folder)?).await;
    }
    let listener = net::listen(options.listen)?;
    let rooms = Rooms::start(Arc::new(Sqlite::open(&folder)?), options.limits.clone());
    let site = net::Site::new(&options, listener.local_addr()?, rooms);
    let stop = stop_signal()?;
    banner::print(site.addresses(), &folder);
    net::serve(listener, site, stop).await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
