//! One run of cloudflared.

use std::env;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::Path;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::{Child, ChildStderr, Command};

use super::program;

/// A longer line of the log is read in pieces.
const MAX_LINE_BYTES: u64 = 4096;

const PROTOCOL_VARIABLE: &str = "TUNNEL_TRANSPORT_PROTOCOL";

/// These say how to get out of this network. Any other `TUNNEL_` variable could pick another tunnel
/// or silence the log.
const KEPT_VARIABLES: [&str; 2] = [PROTOCOL_VARIABLE, "TUNNEL_EDGE_IP_VERSION"];

/// Dropping it ends the program.
pub struct Process {
    _guard: Option<Child>,
    _child: Child,
    log: BufReader<ChildStderr>,
    /// The part of a line that has been read.
    line: Vec<u8>,
}

impl Process {
    /// Fails with `NotFound` if cloudflared is not installed.
    pub fn spawn(config: &Path, server: SocketAddr) -> io::Result<Self> {
        let mut attempts = program::candidates().map(|path| command(&path, config, server).spawn());
        let mut child = attempts
            .find(|attempt| {
                !attempt
                    .as_ref()
                    .is_err_and(|it| it.kind() == ErrorKind::NotFound)
            })
            .ok_or(ErrorKind::NotFound)??;
        Ok(Self {
            log: BufReader::new(child.stderr.take().ok_or(ErrorKind::BrokenPipe)?),
            _guard: child.id().and_then(guard),
            _child: child,
            line: Vec::new(),
        })
    }

    /// `None` once the program has ended. Cancelling it loses nothing.
    pub async fn next_line(&mut self) -> Option<String> {
        let room = MAX_LINE_BYTES.saturating_sub(self.line.len() as u64);
        let _ = (&mut self.log)
            .take(room)
            .read_until(b'\n', &mut self.line)
            .await;
        let line = std::mem::take(&mut self.line);
        (!line.is_empty()).then(|| String::from_utf8_lossy(&line).replace(char::is_control, ""))
    }
}

fn command(program: &Path, config: &Path, server: SocketAddr) -> Command {
    let mut command = Command::new(program);
    command.args(["tunnel", "--config"]).arg(config);
    // Left to itself a quick tunnel uses only QUIC, and never connects where UDP is blocked.
    if env::var_os(PROTOCOL_VARIABLE).is_none_or(|protocol| protocol.is_empty()) {
        command.args(["--protocol", "http2"]);
    }
    command.arg("--url").arg(format!("http://{server}"));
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
    command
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
