//! `--domain`: getting a certificate by ACME, and renewing it.
//!
//! The account's key and the certificate are in the store, so the nodes of a cluster share them.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::Request;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use futures::future::BoxFuture;
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, Error, HttpClient,
    Identifier, Key, NewOrder, Order, OrderStatus, RetryPolicy,
};
use rcgen::{CertificateParams, CertificateSigningRequest, DistinguishedName, KeyPair};
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::time::{sleep, timeout};

use super::acme_failure::Failure;
use super::certificate::Certificate;
use super::{Challenges, Current};
use crate::clock;
use crate::https_client::{self, HttpsClient};
use crate::rooms::Rooms;

const ACCOUNT_KEY: &str = "acme_key";

/// How often the date is looked at, and the store for another node's renewal.
const CHECK_PERIOD: Duration = Duration::from_secs(3600);

const ORDER_TIME: Duration = Duration::from_secs(300);
const POLLING: RetryPolicy = RetryPolicy::new()
    .backoff(1.5)
    .timeout(Duration::from_secs(120));

pub struct Acme {
    domain: String,
    directory: String,
    /// The certificate's name in the store. One from a staging service is not used for the real one.
    state: &'static str,
    rooms: Rooms,
    challenges: Arc<Challenges>,
    current: Current,
}

impl Acme {
    pub fn new(
        domain: &str,
        directory: &str,
        rooms: Rooms,
        challenges: Arc<Challenges>,
        current: Current,
    ) -> Self {
        Self {
            domain: domain.to_owned(),
            directory: directory.to_owned(),
            state: format!("certificate {domain} {directory}").leak(),
            rooms,
            challenges,
            current,
        }
    }

    pub async fn keep_current(self) {
        // Each node has a moment of its own, so that one renews and the others find it done.
        let due_at = rand::random_range(0.60..0.66);
        let mut retry = Duration::ZERO;
        loop {
            let wait = match self.renew_if_due(due_at).await {
                Ok(wait) => {
                    retry = Duration::ZERO;
                    wait
                }
                Err(failure) => {
                    retry = (retry * 2).clamp(failure.shortest_wait(), CHECK_PERIOD);
                    tracing::error!(
                        "Cannot get a certificate for {}. {} The next try is in {}.",
                        self.domain,
                        failure.advice(&self.domain, &self.directory),
                        humantime::format_duration(retry),
                    );
                    retry
                }
            };
            sleep(wait).await;
        }
    }

    /// `due_at` is a part of the certificate's lifetime. Returns when to look again.
    async fn renew_if_due(&self, due_at: f64) -> Result<Duration, Failure> {
        let stored = self.rooms.load_state(self.state).await?;
        if let Some(certificate) = stored.and_then(|pem| Certificate::from_pem(&pem, &pem).ok()) {
            self.serve_if_later(certificate);
        }
        let due = (self.current.borrow().as_ref()).map_or(0, |it| {
            it.valid_from + (it.lifetime() as f64 * due_at) as u64
        });
        if let Some(left) = due.checked_sub(clock::now()) {
            return Ok(Duration::from_millis(left + 1).min(CHECK_PERIOD));
        }

        tracing::info!(domain = self.domain, "asking for a certificate");
        let pem = (timeout(ORDER_TIME, self.order()).await).map_err(|_| Error::Timeout(None))??;
        let certificate =
            Certificate::from_pem(&pem, &pem).map_err(|it| Error::Other(it.into()))?;
        if self.rooms.save_state(self.state, pem).await.is_err() {
            tracing::warn!("cannot store the new certificate, so the next start asks for another");
        }
        // Whatever the date says: with a wrong one, each new certificate would look due at once.
        let rest = Duration::from_millis(certificate.lifetime() / 3);
        self.serve_if_later(certificate);
        Ok(rest)
    }

    fn serve_if_later(&self, certificate: Certificate) {
        let served = self.current.borrow().as_ref().map(|it| it.valid_until);
        if served < Some(certificate.valid_until) {
            let until = clock::format(certificate.valid_until);
            self.current.send_replace(Some(certificate));
            tracing::info!(domain = self.domain, %until, "serving a certificate");
        }
    }

    /// Returns the key and the chain, as PEM.
    async fn order(&self) -> Result<String, Failure> {
        let account = self.account().await?;
        self.challenges.prepare(account.key_thumbprint()).await?;
        let names = [Identifier::Dns(self.domain.clone())];
        let mut order = account.new_order(&NewOrder::new(&names)).await?;
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            if authorization.status == AuthorizationStatus::Pending {
                let challenge = authorization.challenge(ChallengeType::Http01);
                challenge
                    .ok_or(Error::Unsupported("HTTP challenges"))?
                    .set_ready()
                    .await?;
            }
        }
        match order.poll_ready(&POLLING).await {
            Ok(OrderStatus::Ready) => {}
            outcome => {
                let error = challenge_error(&mut order).await.or(outcome.err());
                return Err(error.unwrap_or(Error::Str("the order is invalid")).into());
            }
        }
        let (key, request) = signing_request(&self.domain).map_err(|it| Error::Other(it.into()))?;
        order.finalize_csr(request.der()).await?;
        Ok(key + &order.poll_certificate(&POLLING).await?)
    }

    /// Registering a key again gives the account that it already has.
    async fn account(&self) -> Result<Account, Failure> {
        let new_key = BASE64_STANDARD.encode(Key::generate_pkcs8()?.1.secret_pkcs8_der());
        let stored = self.rooms.init_state(ACCOUNT_KEY, new_key).await?;
        let stored = BASE64_STANDARD
            .decode(stored)
            .map_err(|_| Error::KeyRejected)?;
        let der = PrivatePkcs8KeyDer::from(stored);
        let key = (Key::from_pkcs8_der(der.clone_key())?, der.into());
        let client = https_client::new().map_err(|error| Error::Other(error.into()))?;
        let builder = Account::builder_with_http(Box::new(AcmeClient(client)));
        Ok(builder
            .create_from_key(key, self.directory.clone())
            .await?
            .0)
    }
}

/// Also returns its new key, as PEM. The library would make a P-384 key, with which a handshake costs
/// several times as much, and a hall would wait that much longer to come back after a restart.
fn signing_request(domain: &str) -> Result<(String, CertificateSigningRequest), rcgen::Error> {
    let key = KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    let mut names = CertificateParams::new([domain.to_owned()])?;
    names.distinguished_name = DistinguishedName::new();
    Ok((key.serialize_pem(), names.serialize_request(&key)?))
}

/// An invalid order need not say why. Its challenge does.
async fn challenge_error(order: &mut Order) -> Option<Error> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    let challenges = &authorization.refresh().await.ok()?.challenges;
    challenges
        .iter()
        .find_map(|it| it.error.clone())
        .map(Error::Api)
}

/// The library's own client would bring HTTP/2 and a second certificate verifier into the build.
struct AcmeClient(HttpsClient);

impl HttpClient for AcmeClient {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> BoxFuture<'static, Result<BytesResponse, Error>> {
        let response = self.0.request(request.map(Body::new));
        Box::pin(async {
            response
                .await
                .map(Into::into)
                .map_err(|it| Error::Other(it.into()))
        })
    }
}
