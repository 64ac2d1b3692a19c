//! Reading a file that somebody sends, within bounds of size and time, and off the async workers.

use std::time::Duration;

use axum::body::Body;
use axum::http::StatusCode;
use futures::StreamExt;
use parlor_rules::text::{self, NotText};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

/// Few files are read at once, so that they cannot take the processor from the games.
static READERS: Semaphore = Semaphore::const_new(2);

/// The bytes of all the files that are arriving or waiting.
static SPACE: Semaphore = Semaphore::const_new(128 << 20);

/// How much of an oversized file is searched for its format. That is done on an async worker.
const SNIFFED_BYTES: usize = 256 << 10;

pub enum Unread {
    /// With what the file is, if its start shows that its size is not the real trouble.
    TooLarge(Option<NotText>),
    Interrupted,
    Busy,
}

impl Unread {
    pub fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::Interrupted => (StatusCode::REQUEST_TIMEOUT, "interrupted"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
        }
    }
}

/// `patience` bounds the wait for the body, and again the wait for a turn. `reader` must bound its own work.
pub async fn read<T: Send + 'static>(
    body: Body,
    max_bytes: usize,
    patience: Duration,
    reader: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Result<T, Unread> {
    let (bytes, space) = timeout(patience, receive(body, max_bytes))
        .await
        .map_err(|_| Unread::Interrupted)??;
    let turn = timeout(patience, READERS.acquire())
        .await
        .map_err(|_| Unread::Busy)?;
    let reading = tokio::task::spawn_blocking(move || {
        // Held here, since this goes on even if the client hangs up.
        let _held = (turn, space);
        reader(&bytes)
    });
    reading.await.map_err(|_| Unread::Busy)
}

async fn receive(
    body: Body,
    max_bytes: usize,
) -> Result<(Vec<u8>, SemaphorePermit<'static>), Unread> {
    let reserve = |bytes: usize| {
        bytes
            .try_into()
            .ok()
            .and_then(|bytes| SPACE.try_acquire_many(bytes).ok())
            .ok_or(Unread::Busy)
    };
    let (mut chunks, mut bytes, mut space) = (body.into_data_stream(), Vec::new(), reserve(0)?);
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| Unread::Interrupted)?;
        space.merge(reserve(chunk.len())?);
        bytes.extend_from_slice(&chunk);
        if bytes.len() > max_bytes {
            return Err(Unread::TooLarge(text::known_format(
                &bytes[..max_bytes.min(SNIFFED_BYTES)],
            )));
        }
    }
    Ok((bytes, space))
}
