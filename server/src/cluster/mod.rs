//! Several servers as one. PostgreSQL says which node owns a room, and fences every other. A node
//! with a player in a room that it does not own relays for it:
//!
//! ```text
//! socket -> mailbox -> relay ==bus==> inbound -> mailbox -> the room's task, on its owner
//! ```

mod bus;
mod connect;
mod inbound;
mod messages;
mod peer;
mod relay;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use parlor_protocol::RoomCode;

use tokio::time::{Instant, sleep, timeout};

use self::bus::{Bus, HEARTBEAT};
use crate::rooms::{Inbox, Place, Placement, Rooms};
use crate::store::{Claim, Postgres};

/// A node that has not renewed its lease for this long loses its rooms. If it was in fact alive,
/// that costs only a reload.
const LEASE: Duration = Duration::from_millis(2500);

/// How long a request waits for a silent owner to lose its lease, or for a node that has just
/// started to be heard.
const OWNER_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Node {
    store: Arc<Postgres>,
    bus: Arc<Bus>,
    /// It holds a lease and hears itself on the bus. Otherwise it runs no room at all.
    is_member: AtomicBool,
}

impl Node {
    pub async fn join(
        store: Arc<Postgres>,
        nats: &str,
        ca: Option<&std::path::Path>,
    ) -> anyhow::Result<Arc<Self>> {
        let bus = Bus::start(connect::nats(nats, ca).await?, store.cluster_name()).await?;
        let node = Arc::new(Self {
            store,
            bus,
            is_member: AtomicBool::new(true),
        });
        node.bus
            .set_peers(&node.store.renew(node.bus.address(), LEASE).await?.addresses);
        Ok(node)
    }

    /// Serves the other nodes and keeps the lease until `serving` ends, and then leaves the
    /// cluster.
    pub async fn run_beside(&self, rooms: &Rooms, serving: impl Future<Output = ()>) {
        tokio::select! {
            () = serving => {}
            () = self.serve_other_nodes(rooms) => {}
            () = self.keep_lease(rooms) => {}
        }
        self.leave(rooms).await;
    }

    async fn serve_other_nodes(&self, rooms: &Rooms) {
        loop {
            let (code, channel) = self.bus.accept().await;
            tokio::spawn(inbound::run(rooms.clone(), code, channel));
        }
    }

    /// Lets the other nodes take over at once.
    async fn leave(&self, rooms: &Rooms) {
        self.step_down(rooms);
        let _ = timeout(LEASE, self.store.resign()).await;
    }

    async fn keep_lease(&self, rooms: &Rooms) {
        let mut renewed_at = Instant::now();
        loop {
            sleep(HEARTBEAT).await;
            if !self.bus.is_up() {
                tracing::error!("NATS cannot be reached, so this node runs no rooms");
                self.leave(rooms).await;
                continue;
            }
            match timeout(LEASE, self.store.renew(self.bus.address(), LEASE)).await {
                Ok(Ok(lease)) => {
                    if lease.is_new {
                        tracing::warn!("this node had lost its lease, and starts afresh");
                        self.step_down(rooms);
                    }
                    self.bus.set_peers(&lease.addresses);
                    self.is_member.store(true, Ordering::SeqCst);
                    renewed_at = Instant::now();
                }
                _ if renewed_at.elapsed() < LEASE => {}
                _ => {
                    tracing::error!("the lease cannot be renewed, so this node runs no rooms");
                    self.step_down(rooms);
                }
            }
        }
    }

    /// Other nodes may be running these rooms by now, and a socket that stayed would hear nothing
    /// of it.
    fn step_down(&self, rooms: &Rooms) {
        self.is_member.store(false, Ordering::SeqCst);
        rooms.stop_all();
    }

    async fn find(&self, code: RoomCode, inbox: &mut Inbox) -> Place {
        let give_up_at = Instant::now() + OWNER_TIMEOUT;
        while self.is_member.load(Ordering::SeqCst) && Instant::now() < give_up_at {
            match self.store.claim(code).await {
                Ok(Claim::Missing | Claim::Kept) => return Place::Here,
                Ok(Claim::TakenOver) => return Place::TakenOver,
                // The room was only woken for a deadline, which its owner sees to.
                Ok(Claim::HeldBy(_)) if inbox.is_empty() => return Place::Elsewhere,
                Ok(Claim::HeldBy(owner)) => match self.bus.open(owner, code) {
                    Some(channel) => {
                        return relay::run(channel, inbox).map(|()| Place::Elsewhere).await;
                    }
                    None if Instant::now() + HEARTBEAT < give_up_at => sleep(HEARTBEAT).await,
                    None => {
                        tracing::error!(
                            "a room's owner holds a lease and is not heard: is it on the same NATS?"
                        );
                        break;
                    }
                },
                Err(error) => {
                    tracing::error!(%error, "cannot find a room's owner");
                    break;
                }
            }
        }
        Place::Unknown
    }
}

impl Placement for Node {
    fn place<'a>(&'a self, code: RoomCode, inbox: &'a mut Inbox) -> BoxFuture<'a, Place> {
        self.find(code, inbox).boxed()
    }

    fn health(&self) -> Result<(), &'static str> {
        match (self.bus.is_up(), self.is_member.load(Ordering::SeqCst)) {
            (false, _) => Err("NATS cannot be reached"),
            (true, false) => Err("this node holds no lease in PostgreSQL"),
            (true, true) => Ok(()),
        }
    }
}
