//! Go records over HTTP: a room's game to download, and `POST /sgf`, which reads a file for the
//! page and keeps nothing.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use parlor_protocol::go::{self, RecordError, RecordFile};
use parlor_protocol::{Answer, ErrorCode};
use parlor_rules::go::sgf::{BadSgf, Collection, Limit, MAX_BYTES, OpenOptions, Summary};
use parlor_rules::text::{Charset, EncodingUsed};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::upload::{self, UploadError};
use crate::http::response::plain_refusal;
use crate::http::site::{Peer, Site};

pub async fn download(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    Path(code): Path<String>,
) -> Response {
    let missing = || {
        (
            StatusCode::NOT_FOUND,
            "There is no game of Go at this link.\n",
        )
            .into_response()
    };
    let Ok(code) = code.parse() else {
        return missing();
    };
    match site
        .gateway
        .guesses
        .ask_anonymously(
            &site.gateway.rooms,
            peer.into(),
            code,
            json!(go::Question::Sgf),
        )
        .await
    {
        Ok(Answer::Go(go::Answer::Sgf { file_name, sgf })) => {
            let headers = [
                (header::CONTENT_TYPE, "application/x-go-sgf; charset=utf-8"),
                (header::CONTENT_DISPOSITION, &attachment(&file_name)),
                (header::CACHE_CONTROL, "no-store"),
                (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            ];
            (headers, sgf).into_response()
        }
        Ok(_) => missing(),
        Err(refusal) => match refusal.code {
            // A room of another game does not know the question.
            ErrorCode::NoSuchRoom | ErrorCode::BadRequest => missing(),
            ErrorCode::RateLimited => plain_refusal(StatusCode::TOO_MANY_REQUESTS, &refusal),
            ErrorCode::Unavailable => {
                (StatusCode::SERVICE_UNAVAILABLE, refusal.message + "\n").into_response()
            }
            _ => (StatusCode::FORBIDDEN, refusal.message + "\n").into_response(),
        },
    }
}

/// A header is ASCII, so the real name goes in `filename*`, and a plain one is there for programs
/// that ignore it.
fn attachment(file_name: &str) -> String {
    let plain = file_name.replace(
        |character: char| !character.is_ascii_alphanumeric() && !" .-".contains(character),
        "_",
    );
    let encoded = utf8_percent_encode(
        file_name,
        const { &NON_ALPHANUMERIC.remove(b'.').remove(b'-') },
    );
    format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{encoded}")
}

#[derive(Deserialize)]
pub struct Choices {
    game: Option<usize>,
    language: Option<String>,
    encoding: Option<Charset>,
    #[serde(default)]
    whole: bool,
}

#[derive(Serialize)]
struct Reading {
    #[serde(flatten)]
    file: RecordFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    encoding: Option<EncodingUsed>,
}

pub async fn read(
    State(site): State<Arc<Site>>,
    choices: Result<Query<Choices>, QueryRejection>,
    body: Body,
) -> Response {
    let choices = match choices {
        Ok(Query(choices)) => choices,
        Err(why) => {
            return failure(
                (StatusCode::BAD_REQUEST, "bad_request"),
                why.body_text(),
                Vec::new(),
            );
        }
    };
    let reading = upload::read(
        body,
        MAX_BYTES,
        site.gateway.limits.hello_timeout,
        move |bytes| answer(bytes, &choices),
    );
    reading.await.unwrap_or_else(|error| {
        let message = match error {
            UploadError::TooLarge(format) => {
                return refuse(
                    &format.map_or(Limit::Bytes.into(), BadSgf::from),
                    Vec::new(),
                );
            }
            UploadError::Interrupted => "The file did not arrive whole. Try again.",
            UploadError::Busy => "The server is busy. Try again.",
        };
        failure(error.status_and_code(), message.to_owned(), Vec::new())
    })
}

fn answer(bytes: &[u8], choices: &Choices) -> Response {
    let mut options = OpenOptions::default();
    options.language = choices.language.clone();
    options.charset = choices.encoding;
    let file = match Collection::open(bytes, &options) {
        Ok(file) => file,
        Err(why) => return refuse(&why, Vec::new()),
    };
    let games = file.summaries();
    let number = choices.game.unwrap_or(1);
    let read = if choices.whole {
        file.tree(number).map(|(game, tree)| {
            let sgf = tree.to_sgf(&game, None, None);
            (game, Some(sgf))
        })
    } else {
        file.game(number).map(|game| (game, None))
    };
    match read {
        Ok((game, sgf)) => Json(Reading {
            file: RecordFile {
                games,
                number,
                game,
                sgf,
            },
            encoding: file.encoding(),
        })
        .into_response(),
        Err(why) => refuse(&why, games),
    }
}

fn refuse(why: &BadSgf, games: Vec<Summary>) -> Response {
    let status = match why {
        BadSgf::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
        BadSgf::NotText(_) | BadSgf::UnknownFormat => StatusCode::UNSUPPORTED_MEDIA_TYPE,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    };
    failure((status, why.code()), why.to_string(), games)
}

fn failure((status, code): (StatusCode, &str), message: String, games: Vec<Summary>) -> Response {
    (
        status,
        Json(RecordError {
            code: code.to_owned(),
            message,
            games,
        }),
    )
        .into_response()
}
