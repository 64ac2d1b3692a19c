//! How many connections there may be, in all and from one address. Each counts from the moment it
//! is accepted.

use std::sync::Arc;

use dashmap::DashMap;
use parlor_protocol::{ErrorCode, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::source::Source;
use crate::config::Limits;

/// Files kept back for the database, the listener and the like.
const RESERVED_FILES: usize = 64;

/// How many connections past a limit may be open while they are told so. Any more are just closed.
const OVERFLOW_SLOTS: usize = 128;

const RETRY_AFTER_MS: u64 = 2000;

pub struct ConnectionLimits {
    slots: Arc<Semaphore>,
    overflow_slots: Arc<Semaphore>,
    per_source: Option<usize>,
    counts: DashMap<Source, usize>,
}

/// Counts a connection until it is dropped.
pub struct ConnectionSlot {
    _permit: OwnedSemaphorePermit,
    _address: Option<AddressSlot>,
    pub exceeded: Option<ExceededLimit>,
}

/// Counts a connection against its address until it is dropped.
pub struct AddressSlot(Arc<ConnectionLimits>, Source);

#[derive(Clone, Copy)]
pub enum ExceededLimit {
    Server,
    Address,
}

impl ConnectionLimits {
    /// Raises the limit on open files as far as the system allows, and stays below it.
    pub fn new(limits: &Limits) -> Arc<Self> {
        let open_files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|error| {
            tracing::warn!(%error, "cannot raise the limit on open files");
            u64::MAX
        });
        let files = usize::try_from(open_files).unwrap_or(usize::MAX);
        let overflow_slots = OVERFLOW_SLOTS.min(files / 8);
        let fitting = files
            .saturating_sub(RESERVED_FILES + overflow_slots)
            .clamp(1, Semaphore::MAX_PERMITS);
        let sockets = limits.max_sockets.get().min(fitting);
        tracing::info!(sockets, open_files, "the most connections at once");
        Arc::new(Self {
            slots: Arc::new(Semaphore::new(sockets)),
            overflow_slots: Arc::new(Semaphore::new(overflow_slots)),
            per_source: (!limits.no_rate_limits).then_some(limits.max_sockets_per_address.get()),
            counts: DashMap::new(),
        })
    }

    /// A trusted proxy has no source. `None` means that there is no room even for a refusal.
    pub fn admit(self: &Arc<Self>, source: Option<Source>) -> Option<ConnectionSlot> {
        let admitted = source
            .map_or(Ok(None), |source| self.count_address(source))
            .and_then(|address| {
                let permit = self
                    .slots
                    .clone()
                    .try_acquire_owned()
                    .map_err(|_| ExceededLimit::Server)?;
                Ok(ConnectionSlot {
                    _permit: permit,
                    _address: address,
                    exceeded: None,
                })
            });
        admitted.map(Some).unwrap_or_else(|exceeded| {
            let permit = self.overflow_slots.clone().try_acquire_owned().ok()?;
            Some(ConnectionSlot {
                _permit: permit,
                _address: None,
                exceeded: Some(exceeded),
            })
        })
    }

    pub fn count_address(
        self: &Arc<Self>,
        source: Source,
    ) -> Result<Option<AddressSlot>, ExceededLimit> {
        let Some(most) = self.per_source else {
            return Ok(None);
        };
        let mut count = self.counts.entry(source).or_default();
        if *count >= most {
            return Err(ExceededLimit::Address);
        }
        *count += 1;
        Ok(Some(AddressSlot(self.clone(), source)))
    }
}

impl Drop for AddressSlot {
    fn drop(&mut self) {
        self.0.counts.remove_if_mut(&self.1, |_, count| {
            *count -= 1;
            *count == 0
        });
    }
}

impl ExceededLimit {
    pub fn refusal(self) -> Refusal {
        let mut refusal = ErrorCode::ServerFull.because(match self {
            Self::Server => {
                "This server has as many connections as it can take. Try again in a moment."
            }
            Self::Address => {
                "There are too many connections from your address. Try again in a moment."
            }
        });
        refusal.retry_after_ms = Some(RETRY_AFTER_MS);
        refusal
    }
}
