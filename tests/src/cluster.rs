//! A PostgreSQL and a NATS, and servers that run on them as one.

use std::net::SocketAddr;

use futures::future::join_all;

use crate::binary::SERVER;
use crate::services::{Nats, Postgres};
use crate::{Server, server_command, soon, tool};

pub struct Cluster {
    pub postgres: Postgres,
    pub nats: Nats,
}

impl Cluster {
    /// The services, with an empty database and no node yet. Gives nothing, and says that the test
    /// is skipped, if either is not installed or the server was built without them.
    pub async fn start() -> Option<Self> {
        let (postgres, nats) = tokio::join!(Postgres::start(), Nats::start());
        let cluster = Self {
            postgres: postgres?,
            nats: nats?,
        };
        let nowhere = format!("{}_missing", cluster.postgres.url());
        let said = soon(
            server_command("127.0.0.1:0", nowhere.as_ref())
                .arg("rooms")
                .output(),
        )
        .await
        .unwrap()
        .stderr;
        let has_feature = !String::from_utf8_lossy(&said).contains("--features cluster");
        tool(
            has_feature.then(|| SERVER.clone()),
            "PARLOR_SERVER, naming a server built with --features cluster",
        )?;
        Some(cluster)
    }

    /// Nodes that all start at the same moment.
    pub async fn nodes<const COUNT: usize>(&self) -> [Server; COUNT] {
        let starting =
            (0..COUNT).map(|_| Self::node_through(self.postgres.address(), self.nats.address()));
        let mut nodes = join_all(starting).await.into_iter();
        std::array::from_fn(|_| nodes.next().unwrap())
    }

    pub async fn node_with(&self, flags: &[&str]) -> Server {
        let nats = format!("--nats=nats://{}", self.nats.address());
        Server::start_on(&self.postgres.url(), &[&[nats.as_str()], flags].concat()).await
    }

    /// A node that finds the services at these addresses, which may be those of proxies.
    pub async fn node_through(postgres: SocketAddr, nats: SocketAddr) -> Server {
        Server::start_on(
            &Postgres::url_at(postgres),
            &["--no-rate-limits", "--nats", &format!("nats://{nats}")],
        )
        .await
    }

    /// The lines of a room's log, in order.
    pub async fn stored_lines(&self, room: &str) -> Vec<String> {
        let query = format!(
            "SELECT convert_from(batch, 'UTF8') FROM parlor.log WHERE room = '{room}' ORDER BY \
             position"
        );
        self.postgres
            .query(&query)
            .await
            .lines()
            .filter(|line| !line.is_empty())
            .map(Into::into)
            .collect()
    }
}
