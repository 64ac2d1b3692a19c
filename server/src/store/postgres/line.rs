//! Connections for one purpose. Every wait on them is bounded, and one that fails is replaced.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use deadpool_postgres::{ClientWrapper, Hook, HookError, Manager, Object, Pool};
use tokio::time::timeout;
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::address::Address;
use super::failure::Failure;

/// For a server's statement, with the wait for a connection.
const PATIENCE: Duration = Duration::from_secs(3);

/// For a connection at start-up, or for a command, where no player is waiting.
const FIRST_PATIENCE: Duration = Duration::from_secs(10);

/// With one more for appends and one for the lease, PostgreSQL's usual 100 connections are enough for nine nodes.
const READERS: usize = 8;

/// The keepalives free the locks of a server whose machine has vanished. Plans are kept for long, and one made while a
/// table was small must not go on reading all of it.
const SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 5;
    SET tcp_user_timeout = '10s'; SET enable_seqscan = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';";

/// PostgreSQL gives up a little before we do.
const SERVER_TIMEOUTS: &str = "SET statement_timeout = '2500ms'; SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '2s';";
const NO_TIMEOUTS: &str = "SET statement_timeout = 0; SET lock_timeout = 0;";

#[derive(Clone, Copy)]
pub enum Purpose {
    /// Statements may take as long as they need.
    Command,
    /// Many connections.
    Queries,
    /// One connection, which holds the server's place in the database and ends its predecessor.
    Sole { is_alone: bool },
}

#[derive(Clone)]
pub struct Line {
    pool: Pool,
    patience: Duration,
    /// A statement went unanswered, and no connection has been made since.
    is_in_doubt: Arc<AtomicBool>,
}

impl Line {
    pub fn new(address: &Address, purpose: Purpose) -> anyhow::Result<Self> {
        let (size, patience) = match purpose {
            Purpose::Command => (READERS, Duration::MAX),
            Purpose::Queries => (READERS, PATIENCE),
            Purpose::Sole { .. } => (1, PATIENCE),
        };
        let is_in_doubt = Arc::new(AtomicBool::new(false));
        let (doubt, key) = (is_in_doubt.clone(), rand::random::<i64>() & i64::MAX);
        let greet = Hook::async_fn(move |client, _| {
            let doubt = doubt.clone();
            Box::pin(async move {
                if !enter(client, purpose, key)
                    .await
                    .map_err(HookError::Backend)?
                {
                    return Err(HookError::message("occupied"));
                }
                doubt.store(false, Ordering::SeqCst);
                Ok(())
            })
        });
        let manager = Manager::new(address.config.clone(), address.tls.clone());
        Ok(Self {
            pool: Pool::builder(manager)
                .max_size(size)
                .post_create(greet)
                .build()?,
            patience,
            is_in_doubt,
        })
    }

    pub async fn connection(&self) -> Result<Object, Failure> {
        Ok(timeout(FIRST_PATIENCE, self.pool.get())
            .await
            .map_err(|_| Failure::Silence)??)
    }

    /// One statement, which commits by itself.
    pub async fn query(
        &self,
        sql: &str,
        params: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>, Failure> {
        let run = async {
            let mut busy = Busy {
                line: self,
                client: None,
            };
            let client = busy.client.insert(self.connection().await?);
            let rows = client
                .query(&client.prepare_cached(sql).await?, params)
                .await?;
            busy.client = None;
            Ok(rows)
        };
        timeout(self.patience, run)
            .await
            .map_err(|_| Failure::Silence)?
    }

    /// For a statement that always gives one row.
    pub async fn row(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> Result<Row, Failure> {
        self.query(sql, params).await?.pop().ok_or(Failure::Silence)
    }

    /// Connects again if the connection has been lost.
    pub async fn hold(&self) -> Result<(), Failure> {
        timeout(self.patience, self.connection())
            .await
            .map_err(|_| Failure::Silence)?
            .map(drop)
    }

    /// After this, whatever a sole connection left unanswered has either been committed or never will be.
    pub async fn settle(&self) -> Result<(), Failure> {
        if self.is_in_doubt.load(Ordering::SeqCst) {
            self.hold().await
        } else {
            Ok(())
        }
    }
}

async fn enter(
    client: &ClientWrapper,
    purpose: Purpose,
    key: i64,
) -> Result<bool, tokio_postgres::Error> {
    let timeouts = if matches!(purpose, Purpose::Command) {
        NO_TIMEOUTS
    } else {
        SERVER_TIMEOUTS
    };
    client
        .batch_execute(&format!("{SETTINGS}{timeouts}"))
        .await?;
    let Purpose::Sole { is_alone } = purpose else {
        return Ok(true);
    };
    client
        .query_one("SELECT parlor.enter($1, $2)", &[&key, &is_alone])
        .await?
        .try_get(0)
}

/// Closes a connection whose statement has failed, or has been given up by whoever waited for it.
struct Busy<'a> {
    line: &'a Line,
    client: Option<Object>,
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        if let Some(client) = self.client.take() {
            self.line.is_in_doubt.store(true, Ordering::SeqCst);
            drop(Object::take(client));
            // The idle ones have probably gone the same way, and each would cost a wait to find that out.
            self.line.pool.retain(|_, _| false);
        }
    }
}
