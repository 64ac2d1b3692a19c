//! What every store promises, tried on each of them.

#[cfg(feature = "cluster")]
mod cluster;
mod doubt;
mod lasting;
#[cfg(feature = "cluster")]
mod outages;
mod promises;
#[cfg(feature = "cluster")]
#[allow(dead_code, reason = "the whole-system tests use the rest")]
#[path = "../../../../tests/src/services.rs"]
mod services;

use parlor_protocol::RoomCode;

use super::{Append, Lists, Store, StoreError, Summary};

macro_rules! on_every_store {
    ($($file:ident::$promise:ident,)*) => {
        mod sqlite {$(
            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn $promise() {
                let folder = tempfile::tempdir().unwrap();
                let store = crate::store::Sqlite::open(folder.path()).await.unwrap();
                super::$file::$promise(std::sync::Arc::new(store)).await;
            }
        )*}

        /// As a lone server and as a node, with one PostgreSQL for them all since it is slow to set
        /// up.
        #[cfg(feature = "cluster")]
        #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
        async fn postgres_keeps_every_promise() {
            use std::sync::Arc;
            use super::{Postgres, Role};
            let Some(server) = services::Postgres::start().await else { return };
            let fresh = async |name: String| {
                server.query(&format!("CREATE DATABASE {name}")).await;
                format!("postgres://parlor@{}/{name}", server.address())
            };
            $(
                let name = stringify!($promise);
                println!("{name}");
                let url = fresh(format!("alone_{name}")).await;
                $file::$promise(Arc::new(Postgres::open(&url, Role::Alone).await.unwrap())).await;
                let url = fresh(format!("node_{name}")).await;
                $file::$promise(Arc::new(cluster::node(&url, 1).await)).await;
            )*
        }
    };
}

on_every_store! {
    promises::log_comes_back_as_written,
    promises::conflict_writes_nothing_and_spares_the_group,
    promises::checkpoint_stands_for_the_log_before_it,
    promises::summaries_give_the_list_and_the_deadlines,
    promises::games_that_wait_for_a_player_come_first,
    promises::game_counts_once_and_outlasts_its_room,
    promises::deleted_room_is_barred_and_announced,
    promises::only_what_is_too_old_expires,
    promises::size_follows_the_log,
    lasting::snapshot_replaces_the_log_before_it,
    lasting::state_is_kept,
    lasting::rooms_ahead_of_the_date_and_old_ones_are_found,
    doubt::action_sent_again_after_doubt_counts_once,
}

fn code(number: u64) -> RoomCode {
    RoomCode::from_number(number)
}

fn summary() -> Summary {
    Summary {
        kind: "nim".into(),
        deadline: None,
        active_at: 100,
        is_used: true,
    }
}

fn batch(room: u64, position: u64, text: &str) -> Append {
    let summary = (position == 1).then(summary);
    let lists = Lists::default();
    Append {
        room: code(room),
        position,
        batch: text.to_owned(),
        at: 100,
        summary,
        checkpoint: None,
        lists,
    }
}

async fn log(store: &dyn Store, room: u64) -> Vec<String> {
    store.load(code(room), 0).await.unwrap().unwrap().batches
}

fn is_conflict(outcome: Result<(), StoreError>) -> bool {
    matches!(outcome, Err(StoreError::Conflict))
}

trait AppendOne: Store {
    async fn append_one(&self, append: Append) -> Result<(), StoreError> {
        self.append(vec![append]).await?.remove(0)
    }
}

impl<S: Store + ?Sized> AppendOne for S {}
