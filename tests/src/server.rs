//! A server process on a loopback port, with a data folder of its own or on PostgreSQL.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::{env, thread};

use parlor_client::Client;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};
use tokio::process::{Child, Command};

use crate::binary::SERVER;
use crate::date::{self, ShiftedDate};
use crate::tls::{self, TlsClient};
use crate::{Stream, send_signal, soon};

pub fn server_program() -> &'static Path {
    &SERVER
}

/// The command that starts a server, untouched by any settings in this environment.
pub fn server_command(listen: &str, data: &Path) -> Command {
    command_of(&SERVER, listen, data)
}

fn command_of(program: &Path, listen: &str, data: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in
        env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PARLOR_"))
    {
        command.env_remove(name);
    }
    command
        .args(["--listen", listen, "--data"])
        .arg(data)
        .stdin(Stdio::null())
        .kill_on_drop(true);
    command
}

/// Runs a command such as `rooms`, and gives its output or its error message.
pub async fn command(data: &Path, words: &[&str]) -> Result<String, String> {
    let output = soon(server_command("127.0.0.1:0", data).args(words).output())
        .await
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    if output.status.success() {
        Ok(out)
    } else {
        Err(err)
    }
}

/// Dropping it kills the process, and fails the test if the server panicked.
pub struct Server {
    process: Child,
    address: SocketAddr,
    /// From its first line.
    pub url: String,
    /// With one, connections are made over TLS.
    pub tls: Option<TlsClient>,
    /// False while another release runs, whose messages need not fit this one's schema.
    pub(crate) is_this_release: bool,
    /// Keeps other tests off the port while the server is down.
    placeholder: Option<TcpSocket>,
    folder: TempDir,
    data: PathBuf,
    flags: Vec<String>,
    environment: Environment,
}

