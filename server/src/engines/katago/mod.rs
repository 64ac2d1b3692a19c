//! One KataGo, at which the rooms take turns, a position each.

mod messages;
mod places;
mod process;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use parlor_engine::work::{GoPosition, TaskResult};
use parlor_gtp::CommandLine;
use parlor_protocol::RoomCode;
use parlor_protocol::go::Evaluation;
use tokio::sync::Mutex;

use self::places::Places;
use self::process::Process;
use crate::config::EngineOptions;

/// How often a position is asked for, before its room is told that KataGo has failed.
const ATTEMPTS: usize = 2;

/// On a slow machine KataGo is told to stop reading after this fraction of the timeout.
const THINKING_SHARE: u32 = 4;

/// The running program, and when it last answered.
type Slot = Option<(Instant, Process)>;

pub struct KataGo {
    command: CommandLine,
    visits: u32,
    timeout: Duration,
    max_idle: Duration,
    places: Places,
    /// This lock is granted in the order of asking, so it is the queue.
    slot: Arc<Mutex<Slot>>,
}

impl KataGo {
    /// `None` unless the operator has named it.
    pub fn new(options: &EngineOptions) -> anyhow::Result<Option<Self>> {
        let command = match (&options.katago, &options.katago_model) {
            (Some(command), _) => command.clone(),
            (None, Some(model)) => {
                ensure!(
                    Path::new(model).is_file(),
                    "--katago-model: there is no file {model}"
                );
                CommandLine {
                    program: "katago".to_owned(),
                    arguments: ["analysis", "-model", model].map(str::to_owned).into(),
                }
            }
            (None, None) => return Ok(None),
        };
        let flag = match options.katago_model {
            Some(_) => {
                "--katago-model needs katago on the PATH. In its place you can use \
                        --katago '/path/to/katago analysis -model FILE'"
            }
            None => "--katago",
        };
        command.find().context(flag)?;
        Ok(Some(Self {
            command,
            visits: options.katago_visits.get(),
            timeout: options.katago_timeout,
            max_idle: options.engine_idle,
            places: Places::new(options.max_evaluations.get()),
            slot: Arc::default(),
        }))
    }

    pub async fn evaluate(
        self: &Arc<Self>,
        room: RoomCode,
        node: u32,
        position: GoPosition,
    ) -> Option<TaskResult> {
        let Some(_place) = self.places.take(room) else {
            return Some(TaskResult::Busy);
        };
        let mut slot = self.slot.clone().lock_owned().await;
        let katago = self.clone();
        // Spawned, so that a room that loses interest does not kill a slow-starting program.
        let evaluating = tokio::spawn(async move {
            for _ in 0..ATTEMPTS {
                match katago.attempt(&mut slot, node, &position).await {
                    Ok(evaluation) => return Some(TaskResult::GoEvaluation(Box::new(evaluation))),
                    Err(error) => tracing::warn!(error = ?format!("{error:#}"), "KataGo failed"),
                }
            }
            None
        });
        evaluating.await.ok()?
    }

    /// A failure leaves the slot empty, so the next attempt has a new process.
    async fn attempt(
        &self,
        slot: &mut Slot,
        node: u32,
        position: &GoPosition,
    ) -> anyhow::Result<Evaluation> {
        let mut process = match slot.take() {
            Some((_, process)) => process,
            None => Process::start(&self.command).await?,
        };
        let query = messages::query(position, self.visits, self.timeout / THINKING_SHARE);
        let response = process.ask(query, self.timeout).await?;
        let evaluation = messages::evaluation(node, position, response)?;
        *slot = Some((Instant::now(), process));
        Ok(evaluation)
    }

    pub fn stop_idle(&self) {
        if let Ok(mut slot) = self.slot.try_lock() {
            slot.take_if(|(since, _)| since.elapsed() >= self.max_idle);
        }
    }
}
