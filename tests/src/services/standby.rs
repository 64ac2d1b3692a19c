//! Streaming replication between two PostgreSQL servers.

use std::net::SocketAddr;
use std::time::Instant;

use super::{POLL_INTERVAL, Postgres, Setup, TIMEOUT, text_of};

impl Postgres {
    /// A standby for which every later commit waits. It reaches this server at `through`, which
    /// may be a proxy's address.
    pub async fn synchronous_standby(&self, through: SocketAddr) -> Self {
        let mut standby = Self::without_data().await.unwrap();
        let mut backup = standby.command("pg_basebackup");
        backup.args([
            "--pgdata=data",
            "--write-recovery-conf",
            "--checkpoint=fast",
            "--no-sync",
        ]);
        backup.args(["--dbname", &Self::url_at(through)]);
        text_of(backup).await;
        standby.configure(Setup::default());
        standby
            .service
            .launch(standby.start_command(), "started streaming WAL")
            .await;

        // After the backup, or the standby would wait for one of its own once it is promoted.
        self.query("ALTER SYSTEM SET synchronous_standby_names = '*'")
            .await;
        self.query("SELECT pg_reload_conf()").await;
        let began = Instant::now();
        while self
            .query("SELECT sync_state FROM pg_stat_replication")
            .await
            != "sync"
        {
            assert!(began.elapsed() < TIMEOUT, "the standby is not synchronous");
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        // The checkpointer is what tells commits to wait, and it reads the new setting before this.
        self.query("CHECKPOINT").await;
        standby
    }

    /// Makes a standby the primary, with all that it has received.
    pub async fn promote(&self) {
        assert_eq!(self.query("SELECT pg_promote()").await, "t");
    }
}
