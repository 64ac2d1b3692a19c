//! Putting the server's parts together, and stopping them in order.

use std::sync::Arc;

use anyhow::Context;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::addresses::Addresses;
use crate::cli::options::Options;
use crate::cli::signals;
use crate::data::{Backend, Data};
use crate::engines::Engines;
use crate::http::{self, Listeners, Site};
use crate::owner::{Panel, RunningFile, RunningServer, Secret};
use crate::push::{self, Push};
use crate::rooms::{self, Rooms};
use crate::tls::Tls;
use crate::tunnel::Tunnel;
use crate::{banner, metrics, outgoing};

pub struct Server {
    running: RunningServer,
    running_file: Option<RunningFile>,
    serving: JoinHandle<Backend>,
    announcing: JoinHandle<()>,
    push: Arc<Push>,
    stop_maintenance: oneshot::Sender<()>,
    maintenance: JoinHandle<()>,
}

impl Server {
    /// Returns once the banner is printed and connections are accepted.
    pub async fn start(options: &Options, data: &Data) -> anyhow::Result<Self> {
        if options.metrics {
            metrics::start();
        }
        let engines = Arc::new(Engines::new(&options.engines)?);
        tokio::spawn(engines.clone().stop_idle());
        let listeners =
            Listeners::bind(options.listen, options.https.http_address(options.listen))?;
        let address = listeners.address()?;
        let backend = options.data.open().await?;
        let (rooms, outgoing) = Rooms::new(
            backend.store.clone(),
            backend.placement(),
            engines,
            options.limits.clone(),
        );
        let tls = Tls::start(&options.https, &rooms)?;
        let mut addresses = Addresses::new(address, options.public_url.clone());
        if options.https.is_on() {
            addresses = addresses.with_https(options.https.domain.clone());
        }

        let (stop_maintenance, stopped) = oneshot::channel();
        let maintenance = tokio::spawn(rooms::maintenance::run(rooms.clone(), stopped));
        let push = Push::new(options.push.clone(), rooms.clone());
        tokio::spawn(outgoing::run(outgoing, rooms.clone(), push.clone()));
        let announcing = push::announce_addresses(rooms.clone(), addresses.watch_public());
        let announcing = tokio::spawn(announcing);
        let site = Arc::new(Site::new(
            rooms.clone(),
            push.clone(),
            addresses,
            tls,
            &options.access,
            &options.limits,
            options.app_dir.clone(),
        ));

        let tunnel = new_tunnel(options, data, &site);
        let running = RunningServer {
            address: site.addresses.local(),
            secret: Secret::draw(),
        };
        let running_file = announce(&running, data);
        let folder = data.folder().map(Into::into);
        let panel = Panel::new(
            running.secret.clone(),
            backend.store.clone(),
            folder,
            tunnel.clone(),
        );
        let signal = signals::stop_signal()?;
        let say_started = || {
            let version = env!("CARGO_PKG_VERSION");
            tracing::info!(%version, %address, %data, "started");
            banner::print(&site.addresses, &data.to_string(), options.share);
        };
        if options.share {
            let tunnel =
                tunnel.context("--share is for a server that keeps its games in a folder.")?;
            tunnel.start(say_started).await?;
        } else {
            say_started();
        }

        // On a worker, since this thread would have to wake one for each connection that it accepts.
        let serving = tokio::spawn(async move {
            let stop = async {
                tokio::select! {
                    () = signal => {}
                    () = panel.stop_pressed() => {}
                }
            };
            let serving = http::serve(listeners, site, panel.router(), stop);
            backend.run_beside(&rooms, serving).await;
            backend
        });
        Ok(Self {
            running,
            running_file,
            serving,
            announcing,
            push,
            stop_maintenance,
            maintenance,
        })
    }

    pub fn panel_link(&self) -> String {
        self.running.panel_link()
    }

    pub async fn wait_until_stopped(self) -> anyhow::Result<()> {
        let backend = self.serving.await?;
        drop(self.running_file);
        self.announcing.abort();
        self.push.finish().await;
        drop(self.stop_maintenance);
        self.maintenance.await?;
        backend.close().await;
        tracing::info!("stopped");
        Ok(())
    }
}

/// `None` for a server that has a way in of its own, or no folder for cloudflared's settings.
fn new_tunnel(options: &Options, data: &Data, site: &Site) -> Option<Arc<Tunnel>> {
    let has_own_address = options.public_url.is_some() || options.https.is_on();
    let folder = data.folder().filter(|_| !has_own_address)?;
    let (addresses, proxies) = (site.addresses.clone(), site.proxies.clone());
    Some(Tunnel::new(
        addresses,
        proxies,
        folder,
        options.share_timeout.into(),
    ))
}

/// A full disk must not keep the server from starting.
fn announce(running: &RunningServer, data: &Data) -> Option<RunningFile> {
    let warn = |error: &_| tracing::warn!(%error, "a second start will not find this server");
    running.announce(data.folder()?).inspect_err(warn).ok()
}
