//! Looks after rooms that are not in memory: wakes those with a deadline, deletes those that have expired, and watches
//! how much space they all take.

use std::sync::Weak;
use std::sync::atomic::Ordering;
use std::time::Duration;

use parlor_protocol::Millis;

use super::kept::Facts;
use super::registry::Rooms;
use crate::clock::{self, millis};
use crate::limits::Limits;
use crate::store::StoreError;

const PERIOD: Duration = Duration::from_secs(1);

/// A room is loaded this long before its deadline.
pub const WAKE_AHEAD_MS: Millis = 5_000;

pub async fn run(rooms: Weak<Rooms>) {
    while let Some(rooms) = rooms.upgrade() {
        if let Err(error) = go_round(&rooms).await {
            tracing::warn!(%error, "cannot look after stored rooms");
        }
        drop(rooms);
        tokio::time::sleep(PERIOD).await;
    }
}

async fn go_round(rooms: &std::sync::Arc<Rooms>) -> Result<(), StoreError> {
    let is_full = rooms.store.size().await? >= rooms.limits.max_storage;
    if is_full && !rooms.is_storage_full.load(Ordering::Relaxed) {
        tracing::warn!("the stored data has reached --max-storage, so no room can be created");
    }
    rooms.is_storage_full.store(is_full, Ordering::Relaxed);

    let now = clock::now();
    for code in rooms.store.due(now + WAKE_AHEAD_MS).await? {
        rooms.wake(code);
    }
    let before = |keep| now.saturating_sub(millis(keep));
    for code in rooms.store.expire(before(rooms.limits.keep), before(rooms.limits.keep_unused)).await? {
        rooms.tell_expired(code);
    }
    Ok(())
}

/// The last activity, rounded up by a hundredth of the room's life so that the stored value seldom needs writing.
pub fn rounded_activity(facts: Facts, limits: &Limits) -> Millis {
    facts.active_at.next_multiple_of((life(facts, limits) / 100).clamp(1, 3_600_000))
}

pub fn expiry(facts: Facts, limits: &Limits) -> Millis {
    facts.active_at + life(facts, limits)
}

fn life(facts: Facts, limits: &Limits) -> Millis {
    millis(if facts.is_used { limits.keep } else { limits.keep_unused })
}
