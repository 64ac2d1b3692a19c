//! Deciding what is too old to keep, and warning of what a jump in the date would delete.

use std::time::Duration;

use parlor_engine::time::ExpiryClock;
use parlor_protocol::Millis;

use crate::clock::{self, millis};
use crate::config::Limits;
use crate::store::{Cutoffs, Store, StoreError};

const STATE: &str = "expiry_clock";

/// A crash forgets at most this much uptime, which only puts expiry off.
const SAVE_EVERY_MS: Millis = 10 * 60_000;
const WARN_EVERY_MS: Millis = 60 * 60_000;

pub struct Expiry {
    clock: ExpiryClock,
    /// These three are in uptime.
    advanced_at: Millis,
    save_at: Millis,
    warn_at: Millis,
}

impl Expiry {
    pub async fn load(store: &dyn Store) -> Result<Self, StoreError> {
        let stored = match store.load_state(STATE).await {
            Err(StoreError::Damaged(_)) => None,
            stored => stored?,
        };
        let clock = stored.and_then(|json| serde_json::from_str(&json).ok());
        Ok(Self {
            clock: clock.unwrap_or_default(),
            advanced_at: clock::uptime(),
            save_at: 0,
            warn_at: 0,
        })
    }

    /// Moves on to the present, and returns what may be deleted.
    pub fn advance(&mut self, limits: &Limits) -> Cutoffs {
        let now = clock::read();
        let uptime = now.uptime - std::mem::replace(&mut self.advanced_at, now.uptime);
        if self.clock.advance(now.date, uptime) {
            (self.save_at, self.warn_at) = (0, 0);
        }
        cutoffs(limits, |keep| self.clock.cutoff(keep))
    }

    pub async fn save_if_due(&mut self, store: &dyn Store) -> Result<(), StoreError> {
        if self.save_at <= self.advanced_at {
            self.save(store).await?;
        }
        Ok(())
    }

    pub async fn save(&mut self, store: &dyn Store) -> Result<(), StoreError> {
        self.save_at = self.advanced_at + SAVE_EVERY_MS;
        let json = serde_json::json!(self.clock).to_string();
        store.save_state(STATE, json).await
    }

    /// Says how much is too old by the date, and is kept only for the grace period.
    pub async fn warn_if_due(
        &mut self,
        store: &dyn Store,
        limits: &Limits,
    ) -> Result<(), StoreError> {
        if self.advanced_at < self.warn_at {
            return Ok(());
        }
        let date = clock::now();
        let by_date = cutoffs(limits, |keep| date.saturating_sub(keep));
        let all = store.count_expired(by_date).await?;
        let due = cutoffs(limits, |keep| self.clock.cutoff(keep));
        let due = store.count_expired(due).await?;
        self.warn_at = self.advanced_at + WARN_EVERY_MS;

        let rooms = all.rooms.saturating_sub(due.rooms);
        let results = all.results.saturating_sub(due.results);
        let keeps = [limits.keep, limits.keep_unused, limits.keep_results];
        let grace = keeps.map(|keep| self.clock.grace_left(millis(keep)));
        if let Some(grace) = grace
            .into_iter()
            .flatten()
            .min()
            .filter(|_| rooms + results > 0)
        {
            let grace = humantime::format_duration(Duration::from_secs(grace / 1000));
            let today = clock::format(date);
            tracing::warn!(
                rooms,
                results,
                "these are too old to keep by today's date, {today}, but the server was not \
                 running for all that time. They go once it has run for {grace} more, or sooner \
                 if they were nearly too old already. If the date is wrong, correct it. To keep a room, play in it or raise \
                 --keep; `parlor-server rooms` lists them, the oldest last"
            );
        }
        Ok(())
    }
}

fn cutoffs(limits: &Limits, cutoff: impl Fn(Millis) -> Millis) -> Cutoffs {
    Cutoffs {
        used: cutoff(millis(limits.keep)),
        unused: cutoff(millis(limits.keep_unused)),
        results: cutoff(millis(limits.keep_results)),
    }
}
