//! Posting to a push service, and what its answer means. The client follows no redirect.

use std::time::{Duration, SystemTime};

use axum::body::Body;
use axum::http::{HeaderMap, Request, StatusCode, header};
use tokio::sync::OnceCell;

use crate::https_client::{self, HttpsClient};

const ANSWER_TIME: Duration = Duration::from_secs(30);

/// The shortest and the longest `Retry-After` that is followed.
const MIN_WAIT: Duration = Duration::from_secs(1);
const MAX_WAIT: Duration = Duration::from_secs(24 * 3600);

pub enum Outcome {
    Sent,
    /// The subscription has ended.
    Expired,
    TooLarge,
    /// Not taken, but it may be later. With the wait that the service asked for.
    Later(Option<Duration>),
    /// Not taken, or perhaps taken. Either way it is not sent again.
    GiveUp,
}

/// The client is made on first use, since reading the system's certificates takes a while.
#[derive(Default)]
pub struct Poster(OnceCell<HttpsClient>);

impl Poster {
    pub async fn post(&self, request: Request<Body>) -> Outcome {
        // The rest of the endpoint is a secret.
        let service = request.uri().host().unwrap_or_default().to_owned();
        let client = self.0.get_or_try_init(async || https_client::new());
        let response = match client.await {
            Ok(client) => tokio::time::timeout(ANSWER_TIME, client.request(request)).await,
            Err(error) => {
                tracing::warn!(%error, "cannot read the system's certificates, to send a notice");
                return Outcome::GiveUp;
            }
        };
        let response = match response {
            Ok(Ok(response)) => response,
            Ok(Err(error)) if error.is_connect() => {
                let error = format!("{:#}", anyhow::Error::from(error));
                tracing::warn!(service, error, "cannot reach a push service");
                return Outcome::Later(None);
            }
            _ => return Outcome::GiveUp,
        };
        match response.status() {
            status if status.is_success() => Outcome::Sent,
            StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Expired,
            StatusCode::PAYLOAD_TOO_LARGE => Outcome::TooLarge,
            status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                Outcome::Later(retry_after(response.headers()))
            }
            status => {
                tracing::warn!(service, %status, "a push service refused a notice");
                Outcome::GiveUp
            }
        }
    }
}

/// It is a number of seconds, or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(header::RETRY_AFTER)?.to_str().ok()?;
    let wait = match text.parse() {
        Ok(seconds) => Duration::from_secs(seconds),
        Err(_) => (httpdate::parse_http_date(text).ok()?)
            .duration_since(SystemTime::now())
            .unwrap_or_default(),
    };
    Some(wait.clamp(MIN_WAIT, MAX_WAIT))
}
