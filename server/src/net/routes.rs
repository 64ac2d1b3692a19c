//! The HTTP routes.

use std::sync::{Arc, LazyLock};

use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use hyper_util::rt::TokioIo;
use serde_json::json;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::gate::Connection;
use super::link::Link;
use super::patient::Patient;
use super::{Peer, Site, invitation, session, sgf, status, words};

pub fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/", get(page))
        .route("/me", get(page))
        .route("/new/{kind}", get(page))
        .route("/r/{code}", get(invitation::page))
        .route("/r/{code}/", get(invitation::page))
        .route("/r/{code}/game.sgf", get(sgf::download))
        .route("/r/{code}/{page}", get(invitation::page))
        .route("/assets/{name}", get(asset))
        .route("/ws", get(socket))
        .route("/addresses", get(addresses))
        .route("/words", post(words::read))
        .route("/sgf", post(sgf::read))
        .route("/schema.json", get(schema))
        .route("/healthz", get(status::health))
        .route("/metrics", get(status::metrics))
        .fallback(async |site, uri| (StatusCode::NOT_FOUND, page(site, uri).await))
        .with_state(site)
}

async fn page(State(site): State<Arc<Site>>, uri: Uri) -> Response {
    site.app.page(
        uri.path(),
        "Parlor",
        "Bingo, Go and Nim in your browser, with no account.",
    )
}

async fn asset(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Response {
    site.app.asset(
        &name,
        headers
            .get(header::ACCEPT_ENCODING)
            .and_then(|value| value.to_str().ok())
            .unwrap_or(""),
    )
}

/// Any page may read it, so that editors and code generators in a browser can.
async fn schema() -> Response {
    static SCHEMA: LazyLock<String> =
        LazyLock::new(|| format!("{:#}\n", parlor_protocol::json_schema()));
    let headers = [
        (header::CONTENT_TYPE, "application/schema+json"),
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    (headers, SCHEMA.as_str()).into_response()
}

/// For invitations. Only a page that was opened on this computer or its network is told the addresses there.
async fn addresses(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    headers: HeaderMap,
) -> Response {
    let is_proxied = ["forwarded", "x-forwarded-for"]
        .iter()
        .any(|&name| headers.contains_key(name));
    let is_near = peer.is_loopback() || matches!(peer, std::net::IpAddr::V4(ip) if ip.is_private());
    let lan = if is_near && !is_proxied {
        site.addresses.lan()
    } else {
        Vec::new()
    };
    (
        [(header::CACHE_CONTROL, "no-store")],
        Json(json!({ "public": site.addresses.public(), "lan": lan })),
    )
        .into_response()
}

async fn socket(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    Extension(connection): Extension<Arc<Connection>>,
    request: Request,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return (StatusCode::BAD_REQUEST, "This address is for WebSockets.\n").into_response();
    };
    // A proxy's connection is nobody's until it becomes a socket.
    let share = match connection.place.shortage {
        Some(shortage) => Err(shortage),
        None if connection.is_from_proxy => site.sockets.share(peer.into()),
        None => Ok(None),
    };
    let upgrade = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let Ok(Ok(parts)) = upgrade
            .await
            .map(|upgraded| upgraded.downcast::<TokioIo<Patient>>())
        else {
            return;
        };
        let link = Link::new(
            parts.io.into_inner().stream,
            parts.read_buf.to_vec(),
            &site.rooms.limits,
        )
        .await;
        match share {
            // A task of its own, which holds nothing of the HTTP exchange.
            Ok(share) => drop(tokio::spawn(session::run(
                Box::new(link),
                site,
                peer.into(),
                (connection, share),
            ))),
            Err(shortage) => session::turn_away(link, shortage.refusal()).await,
        }
    });
    response
}
