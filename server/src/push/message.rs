//! Making the request for one notice: encrypted for the browser (RFC 8291), and signed with the
//! server's key (VAPID, RFC 8292).

use axum::body::Body;
use axum::http::{Request, Uri, header};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use p256::PublicKey;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use parlor_protocol::push::{Notice, Subscription};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::clock;
use crate::config::origin_of;

/// How long the service keeps a notice for a phone that is switched off: two weeks.
const TIME_TO_LIVE_SECONDS: u64 = 14 * 24 * 3600;

/// Half of the most that is allowed, which leaves room for a wrong date either way.
const SIGNATURE_SECONDS: u64 = 12 * 3600;

/// Apple's service refuses a message without a contact.
const NO_CONTACT: &str = "mailto:nobody@example.com";

/// A subscription works only with the key that it was made for, so this is stored.
pub struct ServerKey(SigningKey);

impl ServerKey {
    /// A new key, as it is stored.
    pub fn draw() -> String {
        let key = SigningKey::random(&mut p256::elliptic_curve::rand_core::OsRng);
        json!(BASE64.encode(key.to_bytes())).to_string()
    }

    pub fn read(stored: &str) -> Option<Self> {
        let bytes = decode(serde_json::from_str(stored).ok()?)?;
        SigningKey::from_slice(&bytes).ok().map(Self)
    }

    pub fn public(&self) -> String {
        BASE64.encode(self.0.verifying_key().to_encoded_point(false))
    }

    /// The library's own would tie the time to live to the signature's, which is a day at most.
    fn authorization(&self, audience: &str, contact: &str) -> String {
        let expires = clock::now() / 1000 + SIGNATURE_SECONDS;
        let parts = [
            json!({"typ": "JWT", "alg": "ES256"}),
            json!({"aud": audience, "exp": expires, "sub": contact}),
        ];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.0.sign(signed.as_bytes());
        let signature = BASE64.encode(signature.to_bytes());
        format!("vapid t={signed}.{signature}, k={}", self.public())
    }
}

/// A subscription whose keys are well formed.
pub struct Recipient {
    pub endpoint: Uri,
    key: PublicKey,
    auth: [u8; 16],
}

impl Recipient {
    pub fn read(subscription: &Subscription) -> Option<Self> {
        Some(Self {
            endpoint: subscription.endpoint.parse().ok()?,
            key: PublicKey::from_sec1_bytes(&decode(&subscription.p256dh)?).ok()?,
            auth: decode(&subscription.auth)?.try_into().ok()?,
        })
    }

    pub fn request(
        &self,
        key: &ServerKey,
        contact: Option<&str>,
        notice: &Notice,
        has_content: bool,
    ) -> Option<Request<Body>> {
        let own_address = (notice.address.as_deref().and_then(origin_of))
            .filter(|origin| origin.starts_with("https:"));
        let contact = contact.or(own_address.as_deref()).unwrap_or(NO_CONTACT);
        let audience = origin_of(&self.endpoint.to_string())?;
        // The service replaces a waiting message of the same topic. It cannot find the room from this.
        let topic = Sha256::new()
            .chain_update(self.auth)
            .chain_update(notice.room.as_str());
        let request = Request::post(&self.endpoint)
            .header(header::AUTHORIZATION, key.authorization(&audience, contact))
            .header("TTL", TIME_TO_LIVE_SECONDS)
            .header("Topic", BASE64.encode(&topic.finalize()[..24]));
        if !has_content {
            return request
                .header(header::CONTENT_LENGTH, 0)
                .body(Body::empty())
                .ok();
        }
        let content = serde_json::to_vec(notice).ok()?;
        let content = web_push_native::encrypt(content, &self.key, &self.auth.into()).ok()?;
        let request = request
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream");
        request.body(content.into()).ok()
    }
}

/// Some browsers pad their keys.
fn decode(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text.trim_end_matches('=')).ok()
}
