//! The owner's secret, which is new at each start, and the tickets that hand it to a browser.
//!
//! A link goes through a command line, which other users can list, and into a browser's history. So
//! it holds a ticket that works once, and never the secret.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ring::hmac;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

#[derive(Clone, Serialize, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn draw() -> Self {
        Self(BASE64.encode(rand::random::<[u8; 32]>()))
    }

    pub fn is(&self, given: &str) -> bool {
        self.0.as_bytes().ct_eq(given.as_bytes()).into()
    }

    /// A ticket is a nonce and its signature, so a second start can make one without asking.
    pub fn new_link(&self, root: &str) -> String {
        let nonce = BASE64.encode(rand::random::<[u8; 12]>());
        format!("{root}#owner={}", self.ticket(&nonce))
    }

    pub fn has_signed(&self, ticket: &str) -> bool {
        let (nonce, _) = ticket.split_once('.').unwrap_or_default();
        self.ticket(nonce)
            .as_bytes()
            .ct_eq(ticket.as_bytes())
            .into()
    }

    fn ticket(&self, nonce: &str) -> String {
        let key = hmac::Key::new(hmac::HMAC_SHA256, self.0.as_bytes());
        format!(
            "{nonce}.{}",
            BASE64.encode(hmac::sign(&key, nonce.as_bytes()))
        )
    }
}
