//! Connections for one purpose. Every wait on them is bounded, and one that fails is replaced.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use deadpool_postgres::{Hook, HookError, Manager, ManagerConfig, Object};
use tokio::time::timeout;
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::address::Address;
use super::failure::Failure;
use super::session::Connector;

/// For a server's statement, with the wait for a connection.
pub const STATEMENT_TIMEOUT: Duration = Duration::from_secs(3);

/// For a connection at start-up, or for a command, where no player is waiting.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// With one more for appends and one for the lease, PostgreSQL's usual 100 connections are enough
/// for nine nodes.
const READERS: usize = 8;

/// A commit that changes nothing. A standby gets commits in order, so once it has confirmed this
/// one, it has all that could be read before. A transaction waits only if it has written a row.
/// With no synchronous standby this writes nothing, and on a standby it fails.
const BARRIER: &str = "
    DO $$ BEGIN
        IF current_setting('synchronous_standby_names') <> '' OR pg_is_in_recovery() THEN
            INSERT INTO parlor.probe VALUES (-pg_backend_pid(), now());
            DELETE FROM parlor.probe WHERE id = -pg_backend_pid();
        END IF;
    END $$";

#[derive(Clone, Copy)]
pub enum Purpose {
    /// Statements may take as long as they need.
    Command,
    /// Many connections.
    Queries,
    /// One connection, which holds the server's place in the database.
    Sole { is_alone: bool },
}

#[derive(Clone)]
pub struct Pool {
    connections: deadpool_postgres::Pool,
    time_limit: Duration,
    /// A statement went unanswered, and no connection has been made since.
    is_in_doubt: Arc<AtomicBool>,
    has_barrier: bool,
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
        let keys: Vec<i64> = match purpose {
            Purpose::Command => Vec::new(),
            _ => (0..size)
                .map(|_| rand::random::<i64>() & i64::MAX)
                .collect(),
        };
        let connector = Connector::new(address.tls.clone(), &keys);
        let first_key = keys.first().copied();
        let set_up = Hook::async_fn(move |client, _| {
            let doubt = doubt.clone();
            Box::pin(async move {
                if let Purpose::Sole { is_alone } = purpose {
                    let is_let_in: bool = client
                        .query_one_scalar("SELECT parlor.enter($1, $2)", &[&first_key, &is_alone])
                        .await
                        .map_err(HookError::Backend)?;
                    if !is_let_in {
                        return Err(HookError::message("occupied"));
                    }
                }
                doubt.store(false, Ordering::SeqCst);
                Ok(())
            })
        });
        let manager =
            Manager::from_connect(address.config.clone(), connector, ManagerConfig::default());
        Ok(Self {
            connections: deadpool_postgres::Pool::builder(manager)
                .max_size(size)
                .post_create(set_up)
                .build()?,
            time_limit,
            is_in_doubt,
            has_barrier: false,
        })
    }

    /// The same connections, giving only rows that the synchronous standby has too.
    ///
    /// A commit can be read without being replicated once its session has been ended or cancelled,
    /// or PostgreSQL has restarted. Any process may have left one, so no read is exempt.
    pub fn replicated(&self) -> Self {
        Self {
            has_barrier: true,
            ..self.clone()
        }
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
            // On the same connection, since after a failover another would reach another server.
            if self.has_barrier {
                client.batch_execute(BARRIER).await?;
            }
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
