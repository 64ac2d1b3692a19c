//! `GET /ws`: the WebSocket handshake.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio_rustls::server::TlsStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::connection::Connection;
use super::site::{Peer, Site};
use super::write_timeout::WriteTimeoutStream;
use crate::config::Limits;
use crate::ws::{self, SocketReader};

pub async fn upgrade(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    Extension(connection): Extension<Arc<Connection>>,
    request: Request,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return (StatusCode::BAD_REQUEST, "This address is for WebSockets.\n").into_response();
    };
    // A proxy's connection counts against a client's address only once it becomes a socket.
    let address_slot = match connection.slot.exceeded {
        Some(limit) => Err(limit),
        None if connection.is_from_proxy => site.connections.count_address(peer.into()),
        None => Ok(None),
    };
    let upgrade = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let Ok(upgraded) = upgrade.await else { return };
        let Some(reader) = reader_of(upgraded, &site.gateway.limits) else {
            return;
        };
        match address_slot {
            // A task of its own, so that the socket holds no memory of the HTTP exchange.
            Ok(slot) => drop(tokio::spawn(ws::run(
                reader,
                site.gateway.clone(),
                peer.into(),
                // Boxed, since few sockets have one. That keeps the task within 640 bytes.
                (connection, slot.map(Box::new)),
            ))),
            Err(limit) => ws::refuse(reader, limit.refusal()).await,
        }
    });
    response
}

/// Takes the TCP stream back from hyper, and its TLS state if it has any.
fn reader_of(upgraded: Upgraded, limits: &Limits) -> Option<SocketReader> {
    let (io, tls, early) = match upgraded.downcast::<TokioIo<WriteTimeoutStream>>() {
        Ok(parts) => (parts.io.into_inner(), None, parts.read_buf),
        Err(upgraded) => {
            let parts = upgraded
                .downcast::<TokioIo<TlsStream<WriteTimeoutStream>>>()
                .ok()?;
            let (io, tls) = parts.io.into_inner().into_inner();
            (io, Some(Box::new(tls)), parts.read_buf)
        }
    };
    Some(SocketReader::new(io.stream, tls, early.to_vec(), limits))
}
