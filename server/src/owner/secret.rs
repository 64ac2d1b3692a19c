//! The owner's secret, which is new at each start, and the tickets that hand it to a browser.
//!
//! A link goes through a command line, which other users can list, and into a browser's history. So
//! it holds a ticket that works once and for a short time, and never the secret.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ring::hmac;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::clock;

const TICKET_LIFETIME_MS: u64 = 10 * 60_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn draw() -> Self {
        Self(BASE64.encode(rand::random::<[u8; 32]>()))
    }

    pub fn is(&self, given: &str) -> bool {
        self.0.as_bytes().ct_eq(given.as_bytes()).into()
    }

    /// A ticket is a dated nonce and its signature, so a second start can make one without asking.
    pub fn new_link(&self, root: &str) -> String {
        let nonce = format!("{}-{:x}", clock::now(), rand::random::<u64>());
        format!("{root}#owner={}", self.ticket(&nonce))
    }

    pub fn accepts_ticket(&self, ticket: &str) -> bool {
        let (nonce, _) = ticket.split_once('.').unwrap_or_default();
        let made_at = nonce.split('-').next().and_then(|date| date.parse().ok());
        made_at.is_some_and(|date| clock::now().abs_diff(date) < TICKET_LIFETIME_MS)
            && self
                .ticket(nonce)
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

#[test]
fn a_ticket_lapses_and_is_good_for_one_secret() {
    let secret = Secret::draw();
    let aged = |ms| secret.ticket(&format!("{}-a", clock::now() - ms));
    assert!(secret.accepts_ticket(&aged(0)));
    assert!(!secret.accepts_ticket(&aged(TICKET_LIFETIME_MS)));
    assert!(!Secret::draw().accepts_ticket(&aged(0)));
}
