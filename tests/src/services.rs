//! Real PostgreSQL and NATS servers, each on a loopback port with a temporary folder.
//!
//! The server's own tests include this file by its path, so it uses nothing else of this crate.

#[path = "services/standby.rs"]
mod standby;

use std::fs::{self, File, Permissions};
use std::net::SocketAddr;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;
use tokio::net::TcpSocket;

/// Only a broken service takes this long to start or stop.
const TIMEOUT: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// What a service is given beyond a port and a folder.
#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    /// Lines for its configuration file. They can name `files` without a folder.
    pub config: &'a str,
    /// Names and contents, readable by the service alone. PostgreSQL's `pg_hba.conf` can be
    /// replaced so.
    pub files: &'a [(&'a str, &'a str)],
}

/// Its superuser is `parlor`, who needs no password and owns the database `postgres`.
pub struct Postgres {
    service: Service,
    programs: PathBuf,
    /// PostgreSQL refuses to run as root.
    user: Option<u32>,
}

impl Postgres {
    /// Gives nothing, and says that the test is skipped, where PostgreSQL is not installed.
    pub async fn start() -> Option<Self> {
        Self::start_with(Setup::default()).await
    }

    pub async fn start_with(setup: Setup<'_>) -> Option<Self> {
        let mut postgres = Self::without_data().await?;
        let mut initdb = postgres.command("initdb");
        initdb.args([
            "--no-sync",
            "--auth=trust",
            "--username=parlor",
            "--encoding=UTF8",
            "--locale=C",
            "data",
        ]);
        text_of(initdb).await;
        postgres.configure(setup);
        postgres.revive().await;
        Some(postgres)
    }

    async fn without_data() -> Option<Self> {
        let versions = fs::read_dir("/usr/lib/postgresql")
            .into_iter()
            .flatten()
            .flatten();
        let programs = folder_of(
            "initdb",
            versions.map(|version| version.path().join("bin")).max(),
        )?;
        let service = Service::new("QUIT");
        let folder = service.folder.path().to_owned();
        let user = if fs::metadata(&folder).unwrap().uid() == 0 {
            Some(nobody().await)
        } else {
            None
        };
        chown(&folder, user, user).unwrap();
        Some(Self {
            service,
            programs,
            user,
        })
    }

    fn configure(&self, setup: Setup<'_>) {
        let folder = self.service.folder.path();
        // Tests stop the process and never the machine, so what it has written needs no flush.
        let config = format!(
            "listen_addresses = '127.0.0.1'\nport = {}\nunix_socket_directories = '{}'\n\
             fsync = off\nshared_buffers = 16MB\ndynamic_shared_memory_type = mmap\n{}\n",
            self.address().port(),
            folder.display(),
            setup.config,
        );
        for (name, content) in [("postgresql.conf", config.as_str())]
            .iter()
            .chain(setup.files)
        {
            write_private(&folder.join("data").join(name), content, self.user);
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.service.address
    }

    pub fn url(&self) -> String {
        Self::url_at(self.address())
    }

    /// The way to the database through a proxy.
    pub fn url_at(address: SocketAddr) -> String {
        format!("postgres://parlor@{address}/postgres")
    }

    /// Runs SQL as the superuser, over the local socket. Gives a line for each row, with `|`
    /// between columns.
    pub async fn query(&self, sql: &str) -> String {
        self.psql(["--command", sql], Stdio::null()).await
    }

    /// Runs a file of SQL, such as a dump.
    pub async fn load(&self, file: &Path) {
        self.psql(["--file", "-"], fs::File::open(file).unwrap().into())
            .await;
    }

    /// Parlor's schema and data, as SQL.
    pub async fn dump(&self) -> String {
        let mut dump = self.command("pg_dump");
        dump.args(["--no-owner", "--schema=parlor", &self.url()]);
        // Older versions of psql do not know the `\restrict` lines.
        let is_plain = |line: &&str| !line.starts_with("--") && !line.contains("restrict ");
        let text = text_of(dump).await;
        let lines = text.lines().filter(is_plain);
        lines.flat_map(|line| [line, "\n"]).collect()
    }

    async fn psql(&self, task: [&str; 2], input: Stdio) -> String {
        let mut psql = self.command("psql");
        psql.args([
            "--no-psqlrc",
            "--quiet",
            "--tuples-only",
            "--no-align",
            "--set=ON_ERROR_STOP=1",
        ]);
        psql.args([
            "--username=parlor",
            "--dbname=postgres",
            "--port",
            &self.address().port().to_string(),
        ]);
        psql.arg("--host")
            .arg(self.service.folder.path())
            .args(task)
            .stdin(input);
        text_of(psql).await.trim_end().to_owned()
    }

    /// Ends its sessions, writes a checkpoint, and exits.
    pub async fn stop(&mut self) {
        self.service.end("INT").await;
    }

    /// Exits at once, so that the next start has to recover from the write-ahead log.
    pub async fn crash(&mut self) {
        self.service.end("QUIT").await;
    }

    /// Starts it again, on the same port and data.
    pub async fn revive(&mut self) {
        let command = self.start_command();
        self.service
            .launch(command, "ready to accept connections")
            .await;
    }

    fn start_command(&self) -> Command {
        let mut postgres = self.command("postgres");
        postgres.args(["-D", "data"]);
        postgres
    }

    pub fn log(&self) -> String {
        self.service.log()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command
            .env_clear()
            .env("LC_ALL", "C")
            .current_dir(self.service.folder.path())
            .stdin(Stdio::null());
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command
    }
}

pub struct Nats {
    service: Service,
    programs: PathBuf,
}

impl Nats {
    /// Gives nothing, and says that the test is skipped, where NATS is not installed.
    pub async fn start() -> Option<Self> {
        Self::start_with(Setup::default()).await
    }

