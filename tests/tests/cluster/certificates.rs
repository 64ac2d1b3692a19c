//! Each common fault of a certificate gets its own advice, from both services.

use std::fs;
use std::sync::Arc;

use parlor_tests::services::{Nats, Postgres, Setup};
use parlor_tests::{Cluster, soon};
use rcgen::{
    BasicConstraints, CertificateParams, DnType, IsCa, KeyPair, SigningKey, date_time_ymd,
};
use tempfile::NamedTempFile;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio_rustls::rustls::{ServerConfig, version};
use x509_cert::der::asn1::BitString;
use x509_cert::der::pem::LineEnding;
use x509_cert::der::{DecodePem, Encode, EncodePem};

use crate::secured::authority;
use crate::startup::{assert_starts, refusal, verbose};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Version1,
    UnknownIssuer,
    IssuerWithAnotherKey,
    WrongName,
    OnlyCommonName,
    Expired,
    NotYetValid,
    IsAuthority,
}

/// Each fault, with words of its cause and of its remedy.
const ADVICE: [(Fault, [&str; 2]); 8] = [
    (Fault::Version1, ["version 1", "-extfile"]),
    (Fault::UnknownIssuer, ["unknown issuer", "whoever signed"]),
    (
        Fault::IssuerWithAnotherKey,
        ["unknown issuer", "whoever signed"],
    ),
    (Fault::WrongName, ["host name", "Use a host"]),
    (Fault::OnlyCommonName, ["host name", "Use a host"]),
    (Fault::Expired, ["has expired", "Renew"]),
    (Fault::NotYetValid, ["not valid yet", "Correct the clock"]),
    (Fault::IsAuthority, ["CA:TRUE", "separate certificate"]),
];

/// A server's certificate and key, and the file of the authority that is trusted.
struct Faulty {
    pem: String,
    key: String,
    trusted: NamedTempFile,
}

impl Faulty {
    fn new(fault: Fault) -> Self {
        let mut params = CertificateParams::new(["127.0.0.1".into()]).unwrap();
        match fault {
            Fault::WrongName => params = CertificateParams::new(["db.invalid".into()]).unwrap(),
            Fault::OnlyCommonName => {
                params.subject_alt_names.clear();
                params.is_ca = IsCa::ExplicitNoCa;
                params
                    .distinguished_name
                    .push(DnType::CommonName, "127.0.0.1");
            }
            Fault::Expired => params.not_after = date_time_ymd(2000, 1, 1),
            Fault::NotYetValid => params.not_before = date_time_ymd(4000, 1, 1),
            Fault::IsAuthority => params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained),
            Fault::Version1 | Fault::UnknownIssuer | Fault::IssuerWithAnotherKey => {}
        }
        let issuer = authority("Authority");
        let key = KeyPair::generate().unwrap();
        let mut pem = params.signed_by(&key, &issuer).unwrap().pem();
        if fault == Fault::Version1 {
            pem = as_version_1(&pem, issuer.key());
        }
        let trusted = NamedTempFile::new().unwrap();
        let root = match fault {
            Fault::UnknownIssuer => authority("Stranger"),
            Fault::IssuerWithAnotherKey => authority("Authority"),
            _ => issuer,
        };
        fs::write(&trusted, root.pem()).unwrap();
        Self {
            pem,
            key: key.serialize_pem(),
            trusted,
        }
    }

    fn files(&self) -> [(&str, &str); 2] {
        [("server.crt", &self.pem), ("server.key", &self.key)]
    }

    fn trusted(&self) -> &str {
        self.trusted.path().to_str().unwrap()
    }

    /// It requires TLS, and a password that is bound to the certificate.
    async fn postgres(&self, config: &str) -> Option<(Postgres, String)> {
        let access = "local all all trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n";
        let files = [&self.files()[..], &[("pg_hba.conf", access)]].concat();
        let config = &format!("ssl = on\n{config}");
        let postgres = Postgres::start_with(Setup {
            config,
            files: &files,
        })
        .await?;
        postgres
            .query("ALTER USER parlor PASSWORD 'swordfish'")
            .await;
        let url = postgres.url().replace('@', ":swordfish@") + "?channel_binding=require";
        Some((postgres, url))
    }
}

