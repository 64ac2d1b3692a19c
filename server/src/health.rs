//! Whether the server could take a move just now. It finds out by trying, so the answer needs no players.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use tokio::sync::Mutex;

use crate::room::Rooms;

/// A finding stands for this long, so that asking often does not keep the disk busy.
const FRESH_FOR: Duration = Duration::from_secs(1);

/// A disk that hangs must not hang whoever asks.
const PATIENCE: Duration = Duration::from_secs(3);

/// What is wrong, if anything, and when that was found.
type Finding = (Result<(), String>, Instant);

pub struct Health {
    rooms: Arc<Rooms>,
    /// All who ask share one examination, so a store that hangs is never sent a second.
    latest: Mutex<Option<Shared<BoxFuture<'static, Finding>>>>,
}

impl Health {
    pub fn new(rooms: Arc<Rooms>) -> Self {
        Self {
            rooms,
            latest: Mutex::default(),
        }
    }

    /// The error is a reason that anyone may read.
    pub async fn check(&self) -> Result<(), String> {
        let examination = {
            let mut latest = self.latest.lock().await;
            latest.take_if(|last| last.peek().is_some_and(|(_, at)| at.elapsed() >= FRESH_FOR));
            latest.get_or_insert_with(|| self.begin()).clone()
        };
        match tokio::time::timeout(PATIENCE, examination).await {
            Ok((verdict, _)) => verdict,
            Err(_) => Err("the store does not answer".to_owned()),
        }
    }

    /// In a task of its own, so that the finding has its true time even if the asker hangs up.
    fn begin(&self) -> Shared<BoxFuture<'static, Finding>> {
        let rooms = self.rooms.clone();
        let task = tokio::spawn(async move { (examine(&rooms).await, Instant::now()) });
        let finding = task.map(|ended| {
            ended.unwrap_or_else(|_| (Err("the check failed".to_owned()), Instant::now()))
        });
        let finding = finding.boxed().shared();
        tokio::spawn(finding.clone());
        finding
    }
}

/// Tries each thing that a move depends on.
async fn examine(rooms: &Rooms) -> Result<(), String> {
    rooms.store.probe().await.map_err(|error| {
        tracing::error!(%error, "the store cannot be written");
        format!("the store cannot be written: {error}")
    })?;
    Ok(rooms
        .placement
        .as_ref()
        .map_or(Ok(()), |placement| placement.health())?)
}
