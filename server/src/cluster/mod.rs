//! Several servers as one. PostgreSQL says which node owns a room, and fences every other. A node
//! with a player in a room that it does not own relays for it:
//!
//! ```text
//! socket -> mailbox -> relay ==bus==> inbound -> mailbox -> the room's task, on its owner
//! ```

mod bus;
mod connect;
mod inbound;
mod lease;
mod messages;
mod peer;
mod relay;
mod rotation;
mod split;

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use parlor_protocol::RoomCode;
use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use self::bus::{Bus, HEARTBEAT};
use self::lease::{LEASE, Membership};
use self::rotation::Rotation;
use crate::rooms::{Inbox, Place, Placement, Rooms};
use crate::store::{Claim, Postgres};

/// How long a request waits for a silent owner to lose its lease, or for a node that has just
/// started to be heard.
const OWNER_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Node {
    store: Arc<Postgres>,
    bus: Arc<Bus>,
    nats: async_nats::Client,
    rotation: Arc<Rotation>,
    membership: watch::Sender<Membership>,
}

impl Node {
    pub async fn join(
        store: Arc<Postgres>,
        nats: &str,
        ca: Option<&std::path::Path>,
    ) -> anyhow::Result<Arc<Self>> {
        let rotation = Arc::<Rotation>::default();
        let nats = connect::nats(nats, ca, rotation.clone()).await?;
        let bus = Bus::start(nats.clone(), store.cluster_name()).await?;
        let node = Arc::new(Self {
            store,
            bus,
            nats,
            rotation,
            membership: watch::Sender::new(Membership::Member),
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
        self.leave(rooms, Membership::NoLease).await;
    }

    async fn serve_other_nodes(&self, rooms: &Rooms) {
        loop {
            let (code, channel) = self.bus.accept().await;
            tokio::spawn(inbound::run(rooms.clone(), code, channel));
        }
    }

    fn membership(&self) -> Membership {
        *self.membership.borrow()
    }

    async fn find(&self, code: RoomCode, inbox: &mut Inbox) -> Place {
        let give_up_at = Instant::now() + OWNER_TIMEOUT;
        while self.membership() == Membership::Member && Instant::now() < give_up_at {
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
        match (self.bus.is_up(), self.membership()) {
            (false, _) => Err("NATS cannot be reached"),
            (true, Membership::NoLease) => Err("this node holds no lease in PostgreSQL"),
            (true, Membership::CutOff) => {
                Err("NATS is split, and this node is cut off from others")
            }
            (true, Membership::Member) => Ok(()),
        }
    }
}
