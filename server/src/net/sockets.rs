//! How many connections there may be, in all and from one address. Each counts from the moment it is accepted.

use std::sync::Arc;

use dashmap::DashMap;
use parlor_protocol::{ErrorCode, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::source::Source;
use crate::limits::Limits;

/// Files kept back for the database, the listener and the like.
const OWN_FILES: usize = 64;

/// Connections past a limit that may be in the middle of being told so. Any more are closed without a word.
const TURNED_AWAY: usize = 128;

const RETRY_AFTER_MS: u64 = 2000;

pub struct Sockets {
    places: Arc<Semaphore>,
    doorstep: Arc<Semaphore>,
    per_source: Option<usize>,
    counts: DashMap<Source, usize>,
}

/// A connection's place, given back when it is dropped.
pub struct Place {
    _permit: OwnedSemaphorePermit,
    _share: Option<Share>,
    pub shortage: Option<Shortage>,
}

/// One of an address's connections.
pub struct Share(Arc<Sockets>, Source);

#[derive(Clone, Copy)]
pub enum Shortage {
    Server,
    Address,
}

impl Sockets {
    /// Raises the limit on open files as far as the system allows, and stays below it.
    pub fn new(limits: &Limits) -> Arc<Self> {
        let open_files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|error| {
            tracing::warn!(%error, "cannot raise the limit on open files");
            u64::MAX
        });
        let files = usize::try_from(open_files).unwrap_or(usize::MAX);
        let doorstep = TURNED_AWAY.min(files / 8);
        let fitting = files
            .saturating_sub(OWN_FILES + doorstep)
            .clamp(1, Semaphore::MAX_PERMITS);
        let sockets = limits.max_sockets.get().min(fitting);
        tracing::info!(sockets, open_files, "the most connections at once");
        Arc::new(Self {
            places: Arc::new(Semaphore::new(sockets)),
            doorstep: Arc::new(Semaphore::new(doorstep)),
            per_source: (!limits.no_rate_limits).then_some(limits.max_sockets_per_address.get()),
            counts: DashMap::new(),
        })
    }

    /// A trusted proxy has no source. `None` means that there is no room even for a refusal.
    pub fn admit(self: &Arc<Self>, source: Option<Source>) -> Option<Place> {
        let admitted = source
            .map_or(Ok(None), |source| self.share(source))
            .and_then(|share| {
                let permit = self
                    .places
                    .clone()
                    .try_acquire_owned()
                    .map_err(|_| Shortage::Server)?;
                Ok(Place {
                    _permit: permit,
                    _share: share,
                    shortage: None,
                })
            });
        admitted.map(Some).unwrap_or_else(|shortage| {
            let permit = self.doorstep.clone().try_acquire_owned().ok()?;
            Some(Place {
                _permit: permit,
                _share: None,
                shortage: Some(shortage),
            })
        })
    }

    pub fn share(self: &Arc<Self>, source: Source) -> Result<Option<Share>, Shortage> {
        let Some(most) = self.per_source else {
            return Ok(None);
        };
        let mut count = self.counts.entry(source).or_default();
        if *count >= most {
            return Err(Shortage::Address);
        }
        *count += 1;
        Ok(Some(Share(self.clone(), source)))
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.0.counts.remove_if_mut(&self.1, |_, count| {
            *count -= 1;
            *count == 0
        });
    }
}

impl Shortage {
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
