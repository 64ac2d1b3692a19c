//! The outside Go programs, which do the rooms' tasks.

mod katago;
mod players;
mod process_group;

use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;
use parlor_engine::work::{Programs, Task, TaskResult};
use parlor_protocol::RoomCode;

use self::katago::KataGo;
use self::players::Players;
use crate::config::EngineOptions;
use crate::rooms::Worker;

/// KataGo refuses a larger komi. In an evaluation the rest is added to its answer.
const MAX_KOMI: f64 = 150.0;

const IDLE_CHECK_PERIOD: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Engines {
    players: Option<Arc<Players>>,
    katago: Option<Arc<KataGo>>,
}

impl Engines {
    /// Fails if a program that the operator named is missing. None is started until it is needed.
    pub fn new(options: &EngineOptions) -> anyhow::Result<Self> {
        Ok(Self {
            players: Players::new(options)?.map(Arc::new),
            katago: KataGo::new(options)?.map(Arc::new),
        })
    }

    /// Runs for ever.
    pub async fn stop_idle(self: Arc<Self>) {
        loop {
            tokio::time::sleep(IDLE_CHECK_PERIOD).await;
            self.players.iter().for_each(|players| players.stop_idle());
            self.katago.iter().for_each(|katago| katago.stop_idle());
        }
    }
}

impl Worker for Engines {
    fn programs(&self) -> Programs {
        Programs {
            go_engine: self.players.is_some(),
            katago: self.katago.is_some(),
        }
    }

    fn run(self: Arc<Self>, room: RoomCode, task: Task) -> BoxFuture<'static, TaskResult> {
        Box::pin(async move {
            let result = match (task, &self.players, &self.katago) {
                (Task::GoMove { level, position }, Some(players), _) => {
                    players.choose(level, position).await
                }
                (Task::GoEvaluation { node, position }, _, Some(katago)) => {
                    katago.evaluate(room, node, position).await
                }
                _ => {
                    tracing::warn!("a room needs a Go program that this server does not have");
                    None
                }
            };
            result.unwrap_or(TaskResult::Failed)
        })
    }
}
