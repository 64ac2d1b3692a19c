//! Starting from a desktop: opening the browser, and showing a failure to someone whose window is
//! about to close, or who has none.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use axum::Router;
use axum::routing::get;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;
use tokio::process::Command;
use tokio::sync::{Notify, oneshot};

use crate::banner;

/// The server's second name in a release archive. A file manager on Linux starts a program just as
/// a service manager does, with no terminal, so only the name shows that a person asked for it.
const LAUNCHER: &str = "Start Parlor";

/// How long a failure's page waits for the browser.
const FAILURE_PAGE_TIME: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct BrowserOptions {
    /// Opens the browser at the server's page, with the owner's panel. If a server is running on
    /// this data, opens that one [default: when started by hand on a desktop, with no flags]
    #[arg(long, overrides_with = "no_open")]
    open: bool,

    /// Never opens a browser
    #[arg(long, env = "PARLOR_NO_OPEN", value_parser = clap::builder::FalseyValueParser::new())]
    no_open: bool,
}

impl BrowserOptions {
    pub fn opens_browser(&self) -> bool {
        self.open || self.is_desktop_start()
    }

    pub fn is_desktop_start(&self) -> bool {
        let mut arguments = env::args_os();
        let program = arguments.next().unwrap_or_default();
        let is_launcher = Path::new(&program).file_stem() == Some(LAUNCHER.as_ref());
        let has_flags = arguments.next().is_some();
        !self.no_open && !has_flags && has_desktop() && (is_launcher || is_started_by_hand())
    }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn has_desktop() -> bool {
    let has_display =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_display && !is_set("SSH_CONNECTION")
}

fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// A shell gives a typed command a process group of its own. A script's commands stay in the script's.
#[cfg(unix)]
fn is_started_by_hand() -> bool {
    has_terminal() && rustix::process::getpgrp() == rustix::process::getpid()
}

/// Explorer sets `SESSIONNAME`, which a service lacks. A shell looks the same whether or not it runs
/// a script: `cmd` sets `PROMPT`, and PowerShell adds the user's own folder to `PSModulePath`.
#[cfg(not(unix))]
fn is_started_by_hand() -> bool {
    let modules = env::var_os("PSModulePath").unwrap_or_default();
    let is_in_powershell = dirs::document_dir()
        .is_some_and(|own| env::split_paths(&modules).any(|folder| folder.starts_with(&own)));
    has_terminal() && is_set("SESSIONNAME") && !is_set("PROMPT") && !is_in_powershell
}

/// Says whether a browser was started.
pub async fn open_browser(link: String) -> bool {
    let is_open = run_opener(&link).await.is_ok_and(|status| status.success());
    if !is_open {
        banner::say(&format!(
            "Cannot open a browser. Open this link in one: {link}\n"
        ));
    }
    is_open
}

/// Through a process in a group of its own. Otherwise Ctrl+C would end the browser with the server.
async fn run_opener(link: &str) -> io::Result<ExitStatus> {
    let mut command = Command::new(env::current_exe()?);
    command
        .arg("open-link")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    #[cfg(unix)]
    command.process_group(0);
    let mut opener = command.spawn()?;
    if let Some(mut input) = opener.stdin.take() {
        input.write_all(link.as_bytes()).await?;
        input.flush().await?;
    }
    opener.wait().await
}

/// The error has been printed already.
pub async fn show_failure(error: &anyhow::Error) {
    if has_terminal() {
        eprintln!("\nPress Enter to close.");
        // The stop signals may have been taken over by now, so Ctrl+C has to be waited for too.
        let (sender, entered) = oneshot::channel();
        thread::spawn(move || sender.send(io::stdin().read_line(&mut String::new())));
        tokio::select! {
            _ = entered => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    } else {
        let text = format!("Parlor could not start.\n\n{error:#}\n");
        let _ = tokio::time::timeout(FAILURE_PAGE_TIME, show_in_browser(text)).await;
    }
}

/// Served and not saved, since a browser from Snap or Flatpak cannot read our temporary files.
async fn show_in_browser(text: String) -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let path = format!("/{:x}", rand::random::<u128>());
    let opened = open_browser(format!("http://{}{path}", listener.local_addr()?));
    let is_read = Arc::new(Notify::new());
    let reading = is_read.clone();
    let page = get(async move || {
        reading.notify_one();
        text
    });
    let serving = axum::serve(listener, Router::new().route(&path, page));
    serving
        .with_graceful_shutdown(async move {
            if opened.await {
                is_read.notified().await;
            }
        })
        .await
}
