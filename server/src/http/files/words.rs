//! `POST /words` reads a word list for the set-up form. Nothing is kept.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_rules::bingo::{
    BadListFile, ListFile, ListFileOptions, ListOptions, MAX_LIST_FILE_BYTES, WordList,
};
use parlor_rules::text::Charset;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::upload::{self, UploadError};
use crate::http::site::Site;

/// How to get the text out of the file.
#[derive(Deserialize)]
pub struct FileChoices {
    language: Option<String>,
    encoding: Option<Charset>,
    sheet: Option<usize>,
}

#[derive(Serialize)]
struct Reading {
    #[serde(flatten)]
    list: WordList,
    #[serde(flatten)]
    file: ListFile,
    max_words: u16,
}

pub async fn read(
    State(site): State<Arc<Site>>,
    choices: Result<Query<FileChoices>, QueryRejection>,
    options: Result<Query<ListOptions>, QueryRejection>,
    body: Body,
) -> Response {
    let (choices, options) = match (choices, options) {
        (Ok(Query(choices)), Ok(Query(options))) => (choices, options),
        (Err(why), _) | (_, Err(why)) => {
            return failure(StatusCode::BAD_REQUEST, "bad_request", why.body_text());
        }
    };
    let limits = &site.gateway.limits;
    let max_words = limits.max_words;
    let reading = upload::read(
        body,
        MAX_LIST_FILE_BYTES,
        limits.hello_timeout,
        move |bytes| {
            let mut file_options = ListFileOptions::default();
            file_options.language = choices.language;
            file_options.charset = choices.encoding;
            file_options.sheet = choices.sheet;
            ListFile::open(bytes, &file_options).map_or_else(refuse, |file| {
                let list = WordList::read_with(&file.text, options);
                Json(Reading {
                    list,
                    file,
                    max_words,
                })
                .into_response()
            })
        },
    );
    reading.await.unwrap_or_else(|error| {
        let message = match error {
            UploadError::TooLarge(format) => return refuse(ListFile::too_large(format)),
            UploadError::Interrupted => "The list did not arrive whole. Try again.",
            UploadError::Busy => "The server is busy. Try again.",
        };
        let (status, code) = error.status_and_code();
        failure(status, code, message.into())
    })
}

fn refuse(why: BadListFile) -> Response {
    let message = format!("Cannot read the list: {why}.");
    match why {
        BadListFile::NotText(format) => {
            let message =
                format!("{message} Paste the words, or save them as .xlsx or as UTF-8 text.");
            failure(StatusCode::UNSUPPORTED_MEDIA_TYPE, format, message)
        }
        BadListFile::NoSuchSheet => failure(StatusCode::BAD_REQUEST, "bad_request", message),
        _ => failure(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message),
    }
}

fn failure(status: StatusCode, code: impl Serialize, message: String) -> Response {
    (status, Json(json!({ "code": code, "message": message }))).into_response()
}
