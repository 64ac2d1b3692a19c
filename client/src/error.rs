//! Why a call failed.

use parlor_protocol::{ErrorCode, Refusal};

/// Why a call of a [`Client`](crate::Client) failed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server said no, and nothing changed. The code is never `unavailable` or `rate_limited`
    /// for a request in a room: those are waited out.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// This text is not an `http`, `https`, `ws` or `wss` address.
    #[error(
        "{0:?} is not a server's address. One looks like http://192.168.1.5:7420 or \
         wss://example.org/ws."
    )]
    BadAddress(String),
    /// The first connection failed, or what answered is no Parlor server.
    #[error("No Parlor server answers at {address}: {reason}.")]
    #[non_exhaustive]
    Unreachable {
        /// The URL of the server's socket.
        address: String,
        /// What went wrong, in English.
        reason: String,
    },
    /// The server's TLS certificate was refused.
    #[error(
        "The certificate of {address} is not trusted: {reason}. SSL_CERT_FILE can name a file of \
         those to trust."
    )]
    #[non_exhaustive]
    Untrusted {
        /// The URL of the server's socket.
        address: String,
        /// What went wrong, in English.
        reason: String,
    },
    /// The call needs a room, and the client is in none. An action that was unanswered when the
    /// client lost its room may still have been applied.
    #[error("This client is in no room. Create or join one first.")]
    NotInRoom,
    /// The server closed the connection because of this request's size, so it is not sent again.
    #[error("The request is too large for the server.")]
    TooLarge,
    /// The server's answer is not one that this version knows. The text says what is wrong with it.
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
