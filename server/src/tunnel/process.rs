//! `--share`: a Cloudflare quick tunnel, run by the user's own `cloudflared` and followed through
//! its log.

use std::io::ErrorKind;
use std::path::Path;
use std::pin::pin;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, anyhow};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::{Child, ChildStderr, Command};

use crate::banner;
use crate::http::Addresses;

/// A longer line of the log is read in pieces.
const MAX_LINE_BYTES: u64 = 4096;

/// These say how to get out of this network. Any other `TUNNEL_` variable could pick another tunnel
/// or silence the log.
const KEPT_VARIABLES: [&str; 2] = ["TUNNEL_TRANSPORT_PROTOCOL", "TUNNEL_EDGE_IP_VERSION"];

const MISSING: &str = "--share needs the program cloudflared, which is not on the PATH. Install \
    it with \"brew install cloudflared\", with \"winget install Cloudflare.cloudflared\" or from \
    https://github.com/cloudflare/cloudflared/releases, and start again. It needs no account.";

/// Dropping it ends the tunnel.
pub struct Tunnel {
    _guard: Option<Child>,
    process: Child,
    log: BufReader<ChildStderr>,
    /// The last line that may explain a failure.
    complaint: Option<String>,
}

impl Tunnel {
    pub fn start(addresses: &Addresses, data: &Path) -> anyhow::Result<Self> {
        // Without a file of ours it reads the user's, whose rules for another tunnel would answer
        // every guest with 404.
        let config = data.join("cloudflared.yml");
        fs::write(&config, "no-autoupdate: true\n")
            .with_context(|| format!("Cannot write {}", config.display()))?;

        let mut command = Command::new("cloudflared");
        command
            .args(["tunnel", "--config"])
            .arg(config)
            .arg("--url")
            .arg(format!("http://{}", addresses.own()));
        for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
            if name.starts_with("PARLOR_")
                || name.starts_with("TUNNEL_") && !KEPT_VARIABLES.contains(&&*name)
            {
                command.env_remove(name);
            }
        }
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        let mut process = command.spawn().map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!(MISSING),
            _ => anyhow!(
                "Cannot run cloudflared ({error}). Install it again, or start without --share."
            ),
        })?;
        let log = BufReader::new(process.stderr.take().context("cloudflared has no log")?);
        Ok(Self {
            _guard: process.id().and_then(guard),
            process,
            log,
            complaint: None,
        })
    }

    /// Keeps `addresses` and the user up to date. Returns when the tunnel is gone for good.
    pub async fn follow(mut self, addresses: &Addresses, timeout: Duration) {
        let mut deadline = pin!(tokio::time::sleep(timeout));
        let mut url = None;
        let mut is_connected = false;
        let mut is_overdue = false;
        let mut line = Vec::new();
        let ending = loop {
            let mut piece = (&mut self.log).take(MAX_LINE_BYTES.saturating_sub(line.len() as u64));
            tokio::select! {
                biased;
                _ = piece.read_until(b'\n', &mut line) => {}
                () = &mut deadline, if !is_connected && !is_overdue => {
                    is_overdue = true;
                    addresses.set_public(None);
                    let waited = humantime::format_duration(timeout);
                    self.warn(
                        &format!("cloudflared has not connected in {waited}"),
                        "It goes on trying. Check the internet connection, and that no firewall \
                         blocks outgoing port 7844.",
                    );
                    continue;
                }
            }
            if line.is_empty() {
                break "cloudflared has stopped";
            }
            let text =
                String::from_utf8_lossy(&std::mem::take(&mut line)).replace(char::is_control, "");
            match News::of(&text) {
                // Only the first counts: later lines can quote what a guest asked for.
                News::Address(given) => url = url.or(Some(given)),
                News::Connected => is_connected = url.is_some(),
                News::Forgotten if is_connected => break "Cloudflare has closed the tunnel",
                News::Forgotten | News::Complaint => self.complaint = Some(text),
                News::Nothing => {}
            }
            if let Some(url) = &url
                && (is_connected || !is_overdue)
                && addresses.set_public(Some(url.clone())).as_ref() != Some(url)
            {
                banner::print_shared(url);
            }
        };
        addresses.set_public(None);
        let _ = self.process.kill().await;
        self.warn(
            ending,
            "Start the server again with --share, and send new invitations: the \
                           address will be new.",
        );
    }

    fn warn(&self, what: &str, advice: &str) {
        let said = self.complaint.as_deref();
        tracing::warn!(
            cloudflared = said,
            "{what}, so nobody elsewhere can reach this server. Games here go on. {advice}"
        );
    }
}

/// A killed server drops nothing, and would leave its port open to the world. This shell sees our
/// end of a pipe close.
fn guard(tunnel: u32) -> Option<Child> {
    let mut shell = cfg!(unix).then(|| Command::new("/bin/sh"))?;
    shell.args(["-c", r#"read -r _; kill -9 "$0""#, &tunnel.to_string()]);
    shell
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .ok()
}

/// What a line of cloudflared's log tells us.
#[derive(Debug, PartialEq)]
enum News {
    Address(String),
    Connected,
    /// The service no longer knows the tunnel, as after a laptop's long sleep. cloudflared would
    /// retry in vain.
    Forgotten,
    Complaint,
    Nothing,
}

impl News {
    fn of(line: &str) -> Self {
        if let Some(url) = boxed_address(line) {
            Self::Address(format!("{url}/"))
        } else if line.contains("Registered tunnel connection") {
            Self::Connected
        } else if line.contains("Tunnel not found") {
            Self::Forgotten
        } else if line.contains(" INF ") || line.trim().is_empty() {
            Self::Nothing
        } else {
            Self::Complaint
        }
    }
}

/// The address stands alone in a box of `|`. Errors name the service's own address, in the same
/// domain.
fn boxed_address(line: &str) -> Option<&str> {
    let url = line.split('|').nth(1)?.trim();
    let name = url
        .strip_prefix("https://")?
        .strip_suffix(".trycloudflare.com")?;
    let is_name = !matches!(name, "" | "api")
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    is_name.then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_address_in_the_box_is_taken() {
        let boxed = News::of(
            "2026-01-02T03:04:05Z INF |  https://four-odd-words-here.trycloudflare.com    |",
        );
        assert_eq!(
            boxed,
            News::Address("https://four-odd-words-here.trycloudflare.com/".into())
        );
        for line in [
            "2026-01-02T03:04:05Z INF Requesting new quick Tunnel on trycloudflare.com...",
            "2026-01-02T03:04:05Z INF |  https://api.trycloudflare.com  |",
            "2026-01-02T03:04:05Z INF |  https://other.example/.trycloudflare.com  |",
            "2026-01-02T03:04:05Z INF Unregistered tunnel connection connIndex=0",
        ] {
            assert_eq!(News::of(line), News::Nothing, "{line}");
        }
    }
}