    pub async fn start_with(setup: Setup<'_>) -> Option<Self> {
        let programs = folder_of("nats-server", Some("/usr/sbin".into()))?;
        let service = Service::new("KILL");
        let config = format!("listen: \"{}\"\n{}\n", service.address, setup.config);
        for (name, content) in [("nats.conf", config.as_str())].iter().chain(setup.files) {
            write_private(&service.folder.path().join(name), content, None);
        }
        let mut nats = Self { service, programs };
        nats.revive().await;
        Some(nats)
    }

    pub fn address(&self) -> SocketAddr {
        self.service.address
    }

    pub fn url(&self) -> String {
        format!("nats://{}", self.address())
    }

    pub async fn stop(&mut self) {
        self.service.end("INT").await;
    }

    /// `kill -9`.
    pub async fn crash(&mut self) {
        self.service.end("KILL").await;
    }

    /// Starts it again, on the same port.
    pub async fn revive(&mut self) {
        let mut nats = Command::new(self.programs.join("nats-server"));
        nats.args(["--config", "nats.conf"])
            .current_dir(self.service.folder.path())
            .stdin(Stdio::null());
        self.service.launch(nats, "Server is ready").await;
    }

    pub fn log(&self) -> String {
        self.service.log()
    }
}

/// Dropping it ends the process and removes the folder.
struct Service {
    process: Option<Child>,
    /// The quickest way to end it that leaves no child and no shared memory behind.
    last_signal: &'static str,
    address: SocketAddr,
    /// Keeps other tests off the port while the service is down.
    _placeholder: Option<TcpSocket>,
    folder: TempDir,
}

impl Service {
    fn new(last_signal: &'static str) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let address = socket.local_addr().unwrap();
        // Only Linux lets the service bind beside a socket that holds the port without listening.
        let _placeholder = cfg!(target_os = "linux").then_some(socket);
        Self {
            process: None,
            last_signal,
            address,
            _placeholder,
            folder: TempDir::new().unwrap(),
        }
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    async fn launch(&mut self, mut command: Command, ready: &str) {
        assert!(self.process.is_none(), "the service is running already");
        let (earlier, began) = (self.log().len(), Instant::now());
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.folder.path().join("log"))
            .unwrap();
        self.process = Some(command.stdout(Stdio::null()).stderr(log).spawn().unwrap());
        while !self.log()[earlier..].contains(ready) {
            assert!(
                self.is_running() && began.elapsed() < TIMEOUT,
                "{command:?} did not start"
            );
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    async fn end(&mut self, signal: &str) {
        let began = Instant::now();
        assert!(self.signal(signal), "the service is not running");
        while self.is_running() {
            assert!(began.elapsed() < TIMEOUT, "the service did not stop");
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    fn is_running(&mut self) -> bool {
        self.process
            .take_if(|process| process.try_wait().unwrap().is_some());
        self.process.is_some()
    }

    fn signal(&self, name: &str) -> bool {
        self.process.as_ref().is_some_and(|process| {
            let kill = [
                "-c",
                r#"kill -s "$0" "$1""#,
                name,
                &process.id().to_string(),
            ];
            Command::new("sh")
                .args(kill)
                .status()
                .is_ok_and(|status| status.success())
        })
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        if self.signal(self.last_signal) {
            let _ = self.process.as_mut().map(Child::wait);
        }
        if thread::panicking() {
            eprintln!(
                "The log of the service at {}:\n{}",
                self.address,
                self.log()
            );
        }
    }
}

/// Looks where Debian puts the program, and then along `PATH`.
fn folder_of(program: &str, debian: Option<PathBuf>) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let found = debian
        .into_iter()
        .chain(env::split_paths(&path))
        .find(|folder| folder.join(program).is_file());
    if found.is_none() {
        assert!(
            env::var_os("PARLOR_REQUIRE_TOOLS").is_none(),
            "{program} is not installed"
        );
        // The test runner hides what `eprintln!` writes in a test that passes.
        let words = format!("skipped: {program} is not installed\n");
        let _ = std::io::Write::write_all(&mut std::io::stderr(), words.as_bytes());
    }
    found
}

fn write_private(path: &Path, content: &str, user: Option<u32>) {
    fs::write(path, content).unwrap();
    fs::set_permissions(path, Permissions::from_mode(0o600)).unwrap();
    chown(path, user, user).unwrap();
}

async fn nobody() -> u32 {
    let mut id = Command::new("id");
    id.args(["-u", "nobody"]);
    text_of(id).await.trim().parse().unwrap()
}

async fn text_of(mut command: Command) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = tokio::task::spawn_blocking(move || command.output())
        .await
        .unwrap()
        .unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}
