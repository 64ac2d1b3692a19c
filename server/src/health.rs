//! Whether the server could take a move just now. It finds out by trying, so the answer needs no
//! players.

use std::time::{Duration, Instant};

use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use tokio::sync::Mutex;

use crate::rooms::Rooms;

/// A verdict is cached for this long, so that asking often does not keep the disk busy.
const CACHE_TIME: Duration = Duration::from_secs(1);

/// A disk that hangs must not hang whoever asks.
const TIMEOUT: Duration = Duration::from_secs(3);

/// What is wrong, if anything, and when that was found.
type Verdict = (Result<(), String>, Instant);

pub struct Health {
    rooms: Rooms,
    /// All who ask share one check, so a store that hangs is never sent a second.
    latest: Mutex<Option<Shared<BoxFuture<'static, Verdict>>>>,
}

impl Health {
    pub fn new(rooms: Rooms) -> Self {
        Self {
            rooms,
            latest: Mutex::default(),
        }
    }

    /// The error is a reason that anyone may read.
    pub async fn check(&self) -> Result<(), String> {
        let check = {
            let mut latest = self.latest.lock().await;
            latest.take_if(|last| {
                last.peek()
                    .is_some_and(|(_, at)| at.elapsed() >= CACHE_TIME)
            });
            latest.get_or_insert_with(|| self.begin()).clone()
        };
        match tokio::time::timeout(TIMEOUT, check).await {
            Ok((verdict, _)) => verdict,
            Err(_) => Err("the store does not answer".to_owned()),
        }
    }

    /// In a task of its own, so that the verdict has its true time even if the asker hangs up.
    fn begin(&self) -> Shared<BoxFuture<'static, Verdict>> {
        let rooms = self.rooms.clone();
        let task = tokio::spawn(async move { (rooms.check_health().await, Instant::now()) });
        let verdict = task.map(|ended| {
            ended.unwrap_or_else(|_| (Err("the check failed".to_owned()), Instant::now()))
        });
        let verdict = verdict.boxed().shared();
        tokio::spawn(verdict.clone());
        verdict
    }
}
