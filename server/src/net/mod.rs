//! HTTP and sockets. This side knows rooms only as somewhere to send a request.

mod access;
mod addresses;
mod app;
mod gate;
mod guesses;
mod invitation;
mod link;
mod pace;
mod parse;
mod patient;
mod rates;
mod routes;
mod session;
mod sgf;
mod sockets;
mod source;
mod status;
mod upload;
mod words;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;

pub use self::access::Access;
pub use self::addresses::Addresses;
use self::app::App;
use self::guesses::Guesses;
#[cfg(test)]
pub use self::parse::{Request, parse};
use self::rates::Rates;
use self::sockets::Sockets;
use self::source::Proxies;
use crate::health::Health;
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
    health: Health,
    access: Access,
    proxies: Proxies,
    sockets: Arc<Sockets>,
    rates: Rates,
    guesses: Guesses,
    /// Every socket holds a receiver, so the last to go also ends the drain.
    stopping: watch::Sender<bool>,
}

/// The client's address: the other end of the connection, or whom a trusted proxy speaks for.
#[derive(Clone, Copy)]
struct Peer(std::net::IpAddr);

impl Site {
    pub fn new(options: &Options, bound: SocketAddr, rooms: Arc<Rooms>) -> Arc<Self> {
        let mut proxies = options.access.trusted_proxy.clone();
        if options.share {
            // The tunnel's end is on this computer. Without its word, all its guests would share one address.
            let own = [
                Ipv4Addr::LOCALHOST.into(),
                Ipv6Addr::LOCALHOST.into(),
                bound.ip(),
            ];
            proxies.extend(own.map(ipnet::IpNet::from));
        }
        Arc::new(Self {
            addresses: Addresses::new(bound, options.public_url.clone()),
            health: Health::new(rooms.clone()),
            app: App::new(options.app_dir.clone()),
            access: options.access.clone(),
            proxies: Proxies(proxies),
            sockets: Sockets::new(&rooms.limits),
            rates: Rates::new(&rooms.limits),
            guesses: Guesses::new(&rooms.limits),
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
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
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
                Ok((stream, peer)) => gate::admit(stream, peer.ip().to_canonical(), &router, &site),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    let tidy = async {
        loop {
            tokio::time::sleep(rates::MINUTE).await;
            site.rates.tidy();
            site.guesses.tidy();
        }
    };
    tokio::select! {
        () = accept => {}
        () = tidy => {}
        () = stop => {}
    }
    drop(listener);
    site.stopping.send_replace(true);
    let _ = tokio::time::timeout(DRAIN_TIME, site.stopping.closed()).await;
}
