//! Answers to a certificate authority's HTTP challenges.
//!
//! An answer is the challenge's token and the thumbprint of our account's key. The thumbprint is in
//! the store, so any node of a cluster can answer for the one that ordered.

use parlor_protocol::Refusal;
use tokio::sync::OnceCell;

use crate::rooms::Rooms;

const STATE: &str = "acme_thumbprint";

pub struct Challenges {
    rooms: Rooms,
    thumbprint: OnceCell<String>,
}

impl Challenges {
    pub(super) fn new(rooms: Rooms) -> Self {
        Self {
            rooms,
            thumbprint: OnceCell::new(),
        }
    }

    pub(super) async fn prepare(&self, thumbprint: &str) -> Result<(), Refusal> {
        self.rooms.save_state(STATE, thumbprint.to_owned()).await
    }

    pub async fn answer(&self, token: &str) -> Option<String> {
        // It is echoed, so it must be what RFC 8555 says: base64url.
        let is_token = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if !token.bytes().all(is_token) {
            return None;
        }
        let load = async || self.rooms.load_state(STATE).await.ok().flatten().ok_or(());
        let thumbprint = self.thumbprint.get_or_try_init(load).await.ok()?;
        Some(format!("{token}.{thumbprint}"))
    }
}
