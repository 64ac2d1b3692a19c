//! `--tls-cert` and `--tls-key`: the operator's own files, read again whenever they change.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{anyhow, ensure};

use super::Current;
use super::certificate::{Certificate, Unusable};
use crate::clock;

/// The contents are compared, since renewal tools swap links and keep modification times.
const CHECK_PERIOD: Duration = Duration::from_secs(2);

const MAX_FILE_BYTES: u64 = 1 << 20;

pub struct CertificateFiles {
    chain: PathBuf,
    key: PathBuf,
    current: Current,
    /// The texts of the certificate that is being served.
    texts: [String; 2],
}

impl CertificateFiles {
    pub fn load(chain: PathBuf, key: PathBuf, current: Current) -> anyhow::Result<Self> {
        let mut files = Self {
            chain,
            key,
            current,
            texts: Default::default(),
        };
        files.reload()?;
        Ok(files)
    }

    pub async fn follow(mut self) {
        loop {
            tokio::time::sleep(CHECK_PERIOD).await;
            let problem = match tokio::task::block_in_place(|| self.reload()) {
                Err(error) => Some(format!(
                    "{error} The last good certificate is still served."
                )),
                Ok(()) => self.expiry_problem(),
            };
            // The log repeats a warning only once a minute.
            if let Some(problem) = problem {
                tracing::warn!("{problem}");
            }
        }
    }

    fn reload(&mut self) -> anyhow::Result<()> {
        let texts = [
            read(&self.chain, "--tls-cert")?,
            read(&self.key, "--tls-key")?,
        ];
        if texts == self.texts && self.current.borrow().is_some() {
            return Ok(());
        }
        let [chain, key] = &texts;
        let certificate =
            Certificate::from_pem(chain, key).map_err(|why| self.explain(why, &texts))?;
        let until = clock::format(certificate.valid_until);
        self.current.send_replace(Some(certificate));
        self.texts = texts;
        tracing::info!(%until, "loaded the certificate");
        Ok(())
    }

    /// An expired certificate is still served, since it may be this computer's date that is wrong.
    fn expiry_problem(&self) -> Option<String> {
        let until = self.current.borrow().as_ref()?.valid_until;
        (until < clock::now()).then(|| {
            format!(
                "The certificate in {} expired at {}, so browsers will refuse it. Renew it, or \
                 correct this computer's date.",
                self.chain.display(),
                clock::format(until)
            )
        })
    }

    fn explain(&self, why: Unusable, [chain_text, key_text]: &[String; 2]) -> anyhow::Error {
        let (chain, key) = (self.chain.display(), self.key.display());
        match why {
            Unusable::NoCertificate if chain_text.contains("PRIVATE KEY-") => anyhow!(
                "{chain} holds a key and no certificate. Give the certificate to --tls-cert, and \
                 the key to --tls-key."
            ),
            Unusable::NoCertificate => anyhow!(
                "{chain} holds no whole certificate in PEM, which is text that begins with \
                 -----BEGIN CERTIFICATE-----. Convert DER with `openssl x509 -inform der`, and a \
                 .pfx or .p12 with `openssl pkcs12 -nodes`."
            ),
            Unusable::NoKey if key_text.contains("ENCRYPTED") => anyhow!(
                "The key in {key} has a passphrase. Save it without one: `openssl pkey -in OLD -out NEW`."
            ),
            Unusable::NoKey => anyhow!(
                "{key} holds no whole private key in PEM. Give --tls-key the file that has a line \
                 like -----BEGIN PRIVATE KEY-----."
            ),
            Unusable::WrongKey => anyhow!(
                "The key in {key} does not belong to the first certificate in {chain}. Use the key \
                 that it was issued for, and put the server's certificate before its issuers'."
            ),
            Unusable::Version1 => anyhow!(
                "The certificate in {chain} is X.509 version 1, which browsers refuse. Issue it \
                 again with a subjectAltName."
            ),
            Unusable::Other(error) => anyhow!(
                "Cannot use {chain} with {key} ({error}). Issue a certificate with an RSA key of \
                 2048 to 4096 bits, or a P-256 or P-384 key."
            ),
        }
    }
}

fn read(path: &Path, flag: &str) -> anyhow::Result<String> {
    let shown = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            anyhow!(
                "Cannot read {shown} ({error}). Give {flag} a file that the server's user may read."
            )
        })?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_BYTES,
        "{shown} is over 1 MiB, and so is not what {flag} takes. Give it a PEM file."
    );
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
