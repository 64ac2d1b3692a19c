//! The log in PostgreSQL, for one server or for many. A room's row names its owner and its head,
//! and fences every write.

mod address;
mod failure;
mod migrate;
mod nodes;
mod pool;
mod read;
mod session;
mod tls;
mod write;

use std::sync::atomic::{AtomicI64, Ordering};

use parlor_engine::room::SNAPSHOT_VERSION;
use parlor_protocol::player::{MyGame, PastGame};
use parlor_protocol::{Millis, PlayerId, RoomCode};

use self::address::Address;
use self::failure::Failure;
pub use self::nodes::{Claim, LeaseHolder};
use self::pool::{Pool, Purpose, STATEMENT_TIMEOUT};

use super::{
    Append, CleanUp, Cutoffs, Damage, Deletions, Expired, Outcome, Store, StoreError, Stored,
    Summary,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The only server, which owns every room.
    Alone,
    Node,
    /// Runs beside any servers.
    Command,
}

pub struct Postgres {
    cluster_name: String,
    identity: Identity,

    writer: Pool,
    /// Apart from the others, so that no load can starve it.
    lease: Pool,
    queries: Pool,
    /// For every read that a player is shown.
    replicated: Pool,
}

struct Identity {
    role: Role,
    /// Until the first lease it is 0, which no node has.
    id: AtomicI64,
}

impl Identity {
    fn node(&self) -> Option<i64> {
        (self.role == Role::Node).then(|| self.id.load(Ordering::SeqCst))
    }
}

impl Postgres {
    pub async fn open(url: &str, role: Role) -> anyhow::Result<Self> {
        let address = Address::parse(url)?;
        let without_timeouts = Pool::new(&address, Purpose::Command)?;
        let first = without_timeouts
            .connection()
            .await
            .map_err(Failure::explain)?;
        if role != Role::Command {
            let ended = session::end_abandoned(&first, STATEMENT_TIMEOUT).await;
            ended.map_err(|error| Failure::Driver(error).explain())?;
        }
        let cluster_name = migrate::prepare(&first, role).await?;
        drop(first);

        let sole = || {
            Pool::new(
                &address,
                Purpose::Sole {
                    is_alone: role == Role::Alone,
                },
            )
        };
        let (writer, lease, queries) = match role {
            Role::Command => (
                without_timeouts.clone(),
                without_timeouts.clone(),
                without_timeouts,
            ),
            Role::Alone | Role::Node => (sole()?, sole()?, Pool::new(&address, Purpose::Queries)?),
        };
        drop(writer.connection().await.map_err(Failure::explain)?);

        // A command acknowledges no move, and has no time limit to end a wait for the standby.
        let replicated = match role {
            Role::Command => queries.clone(),
            Role::Alone | Role::Node => queries.replicated(),
        };
        let identity = Identity {
            role,
            id: AtomicI64::new(0),
        };

        Ok(Self {
            cluster_name,
            identity,
            writer,
            lease,
            queries,
            replicated,
        })
    }

    /// The same for all who use this database, and safe in a NATS subject.
    pub fn cluster_name(&self) -> &str {
        &self.cluster_name
    }

    /// A connection of one's own. For a command, it has no time limits.
    pub(in crate::store) async fn connection(&self) -> anyhow::Result<deadpool_postgres::Object> {
        self.queries.connection().await.map_err(Failure::explain)
    }
}

