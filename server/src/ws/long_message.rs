//! The exception to `--max-message`: a game's settings may be longer, since they hold word lists
//! and records.

use serde::Deserialize;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_tungstenite::tungstenite::Message;

/// How many times `--max-message` such a message may have. By default that holds the largest
/// record that can be studied.
pub const FACTOR: usize = 32;

/// The most sockets that hold a buffer for a long message at once: 256 MiB by default.
const MAX_BUFFERS: usize = 128;

pub static BUFFERS: Semaphore = Semaphore::const_new(MAX_BUFFERS);

pub type Permit = SemaphorePermit<'static>;

#[derive(Deserialize)]
struct Request {
    r#type: String,
    action: Option<Action>,
}

#[derive(Deserialize)]
struct Action {
    kind: String,
}

pub fn carries_settings(message: &Message) -> bool {
    let Message::Text(text) = message else {
        return false;
    };
    let Ok(request) = serde_json::from_str::<Request>(text) else {
        return false;
    };
    let action = request.action.as_ref().map(|action| action.kind.as_str());
    matches!(
        (request.r#type.as_str(), action),
        ("create", _) | ("act", Some("configure" | "set_programme"))
    )
}
