//! Connections for one purpose. Every wait on them is bounded, and one that fails is replaced.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use deadpool_postgres::{ClientWrapper, Hook, HookError, Manager, Object};
use tokio::time::timeout;
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::address::Address;
use super::failure::Failure;

/// For a server's statement, with the wait for a connection.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(3);

/// For a connection at start-up, or for a command, where no player is waiting.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// With one more for appends and one for the lease, PostgreSQL's usual 100 connections are enough
/// for nine nodes.
const READERS: usize = 8;

/// The keepalives free the locks of a server whose machine has vanished. Plans are kept for long,
/// and one made while a table was small must not go on reading all of it.
const SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 5;
    SET tcp_user_timeout = '10s'; SET enable_seqscan = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';";

/// PostgreSQL gives up a little before we do.
const SERVER_TIMEOUTS: &str = "SET statement_timeout = '2500ms'; SET lock_timeout = '2s'; SET \
                               idle_in_transaction_session_timeout = '2s';";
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
pub struct Pool {
    connections: deadpool_postgres::Pool,
    time_limit: Duration,
    /// A statement went unanswered, and no connection has been made since.
    is_in_doubt: Arc<AtomicBool>,
}

impl Pool {
    pub fn new(address: &Address, purpose: Purpose) -> anyhow::Result<Self> {
        let (size, time_limit) = match purpose {
            Purpose::Command => (READERS, Duration::MAX),
            Purpose::Queries => (READERS, STATEMENT_TIMEOUT),
            Purpose::Sole { .. } => (1, STATEMENT_TIMEOUT),
        };
        let is_in_doubt = Arc::new(AtomicBool::new(false));
        let doubt = is_in_doubt.clone();
        let key = rand::random::<i64>() & i64::MAX;
        let set_up = Hook::async_fn(move |client, _| {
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
            connections: deadpool_postgres::Pool::builder(manager)
                .max_size(size)
                .post_create(set_up)
                .build()?,
            time_limit,
            is_in_doubt,
        })
    }

    pub async fn connection(&self) -> Result<Object, Failure> {
        Ok(timeout(CONNECT_TIMEOUT, self.connections.get())
            .await
            .map_err(|_| Failure::Timeout)??)
    }

    /// One statement, which commits by itself.
    pub async fn query(
        &self,
        sql: &str,
        params: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>, Failure> {
        let run = async {
            let mut guard = CloseOnDrop {
                pool: self,
                client: None,
            };
            let client = guard.client.insert(self.connection().await?);
            let rows = client
                .query(&client.prepare_cached(sql).await?, params)
                .await?;
            guard.client = None;
            Ok(rows)
        };
        timeout(self.time_limit, run)
            .await
            .map_err(|_| Failure::Timeout)?
    }

    /// For a statement that always gives one row.
    pub async fn row(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> Result<Row, Failure> {
        self.query(sql, params).await?.pop().ok_or(Failure::Timeout)
    }

    /// Connects again if the connection has been lost.
    pub async fn reconnect(&self) -> Result<(), Failure> {
        timeout(self.time_limit, self.connection())
            .await
            .map_err(|_| Failure::Timeout)?
            .map(drop)
    }

    /// After this, whatever a sole connection left unanswered has either been committed or never
    /// will be.
    pub async fn resolve_doubt(&self) -> Result<(), Failure> {
        if self.is_in_doubt.load(Ordering::SeqCst) {
            self.reconnect().await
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
struct CloseOnDrop<'a> {
    pool: &'a Pool,
    client: Option<Object>,
}

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        if let Some(client) = self.client.take() {
            self.pool.is_in_doubt.store(true, Ordering::SeqCst);
            drop(Object::take(client));
            // The idle ones have probably gone the same way, and each would cost a wait to find
            // that out.
            self.pool.connections.retain(|_, _| false);
        }
    }
}
