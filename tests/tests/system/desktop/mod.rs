//! Starting from a desktop, and the owner's panel. The browser is a script that notes its link.

mod opening;
mod panel;

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Stdio;

use parlor_tests::{request, server_program, soon};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use crate::operating::poll;

/// A home folder, with the server in it under both of an archive's names.
struct Desktop(TempDir);

impl Desktop {
    fn new() -> Self {
        let desktop = Self(TempDir::new().unwrap());
        for name in ["Start Parlor", "parlor-server"] {
            symlink(server_program(), desktop.file(name)).unwrap();
        }
        fs::write(desktop.file("browser"), r#"echo "$1" >>"$HOME/opened""#).unwrap();
        desktop
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// With no flags, a server still keeps to loopback and to this folder.
    fn command(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(&self.0).kill_on_drop(true);
        command
            .env("HOME", self.0.path())
            .env("PATH", self.0.path());
        command.envs([("DISPLAY", ":99"), ("PARLOR_LISTEN", "127.0.0.1:0")]);
        command.env(
            "BROWSER",
            format!("/bin/sh {}", self.file("browser").display()),
        );
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        command
    }

    fn double_click(&self) -> Command {
        self.command(self.file("Start Parlor"))
    }

    fn opened(&self) -> Vec<String> {
        let links = fs::read_to_string(self.file("opened")).unwrap_or_default();
        links.lines().map(Into::into).collect()
    }

    async fn until_opened(&self, count: usize) -> Vec<String> {
        poll(async || self.opened().len() >= count).await;
        self.opened()
    }
}

/// Gives the process, and the address in its first line.
async fn start(command: &mut Command) -> (Child, String) {
    let (mut process, mut line) = (command.spawn().unwrap(), String::new());
    let mut output = BufReader::new(process.stdout.as_mut().unwrap());
    soon(output.read_line(&mut line)).await.unwrap();
    let address = line
        .split_once("open at ")
        .expect(&line)
        .1
        .trim()
        .to_owned();
    (process, address)
}

/// Sends a request such as `GET /` to the server of a link. Gives the status and the body.
async fn call(link: &str, line: &str, bearer: &str) -> (u16, String) {
    let stream = TcpStream::connect(link.split('/').nth(2).unwrap())
        .await
        .unwrap();
    let headers = [
        "Host: localhost",
        &format!("Authorization: Bearer {bearer}"),
    ];
    let (status, _, body) = request(stream, line, &headers, b"").await;
    (status, body)
}

/// Does what the page does with its link. Gives the owner's secret.
async fn redeem(link: &str) -> Option<String> {
    let (_, body) = call(link, "POST /owner/session", link.split_once("#owner=")?.1).await;
    serde_json::from_str(&body).ok()
}