/// What `openssl x509 -req` makes of a request without extensions. Not every openssl does.
fn as_version_1(pem: &str, issuer: &KeyPair) -> String {
    let mut certificate = x509_cert::Certificate::from_pem(pem).unwrap();
    let signed = &mut certificate.tbs_certificate;
    signed.version = x509_cert::Version::V1;
    signed.extensions = None;
    let signature = issuer.sign(&signed.to_der().unwrap()).unwrap();
    certificate.signature = BitString::from_bytes(&signature).unwrap();
    certificate.to_pem(LineEnding::LF).unwrap()
}

/// The advice for this fault, and for no other.
#[track_caller]
fn assert_advice(said: &str, service: &str, wanted: [&str; 2]) {
    assert!(said.contains(service), "{said}");
    for word in ADVICE.iter().flat_map(|(_, words)| words) {
        assert_eq!(said.contains(word), wanted.contains(word), "{word}: {said}");
    }
}

#[tokio::test]
async fn each_fault_of_postgresqls_certificate_is_named_and_none_matters_unless_it_is_checked() {
    for (fault, words) in ADVICE {
        let certificate = Faulty::new(fault);
        let Some((_postgres, url)) = certificate.postgres("").await else {
            return;
        };
        let trusted = certificate.trusted();
        let checked = format!("{url}&sslmode=verify-full&sslrootcert={trusted}");
        assert_advice(&refusal(&checked, &[]).await, "PostgreSQL", words);
        assert_starts(&mut verbose(&format!("{url}&sslmode=require"), &[])).await;
    }
}

#[tokio::test]
async fn a_version_1_certificate_serves_by_default_and_require_says_why_it_checks_one() {
    let certificate = Faulty::new(Fault::Version1);
    for version in ["TLSv1.2", "TLSv1.3"] {
        let config = format!("ssl_max_protocol_version = '{version}'");
        let Some((_postgres, url)) = certificate.postgres(&config).await else {
            return;
        };
        assert_starts(&mut verbose(&url, &[])).await;
        let checked = format!(
            "{url}&sslmode=require&sslrootcert={}",
            certificate.trusted()
        );
        let said = refusal(&checked, &[]).await;
        assert!(
            said.contains("version 1") && said.contains("no sslrootcert"),
            "{said}"
        );
    }
}

/// PostgreSQL does not start with a key that is not its certificate's, so this has a stand-in.
#[tokio::test]
async fn a_server_must_hold_the_key_of_its_version_1_certificate() {
    if Cluster::start().await.is_none() {
        return;
    }
    let pem = Faulty::new(Fault::Version1).pem;
    let chain = vec![CertificateDer::from_pem_slice(pem.as_bytes()).unwrap()];
    let other = PrivateKeyDer::try_from(KeyPair::generate().unwrap().serialize_der()).unwrap();
    let key = CertifiedKey::new(chain, ring::sign::any_supported_type(&other).unwrap());
    let resolver = Arc::new(SingleCertAndKey::from(key));
    #[allow(deprecated, reason = "ring is what the server uses")]
    let provider = Arc::new(ring::default_provider());
    for version in [&version::TLS12, &version::TLS13] {
        let config = ServerConfig::builder_with_provider(provider.clone())
            .with_protocol_versions(&[version])
            .unwrap()
            .with_no_client_auth()
            .with_cert_resolver(resolver.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = Postgres::url_at(listener.local_addr().unwrap()) + "?sslmode=require";
        let shake_hands = async {
            let (mut stream, _) = listener.accept().await.unwrap();
            // The request for TLS, and its answer.
            stream.read_u64().await.unwrap();
            stream.write_all(b"S").await.unwrap();
            TlsAcceptor::from(Arc::new(config))
                .accept(stream)
                .await
                .is_ok()
        };
        let (is_accepted, said) = tokio::join!(soon(shake_hands), refusal(&url, &[]));
        assert!(!is_accepted && said.contains("BadSignature"), "{said}");
    }
}

#[tokio::test]
async fn each_fault_of_the_nats_certificate_is_named() {
    let Some(Cluster { postgres, .. }) = Cluster::start().await else {
        return;
    };
    for (fault, words) in ADVICE {
        let certificate = Faulty::new(fault);
        let setup = Setup {
            config: r#"tls { cert_file: "server.crt", key_file: "server.key" }"#,
            files: &certificate.files(),
        };
        let Some(nats) = Nats::start_with(setup).await else {
            return;
        };
        let flags = ["--nats", &nats.url(), "--nats-ca", certificate.trusted()];
        assert_advice(&refusal(&postgres.url(), &flags).await, "NATS", words);
    }
}
