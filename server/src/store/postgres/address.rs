//! Reading a `postgres://` address as libpq does. It may hold a password, so no error quotes any of
//! it.

use std::env;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls::{self, Check};

/// For each host, so that one that is silent leaves time for the next.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(url: &str) -> anyhow::Result<Self> {
        // A password may hold a question mark.
        let host_at = url.find('@').unwrap_or(0);
        let (base, query) = url.split_at(
            url[host_at..]
                .find('?')
                .map_or(url.len(), |at| host_at + at),
        );
        let mut mode = env::var("PGSSLMODE").ok();
        let mut roots = env::var("PGSSLROOTCERT").ok();
        let mut others = Vec::new();
        for pair in query
            .trim_start_matches('?')
            .split('&')
            .filter(|pair| !pair.is_empty())
        {
            let decoded = |value| Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
            match pair.split_once('=') {
                Some(("sslmode", value)) => mode = decoded(value),
                Some(("sslrootcert", value)) => roots = decoded(value),
                _ => others.push(pair),
            }
        }

        let mut config: Config = format!("{base}?{}", others.join("&")).parse().map_err(|_| {
            anyhow!(
                "The PostgreSQL address cannot be read, or has a parameter that Parlor does not \
                 know. Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE?sslmode=MODE, with \
                 any @ in the password as %40."
            )
        })?;
        ensure!(
            !config.get_hosts().is_empty() || !config.get_hostaddrs().is_empty(),
            "The PostgreSQL address names no host. Write it as postgres://USER@HOST/DATABASE, or \
             for a local socket as postgres:///DATABASE?host=/var/run/postgresql."
        );
        if let (None, Ok(password)) = (config.get_password(), env::var("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_application_name().is_none() {
            config.application_name("parlor");
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(CONNECT_TIMEOUT);
        }
        let (mode, check) = security(mode.as_deref(), roots.as_deref())?;
        config.ssl_mode(mode);
        Ok(Self {
            config,
            tls: tls::connector(check)?,
        })
    }
}

fn security<'a>(
    mode: Option<&str>,
    roots: Option<&'a str>,
) -> anyhow::Result<(SslMode, Check<'a>)> {
    Ok(match (mode, roots) {
        (Some("disable"), _) => (SslMode::Disable, Check::Nothing),
        (None | Some("verify-full"), Some("system")) | (Some("verify-full"), None) => {
            (SslMode::Require, Check::IssuerAndName(None))
        }
        (Some("verify-full"), file) => (SslMode::Require, Check::IssuerAndName(file)),
        (Some("verify-ca"), None) | (Some("prefer" | "require" | "verify-ca"), Some("system")) => {
            bail!(
                "Anyone can get a certificate that the system trusts, so its name must be checked \
             too. Use sslmode=verify-full, or name your own authority with sslrootcert=FILE."
            )
        }
        (None | Some("prefer"), file) => {
            (SslMode::Prefer, file.map_or(Check::Nothing, Check::Issuer))
        }
        (Some("require" | "verify-ca"), file) => {
            (SslMode::Require, file.map_or(Check::Nothing, Check::Issuer))
        }
        _ => bail!(
            "PostgreSQL's sslmode must be disable, prefer, require, verify-ca or verify-full."
        ),
    })
}
