//! The server's own certificate: where it comes from, and keeping it current.

mod acme;
mod acme_failure;
mod certificate;
mod challenges;
mod files;

use std::sync::Arc;

use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;

use self::certificate::Certificate;
pub use self::challenges::Challenges;
use self::files::CertificateFiles;
use crate::config::HttpsOptions;
use crate::rooms::Rooms;

/// Holds nothing until the first certificate has been issued.
type Current = watch::Sender<Option<Certificate>>;

pub struct Tls {
    current: Current,
    /// Only with `--domain`.
    pub challenges: Option<Arc<Challenges>>,
}

impl Tls {
    /// `None` for a server that speaks plain HTTP. Tasks keep the certificate current from here on.
    pub fn start(options: &HttpsOptions, rooms: &Rooms) -> anyhow::Result<Option<Self>> {
        let current = Current::new(None);
        let mut challenges = None;
        if let (Some(certificate), Some(key)) = (&options.tls_cert, &options.tls_key) {
            let files = CertificateFiles::load(certificate.clone(), key.clone(), current.clone())?;
            tokio::spawn(files.follow());
        } else if let Some(domain) = &options.domain {
            let answers = Arc::new(Challenges::new(rooms.clone()));
            challenges = Some(answers.clone());
            let directory = &options.acme_directory;
            let acme = acme::Acme::new(domain, directory, rooms.clone(), answers, current.clone());
            tokio::spawn(acme.keep_current());
        } else {
            return Ok(None);
        }
        Ok(Some(Self {
            current,
            challenges,
        }))
    }

    pub fn has_certificate(&self) -> bool {
        self.current.borrow().is_some()
    }

    /// Waits for the first certificate.
    pub async fn acceptor(&self) -> Option<TlsAcceptor> {
        let mut current = self.current.subscribe();
        let certificate = current.wait_for(Option::is_some).await.ok()?;
        Some(certificate.as_ref()?.acceptor())
    }
}
