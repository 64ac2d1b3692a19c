//! The players' side of TLS, and the certificate that the server is given.

use std::io::{ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};

use anyhow::Result;
use rcgen::{CertificateParams, CertifiedKey, KeyPair};
use rustls::client::Resumption;
use rustls::crypto::ring;
use rustls::{ClientConfig, ClientConnection, RootCertStore};

/// A P-256 key, like the one that `--domain` makes.
static CERTIFICATE: LazyLock<CertifiedKey<KeyPair>> = LazyLock::new(|| {
    let signing_key =
        KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256).expect("ring has P-256");
    let names = CertificateParams::new(["127.0.0.1".to_owned()]);
    let cert = names
        .and_then(|names| names.self_signed(&signing_key))
        .expect("the name is valid");
    CertifiedKey { cert, signing_key }
});

#[allow(
    deprecated,
    reason = "ring is the provider that the server is built with"
)]
static CONFIG: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates([CERTIFICATE.cert.der().clone()]);
    // As browsers choose. The library's own first choice, P-384, costs both ends far more.
    let mut provider = ring::default_provider();
    provider.kx_groups = vec![ring::kx_group::X25519];
    let mut config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring has TLS 1.3")
        .with_root_certificates(roots)
        .with_no_client_auth();
    // Each player is a new browser, with a whole handshake.
    config.resumption = Resumption::disabled();
    Arc::new(config)
});

/// The certificate and its key.
pub fn pem() -> String {
    CERTIFICATE.cert.pem() + &CERTIFICATE.signing_key.serialize_pem()
}

pub struct TlsClient(ClientConnection);

impl TlsClient {
    pub fn new(server: SocketAddr) -> Result<Box<Self>> {
        Ok(Box::new(Self(ClientConnection::new(
            CONFIG.clone(),
            server.ip().into(),
        )?)))
    }

    /// Empties `plain`. During the handshake it is held back, and comes out of a later call.
    pub fn encrypt(&mut self, plain: &mut Vec<u8>, records: &mut Vec<u8>) -> Result<()> {
        self.0.writer().write_all(plain)?;
        plain.clear();
        while self.0.wants_write() {
            self.0.write_tls(records)?;
        }
        Ok(())
    }

    pub fn decrypt(&mut self, mut records: &[u8], plain: &mut Vec<u8>) -> Result<()> {
        while !records.is_empty() {
            self.0.read_tls(&mut records)?;
            self.0.process_new_packets()?;
            match self.0.reader().read_to_end(plain) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                _ => anyhow::bail!("The server closed the socket."),
            }
        }
        Ok(())
    }
}
