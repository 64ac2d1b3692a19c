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

pub enum UploadError {
    /// With what the file is, if its start shows that its size is not the real trouble.
    TooLarge(Option<NotText>),
    Interrupted,
    Busy,
}

impl UploadError {
    pub fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::Interrupted => (StatusCode::REQUEST_TIMEOUT, "interrupted"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
        }
    }
}

/// `time_limit` bounds the wait for the body, and again the wait for a permit. `reader` must bound
/// its own work.
pub async fn read<T: Send + 'static>(
    body: Body,
    max_bytes: usize,
    time_limit: Duration,
    reader: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Result<T, UploadError> {
    let (bytes, space) = timeout(time_limit, receive(body, max_bytes))
        .await
        .map_err(|_| UploadError::Interrupted)??;
    let permit = timeout(time_limit, READERS.acquire())
        .await
        .map_err(|_| UploadError::Busy)?;
    let reading = tokio::task::spawn_blocking(move || {
        // Held here, since this goes on even if the client hangs up.
        let _held = (permit, space);
        reader(&bytes)
    });
    reading.await.map_err(|_| UploadError::Busy)
}

async fn receive(
    body: Body,
    max_bytes: usize,
) -> Result<(Vec<u8>, SemaphorePermit<'static>), UploadError> {
    let reserve = |bytes: usize| {
        bytes
            .try_into()
            .ok()
            .and_then(|bytes| SPACE.try_acquire_many(bytes).ok())
            .ok_or(UploadError::Busy)
    };
    let mut chunks = body.into_data_stream();
    let mut bytes = Vec::new();
    let mut space = reserve(0)?;
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| UploadError::Interrupted)?;
        space.merge(reserve(chunk.len())?);
        bytes.extend_from_slice(&chunk);
        if bytes.len() > max_bytes {
            return Err(UploadError::TooLarge(text::known_format(
                &bytes[..max_bytes.min(SNIFFED_BYTES)],
            )));
        }
    }
    Ok((bytes, space))
}
