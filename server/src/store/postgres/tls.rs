//! How much of PostgreSQL's certificate is checked. rustls by itself checks all of it, and libpq
//! has three degrees.

use std::sync::Arc;

use anyhow::{Context, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature,
    verify_tls13_signature_with_raw_key,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use tokio_postgres_rustls::MakeRustlsConnect;
use webpki::RawPublicKeyEntity;
use x509_cert::der::{Decode, Encode};
use x509_cert::{Certificate, Version};

/// With the file of trusted certificates. Without one, the system's are trusted.
#[derive(Clone, Copy)]
pub enum Check<'a> {
    Nothing,
    Issuer(&'a str),
    IssuerAndName(Option<&'a str>),
}

pub fn connector(check: Check) -> anyhow::Result<MakeRustlsConnect> {
    let trusted = match check {
        Check::Nothing => None,
        Check::Issuer(file) | Check::IssuerAndName(Some(file)) => Some(read(file)?),
        Check::IssuerAndName(None) => Some(rustls_native_certs::load_native_certs().certs),
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(trusted.iter().flatten().cloned());
    ensure!(
        trusted.is_none() || !roots.is_empty(),
        "There is no certificate to check PostgreSQL's against. Name a PEM file of them with \
         sslrootcert=FILE."
    );
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but is quick to build"
    )]
    let provider = ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let checks_name = matches!(check, Check::IssuerAndName(_));
    let mut config = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier {
            trusted,
            roots,
            checks_name,
            algorithms,
        }))
        .with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    Ok(MakeRustlsConnect::new(config))
}

fn read(file: &str) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let certificates = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
    certificates
        .context("Cannot read the certificates that sslrootcert names. It must be a PEM file")
}

/// rustls reads no certificate of X.509 version 1. Even one that is not checked must be shown to be
/// the server's own, or binding the password to it would prove nothing.
fn key_of_version_1(certificate: &CertificateDer) -> Option<SubjectPublicKeyInfoDer<'static>> {
    let signed = Certificate::from_der(certificate).ok()?.tbs_certificate;
    let key = signed.subject_public_key_info.to_der().ok()?;
    (signed.version == Version::V1).then(|| key.into())
}

#[derive(Debug)]
struct Verifier {
    trusted: Option<Vec<CertificateDer<'static>>>,
    roots: RootCertStore,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if let Some(trusted) = &self.trusted {
            let parsed = ParsedCertificate::try_from(certificate)?;
            // A self-signed certificate is usually marked as an authority, which rustls would
            // refuse in a server.
            if !trusted.contains(certificate) {
                let algorithms = self.algorithms.all;
                verify_server_cert_signed_by_trust_anchor(
                    &parsed,
                    &self.roots,
                    intermediates,
                    now,
                    algorithms,
                )?;
            }
            if self.checks_name {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let Some(key) = key_of_version_1(certificate) else {
            return verify_tls12_signature(message, certificate, signature, &self.algorithms);
        };
        // rustls has no such function for TLS 1.2, where a scheme can stand for several algorithms.
        let key = RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        let schemes = self.algorithms.mapping.iter();
        schemes
            .filter(|(scheme, _)| *scheme == signature.scheme)
            .flat_map(|(_, algorithms)| *algorithms)
            .find_map(|&algorithm| {
                key.verify_signature(algorithm, message, signature.signature())
                    .ok()
            })
            .map(|()| HandshakeSignatureValid::assertion())
            .ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        match key_of_version_1(certificate) {
            Some(key) => {
                verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
            }
            None => verify_tls13_signature(message, certificate, signature, &self.algorithms),
        }
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
