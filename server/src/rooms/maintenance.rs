//! Periodic work on the stored rooms: waking those with a deadline, stopping those that have been
//! deleted, expiring old ones, and measuring the space that they all take.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use parlor_engine::time::TOLERANCE_MS;
use parlor_protocol::Millis;

use super::expiry::Expiry;
use super::mailbox::RoomMessage;
use super::registry::Rooms;
use super::shared::WAKE_AHEAD_MS;
use crate::store::{CleanUp, StoreError};
use crate::{clock, logging};

const PERIOD: Duration = Duration::from_secs(1);

/// Expiring and cleaning up go in short steps, between which moves are committed. Each goes on for
/// about this long in a period.
const TIME_PER_PERIOD: Duration = Duration::from_millis(500);

struct Maintenance {
    rooms: Rooms,
    last_deletion: u64,
    /// `None` until the store has answered.
    expiry: Option<Expiry>,
    /// The latest change of the date for which rooms have been woken. The start counts as one.
    date_changed_at: Option<Millis>,
}

/// Runs until `stop` is ready.
pub async fn run(rooms: Rooms, stop: impl Future) {
    let mut maintenance = Maintenance {
        rooms,
        last_deletion: 0,
        expiry: None,
        date_changed_at: None,
    };
    tokio::select! {
        () = maintenance.repeat() => {}
        _ = stop => {}
    }
    if let Some(expiry) = &mut maintenance.expiry {
        let shared = &maintenance.rooms.0;
        expiry.advance(&shared.limits);
        // Without it the last few minutes count as downtime, which is not worth a slow stop.
        let _ = tokio::time::timeout(PERIOD, expiry.save(&*shared.store)).await;
    }
}

impl Maintenance {
    async fn repeat(&mut self) {
        loop {
            // Each is tried even if another fails: a full disk must not stop the clocks, nor expiry.
            let outcomes = [
                self.measure_storage().await,
                self.wake_due_rooms().await,
                self.wake_rooms_ahead_of_the_date().await,
                self.follow_deletions().await,
                self.expire().await,
                self.clean_up().await,
            ];
            if let Some(error) = outcomes.into_iter().find_map(Result::err) {
                tracing::warn!(%error, "cannot look after stored rooms");
            }
            tokio::time::sleep(PERIOD).await;
        }
    }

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

    /// After the date has been put back, their deadlines are too late until they take a turn.
    async fn wake_rooms_ahead_of_the_date(&mut self) -> Result<(), StoreError> {
        let now = clock::read();
        if self.date_changed_at != Some(now.date_changed_at) {
            let store = &self.rooms.0.store;
            for code in store
                .timed_rooms_written_after(now.date + TOLERANCE_MS)
                .await?
            {
                self.rooms.with_mailbox(code, drop);
            }
            self.date_changed_at = Some(now.date_changed_at);
        }
        Ok(())
    }

    async fn follow_deletions(&mut self) -> Result<(), StoreError> {
        let shared = &self.rooms.0;
        let deletions = shared.store.deletions(self.last_deletion).await?;
        self.last_deletion = deletions.last;
        for code in deletions.rooms {
            shared.mailboxes.send(code, RoomMessage::Stop);
        }
        Ok(())
    }

    async fn expire(&mut self) -> Result<(), StoreError> {
        let shared = &self.rooms.0;
        let expiry = match &mut self.expiry {
            Some(expiry) => expiry,
            none => none.insert(Expiry::load(&*shared.store).await?),
        };
        let before = expiry.advance(&shared.limits);
        let began = Instant::now();
        while began.elapsed() < TIME_PER_PERIOD
            && let Some(expired) = shared.store.expire(before).await?
        {
            for code in expired {
                shared.mailboxes.send(code, RoomMessage::Stop);
                tracing::info!(room = %logging::room(code), "room expired");
            }
        }
        expiry.warn_if_due(&*shared.store, &shared.limits).await?;
        expiry.save_if_due(&*shared.store).await
    }

    async fn clean_up(&self) -> Result<(), StoreError> {
        let store = &self.rooms.0.store;
        let began = Instant::now();
        while store.clean_up().await? == CleanUp::More && began.elapsed() < TIME_PER_PERIOD {}
        Ok(())
    }
}
