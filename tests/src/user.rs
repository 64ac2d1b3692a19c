//! Someone who runs `parlor`, with a config folder of their own.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Stdio;

use futures::stream::{self, BoxStream, StreamExt};
use parlor_protocol::RoomCode;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::timeout;

use crate::binary::CLIENT;
use crate::{Server, TIMEOUT, Terminal, soon};

pub struct User {
    folder: TempDir,
    server: String,
    variables: Vec<(String, String)>,
}

/// The output and exit code of a finished run.
#[derive(Debug)]
pub struct RunOutput {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new(server: &Server) -> Self {
        Self::at(&format!("http://{}", server.address()))
    }

    pub fn at(server: &str) -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            server: server.into(),
            variables: Vec::new(),
        }
    }

    pub fn with_variable(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn start(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        for (name, _) in
            env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PARLOR_"))
        {
            command.env_remove(name);
        }
        command
            .env("PARLOR_CONFIG_DIR", self.folder())
            .env("PARLOR_SERVER_URL", &self.server)
            .env("USER", "Aki");
        command
            .env_remove("NO_COLOR")
            .env_remove("TMUX")
            .envs(self.variables.clone())
            .kill_on_drop(true);
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.start(&*CLIENT);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub async fn run(&self, arguments: &[&str], input: &str) -> RunOutput {
        let mut process = self.command(arguments).spawn().unwrap();
        // It may have ended without reading.
        let _ = process
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .await;
        let output = soon(process.wait_with_output()).await.unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        RunOutput {
            code: output.status.code().unwrap_or(-1),
            out,
            err,
        }
    }

    pub fn lines(&self, arguments: &[&str]) -> Lines {
        let mut process = self.command(arguments).spawn().unwrap();
        let out = lines_of(process.stdout.take().unwrap(), false);
        let output = stream::select(out, lines_of(process.stderr.take().unwrap(), true)).boxed();
        Lines {
            process,
            output,
            ran: RunOutput {
                code: -1,
                out: String::new(),
                err: String::new(),
            },
        }
    }

    /// None if tmux is missing.
    pub async fn terminal(&self, arguments: &[&str]) -> Option<Terminal> {
        Terminal::open(self, arguments).await
    }
}

fn lines_of(
    pipe: impl AsyncRead + Send + Unpin + 'static,
    is_err: bool,
) -> BoxStream<'static, (String, bool)> {
    stream::unfold(BufReader::new(pipe).lines(), move |mut lines| async move {
        Some(((lines.next_line().await.unwrap()?, is_err), lines))
    })
    .boxed()
}

/// `parlor` between pipes. Its `out` holds stderr's lines too.
pub struct Lines {
    process: Child,
    output: BoxStream<'static, (String, bool)>,
    ran: RunOutput,
}

impl Lines {
    pub async fn send(&mut self, line: &str) {
        self.process
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{line}\n").as_bytes())
            .await
            .unwrap();
    }

    /// The next line that holds the text.
    pub async fn until(&mut self, text: &str) -> String {
        while let Some(line) = self.next().await {
            if line.contains(text) {
                return line;
            }
        }
        panic!("it ended without {text:?}:\n{}", self.ran.out)
    }

    pub async fn room(&mut self) -> RoomCode {
        room_in(&self.until("/r/").await)
    }

    /// Ends the input, and waits for the program to end.
    pub async fn finish(mut self) -> RunOutput {
        self.process.stdin = None;
        self.exit().await
    }

    pub async fn exit(mut self) -> RunOutput {
        while self.next().await.is_some() {}
        self.ran.code = soon(self.process.wait())
            .await
            .unwrap()
            .code()
            .unwrap_or(-1);
        self.ran
    }

    async fn next(&mut self) -> Option<String> {
        let next = timeout(TIMEOUT, self.output.next()).await;
        let (line, is_err) =
            next.unwrap_or_else(|_| panic!("nothing came after:\n{}", self.ran.out))?;
        self.ran.out += &format!("{line}\n");
        if is_err {
            self.ran.err += &format!("{line}\n");
        }
        Some(line)
    }
}

pub(crate) fn room_in(text: &str) -> RoomCode {
    text.split_once("/r/").unwrap().1[..6].parse().unwrap()
}
