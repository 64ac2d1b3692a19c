//! Making a connection: its settings, and the end of the session that it replaces.
//!
//! A commit that waits for a synchronous standby obeys no `statement_timeout`, and does not notice
//! that its client has hung up. Such sessions would use up `max_connections` unless they were
//! ended.

use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use deadpool_postgres::Connect;
use futures::future::{BoxFuture, select_all};
use tokio::sync::Mutex;
use tokio::task::{AbortHandle, JoinHandle};
use tokio_postgres::error::DbError;
use tokio_postgres::{AsyncMessage, Client, Config, Error};
use tokio_postgres_rustls::MakeRustlsConnect;

/// The keepalives free the locks of a server whose machine has vanished. Plans are kept for long,
/// and one made while a table was small must not go on reading all of it. `synchronous_commit` is
/// set even to the value that it has, so that a reload of the configuration cannot lower it.
const SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed'; SET client_min_messages = warning;
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 5;
    SET tcp_user_timeout = '10s'; SET enable_seqscan = off; SET jit = off;
    SELECT set_config('synchronous_commit',
            CASE WHEN level IN ('off', 'local') THEN 'on' ELSE level END, false)
        FROM current_setting('synchronous_commit') level;";

/// PostgreSQL gives up a little before we do.
const SERVER_TIMEOUTS: &str = "SET statement_timeout = '2500ms'; SET lock_timeout = '2s'; SET \
                               idle_in_transaction_session_timeout = '2s';";
const NO_TIMEOUTS: &str = "SET statement_timeout = 0; SET lock_timeout = 0;";

/// Ends the session that holds a key, and says whether it was waiting for a standby.
const END_PREDECESSOR: &str = "
    SELECT wait_event IS NOT DISTINCT FROM 'SyncRep', pg_terminate_backend(pid)
    FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND objsubid = 1
        AND (classid::bigint << 32 | objid::bigint) = $1";

/// A server's session holds a key, which a command's does not.
const END_ABANDONED: &str = "
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE wait_event = 'SyncRep' AND query_start < now() - make_interval(secs => $1)
        AND datname = current_database() AND usename = session_user
        AND application_name = current_setting('application_name')
        AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1)";

pub struct Connector {
    tls: MakeRustlsConnect,
    /// A server's pool has one for each of its connections, and a command's has none. A session
    /// holds its key as an advisory lock, so PostgreSQL never has more sessions at work than keys.
    keys: Vec<Arc<Mutex<i64>>>,
}

impl Connector {
    pub fn new(tls: MakeRustlsConnect, keys: &[i64]) -> Self {
        let keys = keys.iter().map(|&key| Arc::new(Mutex::new(key))).collect();
        Self { tls, keys }
    }

    async fn open(&self, config: Config) -> Result<(Client, JoinHandle<()>), Error> {
        let locks = self
            .keys
            .iter()
            .map(|key| Box::pin(key.clone().lock_owned()));
        let reserved = if self.keys.is_empty() {
            None
        } else {
            Some(select_all(locks).await.0)
        };
        let key = reserved.as_deref().copied();
        let (client, mut connection) = config.connect(self.tls.clone()).await?;
        let task = tokio::spawn(async move {
            let _reserved = reserved;
            while let Some(Ok(message)) = poll_fn(|context| connection.poll_message(context)).await
            {
                // The warning comes before the end of the answer, so hanging up here makes the
                // statement fail, with its outcome unknown.
                if matches!(&message, AsyncMessage::Notice(notice) if is_unreplicated(notice)) {
                    tracing::error!("a commit's wait for PostgreSQL's standby was cancelled");
                    return;
                }
            }
        });
        let mut guard = AbortOnDrop(Some(task.abort_handle()));
        let timeouts = key.map_or(NO_TIMEOUTS, |_| SERVER_TIMEOUTS);
        client.batch_execute(&[SETTINGS, timeouts].concat()).await?;
        if let Some(key) = key {
            take_key(&client, key).await?;
        }
        guard.0 = None;
        Ok((client, task))
    }
}

/// Frees the key of a connection that is given up before it is ready.
struct AbortOnDrop(Option<AbortHandle>);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        if let Some(task) = &self.0 {
            task.abort();
        }
    }
}

impl Connect for Connector {
    fn connect(&self, config: &Config) -> BoxFuture<'_, Result<(Client, JoinHandle<()>), Error>> {
        Box::pin(self.open(config.clone()))
    }
}

/// When the wait for a standby is cancelled, PostgreSQL warns and then reports success. The warning
/// has no code of its own and its words depend on the locale, so it is known by its source file.
fn is_unreplicated(notice: &DbError) -> bool {
    notice.file() == Some("syncrep.c")
}

async fn take_key(client: &Client, key: i64) -> Result<(), Error> {
    let try_lock = "SELECT pg_try_advisory_lock($1)";
    if client.query_one_scalar(try_lock, &[&key]).await? {
        return Ok(());
    }
    let ended = client.query(END_PREDECESSOR, &[&key]).await?;
    if ended.iter().any(|session| session.get(0)) {
        tracing::error!("PostgreSQL's synchronous standby does not confirm commits");
    }
    client
        .execute("SELECT pg_advisory_lock($1)", &[&key])
        .await?;
    Ok(())
}

/// Ends the sessions that have waited for a standby for longer than any server waits for them.
/// A server that has died leaves these behind, and nothing replaces them.
pub async fn end_abandoned(client: &Client, limit: Duration) -> Result<(), Error> {
    if client
        .execute(END_ABANDONED, &[&limit.as_secs_f64()])
        .await?
        > 0
    {
        tracing::warn!("an earlier commit was still waiting for PostgreSQL's synchronous standby");
    }
    Ok(())
}
