//! The engine's process, and questions put to it in the Go Text Protocol.

use std::collections::HashSet;
use std::io;
use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::answer::{self, Answer};
use super::error::{EngineError, excerpt};

/// The timeout for a command that needs no search. An engine may first have to load and tune a
/// network.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(10 * 60);
/// The timeout for a command that searches. A game without a clock sets no other limit.
const THINKING_TIMEOUT: Duration = Duration::from_secs(24 * 3600);
/// How long an engine that has printed only stray lines may then be silent, unless it is searching.
const STRAY_SILENCE: Duration = Duration::from_secs(60);
/// How long an engine is given to exit by itself.
const EXIT_GRACE: Duration = Duration::from_secs(2);
/// How much of the end of the engine's stderr is kept for an error message.
const STDERR_TAIL_BYTES: usize = 1024;
const STDERR_TAIL_LINES: usize = 3;

/// A running engine. Dropping it kills the process.
pub struct Gtp {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    stderr_tail: Option<JoinHandle<Vec<u8>>>,
    commands: HashSet<String>,
}

impl Gtp {
    /// Starts the engine, and asks which commands it has.
    pub async fn start(mut command: Command) -> Result<Self, EngineError> {
        let program = command.as_std().get_program().display().to_string();
        let cannot_start = |reason| EngineError::CannotStart {
            program: program.clone(),
            reason,
        };
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.kill_on_drop(true).spawn().map_err(cannot_start)?;
        let (Some(input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            return Err(cannot_start(io::ErrorKind::BrokenPipe.into()));
        };
        let stderr_tail = child
            .stderr
            .take()
            .map(|stderr| tokio::spawn(read_tail(stderr)));
        let mut gtp = Self {
            child,
            input,
            output: BufReader::new(output),
            stderr_tail,
            commands: HashSet::new(),
        };
        let commands = gtp.ask("list_commands").await?.unwrap_or_default();
        gtp.commands = commands.split_whitespace().map(str::to_owned).collect();
        Ok(gtp)
    }

    pub fn supports(&self, command: &str) -> bool {
        self.commands.contains(command)
    }

    /// Sends a command, and waits for its answer. The inner error is the engine's refusal.
    pub async fn ask(&mut self, command: &str) -> Result<Result<String, String>, EngineError> {
        let needs_thought = ["genmove", "final_status", "place_free"]
            .iter()
            .any(|name| command.contains(name));
        let (limit, patience) = if needs_thought {
            (THINKING_TIMEOUT, THINKING_TIMEOUT)
        } else {
            (COMMAND_TIMEOUT, STRAY_SILENCE)
        };
        let exchange = async {
            // A failed write is ignored: the engine's output, or its exit, says what went wrong.
            let _ = self
                .input
                .write_all(format!("{command}\n").as_bytes())
                .await;
            tokio::select! {
                answer = answer::read(&mut self.output, patience) => answer,
                // Something that it started may be holding its output open.
                () = async {
                    let _ = self.child.wait().await;
                    tokio::time::sleep(EXIT_GRACE).await;
                } => Answer::Ended(None),
            }
        };
        match timeout(limit, exchange).await {
            Ok(Answer::Success(text)) => Ok(Ok(text)),
            Ok(Answer::Failure(reason)) => Ok(Err(excerpt(&reason))),
            Ok(Answer::Malformed(text)) => Err(EngineError::malformed(command, &text)),
            // A program that says something else and exits with 0 is no engine at all.
            Ok(Answer::Ended(Some(stray))) if self.exits_cleanly().await => {
                Err(EngineError::malformed(command, &stray))
            }
            Ok(Answer::Ended(_)) => Err(self.exit_error().await),
            Err(_) => Err(EngineError::Timeout {
                command: command.to_owned(),
                minutes: limit.as_secs() / 60,
            }),
        }
    }

    /// Sends a command that the game cannot go on without.
    pub async fn ask_required(&mut self, command: &str) -> Result<String, EngineError> {
        self.ask(command)
            .await?
            .map_err(|reason| EngineError::Refused {
                command: command.to_owned(),
                reason,
            })
    }

    /// Sends a command that an engine may lack or refuse, in which case this returns None.
    pub async fn ask_optional(&mut self, command: &str) -> Result<Option<String>, EngineError> {
        let is_known = command
            .split(' ')
            .next()
            .is_some_and(|name| self.supports(name));
        Ok(if is_known {
            self.ask(command).await?.ok()
        } else {
            None
        })
    }

    /// Waits for the process to end. This is cancel-safe.
    pub async fn ended(&mut self) {
        let _ = self.child.wait().await;
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    async fn exits_cleanly(&mut self) -> bool {
        let exit = timeout(EXIT_GRACE, self.child.wait()).await;
        matches!(exit, Ok(Ok(status)) if status.success())
    }

    /// The error for an engine that has ended, with how it exited and the end of its stderr.
    pub async fn exit_error(&mut self) -> EngineError {
        let how = match timeout(EXIT_GRACE, self.child.wait()).await {
            Ok(Ok(status)) => status.to_string(),
            _ => "it closed its output".to_owned(),
        };
        let bytes = match self.stderr_tail.take() {
            Some(reader) => timeout(EXIT_GRACE, reader)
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
        let last = lines[lines.len().saturating_sub(STDERR_TAIL_LINES)..].join(" / ");
        EngineError::Exited {
            how,
            stderr_tail: if last.is_empty() {
                last
            } else {
                format!(" It last wrote: {last}")
            },
        }
    }

    /// Asks the engine to quit, and kills it if it does not.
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
        if timeout(EXIT_GRACE, leave).await.is_err() {
            let _ = child.kill().await;
        }
    }
}

/// Reads stderr continuously, since an engine blocks on a full pipe, and keeps its end.
pub async fn read_tail(mut stderr: ChildStderr) -> Vec<u8> {
    let mut kept = Vec::new();
    let mut piece = [0; 4096];
    while let Ok(length @ 1..) = stderr.read(&mut piece).await {
        kept.extend(&piece[..length]);
        kept.drain(..kept.len().saturating_sub(STDERR_TAIL_BYTES));
    }
    kept
}
