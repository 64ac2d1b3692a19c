//! The routes behind the owner's panel. Each needs the secret, wherever the request comes from:
//! tunnels and proxies are on loopback too.

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Json, Router};
use dashmap::DashSet;
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::secret::Secret;
use crate::rooms;
use crate::store::{self, Store};
use crate::tunnel::Tunnel;

const MAX_LISTED_ROOMS: usize = 200;

pub struct Panel {
    secret: Secret,
    /// Only the owner can make a ticket, so nobody else can make this grow.
    used_tickets: DashSet<String>,
    store: Arc<dyn Store>,
    folder: Option<PathBuf>,
    tunnel: Option<Arc<Tunnel>>,
    stop: Notify,
}

type Shared = State<Arc<Panel>>;

impl Panel {
    pub fn new(
        secret: Secret,
        store: Arc<dyn Store>,
        folder: Option<PathBuf>,
        tunnel: Option<Arc<Tunnel>>,
    ) -> Arc<Self> {
        let (used_tickets, stop) = Default::default();
        Arc::new(Self {
            secret,
            used_tickets,
            store,
            folder,
            tunnel,
            stop,
        })
    }

    pub async fn stop_pressed(&self) {
        self.stop.notified().await;
    }

    pub fn router(self: &Arc<Self>) -> Router {
        Router::new()
            .route("/owner/status", get(status))
            .route("/owner/rooms", get(list_rooms))
            .route("/owner/rooms/{code}/keys", get(room_keys))
            .route("/owner/tunnel", put(start_tunnel).delete(stop_tunnel))
            .route(
                "/owner/stop",
                post(async |panel: Shared| panel.stop.notify_one()),
            )
            .route_layer(from_fn_with_state(self.clone(), require_secret))
            .route("/owner/session", post(redeem_ticket))
            .with_state(self.clone())
    }
}

fn bearer(headers: &HeaderMap) -> &str {
    let value = headers.get(header::AUTHORIZATION);
    value
        .and_then(|it| it.to_str().ok()?.strip_prefix("Bearer "))
        .unwrap_or_default()
}

async fn require_secret(panel: Shared, request: Request, next: Next) -> Response {
    if !panel.secret.is(bearer(request.headers())) {
        return StatusCode::FORBIDDEN.into_response();
    }
    (
        [(header::CACHE_CONTROL, "no-store")],
        next.run(request).await,
    )
        .into_response()
}

async fn redeem_ticket(panel: Shared, headers: HeaderMap) -> Result<Json<Secret>, StatusCode> {
    let ticket = bearer(&headers);
    let is_good =
        panel.secret.accepts_ticket(ticket) && panel.used_tickets.insert(ticket.to_owned());
    is_good
        .then(|| Json(panel.secret.clone()))
        .ok_or(StatusCode::FORBIDDEN)
}

async fn status(panel: Shared) -> Json<Value> {
    let backup = panel.folder.as_deref().and_then(store::latest_backup);
    Json(json!({
        "tunnel": panel.tunnel.as_ref().map(|tunnel| tunnel.status()),
        "folder": panel.folder.as_ref().map(|folder| folder.display().to_string()),
        "backup": backup.map(|backup| json!({
            "file": backup.path.display().to_string(),
            "date": backup.date,
            "is_damaged": !backup.is_sound(),
        })),
    }))
}

async fn start_tunnel(panel: Shared) -> Json<Value> {
    if let Some(tunnel) = &panel.tunnel {
        // The status says what went wrong.
        let _ = tunnel.start(|| {}).await;
    }
    status(panel).await
}

async fn stop_tunnel(panel: Shared) -> Json<Value> {
    if let Some(tunnel) = panel.tunnel.clone() {
        // A task of its own, so that hanging up cannot leave it half stopped.
        let _ = tokio::spawn(async move { tunnel.stop().await }).await;
    }
    status(panel).await
}

/// The latest first, but games of Nim come last: few have keys, and a class makes hundreds.
async fn list_rooms(panel: Shared) -> Result<Json<Value>, StatusCode> {
    let mut rooms = panel
        .store
        .list()
        .await
        .map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?;
    rooms.sort_by_key(|(_, summary)| !parlor_engine::needs_server_key(&summary.kind));
    let listed = rooms.iter().take(MAX_LISTED_ROOMS).map(|(code, summary)| {
        json!({"code": code, "kind": summary.kind, "active_at": summary.active_at})
    });
    Ok(Json(
        json!({"rooms": Vec::from_iter(listed), "total": rooms.len()}),
    ))
}

async fn room_keys(panel: Shared, Path(code): Path<String>) -> Result<Json<Value>, StatusCode> {
    let code = code.parse().map_err(|_| StatusCode::NOT_FOUND)?;
    let keys = rooms::stored_keys(&*panel.store, code).await;
    let keys = keys
        .iter()
        .map(|it| json!({"key": it.key, "holder": it.holder}));
    Ok(Json(keys.collect()))
}
