//! A server with `--share`, and a fake cloudflared whose log the test writes.

use std::fs;
use std::io::Write;
use std::net::SocketAddr;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use parlor_tests::{poll, request, server_command, soon};
use serde_json::Value;
use tempfile::TempDir;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::net::TcpStream;
use tokio::net::unix::pipe;
use tokio::process::{Child, ChildStderr, ChildStdout, Command};

pub const URL: &str = "https://four-odd-words-here.trycloudflare.com";
pub const CONNECTED: &str =
    "INF Registered tunnel connection connIndex=0 location=nrt01 protocol=quic";

/// The shell runs as `cloudflared`, so this is the file that `cloudflared tunnel` reads. It holds
/// `alive` until it ends.
const FAKE_CLOUDFLARED: &str =
    r#"exec <feed 3>alive; echo $$ >>runs; echo "$* name=$TUNNEL_NAME" >&3; exec /bin/cat >&2"#;

pub struct SharedServer {
    pub server: Child,
    pub address: SocketAddr,
    pub banner: BufReader<ChildStdout>,
    pub log: BufReader<ChildStderr>,
    /// What is written here becomes the fake's log. Closing it ends the fake.
    pub feed: Option<fs::File>,
    alive: BufReader<pipe::Receiver>,
    pub arguments: String,
    pub folder: TempDir,
}

/// Nothing but `folder` is on the path, so a real cloudflared cannot be found.
pub fn sharing(folder: &TempDir) -> Command {
    let mut command = server_command("127.0.0.1:0", &folder.path().join("data"));
    command
        .arg("--share")
        .env("PATH", folder.path())
        .env("TUNNEL_NAME", "work")
        .current_dir(folder);
    command
}

pub async fn line_with(lines: &mut (impl AsyncBufRead + Unpin), wanted: &str) -> String {
    let mut line = String::new();
    while !line.contains(wanted) {
        line.clear();
        assert_ne!(
            soon(lines.read_line(&mut line)).await.unwrap(),
            0,
            "no line had {wanted:?}"
        );
    }
    line
}

impl SharedServer {
    pub async fn start(flags: &[&str]) -> Self {
        Self::start_in(flags, &[]).await
    }

    pub async fn start_in(flags: &[&str], environment: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let file = |name| folder.path().join(name);
        symlink("/bin/sh", file("cloudflared")).unwrap();
        fs::write(file("tunnel"), FAKE_CLOUDFLARED).unwrap();
        assert!(
            Command::new("mkfifo")
                .args([file("alive"), file("feed")])
                .status()
                .await
                .unwrap()
                .success()
        );
        let feed = fs::File::options()
            .read(true)
            .write(true)
            .open(file("feed"))
            .unwrap();
        let mut alive = BufReader::new(
            pipe::OpenOptions::new()
                .open_receiver(file("alive"))
                .unwrap(),
        );

        let mut server = sharing(&folder)
            .args(flags)
            .envs(environment.iter().copied())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut banner = BufReader::new(server.stdout.take().unwrap());
        let log = BufReader::new(server.stderr.take().unwrap());
        let mut first = String::new();
        soon(banner.read_line(&mut first)).await.unwrap();
        let address = first
            .trim()
            .strip_prefix("Parlor is open at http://")
            .expect(&first)
            .parse()
            .unwrap();
        let arguments = line_with(&mut alive, "name=").await;
        let mut shared = Self {
            server,
            address,
            banner,
            log,
            feed: Some(feed),
            alive,
            arguments,
            folder,
        };
        shared.write_log("INF Requesting new quick Tunnel on trycloudflare.com...");
        shared
    }

    pub async fn connected(flags: &[&str]) -> Self {
        let mut shared = Self::start(flags).await;
        shared.write_log(&format!("INF |  {URL}     |"));
        shared.write_log(CONNECTED);
        assert!(
            line_with(&mut shared.banner, "From anywhere")
                .await
                .trim()
                .ends_with(URL)
        );
        shared
    }

    pub fn write_log(&mut self, line: &str) {
        writeln!(self.feed.as_ref().unwrap(), "2026-01-02T03:04:05Z {line}").unwrap();
    }

    /// The address that the app puts in invitations.
    pub async fn public(&self) -> Value {
        let stream = TcpStream::connect(self.address).await.unwrap();
        let (_, _, body) = request(stream, "GET /addresses", &["Host: localhost"], b"").await;
        serde_json::from_str::<Value>(&body).unwrap()["public"].take()
    }

    /// Ends the fake and then the server. Returns the server's warning, and the rest of its banner.
    pub async fn stop_and_read(&mut self) -> (String, String) {
        self.feed = None;
        let (warning, mut banner) = (
            line_with(&mut self.log, "cloudflared has stopped").await,
            String::new(),
        );
        self.server.kill().await.unwrap();
        soon(self.banner.read_to_string(&mut banner)).await.unwrap();
        (warning, banner)
    }

    pub async fn until_restarted_after(&mut self, run: usize) {
        // Until then, what is written could still go to that run.
        self.until_run_ends(run).await;
        // Opening it for writing waits until the next cloudflared opens it for reading.
        let feed = self.folder.path().join("feed");
        let feed = soon(tokio::fs::File::options().write(true).open(feed))
            .await
            .unwrap();
        self.feed = Some(feed.into_std().await);
    }

    /// Runs are counted from 0.
    pub async fn until_run_ends(&self, run: usize) {
        poll(async || {
            let runs = fs::read_to_string(self.folder.path().join("runs")).unwrap();
            let has_ended = |id| {
                let status = fs::read_to_string(format!("/proc/{id}/status"));
                status.map_or(true, |status| status.contains("zombie"))
            };
            runs.lines().nth(run).is_some_and(has_ended)
        })
        .await;
    }

    pub async fn until_fake_exits(&mut self) {
        soon(self.alive.read_to_end(&mut Vec::new())).await.unwrap();
    }
}
