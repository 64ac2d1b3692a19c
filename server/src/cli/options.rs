//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use axum::http::Uri;
use clap::builder::ArgPredicate;

use crate::cli::admin::Command;
use crate::cli::desktop::BrowserOptions;
use crate::config::{Access, EngineOptions, HttpsOptions, Limits, PushOptions, socket_address};
use crate::data::DataOptions;
use crate::logging::Logging;

/// Hosts bingo nights, games of Go and Nim. Run it with no flags, and open the address that it
/// prints.
#[derive(clap::Parser)]
#[command(version, max_term_width = 110)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The address to serve on. Port 0 picks a free port
    #[arg(long, env = "PARLOR_LISTEN")]
    #[arg(value_name = "ADDR", default_value = "0.0.0.0:7420", value_parser = socket_address)]
    #[arg(default_value_if("domain", ArgPredicate::IsPresent, "0.0.0.0:443"))]
    pub listen: SocketAddr,

    #[command(flatten)]
    pub data: DataOptions,

    #[command(flatten)]
    pub browser: BrowserOptions,

    /// The address at which others reach this server, for links and QR codes
    #[arg(long, env = "PARLOR_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,

    /// Lets friends elsewhere in through a Cloudflare quick tunnel. Needs the program cloudflared,
    /// and no account
    #[arg(long, env = "PARLOR_SHARE", conflicts_with_all = ["public_url", "certificate"])]
    pub share: bool,

    /// How long the tunnel may take to connect before the server says that it has not
    #[arg(
        long,
        env = "PARLOR_SHARE_TIMEOUT",
        value_name = "TIME",
        default_value = "30s"
    )]
    pub share_timeout: humantime::Duration,

    /// Serves figures for Prometheus at /metrics, to anyone who can reach the server
    #[arg(long, env = "PARLOR_METRICS")]
    pub metrics: bool,

    #[command(flatten)]
    pub logging: Logging,

    /// Serves the browser app from a bundle on disk, while working on it
    #[arg(long, value_name = "DIR", hide = true)]
    pub app_dir: Option<PathBuf>,

    #[command(flatten, next_help_heading = "HTTPS")]
    pub https: HttpsOptions,

    #[command(flatten, next_help_heading = "Access")]
    pub access: Access,

    #[command(flatten, next_help_heading = "Notices")]
    pub push: PushOptions,

    #[command(flatten, next_help_heading = "Go engines")]
    pub engines: EngineOptions,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

/// Returns the address with one closing slash, so that paths can be added to it.
fn public_url(text: &str) -> Result<String, &'static str> {
    let is_whole =
        |url: Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.query().is_none();
    if text.parse().is_ok_and(is_whole) && !text.contains('#') {
        Ok(format!("{}/", text.trim_end_matches('/')))
    } else {
        Err("write a whole address, as in https://games.example.org/parlor")
    }
}
