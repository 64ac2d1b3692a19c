//! One run of KataGo's analysis engine, which reads and writes a JSON object on each line.

use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use parlor_gtp::{CommandLine, read_tail};
use serde_json::{Value, json};
use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use crate::engines::process_group::ProcessGroup;

/// At its first start on a graphics card, KataGo tunes itself for some minutes.
const START_TIMEOUT: Duration = Duration::from_secs(10 * 60);
/// How long a program that has closed its output is given to say why.
const EXIT_GRACE: Duration = Duration::from_secs(2);
/// For all that it prints up to an answer. One that lists every point as a move fits easily.
const MAX_OUTPUT_BYTES: u64 = 2 << 20;

/// More threads than this add little to a short search.
const MAX_SEARCH_THREADS: usize = 4;

/// Dropping it kills the program.
pub struct Process {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    stderr_tail: JoinHandle<Vec<u8>>,
    queries: u64,
    _child: Child,
    _group: ProcessGroup,
}

impl Process {
    /// Returns once the network is loaded.
    pub async fn start(line: &CommandLine) -> anyhow::Result<Self> {
        let (group, mut command) = ProcessGroup::new(line);
        let has_config = line.arguments.iter().any(|word| word == "-config");
        let config = (!has_config)
            .then(write_config)
            .transpose()
            .context("cannot write its config")?;
        if let Some(file) = &config {
            command.arg("-config").arg(file.path());
        }
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .context("cannot start it")?;
        let mut process = Self {
            input: child.stdin.take().context("no stdin")?,
            output: BufReader::new(child.stdout.take().context("no stdout")?),
            stderr_tail: tokio::spawn(read_tail(child.stderr.take().context("no stderr")?)),
            queries: 0,
            _child: child,
            _group: group,
        };
        process
            .ask(json!({"action": "query_version"}), START_TIMEOUT)
            .await?;
        Ok(process)
    }

    /// Adds the query's id. After an error the process must be dropped.
    pub async fn ask(&mut self, mut query: Value, limit: Duration) -> anyhow::Result<Value> {
        self.queries += 1;
        query["id"] = self.queries.to_string().into();
        let exchange = timeout(limit, self.exchange(&query)).await;
        if let Some(response) = exchange.context("it did not answer in time")?? {
            return Ok(response);
        }
        let tail = timeout(EXIT_GRACE, &mut self.stderr_tail).await;
        let tail = tail.ok().and_then(Result::ok).unwrap_or_default();
        bail!(
            "it stopped, and last wrote: {}",
            String::from_utf8_lossy(&tail).trim()
        )
    }

    /// `None` if the output ends first.
    async fn exchange(&mut self, query: &Value) -> anyhow::Result<Option<Value>> {
        // A failed write is ignored: the program's output says what went wrong.
        let _ = self.input.write_all(format!("{query}\n").as_bytes()).await;
        let mut output = (&mut self.output).take(MAX_OUTPUT_BYTES);
        loop {
            let mut line = Vec::new();
            if output.read_until(b'\n', &mut line).await? == 0 {
                ensure!(output.limit() > 0, "it printed too much");
                return Ok(None);
            }
            let response: Value = serde_json::from_slice(&line).unwrap_or_default();
            if let Some(error) = response["error"].as_str() {
                bail!("it refused a query: {error}");
            }
            // An answer follows a warning.
            if response["id"] == query["id"] && response["warning"].is_null() {
                return Ok(Some(response));
            }
        }
    }
}

/// For a laptop: it leaves a core to the server, and has a cache of about 50 MB.
fn write_config() -> std::io::Result<NamedTempFile> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = (cores - 1).clamp(1, MAX_SEARCH_THREADS);
    let mut file = NamedTempFile::with_suffix(".cfg")?;
    write!(
        file,
        "numAnalysisThreads = 1\n\
         numSearchThreads = {threads}\n\
         nnMaxBatchSize = 8\n\
         nnCacheSizePowerOfTwo = 14\n\
         nnMutexPoolSizePowerOfTwo = 10\n"
    )?;
    Ok(file)
}
