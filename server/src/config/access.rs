//! Whom the operator lets in: other sites' pages, proxies, and those who may open rooms.

use std::net::IpAddr;

use axum::http::Uri;
use ipnet::IpNet;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

#[derive(Clone, clap::Args)]
pub struct Access {
    /// Only those who give this key can create bingo, Go and group rooms. Anyone can still join,
    /// and play Nim
    #[arg(
        long,
        visible_alias = "host-key",
        env = "PARLOR_SERVER_KEY",
        hide_env_values = true
    )]
    #[arg(value_name = "KEY", value_parser = ServerKey::new)]
    pub server_key: Option<ServerKey>,

    /// Another site whose pages may use this server, as in https://example.org, or * for all. May
    /// be repeated
    #[arg(long, env = "PARLOR_ALLOW_ORIGIN")]
    #[arg(value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub allow_origin: Vec<String>,

    /// A proxy whose X-Forwarded-For and X-Forwarded-Host are believed, as in 127.0.0.1 or
    /// 10.0.0.0/8. May be repeated
    #[arg(long, env = "PARLOR_TRUSTED_PROXY")]
    #[arg(value_name = "ADDR", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
}

/// Only the hash is kept, so the key cannot reach a log, and its length does not show in the time
/// of a comparison.
#[derive(Clone)]
pub struct ServerKey([u8; 32]);

impl ServerKey {
    fn new(key: &str) -> Result<Self, &'static str> {
        if key.trim().is_empty() {
            Err("the key cannot be empty")
        } else {
            Ok(Self(digest(key)))
        }
    }

    pub fn is(&self, given: &str) -> bool {
        self.0.ct_eq(&digest(given)).into()
    }
}

fn digest(key: &str) -> [u8; 32] {
    Sha256::digest(key.trim()).into()
}

/// The origin of a URL, as a browser writes it.
pub fn origin_of(url: &str) -> Option<String> {
    let url: Uri = url.parse().ok()?;
    let scheme = url.scheme_str()?.to_ascii_lowercase();
    let host = url.host()?.to_ascii_lowercase();
    Some(match (scheme.as_str(), url.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    })
}

fn origin(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "*" => Ok("*".into()),
        url => origin_of(url).ok_or("write a scheme and a host, as in https://example.org"),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let network = text
        .trim()
        .parse()
        .or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "write an address or a network, as in 127.0.0.1 or 10.0.0.0/8")
}
