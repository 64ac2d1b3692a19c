//! Why a call failed.

use parlor_protocol::{ErrorCode, Refusal};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server said no, and nothing changed. The code is never `unavailable` or `rate_limited`
    /// for a request in a room: those are waited out.
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(
        "{0:?} is not a server's address. One looks like http://192.168.1.5:7420 or \
         wss://example.org/ws."
    )]
    BadAddress(String),
    #[error("No Parlor server answers at {address}: {reason}.")]
    #[non_exhaustive]
    Unreachable { address: String, reason: String },
    #[error(
        "The certificate of {address} is not trusted: {reason}. SSL_CERT_FILE can name a file of \
         those to trust."
    )]
    #[non_exhaustive]
    Untrusted { address: String, reason: String },
    /// An action that was unanswered when the client lost its room may still have been applied.
    #[error("This client is in no room. Create or join one first.")]
    NotInRoom,
    #[error("The request is too large for the server.")]
    TooLarge,
    #[error("The server's answer could not be read; it may be newer than this client: {0}.")]
    Unreadable(String),
    /// The server no longer accepts this client's `hello`. What became of an unanswered request is
    /// unknown.
    #[error("The connection has ended for good.")]
    Closed,
}

impl Error {
    /// The server's code, if this is a refusal.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Refused(refusal) => Some(refusal.code),
            _ => None,
        }
    }
}
