//! The HTTP routes.

use std::sync::{Arc, LazyLock};

use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde_json::json;
use tower_http::cors::{AllowOrigin, Any, CorsLayer};

use super::files::{picture, sgf, words};
use super::response::{plain_refusal, retry_after};
use super::site::{Peer, Site};
use super::{identity, invitation, status, upgrade};

pub fn router(site: Arc<Site>) -> Router {
    // `connection` has already refused the origins that are not allowed.
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::mirror_request())
        .allow_headers([header::CONTENT_TYPE]);
    let limited = from_fn_with_state(site.clone(), limit_uploads);
    let uploads = Router::new()
        .route("/words", post(words::read).route_layer(limited.clone()))
        .route("/sgf", post(sgf::read).route_layer(limited))
        .layer(cors);
    Router::new()
        .route("/", get(page))
        .route("/me", get(page))
        .route("/new/{kind}", get(page))
        .route("/r/{code}", get(invitation::page))
        .route("/r/{code}/", get(invitation::page))
        .route("/r/{code}/game.sgf", get(sgf::download))
        .route("/r/{code}/pictures/{id}", get(picture::serve))
        .route("/r/{code}/{page}", get(invitation::page))
        .route("/assets/{name}", get(asset))
        .route("/service-worker.js", get(root_file))
        .route("/manifest.json", get(root_file))
        .route(
            "/identity/cookie",
            post(identity::restore).put(identity::save),
        )
        .route("/push", get(push_key))
        .route("/ws", get(upgrade::upgrade))
        .route("/addresses", get(addresses))
        .route("/engines", get(status::engines))
        .merge(uploads)
        // Any page may read it, so that editors and code generators in a browser can.
        .route(
            "/schema.json",
            get(schema).layer(CorsLayer::new().allow_origin(Any)),
        )
        .route("/healthz", get(status::health))
        .route("/metrics", get(status::metrics))
        .fallback(async |site, uri| (StatusCode::NOT_FOUND, page(site, uri).await))
        .with_state(site)
}

async fn limit_uploads(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let Err(refusal) = site.gateway.rates.upload(peer.into()) else {
        return next.run(request).await;
    };
    let body = Json(json!({ "code": refusal.code, "message": refusal.message, "games": [] }));
    (StatusCode::TOO_MANY_REQUESTS, retry_after(&refusal), body).into_response()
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
    site.app.asset(&name, &headers)
}

async fn root_file(State(site): State<Arc<Site>>, uri: Uri) -> Response {
    site.app.root_file(uri.path().trim_start_matches('/'))
}

async fn push_key(State(site): State<Arc<Site>>) -> Response {
    match site.gateway.push.public_key().await {
        Ok(key) => {
            let headers = [(header::CACHE_CONTROL, "no-store")];
            (headers, Json(json!({ "key": key }))).into_response()
        }
        Err(refusal) => plain_refusal(StatusCode::SERVICE_UNAVAILABLE, &refusal),
    }
}

async fn schema() -> Response {
    static SCHEMA: LazyLock<String> =
        LazyLock::new(|| format!("{:#}\n", parlor_protocol::json_schema()));
    let headers = [(header::CONTENT_TYPE, "application/schema+json")];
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
