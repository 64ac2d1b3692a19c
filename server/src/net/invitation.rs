//! The page behind a room's link, with a title for a chat program to show.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::Uri;
use axum::response::Response;
use parlor_protocol::go::ByColor;
use parlor_protocol::{Answer, Glance, room};
use serde::Deserialize;
use serde_json::json;

use super::{Peer, Site};

#[derive(Deserialize)]
pub struct Link {
    code: String,
}

/// A room that is missing or has a passcode gets a title that tells nothing, and the page then says what is the matter.
/// So does every room, for an address that has tried too many wrong codes.
pub async fn page(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    Path(Link { code }): Path<Link>,
    uri: Uri,
) -> Response {
    let answer = match code.parse() {
        Ok(code) => site
            .guesses
            .ask(
                &site.rooms,
                peer.into(),
                code,
                json!(room::Question::Glance),
            )
            .await
            .ok(),
        Err(_) => None,
    };
    let title = match answer {
        Some(Answer::Room(room::Answer::Glance { game })) => title(&game),
        _ => None,
    };
    let title = title.unwrap_or_else(|| "You are invited to a game".into());
    site.app.page(
        uri.path(),
        &format!("{title} · Parlor"),
        "Open the link to join in your browser. No account is needed.",
    )
}

fn title(game: &Glance) -> Option<String> {
    Some(match game {
        Glance::Bingo(bingo) => format!("{} invites you to bingo", bingo.host.name),
        Glance::Go(go) => match &go.players {
            ByColor {
                black: Some(black),
                white: Some(white),
            } => {
                format!(
                    "{} and {} play Go ({2}×{2})",
                    black.name, white.name, go.size
                )
            }
            ByColor { black, white } => {
                format!(
                    "{} invites you to a game of Go ({1}×{1})",
                    black.as_ref().or(white.as_ref())?.name,
                    go.size
                )
            }
        },
        Glance::Nim(nim) => format!("Watch {} play Nim", nim.player.name),
        _ => return None,
    })
}
