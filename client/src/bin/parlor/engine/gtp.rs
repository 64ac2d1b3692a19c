//! The engine's process, and questions put to it in the Go Text Protocol.

use std::collections::HashSet;
use std::path::{Path, is_separator};
use std::process::Stdio;
use std::str::FromStr;
use std::time::Duration;
use std::{env, io};

use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::answer::{self, Answer};
use super::fault::{Fault, excerpt};
use crate::terminal::harmless;

/// For a command that needs no thought. An engine may first have a network to load and tune.
const PATIENCE: Duration = Duration::from_secs(10 * 60);
/// For one that does. A game without a clock sets no other limit.
const LONGEST_THOUGHT: Duration = Duration::from_secs(24 * 3600);
/// For an engine to leave by itself.
const GRACE: Duration = Duration::from_secs(2);
/// Of the end of the engine's stderr.
const KEPT_BYTES: usize = 1024;
const KEPT_LINES: usize = 3;

/// A program and its arguments, split as a shell would, though no shell runs.
#[derive(Clone, Debug)]
pub struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = shlex::split(text)
            .ok_or("it ends inside a quotation or after a backslash")?
            .into_iter();
        let program = words
            .next()
            .ok_or("name a program, as in 'gnugo --mode gtp'")?;
        Ok(Self {
            program,
            arguments: words.collect(),
        })
    }
}

impl CommandLine {
    pub fn name(&self) -> String {
        Path::new(&self.program)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// Whether there is such a program, found without starting it.
    pub fn find(&self) -> Result<(), Fault> {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = if self.program.contains(is_separator) {
            vec![".".into()]
        } else {
            Vec::from_iter(env::split_paths(&path))
        };
        let names = [
            self.program.clone(),
            format!("{}{}", self.program, env::consts::EXE_SUFFIX),
        ];
        if folders
            .iter()
            .any(|folder| names.iter().any(|name| folder.join(name).is_file()))
        {
            return Ok(());
        }
        let reason = io::Error::other(
            "there is no such program. Give its whole path if it is not on the PATH",
        );
        Err(Fault::CannotStart {
            program: self.program.clone(),
            reason,
        })
    }
}

/// Dropping it kills the process.
pub struct Gtp {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    last_words: Option<JoinHandle<Vec<u8>>>,
    commands: HashSet<String>,
}

impl Gtp {
    pub async fn start(line: &CommandLine) -> Result<Self, Fault> {
        let cannot_start = |reason| Fault::CannotStart {
            program: line.program.clone(),
            reason,
        };
        let mut command = Command::new(&line.program);
        command
            .args(&line.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.kill_on_drop(true).spawn().map_err(cannot_start)?;
        let (Some(input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            return Err(cannot_start(io::ErrorKind::BrokenPipe.into()));
        };
        let last_words = child
            .stderr
            .take()
            .map(|stderr| tokio::spawn(keep_end(stderr)));
        let mut gtp = Self {
            child,
            input,
            output: BufReader::new(output),
            last_words,
            commands: HashSet::new(),
        };
        let commands = gtp.ask("list_commands").await?.unwrap_or_default();
        gtp.commands = commands.split_whitespace().map(str::to_owned).collect();
        Ok(gtp)
    }

    pub fn knows(&self, command: &str) -> bool {
        self.commands.contains(command)
    }

    /// The inner error is the engine's refusal.
    pub async fn ask(&mut self, command: &str) -> Result<Result<String, String>, Fault> {
        let needs_thought = ["genmove", "final_status", "place_free"]
            .iter()
            .any(|name| command.contains(name));
        let patience = if needs_thought {
            LONGEST_THOUGHT
        } else {
            PATIENCE
        };
        let exchange = async {
            // An engine that has stopped reading is found out by what it writes, or by its end.
            let _ = self
                .input
                .write_all(format!("{command}\n").as_bytes())
                .await;
            tokio::select! {
                answer = answer::read(&mut self.output) => answer,
                // Something that it started may be holding its output open.
                () = async { drop(self.child.wait().await); tokio::time::sleep(GRACE).await } => Answer::Ended,
            }
        };
        match timeout(patience, exchange).await {
            Ok(Answer::Success(text)) => Ok(Ok(text)),
            Ok(Answer::Failure(reason)) => Ok(Err(excerpt(&reason))),
            Ok(Answer::Nonsense(text)) => Err(Fault::nonsense(command, &text)),
            Ok(Answer::Ended) => Err(self.cause_of_death().await),
            Err(_) => Err(Fault::Silent {
                command: command.to_owned(),
                minutes: patience.as_secs() / 60,
            }),
        }
    }

    /// For a command without which the game cannot go on.
    pub async fn require(&mut self, command: &str) -> Result<String, Fault> {
        self.ask(command).await?.map_err(|reason| Fault::Refused {
            command: command.to_owned(),
            reason,
        })
    }

    /// For one that an engine may lack or refuse.
    pub async fn offer(&mut self, command: &str) -> Result<Option<String>, Fault> {
        let is_known = command
            .split(' ')
            .next()
            .is_some_and(|name| self.knows(name));
        Ok(if is_known {
            self.ask(command).await?.ok()
        } else {
            None
        })
    }

    /// Waits for the process to end. Nothing is lost if the wait is cancelled.
    pub async fn ended(&mut self) {
        let _ = self.child.wait().await;
    }

    pub async fn cause_of_death(&mut self) -> Fault {
        let how = match timeout(GRACE, self.child.wait()).await {
            Ok(Ok(status)) => status.to_string(),
            _ => "it closed its output".to_owned(),
        };
        let bytes = match self.last_words.take() {
            Some(reader) => timeout(GRACE, reader)
                .await
                .ok()
                .and_then(Result::ok)
                .unwrap_or_default(),
            None => Vec::new(),
        };
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<_> = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        let last = harmless(&lines[lines.len().saturating_sub(KEPT_LINES)..].join(" / "));
        Fault::Died {
            how,
            last_words: if last.is_empty() {
                last
            } else {
                format!(" It last wrote: {last}")
            },
        }
    }

    /// Asks the engine to leave, and kills it if it stays.
    pub async fn quit(self) {
        let Self {
            mut child,
            mut input,
            output: _still_open,
            ..
        } = self;
        let leave = async {
            let _ = input.write_all(b"quit\n").await;
            drop(input);
            child.wait().await
        };
        if timeout(GRACE, leave).await.is_err() {
            let _ = child.kill().await;
        }
    }
}

/// Reads all along, since an engine stalls on a full pipe.
async fn keep_end(mut stderr: ChildStderr) -> Vec<u8> {
    let (mut kept, mut piece) = (Vec::new(), [0; 4096]);
    while let Ok(length @ 1..) = stderr.read(&mut piece).await {
        kept.extend(&piece[..length]);
        kept.drain(..kept.len().saturating_sub(KEPT_BYTES));
    }
    kept
}
