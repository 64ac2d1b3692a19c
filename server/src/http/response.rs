//! Refusals as HTTP responses.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlor_protocol::Refusal;

pub fn plain_refusal(status: StatusCode, refusal: &Refusal) -> Response {
    (
        status,
        retry_after(refusal),
        format!("{}\n", refusal.message),
    )
        .into_response()
}

pub fn retry_after(refusal: &Refusal) -> [(header::HeaderName, HeaderValue); 1] {
    let seconds = refusal.retry_after_ms.unwrap_or(0).div_ceil(1000);
    [(header::RETRY_AFTER, seconds.into())]
}
