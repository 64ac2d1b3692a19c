//! Where the server's certificate comes from, if it speaks HTTPS itself.

use std::net::SocketAddr;
use std::path::PathBuf;

use url::{Host, Url};

#[derive(Clone, clap::Args)]
#[command(group = clap::ArgGroup::new("certificate").args(["domain", "tls_cert"]))]
pub struct HttpsOptions {
    /// Serves HTTPS at this name on port 443, with a certificate from Let's Encrypt. By using it you
    /// agree to their terms
    #[arg(long, env = "PARLOR_DOMAIN", value_name = "NAME", value_parser = domain)]
    pub domain: Option<String>,

    /// Where --domain asks for its certificate
    #[arg(long, env = "PARLOR_ACME_DIRECTORY", value_name = "URL", value_parser = directory)]
    #[arg(default_value = instant_acme::LetsEncrypt::Production.url())]
    pub acme_directory: String,

    /// Serves HTTPS with your own certificate and its chain, as PEM. A renewal is picked up
    #[arg(
        long,
        env = "PARLOR_TLS_CERT",
        value_name = "FILE",
        requires = "tls_key"
    )]
    pub tls_cert: Option<PathBuf>,

    /// The private key of --tls-cert, as PEM. It may be the same file
    #[arg(
        long,
        env = "PARLOR_TLS_KEY",
        value_name = "FILE",
        requires = "tls_cert"
    )]
    #[arg(conflicts_with = "domain")]
    pub tls_key: Option<PathBuf>,

    /// Also listens here for plain http, and redirects it to HTTPS [default: port 80 with --domain]
    #[arg(
        long,
        env = "PARLOR_HTTP_LISTEN",
        value_name = "ADDR",
        requires = "certificate"
    )]
    #[arg(value_parser = super::socket_address)]
    http_listen: Option<SocketAddr>,
}

impl HttpsOptions {
    pub fn is_on(&self) -> bool {
        self.domain.is_some() || self.tls_cert.is_some()
    }

    /// A certificate authority checks a name on port 80 and no other.
    pub fn http_address(&self, https: SocketAddr) -> Option<SocketAddr> {
        let usual = SocketAddr::new(https.ip(), 80);
        self.http_listen.or(self.domain.is_some().then_some(usual))
    }
}

/// Returns the name as DNS has it: in lower case, and in Punycode if it is not ASCII.
fn domain(text: &str) -> Result<String, &'static str> {
    match Host::parse(text.trim().trim_end_matches('.')) {
        Ok(Host::Domain(name)) if !name.contains(['*', ',']) => Ok(name),
        Ok(Host::Ipv4(_) | Host::Ipv6(_)) => Err("write a name, and not an IP address"),
        _ => Err("write one name with no https:// and no port, as in games.example.org"),
    }
}

fn directory(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text).ok().filter(|url| url.scheme() == "https");
    url.map(String::from)
        .ok_or("write the https:// address of an ACME directory")
}
