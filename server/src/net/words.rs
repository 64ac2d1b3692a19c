//! `POST /words` reads a word list for the set-up form. Nothing is kept.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use parlor_rules::bingo::{Split, WordList};
use parlor_rules::text::{self, NotText};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Site;

/// Twice the longest list that the default limits allow, in any encoding.
const MAX_BYTES: usize = 256 << 10;

/// Few lists are read at once, so that they cannot take the processor from the games.
static READERS: Semaphore = Semaphore::const_new(2);

#[derive(Deserialize)]
pub struct Choices {
    split: Option<Split>,
    column: Option<usize>,
    language: Option<String>,
}

#[derive(Serialize)]
struct Reading {
    #[serde(flatten)]
    list: WordList,
    text: String,
    max_words: u16,
}

enum Unread {
    NotText(NotText),
    TooLarge,
    Interrupted,
    Busy,
}

pub async fn read(State(site): State<Arc<Site>>, Query(choices): Query<Choices>, body: Body) -> Response {
    let limits = &site.rooms.limits;
    let max_words = limits.max_words;
    let reading = async {
        let bytes = timeout(limits.hello_timeout, receive(body)).await.map_err(|_| Unread::Interrupted)??;
        let turn = timeout(limits.hello_timeout, READERS.acquire()).await.map_err(|_| Unread::Busy)?;
        let reader = tokio::task::spawn_blocking(move || {
            // Held here, since this goes on even if the client hangs up.
            let _turn = turn;
            let text = text::decode(&bytes, choices.language.as_deref()).map_err(Unread::NotText)?;
            let list = WordList::read(&text, choices.split, choices.column);
            Ok(Json(Reading { list, text, max_words }).into_response())
        });
        reader.await.unwrap_or(Err(Unread::Busy))
    };
    reading.await.into_response()
}

async fn receive(body: Body) -> Result<Vec<u8>, Unread> {
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.next().await {
        bytes.extend_from_slice(&chunk.map_err(|_| Unread::Interrupted)?);
        if bytes.len() > MAX_BYTES {
            return Err(text::known_format(&bytes).map_or(Unread::TooLarge, Unread::NotText));
        }
    }
    Ok(bytes)
}

impl IntoResponse for Unread {
    fn into_response(self) -> Response {
        let (status, code, message) = match self {
            Self::NotText(format) => (
                StatusCode::UNSUPPORTED_MEDIA_TYPE,
                json!(format),
                format!("Cannot read the list: {format}. Paste the words, or save them as .txt or .csv."),
            ),
            Self::TooLarge => (
                StatusCode::PAYLOAD_TOO_LARGE,
                json!("too_large"),
                format!("A list can have at most {} KB.", MAX_BYTES >> 10),
            ),
            Self::Interrupted => {
                (StatusCode::REQUEST_TIMEOUT, json!("interrupted"), "The list did not arrive whole. Try again.".into())
            }
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, json!("busy"), "The server is busy. Try again.".into()),
        };
        (status, Json(json!({ "code": code, "message": message }))).into_response()
    }
}
