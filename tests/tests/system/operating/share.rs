//! `--share`, with a fake cloudflared whose log the test writes. The real service is never reached.
#![cfg(unix)]

use std::fs;
use std::io::Write;
use std::net::SocketAddr;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use futures::{SinkExt, StreamExt};
use parlor_tests::{Proxy, server_command, soon};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::net::unix::pipe;
use tokio::process::{Child, ChildStderr, ChildStdout, Command};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::poll;
use crate::limits::raw_client::outcome;

const URL: &str = "https://four-odd-words-here.trycloudflare.com";
const CONNECTED: &str = "INF Registered tunnel connection connIndex=0 location=nrt01 protocol=quic";

/// The shell runs as `cloudflared`, so this is the file that `cloudflared tunnel` reads. It holds
/// `alive` until it ends.
const FAKE_CLOUDFLARED: &str =
    r#"exec <feed 3>alive; echo $$ >>runs; echo "$* name=$TUNNEL_NAME" >&3; exec /bin/cat >&2"#;

struct SharedServer {
    server: Child,
    address: SocketAddr,
    banner: BufReader<ChildStdout>,
    log: BufReader<ChildStderr>,
    /// What is written here becomes the fake's log. Closing it ends the fake.
    feed: Option<fs::File>,
    alive: BufReader<pipe::Receiver>,
    arguments: String,
    folder: TempDir,
}

/// Nothing but `folder` is on the path, so a real cloudflared cannot be found.
fn sharing(folder: &TempDir) -> Command {
    let mut command = server_command("127.0.0.1:0", &folder.path().join("data"));
    command
        .arg("--share")
        .env("PATH", folder.path())
        .env("TUNNEL_NAME", "work")
        .current_dir(folder);
    command
}

