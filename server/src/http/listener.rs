//! The listening socket, and the loop that accepts connections.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::net::{TcpListener, TcpSocket};

use super::site::Site;
use super::{connection, routes};
use crate::limits::MINUTE;

/// Connections that may wait to be accepted: a whole hall comes back at once after a restart.
const ACCEPT_QUEUE: u32 = 8192;

/// Caps what the kernel holds for a reader that has stalled.
const SEND_BUFFER_BYTES: u32 = 64 << 10;

/// How long a stopping server waits for the requests in flight.
const DRAIN_TIME: Duration = Duration::from_secs(3);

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
            "Port {} is already in use, perhaps by another Parlor. Stop that program, or pick \
             another port with --listen {}.",
            address.port(),
            SocketAddr::new(address.ip(), address.port().wrapping_add(1)),
        ),
        _ => anyhow!(
            "Cannot listen on {address} ({error}). Try another address or port, as in \
                      --listen 0.0.0.0:7420."
        ),
    })
}

/// Serves until `stop`, then lets the requests in flight finish.
pub async fn serve(listener: TcpListener, site: Arc<Site>, stop: impl Future<Output = ()>) {
    let router = routes::router(site.clone());
    let accept = async {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    connection::accept(stream, peer.ip().to_canonical(), &router, &site)
                }
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    let forget_idle = async {
        loop {
            tokio::time::sleep(MINUTE).await;
            site.gateway.rates.forget_idle();
            site.gateway.guesses.forget_idle();
        }
    };
    tokio::select! {
        () = accept => {}
        () = forget_idle => {}
        () = stop => {}
    }
    drop(listener);

    let _ = tokio::time::timeout(DRAIN_TIME, site.gateway.close_sockets()).await;
}
