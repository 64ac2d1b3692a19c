//! A certificate with its chain and key, checked and ready to serve.

use std::sync::Arc;

use parlor_protocol::Millis;
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::TlsAcceptor;
use x509_cert::der::Decode;

use crate::clock;
use crate::https_client::crypto_provider;

pub struct Certificate {
    config: Arc<ServerConfig>,
    pub valid_from: Millis,
    pub valid_until: Millis,
}

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("there is no certificate")]
    NoCertificate,
    #[error("there is no private key")]
    NoKey,
    #[error("the key is not the certificate's")]
    WrongKey,
    #[error("the certificate is X.509 version 1")]
    Version1,
    #[error(transparent)]
    Other(rustls::Error),
}

impl Certificate {
    pub fn from_pem(chain: &str, key: &str) -> Result<Self, Unusable> {
        let chain = CertificateDer::pem_slice_iter(chain.as_bytes());
        let chain: Vec<_> = chain
            .collect::<Result<_, _>>()
            .map_err(|_| Unusable::NoCertificate)?;
        let own = chain
            .first()
            .and_then(|own| x509_cert::Certificate::from_der(own).ok());
        let own = own.ok_or(Unusable::NoCertificate)?.tbs_certificate;
        if own.version == x509_cert::Version::V1 {
            return Err(Unusable::Version1);
        }
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).map_err(|_| Unusable::NoKey)?;
        let mut config = ServerConfig::builder_with_provider(Arc::new(crypto_provider()))
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key))
            .map_err(|error| match error {
                rustls::Error::InconsistentKeys(_) => Unusable::WrongKey,
                other => Unusable::Other(other),
            })?;
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        Ok(Self {
            config: Arc::new(config),
            valid_from: clock::millis(own.validity.not_before.to_unix_duration()),
            valid_until: clock::millis(own.validity.not_after.to_unix_duration()),
        })
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        self.config.clone().into()
    }

    pub fn lifetime(&self) -> Millis {
        self.valid_until.saturating_sub(self.valid_from)
    }
}
