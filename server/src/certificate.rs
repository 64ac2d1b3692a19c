//! What is wrong with the TLS certificate of PostgreSQL or NATS, and what to do about it.

use std::error::Error;
use std::io;

use rustls::CertificateError;

#[derive(Clone, Copy)]
pub enum CertificateFault {
    Version1,
    UnknownIssuer,
    WrongName,
    Expired,
    NotYetValid,
    IsAuthority,
    Other,
}

impl CertificateFault {
    /// Looks through an error's causes. Returns `None` if no certificate was refused.
    pub fn find(error: &(dyn Error + 'static)) -> Option<Self> {
        if let Some(rustls::Error::InvalidCertificate(refusal)) = error.downcast_ref() {
            return Some(Self::of(refusal));
        }
        // An I/O error's `source` skips the error that it wraps.
        match error.downcast_ref().and_then(io::Error::get_ref) {
            Some(wrapped) => Self::find(wrapped),
            None => Self::find(error.source()?),
        }
    }

    fn of(refusal: &CertificateError) -> Self {
        use CertificateError as Refusal;
        match refusal {
            // A bad signature comes of trusting another authority that has the issuer's name.
            Refusal::UnknownIssuer | Refusal::BadSignature => Self::UnknownIssuer,
            Refusal::NotValidForName | Refusal::NotValidForNameContext { .. } => Self::WrongName,
            Refusal::Expired | Refusal::ExpiredContext { .. } => Self::Expired,
            Refusal::NotValidYet | Refusal::NotValidYetContext { .. } => Self::NotYetValid,
            Refusal::Other(other) => match other.0.downcast_ref() {
                Some(webpki::Error::UnsupportedCertVersion) => Self::Version1,
                Some(webpki::Error::CaUsedAsEndEntity) => Self::IsAuthority,
                _ => Self::Other,
            },
            _ => Self::Other,
        }
    }

    /// Follows the words "its certificate". It names no host, so anyone may read it.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Version1 => "is X.509 version 1, and only version 3 can be checked",
            Self::UnknownIssuer => "has an unknown issuer",
            Self::WrongName => "is not for the host name in the address",
            Self::Expired => "has expired",
            Self::NotYetValid => "is not valid yet",
            Self::IsAuthority => "is an authority's (CA:TRUE) and not a server's",
            Self::Other => "cannot be used",
        }
    }

    /// `trust_option` is how the operator names the authorities to trust.
    pub fn remedy(self, trust_option: &str) -> String {
        match self {
            Self::Version1 => "Sign it again with an extension, which makes it version 3: give \
                               `openssl x509 -req` an -extfile that holds subjectAltName=DNS:HOST."
                .to_owned(),
            Self::UnknownIssuer => format!(
                "Give the certificate of whoever signed it with {trust_option}, and have the \
                 server send any intermediate ones."
            ),
            Self::WrongName => "Use a host that its subjectAltName lists, or issue one that lists \
                                this host. The common name (CN) does not count."
                .to_owned(),
            Self::Expired => {
                "Renew it, or its issuer's, or correct this machine's clock.".to_owned()
            }
            Self::NotYetValid => {
                "Correct the clock of this machine, or of the one that issued it.".to_owned()
            }
            Self::IsAuthority => format!(
                "Sign a separate certificate for the server, with basicConstraints=CA:FALSE, and \
                 give the authority's with {trust_option}."
            ),
            Self::Other => "Issue a server certificate with an RSA key of 2048 bits or more, or a \
                            P-256 key, signed with SHA-256."
                .to_owned(),
        }
    }
}
