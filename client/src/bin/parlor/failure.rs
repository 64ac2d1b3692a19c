//! Why the program stops, and the exit code that says so.

use parlor_client::Error;

/// The exit codes, which are the same in every subcommand. Success is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    /// The server refused, or a proof does not hold.
    Refused = 1,
    /// The arguments or a file cannot be used.
    BadInput = 2,
    NoServer = 3,
    /// A Go engine did not start, died, or played illegally.
    Engine = 4,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub exit: Exit,
    pub message: String,
}

const NAME_A_SERVER: &str =
    "Start one with `parlor-server`, or name another with --server or PARLOR_SERVER_URL.";

impl Failure {
    /// For a server that a link named, since --server does not override that.
    pub fn for_link(self) -> Self {
        let advice = "That is the link's address. If the server has moved, use `parlor join CODE \
                      --server ADDRESS`, with --key and the link's last part if it has a key.";
        Self {
            message: self.message.replace(NAME_A_SERVER, advice),
            ..self
        }
    }
}

impl Exit {
    pub fn because(self, message: impl Into<String>) -> Failure {
        Failure {
            exit: self,
            message: message.into(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Unreachable { .. } => {
                Exit::NoServer.because(format!("{error}\n{NAME_A_SERVER}"))
            }
            Error::Closed | Error::Unreadable(_) => Exit::NoServer.because(error.to_string()),
            Error::BadAddress(_) | Error::TooLarge => Exit::BadInput.because(error.to_string()),
            _ => Exit::Refused.because(error.to_string()),
        }
    }
}

impl From<Exit> for std::process::ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