type Environment = Vec<(&'static str, String)>;

impl Server {
    pub async fn start() -> Self {
        Self::start_with(&[]).await
    }

    pub async fn start_with(flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        Self::start_in(folder.path().join("data"), folder, flags, Vec::new()).await
    }

    /// A server with a certificate of its own, in the file [`Self::certificate_file`].
    pub async fn start_tls(flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let pem = tls::certificate("127.0.0.1").concat();
        let file = folder.path().join("tls.pem").display().to_string();
        fs::write(&file, &pem).unwrap();
        let flags = [&["--tls-cert", &file, "--tls-key", &file], flags].concat();
        let mut server =
            Self::start_in(folder.path().join("data"), folder, &flags, Vec::new()).await;
        server.tls = Some(TlsClient::new(&pem, "127.0.0.1"));
        server
    }

    /// For a promise that holds with TLS and without.
    pub async fn plain_and_tls(flags: &[&str]) -> [Self; 2] {
        tokio::join!(Self::start_with(flags), Self::start_tls(flags)).into()
    }

    /// It holds the key too.
    pub fn certificate_file(&self) -> PathBuf {
        self.folder.path().join("tls.pem")
    }

    pub async fn connect(&self) -> Stream {
        if let Some(tls) = &self.tls {
            return Box::new(tls.connect(self.address).await.unwrap());
        }
        let stream = TcpStream::connect(self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Box::new(stream)
    }

    /// A server that sees this date, across restarts too.
    pub async fn start_dated(date: &ShiftedDate, flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        Self::start_in(
            folder.path().join("data"),
            folder,
            flags,
            date.environment(),
        )
        .await
    }

    /// A server that keeps its games at a `postgres://` address, or in a given folder.
    pub async fn start_on(url: &str, flags: &[&str]) -> Self {
        Self::start_in(url.into(), TempDir::new().unwrap(), flags, Vec::new()).await
    }

    /// Another release's server. [`Self::revive`] starts this release's in its place.
    pub async fn start_program(program: &Path, data: &str, flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        Self::start_as(program, data.into(), folder, flags, Vec::new()).await
    }

    pub(crate) async fn start_in(
        data: PathBuf,
        folder: TempDir,
        flags: &[&str],
        environment: Environment,
    ) -> Self {
        Self::start_as(&SERVER, data, folder, flags, environment).await
    }

    async fn start_as(
        program: &Path,
        data: PathBuf,
        folder: TempDir,
        flags: &[&str],
        environment: Environment,
    ) -> Self {
        let flags: Vec<String> = flags.iter().map(|&flag| flag.into()).collect();
        let command = command_of(program, "127.0.0.1:0", &data);
        let (process, address, url) = launch(command, folder.path(), &flags, &environment).await;
        Self {
            process,
            address,
            url,
            tls: None,
            is_this_release: program == *SERVER,
            placeholder: None,
            folder,
            data,
            flags,
            environment,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What it was given as `--data`.
    pub fn data(&self) -> PathBuf {
        self.data.clone()
    }

    /// All that the server has written to stderr, across restarts.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// A new player.
    pub async fn client(&self) -> Client {
        Client::connect(&format!("http://{}", self.address))
            .await
            .unwrap()
    }

    /// Sends a request such as `GET /`, and gives the status, the headers and the body.
    pub async fn http(&self, request: &str, body: &[u8]) -> (u16, String, String) {
        let host = format!("Host: {}", self.address);
        crate::request(self.connect().await, request, &[&host], body).await
    }

    pub async fn status_of(&self, path: &str) -> u16 {
        self.http(&format!("GET {path}"), b"").await.0
    }

    pub async fn text_of(&self, path: &str) -> String {
        self.http(&format!("GET {path}"), b"").await.2
    }

    /// A connection of the test's own to the server's database.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data().join("parlor.db")).unwrap()
    }

    /// The lines of a room's log, in order.
    pub fn stored_lines(&self, room: &str) -> Vec<String> {
        let database = self.database();
        let mut query = database
            .prepare("SELECT batch FROM log WHERE room = ? ORDER BY position")
            .unwrap();
        let batches = query
            .query_map([room], |row| row.get::<_, String>(0))
            .unwrap();
        batches
            .map(Result::unwrap)
            .collect::<String>()
            .lines()
            .map(Into::into)
            .collect()
    }

    /// Sends a signal such as `TERM` or `STOP`.
    pub async fn signal(&self, name: &str) {
        assert!(send_signal(name, self.pid()).await);
    }

    /// Waits for a server that is stopping by itself. It can then be revived.
    pub async fn exit(&mut self) -> ExitStatus {
        let status = soon(self.process.wait()).await.unwrap();
        self.hold_port();
        status
    }

    pub fn pid(&self) -> u32 {
        self.process.id().expect("the server is running")
    }

    /// `kill -9`.
    pub async fn kill(&mut self) {
        self.process.kill().await.unwrap();
        self.hold_port();
    }

    fn hold_port(&mut self) {
        // Only Linux lets the next server bind beside a socket that holds the port without
        // listening.
        if cfg!(target_os = "linux") {
            let socket = TcpSocket::new_v4().unwrap();
            self.placeholder = socket
                .set_reuseaddr(true)
                .and_then(|()| socket.bind(self.address))
                .ok()
                .map(|()| socket);
        }
    }

    /// Starts a killed server again, on the same port and data.
    pub async fn revive(&mut self) {
        (self.process, self.address, self.url) = launch(
            server_command(&self.address.to_string(), &self.data),
            self.folder.path(),
            &self.flags,
            &self.environment,
        )
        .await;
        self.placeholder = None;
        self.is_this_release = true;
    }

    pub async fn crash_and_restart(&mut self) {
        self.kill().await;
        self.revive().await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.start_kill();
        let log = self.log();
        if thread::panicking() {
            eprintln!("The server's log:\n{log}");
        } else {
            assert!(!log.contains("panicked"), "the server panicked:\n{log}");
        }
    }
}

async fn launch(
    mut command: Command,
    folder: &Path,
    flags: &[String],
    environment: &Environment,
) -> (Child, SocketAddr, String) {
    let log = File::options()
        .create(true)
        .append(true)
        .open(folder.join("log"))
        .unwrap();
    let mut process = command
        .args(flags)
        .envs(environment.iter().cloned())
        .stdout(Stdio::piped())
        .stderr(log)
        .spawn()
        .unwrap();
    let mut first_line = String::new();
    soon(BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut first_line))
        .await
        .unwrap();
    let url = first_line
        .split_whitespace()
        .last()
        .filter(|word| word.contains("://"));
    let Some(port) = url.and_then(|url| url.rsplit(':').next()?.parse().ok()) else {
        panic!(
            "no address in {first_line:?}; the log has {:?}",
            fs::read_to_string(folder.join("log"))
        );
    };
    if let Some(id) = process.id() {
        date::unlink_shared_memory(id);
    }
    (
        process,
        SocketAddr::from(([127, 0, 0, 1], port)),
        url.unwrap().to_owned(),
    )
}
