//! A room's owner node, and each way in which a test can make it fail.

use parlor_tests::{Cluster, Proxy, Server};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Killed,
    Frozen,
    CutOff,
    CutOffFromNats,
    CutOffFromPostgres,
    Stopped,
}

pub struct Owner {
    pub node: Server,
    to_postgres: Proxy,
    to_nats: Proxy,
}

impl Owner {
    pub async fn start(cluster: &Cluster) -> Self {
        let to_postgres = Proxy::start(cluster.postgres.address(), 0).await;
        let to_nats = Proxy::start(cluster.nats.address(), 0).await;
        Self {
            node: Cluster::node_through(to_postgres.address(), to_nats.address()).await,
            to_postgres,
            to_nats,
        }
    }

    pub async fn inject(&mut self, fault: Fault) {
        match fault {
            Fault::Killed => self.node.kill().await,
            Fault::Frozen => self.node.signal("STOP").await,
            Fault::CutOff => [&self.to_postgres, &self.to_nats]
                .into_iter()
                .for_each(Proxy::black_out),
            Fault::CutOffFromNats => self.to_nats.black_out(),
            Fault::CutOffFromPostgres => self.to_postgres.black_out(),
            Fault::Stopped => {
                self.node.signal("TERM").await;
                assert!(self.node.exit().await.success());
            }
        }
    }

    /// Undoes a freeze or a cut. Whatever was held up on the way arrives now.
    pub async fn recover(&self) {
        self.to_postgres.release();
        self.to_nats.release();
        self.node.signal("CONT").await;
    }
}
