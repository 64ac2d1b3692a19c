//! The HTTP routes.

use std::sync::{Arc, LazyLock};

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};

use serde_json::json;

use super::files::{sgf, words};
use super::site::{Peer, Site};
use super::{invitation, status, upgrade};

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
        .route("/ws", get(upgrade::upgrade))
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

/// For invitations. Only a page that was opened on this computer or its network is told the
/// addresses there.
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
