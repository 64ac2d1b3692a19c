//! `GET /ws`: the WebSocket handshake.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::connection::Connection;
use super::site::{Peer, Site};
use super::write_timeout::WriteTimeoutStream;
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
        let Ok(parts) = upgraded.downcast::<TokioIo<WriteTimeoutStream>>() else {
            return;
        };
        let stream = parts.io.into_inner().stream;
        let reader = SocketReader::new(stream, parts.read_buf.to_vec(), &site.gateway.limits);

        match address_slot {
            // A task of its own, so that the socket holds no memory of the HTTP exchange.
            Ok(slot) => drop(tokio::spawn(ws::run(
                reader,
                site.gateway.clone(),
                peer.into(),
                (connection, slot),
            ))),
            Err(limit) => ws::refuse(reader, limit.refusal()).await,
        }
    });
    response
}
