//! Starts and stops the servers under test, each on the core that the generator leaves free.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::drivers::{Launch, number_after};
use crate::machine;
use crate::options::{Options, Program, Services};
use crate::report::Figures;
use crate::tls;

/// The longest that a process may take to start or to stop.
const TIMEOUT: Duration = Duration::from_secs(60);

/// How many of a server's last lines go with a failure.
const LOG_LINES: usize = 8;

/// What holds for the whole run.
pub struct Bench {
    pub options: Options,
    pub file_limit: usize,
    cores: usize,
    server_core: usize,
    own_core: usize,
    parlor: PathBuf,
    scratch: TempDir,
}

impl Bench {
    pub fn new(options: Options) -> Result<Self> {
        let cores = machine::allowed_cores()?;
        let (&server_core, &own_core) = cores
            .first()
            .zip(cores.last())
            .context("No core is allowed.")?;
        machine::pin(own_core)?;
        let beside = std::env::current_exe()?.with_file_name("");
        let parlor = options
            .parlor
            .clone()
            .unwrap_or_else(|| beside.join("parlor-server"));
        let scratch =
            TempDir::with_prefix_in("bench-data-", options.data.as_ref().unwrap_or(&beside))?;
        let file_limit = machine::raise_file_limit()?;
        Ok(Self {
            options,
            file_limit,
            cores: cores.len(),
            server_core,
            own_core,
            parlor,
            scratch,
        })
    }

    pub fn describe(&self) -> Result<String> {
        let mut text = String::new();
        for driver in self.options.servers.iter().map(|program| program.driver()) {
            let version = driver.version(&self.launch(self.scratch.path()));
            text += &format!(
                "- {}: {}\n",
                driver.name(),
                version.with_context(|| format!("No {}", driver.name()))?
            );
        }
        let Self {
            cores,
            server_core,
            own_core,
            file_limit,
            ..
        } = self;
        Ok(format!(
            "{text}- Machine: {}\n\
             - Cores: {cores}, with the server on {server_core} and the generator on {own_core}\n\
             - Open files for each process: {file_limit}\n- Rounds: {}",
            machine::hardware(self.scratch.path())?,
            self.options.rounds,
        ))
    }

    pub fn folder(&self) -> Result<TempDir> {
        Ok(TempDir::new_in(&self.scratch)?)
    }

    /// A copy of a data folder. It is synced, so that writing it out delays no measurement.
    pub fn copy_folder(&self, original: &Path) -> Result<TempDir> {
        let copy = self.folder()?;
        for entry in fs::read_dir(original)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                continue;
            }
            let path = copy.path().join(entry.file_name());
            fs::copy(entry.path(), &path)?;
            File::open(path)?.sync_all()?;
        }
        Ok(copy)
    }

    /// Does one workload on a new process with no data.
    pub fn with_fresh(
        &self,
        program: Program,
        flags: &[&str],
        workload: impl FnOnce(&Server) -> Result<Figures>,
    ) -> Result<Figures> {
        let data = self.folder()?;
        let server = self.start(program, data.path(), flags)?;
        let attached = self
            .options
            .attach
            .as_ref()
            .map(|line| attach(line, server.pid()))
            .transpose()?;
        let figures = workload(&server).with_context(|| self.log_tail());
        attached.map(Process::stop).transpose()?;
        figures
    }

    pub fn start(&self, program: Program, data: &Path, flags: &[&str]) -> Result<Server<'_>> {
        if program != Program::Cluster {
            return self.start_one(program, data, flags);
        }
        let Services { postgres, nats, .. } = &self.options.services;
        let (postgres, nats) = postgres
            .as_ref()
            .zip(nats.as_ref())
            .context("A cluster needs --postgres and --nats.")?;
        let node = || self.start_one(program, Path::new(postgres), &["--nats", nats]);
        Ok(Server {
            others: vec![node()?, node()?],
            ..node()?
        })
    }

    fn start_one(&self, program: Program, data: &Path, flags: &[&str]) -> Result<Server<'_>> {
        let mut command = program.driver().command(&self.launch(data));
        if program.driver().speaks_tls() {
            let file = self.scratch.path().join("certificate.pem");
            fs::write(&file, tls::pem())?;
            command
                .arg("--tls-cert")
                .arg(&file)
                .arg("--tls-key")
                .arg(&file);
        }
        command
            .args(flags)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(File::create(self.log())?);
        machine::pin(self.server_core)?;
        let spawned = command.spawn().map(Process);
        machine::pin(self.own_core)?;
        let mut process =
            spawned.with_context(|| format!("Cannot start {}", command.get_program().display()))?;
        let port = process.announced_port().with_context(|| self.log_tail())?;
        Ok(Server {
            bench: self,
            program,
            address: (Ipv4Addr::LOCALHOST, port).into(),
            process,
            others: Vec::new(),
        })
    }

    fn launch<'a>(&'a self, data: &'a Path) -> Launch<'a> {
        Launch {
            peers: Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/peers")),
            parlor: &self.parlor,
            data,
        }
    }

    fn log(&self) -> PathBuf {
        self.scratch.path().join("server.log")
    }

    fn log_tail(&self) -> String {
        let log = fs::read_to_string(self.log()).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        format!(
            "The server's log ends:\n{}",
            lines[lines.len().saturating_sub(LOG_LINES)..].join("\n")
        )
    }
}

fn attach(line: &str, pid: u32) -> Result<Process> {
    let line = format!("exec {}", line.replace("{pid}", &pid.to_string()));
    let process = Process(
        Command::new("sh")
            .args(["-c", &line])
            .stdout(std::io::stderr())
            .spawn()?,
    );
    // A profiler gives no sign that it is ready.
    std::thread::sleep(Duration::from_secs(1));
    Ok(process)
}

pub struct Server<'a> {
    pub bench: &'a Bench,
    pub program: Program,
    pub address: SocketAddr,
    process: Process,
    /// The rest of a cluster.
    pub others: Vec<Self>,
}

impl Server<'_> {
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    pub fn pids(&self) -> Vec<u32> {
        self.others.iter().chain([self]).map(Self::pid).collect()
    }

    pub fn resident_kib(&self) -> Result<f64> {
        self.pids().into_iter().map(machine::resident_kib).sum()
    }

    /// Lets it close its files. Dropping kills it.
    pub fn stop(self) -> Result<()> {
        self.process.stop()
    }
}

struct Process(Child);

impl Process {
    fn announced_port(&mut self) -> Result<u16> {
        let output = BufReader::new(self.0.stdout.take().context("The server has no output.")?);
        let (sender, first) = mpsc::sync_channel(1);
        // Reads on after the first line, so that the server never meets a full or closed pipe.
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .for_each(|line| drop(sender.try_send(line)))
        });
        let line = first
            .recv_timeout(TIMEOUT)
            .context("The server did not start.")?;
        let port = number_after(line.as_bytes(), b"://127.0.0.1:");
        Ok(port
            .with_context(|| format!("No address in {line:?}."))?
            .try_into()?)
    }

    fn stop(mut self) -> Result<()> {
        machine::interrupt(&self.0)?;
        let asked = Instant::now();
        while self.0.try_wait()?.is_none() {
            ensure!(
                asked.elapsed() < TIMEOUT,
                "Process {} does not stop.",
                self.0.id()
            );
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
