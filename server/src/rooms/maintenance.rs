//! Periodic work on the stored rooms: waking those with a deadline, stopping those that have been
//! deleted, expiring old ones, and measuring the space that they all take.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::mailbox::RoomMessage;
use super::registry::Rooms;
use super::shared::WAKE_AHEAD_MS;
use crate::store::{Cutoffs, Shrink, StoreError};
use crate::{clock, logging};

const PERIOD: Duration = Duration::from_secs(1);

/// Expiring and shrinking go in short steps, between which moves are committed. Each goes on for
/// about this long in a period.
const TIME_PER_PERIOD: Duration = Duration::from_millis(500);

struct Maintenance {
    rooms: Rooms,
    last_deletion: u64,
    has_space_to_return: bool,
}

/// Runs for as long as the server does.
pub async fn run(rooms: Rooms) {
    let mut maintenance = Maintenance {
        rooms,
        last_deletion: 0,
        has_space_to_return: false,
    };
    loop {
        // Each is tried even if another fails: a full disk must not stop the clocks, nor expiry.
        let outcomes = [
            maintenance.measure_storage().await,
            maintenance.wake_due_rooms().await,
            maintenance.follow_deletions().await,
            maintenance.expire().await,
            maintenance.shrink().await,
        ];
        if let Some(error) = outcomes.into_iter().find_map(Result::err) {
            tracing::warn!(%error, "cannot look after stored rooms");
        }
        tokio::time::sleep(PERIOD).await;
    }
}

impl Maintenance {
    async fn measure_storage(&self) -> Result<(), StoreError> {
        let shared = &self.rooms.0;
        let is_full = shared.store.size().await? >= shared.limits.max_storage;
        match (
            shared.is_storage_full.swap(is_full, Ordering::Relaxed),
            is_full,
        ) {
            (false, true) => tracing::warn!(
                "the stored data has reached --max-storage, so no room can be created"
            ),
            (true, false) => tracing::info!("the stored data is below --max-storage again"),
            _ => {}
        }
        Ok(())
    }

    async fn wake_due_rooms(&self) -> Result<(), StoreError> {
        let shared = &self.rooms.0;
        let due = shared.store.due(clock::now() + WAKE_AHEAD_MS).await;
        for code in due.inspect_err(|_| shared.note_downtime())? {
            self.rooms.with_mailbox(code, drop);
        }
        Ok(())
    }

    async fn follow_deletions(&mut self) -> Result<(), StoreError> {
        let shared = &self.rooms.0;
        let deletions = shared.store.deletions(self.last_deletion).await?;
        self.last_deletion = deletions.last;
        for code in deletions.rooms {
            self.has_space_to_return = true;
            shared.mailboxes.send(code, RoomMessage::Stop);
        }
        Ok(())
    }

    async fn expire(&mut self) -> Result<(), StoreError> {
        let shared = &self.rooms.0;
        let ago = |time| clock::now().saturating_sub(clock::millis(time));
        let before = Cutoffs {
            used: ago(shared.limits.keep),
            unused: ago(shared.limits.keep_unused),
            results: ago(shared.limits.keep_results),
        };
        let began = Instant::now();
        while began.elapsed() < TIME_PER_PERIOD
            && let Some(expired) = shared.store.expire(before).await?
        {
            self.has_space_to_return = true;
            for code in expired {
                shared.mailboxes.send(code, RoomMessage::Stop);
                tracing::info!(room = %logging::room(code), "room expired");
            }
        }
        Ok(())
    }

    async fn shrink(&mut self) -> Result<(), StoreError> {
        let began = Instant::now();
        while self.has_space_to_return && began.elapsed() < TIME_PER_PERIOD {
            match self.rooms.0.store.shrink().await? {
                Shrink::More => {}
                Shrink::Blocked => break,
                Shrink::Done => self.has_space_to_return = false,
            }
        }
        Ok(())
    }
}
