//! Keeping this node's lease, and giving it up while the node cannot do its part.

use std::time::Duration;

use async_nats::connection::State;
use tokio::time::{Instant, sleep, timeout};

use super::Node;
use super::bus::HEARTBEAT;
use super::split::SplitDetector;
use crate::rooms::Rooms;
use crate::store::LeaseHolder;

/// A node that has not renewed its lease for this long loses its rooms. If it was in fact alive,
/// that costs only a reload.
pub const LEASE: Duration = Duration::from_millis(2500);

/// How long a node that is cut off listens at one NATS server before it tries another.
const LISTEN_TIME: Duration = Duration::from_secs(1);

/// Only a member runs rooms.
#[derive(Clone, Copy, PartialEq)]
pub enum Membership {
    /// It holds a lease and hears itself on the bus.
    Member,
    NoLease,
    /// It has given up its lease, because it does not hear nodes that hold one.
    CutOff,
}

impl Node {
    pub(super) async fn keep_lease(&self, rooms: &Rooms) {
        let mut renewed_at = Instant::now();
        let mut split = SplitDetector::default();
        loop {
            sleep(HEARTBEAT).await;
            if !self.bus.is_up() {
                tracing::error!("NATS cannot be reached, so this node runs no rooms");
                self.leave(rooms, Membership::NoLease).await;
                split = SplitDetector::default();
                continue;
            }
            match timeout(LEASE, self.store.renew(self.bus.address(), LEASE)).await {
                Ok(Ok(lease)) => {
                    if lease.is_new {
                        tracing::warn!("this node had lost its lease, and starts afresh");
                        self.step_down(rooms, Membership::NoLease);
                    }
                    self.bus.set_peers(&lease.addresses);
                    self.membership.send_replace(Membership::Member);
                    renewed_at = Instant::now();
                    if self.must_yield(&mut split, &lease.addresses).await {
                        self.sit_out_split(rooms).await;
                        split = SplitDetector::default();
                    }
                }
                _ if renewed_at.elapsed() < LEASE => {}
                _ => {
                    tracing::error!("the lease cannot be renewed, so this node runs no rooms");
                    self.step_down(rooms, Membership::NoLease);
                }
            }
        }
    }

    /// Lets the other nodes take over at once.
    pub(super) async fn leave(&self, rooms: &Rooms, why: Membership) {
        self.step_down(rooms, why);
        let _ = timeout(LEASE, self.store.resign()).await;
    }

    /// Other nodes may be running these rooms by now, and a socket that stayed would hear nothing
    /// of it.
    fn step_down(&self, rooms: &Rooms, why: Membership) {
        self.membership.send_replace(why);
        rooms.stop_all();
    }

    async fn must_yield(&self, split: &mut SplitDetector, addresses: &[u64]) -> bool {
        let is_heard = |address| self.bus.hears(address);
        if addresses.iter().copied().all(is_heard) {
            *split = SplitDetector::default();
            return false;
        }
        let holders = self.lease_holders().await;
        holders.is_some_and(|holders| split.observe(self.bus.address(), &holders, is_heard))
    }

    /// Returns once this node hears every node that holds a lease, which is also so if none does.
    async fn sit_out_split(&self, rooms: &Rooms) {
        self.leave(rooms, Membership::CutOff).await;
        let mut listening_since = Instant::now();
        loop {
            tracing::error!(
                "this node is cut off from other live nodes, so it runs no rooms: NATS is split, \
                 or they are on another NATS"
            );
            sleep(HEARTBEAT).await;
            let Some(holders) = self.lease_holders().await else {
                continue;
            };
            // They send heartbeats to a node without a lease for as long as they hear its own.
            let addresses = Vec::from_iter(holders.iter().map(|holder| holder.address));
            self.bus.set_peers(&addresses);
            if addresses.iter().all(|&address| self.bus.hears(address)) {
                tracing::info!("this node is no longer cut off");
                return;
            }
            if self.nats.connection_state() != State::Connected {
                listening_since = Instant::now();
            } else if listening_since.elapsed() >= LISTEN_TIME {
                let _ = timeout(HEARTBEAT, self.rotation.advance(&self.nats)).await;
                listening_since = Instant::now();
            }
        }
    }

    async fn lease_holders(&self) -> Option<Vec<LeaseHolder>> {
        timeout(LEASE, self.store.lease_holders()).await.ok()?.ok()
    }
}
