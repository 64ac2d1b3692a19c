//! What went wrong with PostgreSQL, in words for anyone and in words for the operator.

use deadpool_postgres::{HookError, PoolError};
use tokio_postgres::error::SqlState;

use crate::certificate::CertificateFault;
use crate::store::StoreError;

pub enum Failure {
    Timeout,
    /// A lone server and another would share the database.
    Occupied,
    Driver(tokio_postgres::Error),
}

impl Failure {
    /// For the operator at start-up, when nothing that PostgreSQL says can quote a game.
    pub fn explain(self) -> anyhow::Error {
        const CHECK: &str =
            "Check that it is running, and the host, port and sslmode in its address.";
        let error = match self {
            Self::Timeout => return anyhow::anyhow!("PostgreSQL does not answer. {CHECK}"),
            Self::Occupied => {
                return anyhow::anyhow!(
                    "Another Parlor server is using this PostgreSQL database. Stop it, or give \
                     every server the same --nats so that they run as one."
                );
            }
            Self::Driver(error) => error,
        };
        if let Some(fault) = CertificateFault::find(&error) {
            return explain_certificate(fault, error);
        }
        let Some(refusal) = error.as_db_error() else {
            let cause = format!("{:#}", anyhow::Error::new(error));
            let advice = if cause.contains("password") {
                "Put the password in its address, or in PGPASSWORD."
            } else {
                CHECK
            };
            return anyhow::anyhow!("Cannot connect to PostgreSQL ({cause}). {advice}");
        };
        let advice = match *refusal.code() {
            SqlState::INVALID_PASSWORD => {
                "Check the user and the password, in its address or in PGPASSWORD."
            }
            SqlState::INVALID_AUTHORIZATION_SPECIFICATION => {
                "Check the user and sslmode against its pg_hba.conf."
            }
            SqlState::INVALID_CATALOG_NAME => "Create the database with createdb, or name another.",
            SqlState::INSUFFICIENT_PRIVILEGE => "Connect as the database's owner.",
            SqlState::READ_ONLY_SQL_TRANSACTION => "Connect to the primary server.",
            _ => "Its own log may say more.",
        };
        anyhow::anyhow!(
            "PostgreSQL refused Parlor ({}). {advice}",
            refusal.message()
        )
    }
}

fn explain_certificate(fault: CertificateFault, error: tokio_postgres::Error) -> anyhow::Error {
    let alternative = match fault {
        CertificateFault::Version1 => {
            " To encrypt without checking it, use sslmode=require with no sslrootcert."
        }
        CertificateFault::IsAuthority => " If it is self-signed, sslrootcert may name it as it is.",
        _ => "",
    };
    anyhow::anyhow!(
        "Cannot trust PostgreSQL: its certificate {} ({:#}). {}{alternative}",
        fault.cause(),
        anyhow::Error::new(error),
        fault.remedy("sslrootcert=FILE")
    )
}

/// Anyone may read this, so it passes on none of PostgreSQL's words: they can name users and hosts,
/// or quote a row.
impl From<Failure> for StoreError {
    fn from(failure: Failure) -> Self {
        Self::Unknown(match failure {
            Failure::Timeout => "PostgreSQL does not answer".to_owned(),
            Failure::Occupied => "another Parlor server is using the database".to_owned(),
            Failure::Driver(error) => match error.code() {
                None => match CertificateFault::find(&error) {
                    Some(fault) => format!("PostgreSQL's certificate {}", fault.cause()),
                    None => "PostgreSQL cannot be reached".to_owned(),
                },
                Some(&SqlState::DISK_FULL) => "PostgreSQL's disk is full".to_owned(),
                Some(&SqlState::QUERY_CANCELED | &SqlState::LOCK_NOT_AVAILABLE) => {
                    "PostgreSQL is too slow".to_owned()
                }
                Some(state) if state.code().starts_with("57P") => {
                    "PostgreSQL is stopping or starting".to_owned()
                }
                Some(state) => format!("PostgreSQL reports the error {}", state.code()),
            },
        })
    }
}

impl From<tokio_postgres::Error> for Failure {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Driver(error)
    }
}

impl From<PoolError> for Failure {
    fn from(error: PoolError) -> Self {
        match error {
            PoolError::Backend(error) | PoolError::PostCreateHook(HookError::Backend(error)) => {
                Self::Driver(error)
            }
            PoolError::PostCreateHook(HookError::Message(_)) => Self::Occupied,
            _ => Self::Timeout,
        }
    }
}
