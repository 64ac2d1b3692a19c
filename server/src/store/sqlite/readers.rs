//! A pool of connections for reading, so that a long load does not hold up the others.

use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::Connection;
use tokio::sync::Semaphore;

use crate::store::StoreError;

/// A server's. Each holds two files open, and caches up to 2 MB.
pub const READERS: usize = 4;

pub struct Readers {
    /// A stack, so that a quiet server keeps using one connection and its cache.
    idle: Arc<Mutex<Vec<Connection>>>,
    permits: Arc<Semaphore>,
    count: u32,
}

impl Readers {
    pub fn new(connections: Vec<Connection>) -> Self {
        Self {
            count: connections.len() as u32,
            permits: Arc::new(Semaphore::new(connections.len())),
            idle: Arc::new(Mutex::new(connections)),
        }
    }

    /// Waits for the queries that have begun. Later ones wait for ever.
    pub async fn close(&self) {
        if let Ok(permits) = self.permits.acquire_many(self.count).await {
            permits.forget();
        }
        self.idle
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clear();
    }

    /// Waits for an idle connection, and runs the query on a blocking thread.
    pub async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let permit = self.permits.clone().acquire_owned().await;
        let idle = self.idle.clone();
        // The thread returns the connection and the permit, even if the caller has stopped waiting.
        let running = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let mut db = idle()
                .pop()
                .ok_or_else(|| StoreError::unknown("a connection was lost"))?;
            let outcome = query(&mut db);
            idle().push(db);
            outcome
        });
        running.await.map_err(StoreError::unknown)?
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_query_does_not_wait_for_a_slow_one() {
        let connections = (0..2).map(|_| Connection::open_in_memory().unwrap());
        let readers = Readers::new(connections.collect());
        let (started, has_started) = oneshot::channel();
        let (release, released) = mpsc::channel();
        let slow = readers.run(move |_| {
            started.send(()).unwrap();
            let wait = released.recv_timeout(std::time::Duration::from_secs(30));
            wait.map_err(StoreError::unknown)
        });
        let quick = async {
            has_started.await.unwrap();
            readers
                .run(move |_| release.send(()).map_err(StoreError::unknown))
                .await
        };
        tokio::try_join!(slow, quick).unwrap();
    }
}
