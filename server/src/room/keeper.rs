//! Looks after the stored rooms: wakes those with a deadline, ends those that have expired or been deleted, and watches
//! how much space they all take.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parlor_protocol::Millis;

use super::kept::Facts;
use super::registry::Rooms;
use crate::clock::{self, millis};
use crate::limits::Limits;
use crate::logging;
use crate::store::{Cutoffs, StoreError};

const PERIOD: Duration = Duration::from_secs(1);

/// A room is loaded this long before its deadline.
pub const WAKE_AHEAD_MS: Millis = 5_000;

#[derive(Default)]
struct Keeper {
    last_deletion: u64,
    has_freed_space: bool,
}

pub async fn run(rooms: Weak<Rooms>) {
    let mut keeper = Keeper::default();
    while let Some(rooms) = rooms.upgrade() {
        // Each is tried whatever became of the last: a full disk must not stop the clocks, nor expiry.
        let outcomes = [
            measure(&rooms).await,
            wake(&rooms).await,
            keeper.follow_deletions(&rooms).await,
            keeper.expire(&rooms).await,
            keeper.shrink(&rooms).await,
        ];
        if let Some(error) = outcomes.into_iter().find_map(Result::err) {
            tracing::warn!(%error, "cannot look after stored rooms");
        }
        drop(rooms);
        tokio::time::sleep(PERIOD).await;
    }
}

async fn measure(rooms: &Rooms) -> Result<(), StoreError> {
    let is_full = rooms.store.size().await? >= rooms.limits.max_storage;
    match (
        rooms.is_storage_full.swap(is_full, Ordering::Relaxed),
        is_full,
    ) {
        (false, true) => {
            tracing::warn!("the stored data has reached --max-storage, so no room can be created")
        }
        (true, false) => tracing::info!("the stored data is below --max-storage again"),
        _ => {}
    }
    Ok(())
}

async fn wake(rooms: &Arc<Rooms>) -> Result<(), StoreError> {
    let due = rooms
        .store
        .due(clock::now() + WAKE_AHEAD_MS)
        .await
        .inspect_err(|_| rooms.note_outage())?;
    due.into_iter().for_each(|code| rooms.wake(code));
    Ok(())
}

impl Keeper {
    async fn follow_deletions(&mut self, rooms: &Rooms) -> Result<(), StoreError> {
        let deletions = rooms.store.deletions(self.last_deletion).await?;
        self.last_deletion = deletions.last;
        self.has_freed_space |= !deletions.rooms.is_empty();
        deletions.rooms.into_iter().for_each(|code| rooms.end(code));
        Ok(())
    }

    async fn expire(&mut self, rooms: &Rooms) -> Result<(), StoreError> {
        let Limits {
            keep,
            keep_unused,
            keep_results,
            ..
        } = rooms.limits;
        let ago = |time| clock::now().saturating_sub(millis(time));
        let before = Cutoffs {
            used: ago(keep),
            unused: ago(keep_unused),
            results: ago(keep_results),
        };
        let Some(expired) = rooms.store.expire(before).await? else {
            return Ok(());
        };
        self.has_freed_space = true;
        for code in expired {
            rooms.end(code);
            tracing::info!(room = %logging::room(code), "room expired");
        }
        Ok(())
    }

    async fn shrink(&mut self, rooms: &Rooms) -> Result<(), StoreError> {
        self.has_freed_space = self.has_freed_space && !rooms.store.shrink().await?;
        Ok(())
    }
}

/// The last activity, rounded up by a hundredth of the room's life so that the stored value seldom needs writing.
pub fn rounded_activity(facts: Facts, limits: &Limits) -> Millis {
    facts
        .active_at
        .next_multiple_of((life(facts, limits) / 100).clamp(1, 3_600_000))
}

pub fn expiry(facts: Facts, limits: &Limits) -> Millis {
    facts.active_at + life(facts, limits)
}

fn life(facts: Facts, limits: &Limits) -> Millis {
    millis(if facts.is_used {
        limits.keep
    } else {
        limits.keep_unused
    })
}
