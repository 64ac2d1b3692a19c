//! PostgreSQL and NATS that require TLS and a password.

use std::fs;

use parlor_tests::services::{Nats, Postgres, Setup};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;

/// Every password here starts with this, which is the same when percent-encoded.
pub const PASSWORD_PREFIX: &str = "swordfish";
pub const PASSWORD: &str = "swordfish@,/:?#%";
pub const ENCODED: &str = "swordfish%40%2C%2F%3A%3F%23%25";
pub const WRONG: &str = "swordfish2";

/// A server's certificate for 127.0.0.1, and the file of whoever signed it.
pub struct Certificate {
    pem: String,
    key: String,
    pub authority: String,
    _folder: TempDir,
}

impl Certificate {
    pub fn new() -> Self {
        let issuer = authority("Authority");
        let (key, folder) = (KeyPair::generate().unwrap(), TempDir::new().unwrap());
        let pem = CertificateParams::new(["127.0.0.1".into()])
            .unwrap()
            .signed_by(&key, &issuer)
            .unwrap()
            .pem();
        let file = folder.path().join("ca.pem");
        fs::write(&file, issuer.pem()).unwrap();
        Self {
            pem,
            key: key.serialize_pem(),
            authority: file.to_str().unwrap().into(),
            _folder: folder,
        }
    }

    /// It requires TLS and a password. Its user is not a superuser, just as an operator's would not
    /// be.
    pub async fn postgres(&self) -> Option<Postgres> {
        let access = "local all all trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n";
        let files = [
            ("server.crt", &*self.pem),
            ("server.key", &*self.key),
            ("pg_hba.conf", access),
        ];
        let postgres = Postgres::start_with(Setup {
            config: "ssl = on",
            files: &files,
        })
        .await?;
        postgres
            .query(&format!("CREATE USER games PASSWORD '{PASSWORD}'"))
            .await;
        postgres.query("CREATE DATABASE games OWNER games").await;
        Some(postgres)
    }

    /// Set up as the manual says.
    pub async fn nats(&self) -> Option<Nats> {
        let manual = include_str!("../../../docs/cluster.md");
        let config = manual
            .split_once("```text\n")
            .unwrap()
            .1
            .split_once("```")
            .unwrap()
            .0;
        let files = [("server.pem", &*self.pem), ("server.key", &*self.key)];
        Nats::start_with(Setup {
            config: &config.replace("PASSWORD", PASSWORD),
            files: &files,
        })
        .await
    }
}

pub fn data_url(postgres: &Postgres, password: &str, trusted: &Certificate) -> String {
    let (address, authority) = (postgres.address(), &trusted.authority);
    format!(
        "postgres://games:{password}@{address}/games?sslmode=verify-full&sslrootcert={authority}"
    )
}

pub fn nats_url(nats: &Nats, password: &str) -> String {
    format!("tls://parlor:{password}@{}", nats.address())
}

pub fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}
