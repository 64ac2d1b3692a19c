//! The client for requests that the server makes. It trusts the system's certificates, and follows
//! no redirect.

use std::time::Duration;

use axum::body::Body;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use rustls::crypto::CryptoProvider;

const CONNECT_TIME: Duration = Duration::from_secs(10);

pub type HttpsClient = Client<HttpsConnector<HttpConnector>, Body>;

#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but it is much the lighter provider to build"
)]
pub fn crypto_provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

pub fn new() -> std::io::Result<HttpsClient> {
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_connect_timeout(Some(CONNECT_TIME));
    let read_roots =
        || HttpsConnectorBuilder::new().with_provider_and_native_roots(crypto_provider());
    let tls = tokio::task::block_in_place(read_roots)?
        .https_only()
        .enable_http1()
        .wrap_connector(tcp);
    // A connection that was kept while the laptop slept would swallow a notice.
    Ok(Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .pool_idle_timeout(Duration::from_secs(2))
        .build(tls))
}
