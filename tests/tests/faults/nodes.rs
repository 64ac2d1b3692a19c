//! Three nodes on PostgreSQL and NATS, and the faults that can be injected into them.

use std::net::SocketAddr;
use std::ops::Range;
use std::time::Duration;

use futures::future::join_all;
use parlor_tests::{Cluster, Server};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use crate::deployment::Deployment;

/// Freezes, in milliseconds, that are shorter and longer than a node's lease.
const WITHIN_LEASE: Range<u64> = 100..1500;
const PAST_LEASE: Range<u64> = 3000..4000;

#[derive(Clone, Copy)]
pub enum Fault {
    Kill,
    KillAndReplace,
    Terminate,
    ShortFreeze,
    LongFreeze,
    PostgresCrash,
    PostgresOutage,
    NatsCrash,
    NatsOutage,
}

pub const FAULTS: [Fault; 9] = [
    Fault::Kill,
    Fault::KillAndReplace,
    Fault::Terminate,
    Fault::ShortFreeze,
    Fault::LongFreeze,
    Fault::PostgresCrash,
    Fault::PostgresOutage,
    Fault::NatsCrash,
    Fault::NatsOutage,
];

pub struct Nodes {
    nodes: [Server; 3],
    cluster: Cluster,
    /// Each is used once before any repeats, so that even a short run has every fault.
    deck: Vec<Fault>,
    /// A node that stays away until the next fault.
    absent: Option<usize>,
}

impl Nodes {
    pub async fn start() -> Option<Self> {
        let cluster = Cluster::start().await?;
        Some(Self {
            nodes: cluster.nodes().await,
            cluster,
            deck: Vec::new(),
            absent: None,
        })
    }
}

impl Deployment for Nodes {
    fn addresses(&self) -> Vec<SocketAddr> {
        self.nodes.iter().map(Server::address).collect()
    }

    async fn inject_fault(&mut self, rng: &mut StdRng) -> &'static str {
        self.heal().await;
        if self.deck.is_empty() {
            self.deck = FAULTS.to_vec();
            self.deck.shuffle(rng);
        }
        let index = rng.random_range(0..self.nodes.len());
        let (node, Cluster { postgres, nats }) = (&mut self.nodes[index], &mut self.cluster);
        let mut pause = |range| tokio::time::sleep(Duration::from_millis(rng.random_range(range)));
        match self.deck.pop().unwrap() {
            Fault::Kill => {
                node.kill().await;
                self.absent = Some(index);
                "node killed"
            }
            Fault::KillAndReplace => {
                node.crash_and_restart().await;
                "node killed and started at once"
            }
            Fault::Terminate => {
                node.signal("TERM").await;
                assert!(node.exit().await.success());
                self.absent = Some(index);
                "node stopped"
            }
            Fault::ShortFreeze => {
                freeze(node, pause(WITHIN_LEASE)).await;
                "node frozen within its lease"
            }
            Fault::LongFreeze => {
                freeze(node, pause(PAST_LEASE)).await;
                "node frozen past its lease"
            }
            Fault::PostgresCrash => {
                postgres.crash().await;
                postgres.revive().await;
                "PostgreSQL crashed"
            }
            Fault::PostgresOutage => {
                postgres.stop().await;
                pause(PAST_LEASE).await;
                postgres.revive().await;
                "PostgreSQL down past the lease"
            }
            Fault::NatsCrash => {
                nats.crash().await;
                nats.revive().await;
                "NATS crashed"
            }
            Fault::NatsOutage => {
                nats.stop().await;
                pause(PAST_LEASE).await;
                nats.revive().await;
                "NATS down past the lease"
            }
        }
    }

    async fn heal(&mut self) {
        if let Some(index) = self.absent.take() {
            self.nodes[index].revive().await;
        }
    }

    async fn restart(&mut self) {
        join_all(self.nodes.iter_mut().map(Server::kill)).await;
        join_all(self.nodes.iter_mut().map(Server::revive)).await;
    }

    async fn log_of(&self, room: &str) -> Vec<String> {
        self.cluster.stored_lines(room).await
    }
}

async fn freeze(node: &Server, pause: impl Future<Output = ()>) {
    node.signal("STOP").await;
    pause.await;
    node.signal("CONT").await;
}
