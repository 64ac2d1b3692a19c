//! The page behind a room's link, with a title for a chat program to show.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::Uri;
use axum::response::Response;

use parlor_protocol::{Answer, room};
use serde::Deserialize;
use serde_json::json;

use super::site::{Peer, Site};

#[derive(Deserialize)]
pub struct Link {
    code: String,
}

/// A room that is missing or has a passcode gets a title that tells nothing, and the page then says
/// what is the matter. So does every room, for an address that has tried too many wrong codes.
pub async fn page(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    Path(Link { code }): Path<Link>,
    uri: Uri,
) -> Response {
    let answer = match code.parse() {
        Ok(code) => site
            .gateway
            .guesses
            .ask_anonymously(
                &site.gateway.rooms,
                peer.into(),
                code,
                json!(room::Question::Glance),
            )
            .await
            .ok(),
        Err(_) => None,
    };
    let title = match answer {
        Some(Answer::Room(room::Answer::Glance { game })) => parlor_engine::invitation_title(&game),
        _ => None,
    };
    let title = title.unwrap_or_else(|| "You are invited to a game".into());
    site.app.page(
        uri.path(),
        &format!("{title} · Parlor"),
        "Open the link to join in your browser. No account is needed.",
    )
}