impl Store for Postgres {
    fn append(&self, group: Vec<Append>) -> Outcome<'_, Vec<Result<(), StoreError>>> {
        Box::pin(write::commit(&self.writer, self.identity.node(), group))
    }

    fn confirm(&self, room: RoomCode, head: u64) -> Outcome<'_, ()> {
        Box::pin(async move {
            self.writer.resolve_doubt().await?;
            let query = "SELECT FROM parlor.rooms
                         WHERE code = $1 AND head = $2 AND ($3::bigint IS NULL OR owner = $3)
                             AND parlor.may_write($3)";
            let rows = self
                .queries
                .query(
                    query,
                    &[&room.as_str(), &signed(head), &self.identity.node()],
                )
                .await?;
            if rows.is_empty() {
                Err(StoreError::Conflict)
            } else {
                Ok(())
            }
        })
    }

    fn load(&self, room: RoomCode, checkpoint_version: u32) -> Outcome<'_, Option<Stored>> {
        Box::pin(async move {
            // A room loads itself to learn what became of an unanswered append, so that append must
            // no longer be able to commit.
            self.writer.resolve_doubt().await?;
            read::load(&self.replicated, room, checkpoint_version).await
        })
    }

    fn list(&self) -> Outcome<'_, Vec<(RoomCode, Summary)>> {
        Box::pin(read::list(&self.queries))
    }

    fn games_of(&self, player: PlayerId, most: u32) -> Outcome<'_, Vec<MyGame>> {
        Box::pin(read::games_of(&self.replicated, player, most))
    }

    fn past_games_of(&self, player: PlayerId, most: u32) -> Outcome<'_, Vec<PastGame>> {
        Box::pin(read::past_games_of(&self.replicated, player, most))
    }

    fn due(&self, by: Millis) -> Outcome<'_, Vec<RoomCode>> {
        Box::pin(async move {
            // This is asked every second, so even an idle server takes its place again once
            // PostgreSQL has restarted.
            if self.identity.role == Role::Alone {
                self.writer.reconnect().await?;
            }
            read::due(&self.queries, self.identity.node(), by).await
        })
    }

    fn timed_rooms_written_after(&self, date: Millis) -> Outcome<'_, Vec<RoomCode>> {
        let me = self.identity.node();
        Box::pin(read::timed_rooms_written_after(&self.queries, me, date))
    }

    fn size(&self) -> Outcome<'_, u64> {
        let query = "SELECT coalesce(sum(bytes), 0)::bigint FROM parlor.usage";
        Box::pin(async { Ok(unsigned(self.queries.row(query, &[]).await?.get(0))) })
    }

    fn probe(&self) -> Outcome<'_, ()> {
        let write = "INSERT INTO parlor.probe VALUES (1, now()) ON CONFLICT (id) DO UPDATE SET \
                     probed_at = now()";
        Box::pin(async { Ok(self.writer.query(write, &[]).await.map(drop)?) })
    }

    fn count_expired(&self, before: Cutoffs) -> Outcome<'_, Expired> {
        Box::pin(read::count_expired(&self.queries, before))
    }

    fn expire(&self, before: Cutoffs) -> Outcome<'_, Option<Vec<RoomCode>>> {
        Box::pin(async move {
            let (me, [used, unused, results]) = (
                self.identity.node(),
                [before.used, before.unused, before.results].map(signed),
            );
            let row = self
                .queries
                .row(
                    "SELECT parlor.expire($1, $2, $3, $4)",
                    &[&me, &used, &unused, &results],
                )
                .await?;
            let gone: Option<Vec<&str>> = row.get(0);
            Ok(gone.map(|codes| {
                codes
                    .into_iter()
                    .filter_map(|code| code.parse().ok())
                    .collect()
            }))
        })
    }

    fn delete(&self, room: RoomCode, at: Millis) -> Outcome<'_, bool> {
        let call = "SELECT parlor.delete($1, $2)";
        Box::pin(async move {
            Ok(self
                .queries
                .row(call, &[&room.as_str(), &signed(at)])
                .await?
                .get(0))
        })
    }

    fn deletions(&self, after: u64) -> Outcome<'_, Deletions> {
        Box::pin(read::deletions(&self.queries, after))
    }

    /// PostgreSQL's own vacuum sees to the files.
    fn clean_up(&self) -> Outcome<'_, CleanUp> {
        let call = "SELECT parlor.delete_dropped_batches()";
        Box::pin(async {
            Ok(match self.queries.row(call, &[]).await?.get(0) {
                true => CleanUp::More,
                false => CleanUp::Done,
            })
        })
    }

    fn load_state(&self, name: &'static str) -> Outcome<'_, Option<String>> {
        let query = "SELECT (SELECT value FROM parlor.server_state WHERE name = $1)";
        Box::pin(async move { Ok(self.queries.row(query, &[&name]).await?.get(0)) })
    }

    fn save_state(&self, name: &'static str, value: String) -> Outcome<'_, ()> {
        let write = "INSERT INTO parlor.server_state VALUES ($1, $2)
                     ON CONFLICT (name) DO UPDATE SET value = excluded.value";
        Box::pin(async move {
            Ok(self
                .queries
                .query(write, &[&name, &value])
                .await
                .map(drop)?)
        })
    }

    fn init_state(&self, name: &'static str, value: String) -> Outcome<'_, String> {
        let write = "INSERT INTO parlor.server_state AS old VALUES ($1, $2)
                     ON CONFLICT (name) DO UPDATE SET value = old.value RETURNING value";
        Box::pin(async move { Ok(self.queries.row(write, &[&name, &value]).await?.get(0)) })
    }

    fn find_damage(&self) -> Outcome<'_, Damage> {
        Box::pin(async {
            let mut damage = Damage::default();
            for (code, _) in read::list(&self.queries).await? {
                let loaded = read::load(&self.queries, code, SNAPSHOT_VERSION).await;
                damage.check_room(code.as_str(), loaded)?;
            }
            Ok(damage)
        })
    }
}

/// PostgreSQL has no unsigned numbers.
fn signed(number: u64) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

fn unsigned(number: i64) -> u64 {
    number.try_into().unwrap_or(0)
}
