//! `/healthz`, `/metrics` and `/engines`.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::site::Site;
use crate::metrics;

pub async fn health(State(site): State<Arc<Site>>) -> Response {
    let (status, words) = match site.health.check().await {
        Ok(()) => (StatusCode::OK, "ok".to_owned()),
        Err(reason) => (StatusCode::SERVICE_UNAVAILABLE, reason),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], words + "\n").into_response()
}

pub async fn engines(State(site): State<Arc<Site>>) -> Response {
    let programs = site.gateway.rooms.programs();
    ([(header::CACHE_CONTROL, "no-store")], Json(programs)).into_response()
}

pub async fn metrics(State(site): State<Arc<Site>>) -> Response {
    let stored_bytes = if metrics::is_on() {
        site.gateway.rooms.stored_bytes().await
    } else {
        None
    };
    match metrics::render(site.gateway.rooms.in_memory(), stored_bytes) {
        Some(page) => (
            [
                (header::CONTENT_TYPE, metrics::CONTENT_TYPE),
                (header::CACHE_CONTROL, "no-store"),
            ],
            page,
        )
            .into_response(),
        None => (
            StatusCode::NOT_FOUND,
            "Metrics are off. Start the server with --metrics.\n",
        )
            .into_response(),
    }
}
