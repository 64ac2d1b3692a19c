//! What a server with HTTPS answers on plain http: a redirect, or a certificate authority's challenge.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::site::Site;

pub fn router(site: Arc<Site>) -> Router {
    Router::new()
        .route("/.well-known/acme-challenge/{token}", get(challenge))
        .fallback(redirect)
        .with_state(site)
}

async fn challenge(
    State(site): State<Arc<Site>>,
    Path(token): Path<String>,
) -> Result<String, StatusCode> {
    let challenges = site.tls.as_ref().and_then(|tls| tls.challenges.as_ref());
    let answer = challenges
        .ok_or(StatusCode::NOT_FOUND)?
        .answer(&token)
        .await;
    answer.ok_or(StatusCode::NOT_FOUND)
}

/// Not a permanent one, which a browser would go on following after HTTPS is switched off.
async fn redirect(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Response {
    if !site.tls.as_ref().is_some_and(|tls| tls.has_certificate()) {
        let why = "This server has no certificate yet. If that lasts, its log says why.\n";
        return (StatusCode::SERVICE_UNAVAILABLE, why).into_response();
    }
    let asked_for = || {
        let host: Authority = headers.get(header::HOST)?.to_str().ok()?.parse().ok()?;
        Some(site.addresses.at_host(host.host()))
    };
    let root = (site
        .addresses
        .public()
        .filter(|url| url.starts_with("https:")))
    .or_else(asked_for)
    .unwrap_or_else(|| site.addresses.local());
    let path = uri.path_and_query().map_or("", |path| path.as_str());
    Redirect::temporary(&(root + path.trim_start_matches('/'))).into_response()
}
