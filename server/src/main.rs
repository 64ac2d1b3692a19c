//! The Parlor game server. A move goes one way:
//!
//! ```text
//! ws::session -> rooms::task -> parlor_engine -> rooms::committer -> store -> socket_writer
//! ```
//!
//! `docs/architecture.md` follows it through those files.

mod admin;
mod banner;
#[cfg(feature = "cluster")]
mod certificate;
mod clock;
#[cfg(feature = "cluster")]
mod cluster;
mod config;
mod data;
mod health;
mod http;
mod limits;
mod logging;
mod metrics;
mod options;
mod outgoing;
mod push;
mod rooms;
mod share;
mod socket_writer;
mod store;
#[cfg(test)]
mod tests;
mod ws;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;

use crate::http::{Addresses, Site};
use crate::options::Options;
use crate::push::Push;
use crate::rooms::Rooms;

/// A request makes many small allocations, for which this is much quicker than the system's.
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
        // Dropping a command runs its clean-up.
        let stop = stop_signal()?;
        return tokio::select! {
            outcome = admin::run(command, &data) => outcome,
            () = stop => Err(anyhow::anyhow!("Interrupted.")),
        };
    }
    if options.metrics {
        metrics::start();
    }
    let listener = http::listen(options.listen)?;
    let address = listener.local_addr()?;
    let backend = options.data.open().await?;
    let (rooms, outgoing) = Rooms::new(
        backend.store.clone(),
        backend.placement(),
        options.limits.clone(),
    );
    let (stop_maintenance, stopped) = tokio::sync::oneshot::channel::<()>();
    let maintenance = tokio::spawn(rooms::maintenance::run(rooms.clone(), stopped));
    let addresses = Addresses::new(address, options.public_url.clone());
    let push = Push::new(options.push.clone(), rooms.clone());
    tokio::spawn(outgoing::run(outgoing, rooms.clone(), push.clone()));
    let announcing = push::announce_addresses(rooms.clone(), addresses.watch_public());
    let announcing = tokio::spawn(announcing);
    let mut site = Site::new(
        rooms.clone(),
        push.clone(),
        addresses,
        &options.access,
        &options.limits,
        options.app_dir.clone(),
    );
    if options.share {
        site.trust_local_proxy(address);
    }
    let site = Arc::new(site);
    let stop = stop_signal()?;
    let folder = || {
        data.folder()
            .context("--share is for a server that keeps its games in a folder.")
    };
    let tunnel = options
        .share
        .then(|| share::Tunnel::start(&site.addresses, folder()?))
        .transpose()?;
    let version = env!("CARGO_PKG_VERSION");
    tracing::info!(%version, %address, %data, "started");
    banner::print(&site.addresses, &data, options.share);
    if let Some(tunnel) = tunnel {
        let site = site.clone();
        let timeout = options.share_timeout.into();
        tokio::spawn(async move { tunnel.follow(&site.addresses, timeout).await });
    }
    // On a worker, since this thread would have to wake one for each connection that it accepts.
    let serving = tokio::spawn(async move {
        backend
            .run_beside(&rooms, http::serve(listener, site, stop))
            .await;
        backend
    });
    let backend = serving.await?;
    announcing.abort();
    push.finish().await;
    drop(stop_maintenance);
    maintenance.await?;
    backend.close().await;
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
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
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
