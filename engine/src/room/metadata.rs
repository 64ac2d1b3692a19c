//! A room's counters and times.

use parlor_protocol::{Millis, Seq};
use serde::{Deserialize, Serialize};

use crate::limits::Limits;
use crate::time::TOLERANCE_MS;

/// Part of every checkpoint.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Metadata {
    /// That of the `create` that made the room.
    pub key: u64,
    /// The number of the latest event.
    pub seq: Seq,
    /// An action whose sender had not seen this event is stale.
    pub stale_before: Seq,
    /// The same for agreements alone.
    #[serde(default)]
    pub(super) agreements_stale_before: Seq,
    /// The time of the latest entry.
    pub written_at: Millis,
    /// Set while the latest entries are routine: the time of the last that was not.
    #[serde(default)]
    pub(super) changed_at: Option<Millis>,
    /// The time of the latest action, or of the creation.
    pub active_at: Millis,
    /// Whether anyone has acted in the room.
    pub is_used: bool,
}

impl Metadata {
    /// The time for the room's next entries. It follows the date back only if that was put back,
    /// and not for a small correction or another node's clock.
    pub fn time_at(&self, date: Millis) -> Millis {
        if self.written_at <= date + TOLERANCE_MS {
            date.max(self.written_at)
        } else {
            date
        }
    }

    /// What a list of games gives as the time of the latest change.
    pub fn updated_at(&self) -> Millis {
        (self.changed_at).map_or(self.written_at, |at| at.min(self.written_at))
    }

    /// How long after `active_at` the room expires.
    pub fn retention(&self, limits: &Limits) -> Millis {
        if self.is_used {
            limits.keep_ms
        } else {
            limits.keep_unused_ms
        }
    }
}
