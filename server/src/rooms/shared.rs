//! What all the rooms' tasks share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parlor_engine::Workload;
use parlor_protocol::Millis;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::committer::Committer;
use super::mailbox::Mailboxes;
use super::outgoing::OutgoingSender;
use super::placement::Placement;
use super::worker::Worker;
use crate::clock;
use crate::config::Limits;
use crate::store::Store;

/// A room is in memory from this long before its deadline.
pub const WAKE_AHEAD_MS: Millis = 5_000;

pub struct Shared {
    pub mailboxes: Arc<Mailboxes>,
    pub store: Arc<dyn Store>,
    pub committer: Arc<Committer>,
    pub outgoing: OutgoingSender,
    pub worker: Arc<dyn Worker>,
    pub limits: Limits,
    pub engine_limits: parlor_engine::Limits,
    /// `None` on a server that runs alone.
    pub placement: Option<Arc<dyn Placement>>,
    /// As maintenance last measured it.
    pub is_storage_full: AtomicBool,
    /// The server's start, or the last moment at which it could not run rooms. In uptime.
    downtime_until: AtomicU64,
    bulk_work: Semaphore,
    estimates: Semaphore,
    searches: Semaphore,
}

impl Shared {
    pub fn new(
        store: Arc<dyn Store>,
        placement: Option<Arc<dyn Placement>>,
        worker: Arc<dyn Worker>,
        limits: Limits,
        outgoing: OutgoingSender,
    ) -> Self {
        let mailboxes = Arc::new(Mailboxes::default());
        // Each kind of slow work leaves a core to the rest of the server.
        let workers = (super::subscribers::cores() - 1).max(1);
        Self {
            committer: Committer::start(store.clone(), mailboxes.clone()),
            mailboxes,
            store,
            outgoing,
            worker,
            engine_limits: limits.for_engine(),
            limits,
            placement,
            is_storage_full: AtomicBool::new(false),
            downtime_until: clock::uptime().into(),
            bulk_work: Semaphore::new(workers),
            estimates: Semaphore::new(workers),
            searches: Semaphore::new(workers),
        }
    }

    pub fn note_downtime(&self) {
        self.downtime_until
            .store(clock::uptime(), Ordering::Relaxed);
    }

    pub fn downtime_until(&self) -> Millis {
        self.downtime_until.load(Ordering::Relaxed)
    }

    pub fn is_storage_full(&self) -> bool {
        self.is_storage_full.load(Ordering::Relaxed)
    }

    /// Waits for a permit to do slow work. Each room waits for one at most, which bounds the queue.
    pub async fn permit_for(&self, workload: Workload) -> Option<SemaphorePermit<'_>> {
        let queue = match workload {
            Workload::Bulk => &self.bulk_work,
            Workload::Estimate => &self.estimates,
            Workload::Search => &self.searches,
        };
        queue.acquire().await.ok()
    }
}
