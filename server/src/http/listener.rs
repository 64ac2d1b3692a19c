//! The listening sockets, and the loop that accepts connections.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use tokio::net::{TcpListener, TcpSocket};

use super::connection::{self, Port};
use super::site::Site;
use super::{redirect, routes};
use crate::limits::MINUTE;

/// Connections that may wait to be accepted: a whole hall comes back at once after a restart.
const ACCEPT_QUEUE: u32 = 8192;

/// Caps what the kernel holds for a reader that has stalled.
const SEND_BUFFER_BYTES: u32 = 64 << 10;

/// How long a stopping server waits for the requests in flight.
const DRAIN_TIME: Duration = Duration::from_secs(3);

pub struct Listeners {
    main: TcpListener,
    /// `[::1]`, for a server on every IPv4 address. Browsers try it first for `localhost`, so another
    /// user of this computer could otherwise listen there and be sent the owner's link.
    localhost: Option<TcpListener>,
    /// For plain http beside HTTPS.
    redirect: Option<TcpListener>,
}

impl Listeners {
    pub fn bind(main: SocketAddr, redirect: Option<SocketAddr>) -> anyhow::Result<Self> {
        let main = listen(main, "--listen")?;
        let address = main.local_addr()?;
        let localhost = (address.ip() == Ipv4Addr::UNSPECIFIED)
            .then(|| listen((Ipv6Addr::LOCALHOST, address.port()).into(), "--listen").ok());
        Ok(Self {
            main,
            localhost: localhost.flatten(),
            redirect: redirect.map(|it| listen(it, "--http-listen")).transpose()?,
        })
    }

    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.main.local_addr()
    }
}

/// `flag` is the one that chooses this address.
pub fn listen(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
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
    let port = address.port();
    bind().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse if matches!(port, 80 | 443) => anyhow!(
            "Port {port} is already in use, probably by a web server. Stop that program, or leave \
             HTTPS to it and run Parlor behind it. {flag} picks another port."
        ),
        ErrorKind::PermissionDenied if port < 1024 => anyhow!(
            "This user may not listen on port {port}. Run Parlor as the systemd service in the \
             manual, or allow it once with `sudo setcap cap_net_bind_service=+ep` and the path of \
             parlor-server. {flag} picks another port."
        ),
        ErrorKind::AddrInUse => anyhow!(
            "Port {port} is already in use, perhaps by another Parlor. Stop that program, or pick \
             another port with {flag} {}.",
            SocketAddr::new(address.ip(), port.wrapping_add(1)),
        ),
        _ => anyhow!(
            "Cannot listen on {address} ({error}). Try another address or port, as in \
             {flag} 0.0.0.0:7420."
        ),
    })
}

/// Serves until `stop`, then lets the requests in flight finish.
pub async fn serve(
    listeners: Listeners,
    site: Arc<Site>,
    more_routes: Router,
    stop: impl Future<Output = ()>,
) {
    let router = routes::router(site.clone()).merge(more_routes);
    let port = if site.tls.is_some() {
        Port::Tls
    } else {
        Port::Plain
    };
    let forget_idle = async {
        loop {
            tokio::time::sleep(MINUTE).await;
            site.gateway.rates.forget_idle();
            site.gateway.guesses.forget_idle();
        }
    };
    tokio::select! {
        () = accept(Some(listeners.main), router.clone(), &site, port) => {}
        () = accept(listeners.localhost, router, &site, port) => {}
        () = accept(listeners.redirect, redirect::router(site.clone()), &site, Port::Plain) => {}
        () = forget_idle => {}
        () = stop => {}
    }
    let _ = tokio::time::timeout(DRAIN_TIME, site.gateway.close_sockets()).await;
}

async fn accept(listener: Option<TcpListener>, router: Router, site: &Arc<Site>, port: Port) {
    let Some(listener) = listener else {
        return std::future::pending().await;
    };
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                connection::accept(stream, peer.ip().to_canonical(), &router, site, port)
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}
