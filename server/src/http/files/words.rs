//! `POST /words` reads a word list for the set-up form. Nothing is kept.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_rules::bingo::{Split, WordList};
use parlor_rules::text::{self, NotText};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::upload::{self, UploadError};
use crate::http::site::Site;

/// Twice the longest list that the default limits allow, in any encoding.
const MAX_BYTES: usize = 256 << 10;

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

pub async fn read(
    State(site): State<Arc<Site>>,
    choices: Result<Query<Choices>, QueryRejection>,
    body: Body,
) -> Response {
    let choices = match choices {
        Ok(Query(choices)) => choices,
        Err(why) => return failure(StatusCode::BAD_REQUEST, "bad_request", why.body_text()),
    };
    let limits = &site.gateway.limits;
    let max_words = limits.max_words;
    let reading = upload::read(body, MAX_BYTES, limits.hello_timeout, move |bytes| {
        text::decode(bytes, choices.language.as_deref()).map_or_else(not_text, |text| {
            let list = WordList::read(&text, choices.split, choices.column);
            Json(Reading {
                list,
                text,
                max_words,
            })
            .into_response()
        })
    });
    reading.await.unwrap_or_else(|error| {
        let message = match error {
            UploadError::TooLarge(Some(format)) => return not_text(format),
            UploadError::TooLarge(None) => {
                format!("A list can have at most {} KB.", MAX_BYTES >> 10)
            }
            UploadError::Interrupted => "The list did not arrive whole. Try again.".into(),
            UploadError::Busy => "The server is busy. Try again.".into(),
        };
        let (status, code) = error.status_and_code();
        failure(status, code, message)
    })
}

fn not_text(format: NotText) -> Response {
    let message =
        format!("Cannot read the list: {format}. Paste the words, or save them as .txt or .csv.");
    failure(StatusCode::UNSUPPORTED_MEDIA_TYPE, format, message)
}

fn failure(status: StatusCode, code: impl Serialize, message: String) -> Response {
    (status, Json(json!({ "code": code, "message": message }))).into_response()
}
