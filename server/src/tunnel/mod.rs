//! A Cloudflare quick tunnel, run by the user's own `cloudflared`. `--share` or the owner's panel
//! switches it on, and it is started again whenever it dies.

mod log;
mod process;
mod program;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use serde::Serialize;
use tokio::sync::{Mutex, watch};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep};

use self::log::News;
use self::process::Process;
use self::program::{Install, MISSING};
use crate::addresses::Addresses;
use crate::banner;
use crate::limits::Proxies;

/// The wait before a new start doubles from the first to the longest, while runs stay short.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Serialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Status {
    Off,
    /// Off, since cloudflared is not installed.
    Missing {
        install: Install,
    },
    /// Off, since it could not be started.
    CannotRun {
        problem: String,
    },
    Connecting,
    /// On, but it has died or is slow to connect.
    Retrying {
        problem: Option<String>,
    },
    Open,
}

pub struct Tunnel {
    addresses: Arc<Addresses>,
    proxies: Arc<Proxies>,
    config: PathBuf,
    connect_time: Duration,
    status: watch::Sender<Status>,
    supervisor: Mutex<Option<JoinHandle<()>>>,
}

impl Tunnel {
    pub fn new(
        addresses: Arc<Addresses>,
        proxies: Arc<Proxies>,
        data: &Path,
        connect_time: Duration,
    ) -> Arc<Self> {
        Arc::new(Self {
            addresses,
            proxies,
            config: data.join("cloudflared.yml"),
            connect_time,
            status: watch::Sender::new(Status::Off),
            supervisor: Mutex::default(),
        })
    }

    pub fn status(&self) -> Status {
        self.status.borrow().clone()
    }

    /// Does nothing if it is on already. `on_started` runs before the tunnel can print anything.
    pub async fn start(self: &Arc<Self>, on_started: impl FnOnce()) -> anyhow::Result<()> {
        let mut supervisor = self.supervisor.lock().await;
        if supervisor.is_some() {
            return Ok(());
        }
        let process = self.spawn().map_err(|error| self.explain(&error))?;
        self.proxies.trust_this_computer(true);
        self.status.send_replace(Status::Connecting);
        on_started();
        *supervisor = Some(tokio::spawn(self.clone().supervise(process)));
        Ok(())
    }

    pub async fn stop(&self) {
        let mut supervisor = self.supervisor.lock().await;
        if let Some(task) = supervisor.take() {
            task.abort();
            let _ = task.await;
            self.addresses.set_public(None);
            self.proxies.trust_this_computer(false);
        }
        self.status.send_replace(Status::Off);
    }

    fn spawn(&self) -> io::Result<Process> {
        // Without a file of ours it reads the user's, whose rules for another tunnel would answer
        // every guest with 404.
        fs::write(&self.config, "no-autoupdate: true\n").map_err(|error| {
            io::Error::other(format!("cannot write {}: {error}", self.config.display()))
        })?;
        Process::spawn(&self.config, self.addresses.own())
    }

    fn explain(&self, error: &io::Error) -> anyhow::Error {
        if error.kind() == ErrorKind::NotFound {
            let install = Install::for_this_system();
            self.status.send_replace(Status::Missing { install });
            return anyhow!(MISSING);
        }
        let problem = error.to_string();
        self.status.send_replace(Status::CannotRun { problem });
        anyhow!("Cannot run cloudflared ({error}). Install it again, or start without --share.")
    }

    async fn supervise(self: Arc<Self>, first: Process) {
        let mut process = Ok(first);
        let mut wait = FIRST_WAIT;
        let mut is_blocked = false;
        loop {
            let began = Instant::now();
            let (ending, problem) = match process {
                Ok(process) => self.follow(process, &mut is_blocked).await,
                Err::<_, io::Error>(error) => ("cloudflared cannot start", Some(error.to_string())),
            };
            let advice =
                "The tunnel is started again. Its address will be new, so send new invitations.";
            self.report(ending, advice, problem);
            if began.elapsed() > LONGEST_WAIT {
                wait = FIRST_WAIT;
            }
            sleep(wait).await;
            wait = LONGEST_WAIT.min(wait * 2);
            process = self.spawn();
        }
    }

    /// Keeps the public address up to date. Returns why the run has ended, and its last complaint.
    ///
    /// An address is given out before it has connected, unless `is_blocked`: an attempt to connect
    /// has failed, and none has worked since. Otherwise each restart would announce a dead address.
    async fn follow(
        &self,
        mut process: Process,
        is_blocked: &mut bool,
    ) -> (&'static str, Option<String>) {
        let mut deadline = pin!(sleep(self.connect_time));
        let mut url = None;
        let mut complaint = None;
        let mut is_connected = false;
        let mut is_overdue = false;
        loop {
            let line = tokio::select! {
                biased;
                line = process.next_line() => line,
                () = &mut deadline, if !is_connected && !is_overdue => {
                    is_overdue = true;
                    *is_blocked = true;
                    let waited = humantime::format_duration(self.connect_time);
                    self.report(
                        &format!("cloudflared has not connected in {waited}"),
                        "It goes on trying. Check the internet connection, and that no firewall \
                         blocks outgoing port 7844.",
                        complaint.clone(),
                    );
                    continue;
                }
            };
            let Some(line) = line else {
                *is_blocked |= !is_connected && complaint.is_some();
                return ("cloudflared has stopped", complaint);
            };
            match News::of(&line) {
                // Only the first counts: later lines can quote what a guest asked for.
                News::Address(given) => url = url.or(Some(given)),
                News::Connected => is_connected = url.is_some(),
                News::Forgotten if is_connected => {
                    return ("Cloudflare has closed the tunnel", Some(line));
                }
                News::Forgotten | News::Complaint => complaint = Some(line),
                News::Nothing => {}
            }
            *is_blocked &= !is_connected;
            if let Some(url) = &url
                && !*is_blocked
                && self.addresses.public().as_ref() != Some(url)
            {
                self.addresses.set_public(Some(url.clone()));
                self.status.send_replace(Status::Open);
                banner::print_shared(url);
            }
        }
    }

    fn report(&self, what: &str, advice: &str, problem: Option<String>) {
        self.addresses.set_public(None);
        let cloudflared = problem.clone();
        self.status.send_replace(Status::Retrying { problem });
        tracing::warn!(
            cloudflared,
            "{what}, so nobody elsewhere can reach this server. Games here go on. {advice}"
        );
    }
}
