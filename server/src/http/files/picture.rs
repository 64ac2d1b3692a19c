//! `GET /r/CODE/pictures/ID` serves one of a room's pictures.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use parlor_protocol::bingo::Digest;
use parlor_protocol::{Answer, ErrorCode, RoomCode, room};
use serde_json::json;

use crate::http::response::plain_refusal;
use crate::http::site::{Peer, Site};

pub async fn serve(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    Path((code, id)): Path<(RoomCode, Digest)>,
) -> Response {
    let gateway = &site.gateway;
    let question = json!(room::FileQuestion::Picture { id });
    let asking = (gateway.guesses).ask_anonymously(&gateway.rooms, peer.into(), code, question);
    match asking.await {
        Ok(Answer::Room(room::Answer::Picture { media_type, data })) => {
            // The id is a hash of the file. It is private, so that no proxy outlasts a deletion.
            let headers = [
                (header::CONTENT_TYPE, media_type.as_str()),
                (
                    header::CACHE_CONTROL,
                    "private, max-age=31536000, immutable",
                ),
                (
                    header::CONTENT_SECURITY_POLICY,
                    "default-src 'none'; sandbox",
                ),
                (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            ];
            (headers, BASE64_STANDARD.decode(data).unwrap_or_default()).into_response()
        }
        Err(refusal) if refusal.code == ErrorCode::RateLimited => {
            plain_refusal(StatusCode::TOO_MANY_REQUESTS, &refusal)
        }
        Err(refusal) if refusal.code == ErrorCode::Unavailable => {
            plain_refusal(StatusCode::SERVICE_UNAVAILABLE, &refusal)
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}