async fn line_with(lines: &mut (impl AsyncBufRead + Unpin), wanted: &str) -> String {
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
    async fn start(flags: &[&str]) -> Self {
        Self::start_in(flags, &[]).await
    }

    async fn start_in(flags: &[&str], environment: &[(&str, &str)]) -> Self {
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

    async fn connected(flags: &[&str]) -> Self {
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

    fn write_log(&mut self, line: &str) {
        writeln!(self.feed.as_ref().unwrap(), "2026-01-02T03:04:05Z {line}").unwrap();
    }

    /// The address that the app puts in invitations.
    async fn public(&self) -> Value {
        let (mut stream, mut reply) = (
            TcpStream::connect(self.address).await.unwrap(),
            String::new(),
        );
        stream
            .write_all(b"GET /addresses HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            .await
            .unwrap();
        soon(stream.read_to_string(&mut reply)).await.unwrap();
        serde_json::from_str::<Value>(reply.split_once("\r\n\r\n").unwrap().1).unwrap()["public"]
            .take()
    }

    /// Ends the fake and then the server. Returns the server's warning, and the rest of its banner.
    async fn stop_and_read(&mut self) -> (String, String) {
        self.feed = None;
        let (warning, mut banner) = (
            line_with(&mut self.log, "cloudflared has stopped").await,
            String::new(),
        );
        self.server.kill().await.unwrap();
        soon(self.banner.read_to_string(&mut banner)).await.unwrap();
        (warning, banner)
    }

    async fn until_restarted_after(&mut self, run: usize) {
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
    async fn until_run_ends(&self, run: usize) {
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

    async fn until_fake_exits(&mut self) {
        soon(self.alive.read_to_end(&mut Vec::new())).await.unwrap();
    }
}

/// Says hello as a page at the tunnel's address does. Gives `welcome` or the code of the refusal,
/// and the socket.
async fn hello_through_tunnel(tunnel: &Proxy, from: &str) -> (String, impl Sized + use<>) {
    let mut request = format!("ws://{}/ws", tunnel.address())
        .into_client_request()
        .unwrap();
    for (name, value) in [
        ("host", &URL["https://".len()..]),
        ("origin", URL),
        ("x-forwarded-for", from),
    ] {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let (mut socket, _) = soon(tokio_tungstenite::connect_async(request))
        .await
        .unwrap();
    // A failure to write shows in the read.
    let hello = json!({"type": "hello", "protocol": 1});
    let _ = socket.send(hello.to_string().into()).await;
    let reply = soon(socket.next()).await.unwrap().unwrap().into_data();
    (outcome(&serde_json::from_slice(&reply).unwrap()), socket)
}

#[tokio::test]
async fn invitations_and_the_qr_code_use_the_tunnel() {
    let mut shared = SharedServer::connected(&[]).await;
    line_with(&mut shared.banner, "▀").await;
    assert_eq!(shared.public().await, format!("{URL}/"));
    let tunnel = Proxy::start(shared.address, 1).await;
    let (answer, _) = hello_through_tunnel(&tunnel, "203.0.113.1").await;
    assert_eq!(answer, "welcome");
}

#[tokio::test]
async fn settings_for_the_users_other_tunnels_are_left_out() {
    let shared = SharedServer::start(&[]).await;
    let config = shared.folder.path().join("data/cloudflared.yml");
    assert_eq!(
        shared.arguments,
        format!(
            "--config {} --protocol http2 --url http://{} name=\n",
            config.display(),
            shared.address
        )
    );
    assert_eq!(fs::read_to_string(config).unwrap(), "no-autoupdate: true\n");
}

#[tokio::test]
async fn the_operators_choice_of_protocol_is_kept() {
    let shared = SharedServer::start_in(&[], &[("TUNNEL_TRANSPORT_PROTOCOL", "quic")]).await;
    assert!(
        !shared.arguments.contains("--protocol"),
        "{}",
        shared.arguments
    );
}

#[tokio::test]
async fn missing_program_is_explained() {
    let folder = TempDir::new().unwrap();
    let output = soon(sharing(&folder).output()).await.unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("brew install cloudflared"));
}

#[tokio::test]
async fn failure_to_get_a_tunnel_is_quoted_and_its_address_not_taken() {
    let mut shared = SharedServer::start(&[]).await;
    shared.write_log(r#"failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host"#);
    let (warning, banner) = shared.stop_and_read().await;
    assert!(warning.contains("no such host"), "{warning}");
    assert!(!banner.contains("trycloudflare"), "{banner}");
}

#[tokio::test]
async fn a_dead_tunnel_leaves_invitations_and_is_started_again_at_a_new_address() {
    let mut shared = SharedServer::connected(&[]).await;
    shared.feed = None;
    assert!(
        line_with(&mut shared.log, "cloudflared has stopped")
            .await
            .contains("started again")
    );
    assert_eq!(shared.public().await, Value::Null);

    shared.until_restarted_after(0).await;
    shared.write_log("INF |  https://second-run.trycloudflare.com  |");
    line_with(&mut shared.banner, "second-run").await;
    assert_eq!(
        shared.public().await,
        "https://second-run.trycloudflare.com/"
    );
}

#[tokio::test]
async fn after_a_failure_to_connect_an_address_is_given_out_only_once_it_has_connected() {
    let mut shared = SharedServer::start(&[]).await;
    shared.write_log("ERR Unable to establish connection with Cloudflare edge");
    shared.feed = None;
    line_with(&mut shared.log, "cloudflared has stopped").await;

    shared.until_restarted_after(0).await;
    shared.write_log("INF |  https://never-connects.trycloudflare.com  |");
    shared.feed = None;

    shared.until_restarted_after(1).await;
    shared.write_log(&format!("INF |  {URL}  |"));
    shared.write_log(CONNECTED);
    assert!(
        line_with(&mut shared.banner, "From anywhere")
            .await
            .contains(URL)
    );
}

#[tokio::test]
async fn address_quoted_from_a_guests_request_is_not_taken() {
    let mut shared = SharedServer::connected(&[]).await;
    shared.write_log(&format!(
        "ERR Request failed dest={URL}/?|https://other.trycloudflare.com|"
    ));
    let (_, banner) = shared.stop_and_read().await;
    assert!(!banner.contains("other.trycloudflare"), "{banner}");
}

#[tokio::test]
async fn tunnel_that_the_service_forgot_is_ended() {
    let mut shared = SharedServer::connected(&[]).await;
    shared.write_log(
        r#"ERR Register tunnel error from server side error="Unauthorized: Tunnel not found""#,
    );
    line_with(&mut shared.log, "Cloudflare has closed the tunnel").await;
    assert_eq!(shared.public().await, Value::Null);
    shared.until_run_ends(0).await;
}

#[tokio::test]
async fn tunnel_that_is_slow_to_connect_is_unused_until_it_does() {
    let mut shared = SharedServer::start(&["--share-timeout", "300ms"]).await;
    shared.write_log(&format!("INF |  {URL}  |"));
    assert!(
        line_with(&mut shared.log, "has not connected")
            .await
            .contains("firewall")
    );
    assert_eq!(shared.public().await, Value::Null);
    shared.write_log(CONNECTED);
    soon(async { while shared.public().await != format!("{URL}/") {} }).await;
}

#[tokio::test]
async fn tunnel_ends_with_the_server_however_that_ends() {
    for signal in ["TERM", "KILL"] {
        let mut shared = SharedServer::connected(&[]).await;
        let kill = format!("kill -{signal} {}", shared.server.id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .await
                .unwrap()
                .success()
        );
        shared.until_fake_exits().await;
    }
}

#[tokio::test]
async fn guests_through_the_tunnel_are_counted_by_their_own_addresses() {
    let shared = SharedServer::connected(&["--max-sockets-per-address", "1"]).await;
    let tunnel = Proxy::start(shared.address, 1).await;
    let guests = [
        hello_through_tunnel(&tunnel, "203.0.113.1").await,
        hello_through_tunnel(&tunnel, "203.0.113.2").await,
        hello_through_tunnel(&tunnel, "203.0.113.1").await,
    ];
    let answers = guests.map(|(answer, _)| answer);
    assert_eq!(answers, ["welcome", "welcome", "server_full"]);
}
