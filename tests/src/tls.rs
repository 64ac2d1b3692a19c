//! Certificates for tests, and a client that checks them.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::client::Resumption;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::soon;

/// A self-signed certificate and its key, as PEM.
pub fn certificate(name: &str) -> [String; 2] {
    let made = rcgen::generate_simple_self_signed([name.to_owned()]).unwrap();
    [made.cert.pem(), made.signing_key.serialize_pem()]
}

/// Trusts some certificates, and expects one name.
#[derive(Clone)]
pub struct TlsClient {
    config: Arc<ClientConfig>,
    name: String,
}

impl TlsClient {
    #[allow(
        deprecated,
        reason = "ring is the provider that the server is built with"
    )]
    pub fn new(trusted_pem: &str, name: &str) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(
            CertificateDer::pem_slice_iter(trusted_pem.as_bytes()).flatten(),
        );
        let mut config = ClientConfig::builder()
            .with_root_certificates(roots)
            .with_no_client_auth();
        // A resumed session shows the certificate of its first handshake.
        config.resumption = Resumption::disabled();
        Self {
            config: Arc::new(config),
            name: name.to_owned(),
        }
    }

    pub async fn connect(&self, address: SocketAddr) -> io::Result<TlsStream<TcpStream>> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        soon(
            TlsConnector::from(self.config.clone())
                .connect(self.name.clone().try_into().unwrap(), stream),
        )
        .await
    }

    /// The certificate that the server has now, if this client accepts it.
    pub async fn served_certificate(&self, address: SocketAddr) -> io::Result<Vec<u8>> {
        let stream = self.connect(address).await?;
        Ok(stream.get_ref().1.peer_certificates().unwrap()[0].to_vec())
    }
}
