//! What every store does for rooms that last: snapshots, and what the server knows of the date.

use std::sync::Arc;

use parlor_engine::room::SNAPSHOT_VERSION;

use super::{AppendOne, batch, code, log, summary};
use crate::store::{Append, Checkpoint, CleanUp, Cutoffs, Expired, Store, Summary};

pub async fn snapshot_replaces_the_log_before_it(store: Arc<dyn Store>) {
    let empty = store.size().await.unwrap();
    let long = "x".repeat(100 << 10);
    for position in 1..=21 {
        let checkpoint = (position % 10 == 0).then(|| Checkpoint {
            version: SNAPSHOT_VERSION,
            state: format!("as of {position}"),
        });
        let append = Append {
            checkpoint,
            ..batch(1, position, if position < 20 { &long } else { "short" })
        };
        let outcomes = store.append(vec![append, batch(2, position, "other")]);
        assert!(outcomes.await.unwrap().iter().all(Result::is_ok));
    }
    assert!(store.size().await.unwrap() > empty + (1 << 20));
    while store.clean_up().await.unwrap() == CleanUp::More {}
    assert!(store.size().await.unwrap() < empty + (64 << 10));

    // Whichever version is asked for, since nothing else is left.
    let stored = store.load(code(1), 7).await.unwrap().unwrap();
    assert_eq!(stored.checkpoint.as_deref(), Some("as of 20"));
    assert_eq!((stored.head, stored.batches), (21, vec!["short".into()]));
    assert_eq!(log(&*store, 2).await.len(), 21);
    store.append_one(batch(1, 22, "more")).await.unwrap();
}

pub async fn state_is_kept(store: Arc<dyn Store>) {
    assert_eq!(store.load_state("a").await.unwrap(), None);
    for (name, value) in [("a", "1"), ("b", "2"), ("a", "3")] {
        store.save_state(name, value.into()).await.unwrap();
    }
    assert_eq!(store.load_state("a").await.unwrap().unwrap(), "3");
    assert_eq!(store.init_state("a", "4".into()).await.unwrap(), "3");
    assert_eq!(store.init_state("c", "5".into()).await.unwrap(), "5");
    assert_eq!(store.load_state("c").await.unwrap().unwrap(), "5");
}

pub async fn rooms_ahead_of_the_date_and_old_ones_are_found(store: Arc<dyn Store>) {
    for (room, at, deadline) in [(1, 50, Some(900)), (2, 500, Some(900)), (3, 500, None)] {
        let summary = Some(Summary {
            deadline,
            active_at: at,
            ..summary()
        });
        let append = Append {
            at,
            summary,
            ..batch(room, 1, "")
        };
        store.append_one(append).await.unwrap();
    }
    let ahead = store.timed_rooms_written_after(100).await.unwrap();
    assert_eq!(ahead, [code(2)]);
    let far_off = Append {
        at: 50,
        summary: Some(Summary {
            deadline: Some(4_000_000),
            active_at: 500,
            ..summary()
        }),
        ..batch(3, 2, "")
    };
    store.append_one(far_off).await.unwrap();
    let ahead = store.timed_rooms_written_after(1000).await.unwrap();
    assert_eq!(ahead, [code(3)]);
    let before = Cutoffs {
        used: 100,
        unused: 1000,
        results: 1000,
    };
    let expired = store.count_expired(before).await.unwrap();
    assert_eq!(
        expired,
        Expired {
            rooms: 1,
            results: 0
        }
    );
}
