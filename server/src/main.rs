//! The Parlor game server. One request goes one way:
//!
//! ```text
//! net (socket, parse) -> room (mailbox) -> games (decide, apply) -> store (append) -> room (deliver) -> outlet
//! ```
//!
//! `net` uses `room`, which uses `games`, `store` and `outlet`. None of them uses one that comes before it.

mod admin;
mod banner;
mod clock;
#[cfg(feature = "cluster")]
mod cluster;
mod data;
mod games;
mod health;
mod limits;
mod logging;
mod metrics;
mod net;
mod options;
mod outlet;
mod room;
mod share;
mod standing;
mod store;
mod text;

use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

use crate::options::Options;
use crate::room::Rooms;

/// A request makes a few dozen small allocations, for which this is much quicker than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    options.logging.start();
    match run(&options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            options.logging.report(&error);
            ExitCode::FAILURE
        }
    }
}

async fn run(options: &Options) -> anyhow::Result<()> {
    #[cfg(unix)]
    survive_file_size_limit()?;
    let data = options.data.place()?;
    if let Some(command) = &options.command {
        // Dropping a command lets it clear up.
        let stop = stop_signal()?;
        return tokio::select! {
            outcome = admin::run(command, &data) => outcome,
            () = stop => Err(anyhow::anyhow!("Interrupted.")),
        };
    }
    if options.metrics {
        metrics::start();
    }
    let listener = net::listen(options.listen)?;
    let (store, placement) = options.data.open().await?;
    let rooms = Rooms::start(store, placement, options.limits.clone());
    let site = net::Site::new(options, listener.local_addr()?, rooms.clone());
    let stop = stop_signal()?;
    let folder = || {
        data.folder()
            .context("--share is for a server that keeps its games in a folder.")
    };
    let tunnel = options
        .share
        .then(|| share::Tunnel::start(site.addresses(), folder()?))
        .transpose()?;
    let (version, address) = (env!("CARGO_PKG_VERSION"), listener.local_addr()?);
    tracing::info!(%version, %address, %data, "started");
    banner::print(site.addresses(), &data, options.share);
    if let Some(tunnel) = tunnel {
        let (site, patience) = (site.clone(), options.share_timeout.into());
        tokio::spawn(async move { tunnel.follow(site.addresses(), patience).await });
    }
    let serving = net::serve(listener, site, stop);
    match &rooms.placement {
        Some(placement) => placement.take_part(&rooms, Box::pin(serving)).await,
        None => serving.await,
    }
    tracing::info!("stopped");
    Ok(())
}

/// A write past `ulimit -f` then fails as on a full disk. The handler outlives its listener.
#[cfg(unix)]
fn survive_file_size_limit() -> std::io::Result<()> {
    tokio::signal::unix::signal(libc::SIGXFSZ.into()).map(drop)
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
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
