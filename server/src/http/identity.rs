//! A copy of a browser's token in a cookie. Safari clears what a page has stored after seven days
//! without a visit, but keeps a cookie that the server has set.
//!
//! The cookie lets nobody in: a socket never reads it. Only the server's own page may set it or
//! read it back, whatever `--allow-origin` says.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use parlor_engine::room::hash;
use parlor_protocol::Token;
use serde::{Deserialize, Serialize};

use super::site::{OwnOrigin, Site};

/// The longest that browsers keep one. Each visit renews it.
const LIFETIME: Duration = Duration::days(400);

/// Percent-encoded, this still fits a cookie.
const MAX_BYTES: usize = 1024;

#[derive(Serialize, Deserialize)]
struct Identity {
    token: Token,
    #[serde(default)]
    name: String,
}

pub async fn save(
    State(site): State<Arc<Site>>,
    origin: Option<Extension<OwnOrigin>>,
    body: Body,
) -> Result<Response, StatusCode> {
    let Extension(origin) = origin.ok_or(StatusCode::FORBIDDEN)?;
    let reading =
        tokio::time::timeout(site.gateway.limits.hello_timeout, to_bytes(body, MAX_BYTES));
    let body = reading.await.map_err(|_| StatusCode::REQUEST_TIMEOUT)?;
    let body = body.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    let identity: Identity = serde_json::from_slice(&body).map_err(|_| StatusCode::BAD_REQUEST)?;
    let mut cookie = Cookie::build((name(&origin), serde_json::json!(identity).to_string()))
        .max_age(LIFETIME)
        .http_only(true)
        .same_site(SameSite::Strict);
    // On plain http it has no path, so the browser sends it to this route alone.
    if is_https(&origin) {
        cookie = cookie.secure(true).path("/");
    }
    let cookie = cookie.build().encoded().to_string();
    Ok((StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response())
}

/// A POST, since a browser names its origin only then.
pub async fn restore(
    origin: Option<Extension<OwnOrigin>>,
    headers: HeaderMap,
) -> Result<Response, StatusCode> {
    let name = name(&origin.ok_or(StatusCode::FORBIDDEN)?.0);
    let lines = headers.get_all(header::COOKIE).iter();
    let identity = lines
        .flat_map(|line| Cookie::split_parse_encoded(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
        .filter(|cookie| cookie.name() == name)
        .find_map(|cookie| serde_json::from_str::<Identity>(cookie.value()).ok());
    Ok(([(header::CACHE_CONTROL, "no-store")], Json(identity)).into_response())
}

/// All the ports of a host share its cookies, so each origin has a name of its own. The prefix keeps
/// a neighbouring domain from planting one.
fn name(origin: &OwnOrigin) -> String {
    let prefix = if is_https(origin) { "__Host-" } else { "" };
    format!("{prefix}parlor-{:016x}", hash(origin.0.as_bytes()))
}

fn is_https(origin: &OwnOrigin) -> bool {
    origin.0.starts_with("https:")
}
