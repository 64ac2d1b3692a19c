//! Why no certificate was issued, and what the operator can do about it.

use std::time::Duration;

use instant_acme::Error;
use parlor_protocol::Refusal;

pub enum Failure {
    Store,
    /// The authority answered, with one of the error types of RFC 8555.
    Refused {
        kind: String,
        detail: String,
    },
    Unreachable(String),
}

impl From<Refusal> for Failure {
    fn from(_: Refusal) -> Self {
        Self::Store
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let Error::Api(problem) = error else {
            return Self::Unreachable(format!("{:#}", anyhow::Error::from(error)));
        };
        let kind = problem.r#type.unwrap_or_default();
        Self::Refused {
            kind: kind.rsplit(':').next().unwrap_or_default().to_owned(),
            detail: problem
                .detail
                .unwrap_or_default()
                .replace(char::is_control, " "),
        }
    }
}

impl Failure {
    pub fn shortest_wait(&self) -> Duration {
        Duration::from_secs(match self {
            // As when the server starts before the network is up.
            Self::Store | Self::Unreachable(_) => 2,
            Self::Refused { kind, .. } if kind == "rateLimited" => 3600,
            // Let's Encrypt allows five failed checks of a name in an hour.
            Self::Refused { .. } => 120,
        })
    }

    pub fn advice(&self, domain: &str, directory: &str) -> String {
        let (kind, detail) = match self {
            Self::Store => return "The data cannot be read or written.".to_owned(),
            Self::Unreachable(error) => {
                return format!(
                    "{directory} did not answer as it should ({error}). Check the internet \
                     connection, the date, and that this system has its CA certificates."
                );
            }
            Self::Refused { kind, detail } => (kind.as_str(), detail),
        };
        // Some authorities report a name that does not resolve as a failure to connect.
        let is_unknown_name = kind == "dns" || detail.contains("could not resolve");
        let advice = match kind {
            _ if is_unknown_name => format!(
                "DNS gives no address for that name. Add an A record that points {domain} at this \
                 server's public address, and allow a few minutes."
            ),
            "connection" => format!(
                "Port 80 at that name cannot be reached from outside. Open ports 80 and 443 in the \
                 firewall or router, and check that the A and AAAA records of {domain} point here."
            ),
            "unauthorized" | "incorrectResponse" | "tls" => format!(
                "Another server answers on port 80 at that name. Point the A and AAAA records of \
                 {domain} at this one, with no proxy between."
            ),
            "caa" => "A CAA record forbids this authority. Add one that allows it.".to_owned(),
            "rejectedIdentifier" | "malformed" => {
                "The authority does not certify that name. Use a public one that you own."
                    .to_owned()
            }
            "rateLimited" => "It has been asked for too often. Wait, and keep the data between \
                              starts, since the certificate is in it."
                .to_owned(),
            _ => "The authority refused.".to_owned(),
        };
        format!("{advice} It said: \"{detail}\".")
    }
}
