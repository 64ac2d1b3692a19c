//! HTTP and sockets. This side knows rooms only as somewhere to send a request.

mod addresses;
mod app;
mod frames;
mod invitation;
mod link;
mod outlet;
mod parse;
mod rates;
mod routes;
mod session;
mod sgf;
mod upload;
mod words;

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;

pub use self::addresses::Addresses;
use self::app::App;
pub use self::frames::Frames;
pub use self::outlet::{Close, Outlet};
use self::rates::Rates;
use crate::options::Options;
use crate::room::Rooms;

/// Connections that may wait to be accepted: a whole hall comes back at once after a restart.
const ACCEPT_QUEUE: u32 = 8192;

/// Caps what the kernel holds for a reader that has stalled.
const SEND_BUFFER_BYTES: u32 = 64 << 10;

/// How long a stopping server waits for the requests in hand.
const DRAIN_TIME: Duration = Duration::from_secs(3);

/// What every connection shares.
pub struct Site {
    rooms: Arc<Rooms>,
    addresses: Addresses,
    app: App,
    rates: Rates,
    /// Every socket holds a receiver, so the last to go also ends the drain.
    stopping: watch::Sender<bool>,
}

/// The address of the other end of a connection.
#[derive(Clone, Copy)]
struct Peer(std::net::IpAddr);

impl Site {
    pub fn new(options: &Options, bound: SocketAddr, rooms: Arc<Rooms>) -> Arc<Self> {
        Arc::new(Self {
            addresses: Addresses::new(bound, options.public_url.clone()),
            app: App::new(options.app_dir.clone()),
            rates: Rates::new(&rooms.limits),
            rooms,
            stopping: watch::Sender::new(false),
        })
    }

    pub fn addresses(&self) -> &Addresses {
        &self.addresses
    }
}

pub fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let a second server take the port from the first.
        socket.set_reuseaddr(cfg!(unix))?;
        // Accepted sockets inherit both.
        socket.set_nodelay(true)?;
        socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
        socket.bind(address)?;
        socket.listen(ACCEPT_QUEUE)
    };
    bind().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "Port {} is already in use, perhaps by another Parlor. Stop that program, or pick another port with \
             --listen {}.",
            address.port(),
            SocketAddr::new(address.ip(), address.port().wrapping_add(1)),
        ),
        _ => anyhow!("Cannot listen on {address} ({error}). Try another address or port, as in --listen 0.0.0.0:7420."),
    })
}

/// Serves until `stop`, then lets the requests in hand finish.
pub async fn serve(listener: TcpListener, site: Arc<Site>, stop: impl Future<Output = ()>) {
    let router = routes::router(site.clone());
    let accept = async {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => drop(tokio::spawn(serve_http(stream, peer, router.clone(), site.clone()))),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    tokio::select! {
        () = accept => {}
        () = site.rates.tidy() => {}
        () = stop => {}
    }
    drop(listener);
    site.stopping.send_replace(true);
    let _ = tokio::time::timeout(DRAIN_TIME, site.stopping.closed()).await;
}

async fn serve_http(stream: TcpStream, peer: SocketAddr, router: Router, site: Arc<Site>) {
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(|mut request: hyper::Request<_>| {
        request.extensions_mut().insert(Peer(peer.ip().to_canonical()));
        hyper::service::Service::call(&router, request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(site.rooms.limits.hello_timeout);
    // A failure here is the client's: it hung up, or it does not speak HTTP.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
