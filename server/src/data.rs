//! Where games are kept: a folder, or PostgreSQL.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use tokio::task::JoinHandle;

use crate::rooms::{Placement, Rooms};
use crate::store::{self, Access, Sqlite, Store};

#[derive(clap::Args)]
pub struct DataOptions {
    /// Where games are kept: a folder, or postgres://… [default: "parlor" in your data folder]
    #[arg(
        long,
        env = "PARLOR_DATA",
        hide_env_values = true,
        global = true,
        value_name = "DIR"
    )]
    data: Option<PathBuf>,

    /// How many daily backups to keep in the data folder. With 0, none is made
    #[arg(long, env = "PARLOR_BACKUPS", value_name = "N", default_value = "7")]
    backups: usize,

    /// Makes this server one node of a cluster, with the others on the same PostgreSQL and NATS
    #[arg(long, env = "PARLOR_NATS", hide_env_values = true, value_name = "URL")]
    nats: Option<String>,

    /// The certificates to trust for NATS, in place of the system's
    #[arg(long, env = "PARLOR_NATS_CA", value_name = "FILE", requires = "nats")]
    nats_ca: Option<PathBuf>,
}

pub enum Data {
    Folder(PathBuf),
    /// The address may hold a password, so it is never shown.
    Postgres(String),
}

/// What a server runs on.
pub struct Backend {
    pub store: Arc<dyn Store>,
    daily_backups: Option<JoinHandle<()>>,
    #[cfg(feature = "cluster")]
    node: Option<Arc<crate::cluster::Node>>,
}

impl Backend {
    fn alone(store: impl Store + 'static) -> Self {
        Self {
            store: Arc::new(store),
            daily_backups: None,
            #[cfg(feature = "cluster")]
            node: None,
        }
    }

    pub fn placement(&self) -> Option<Arc<dyn Placement>> {
        #[cfg(feature = "cluster")]
        if let Some(node) = &self.node {
            return Some(node.clone());
        }
        None
    }

    /// Awaits `serving`. In a cluster, this node also does its part for the others meanwhile.
    #[cfg_attr(not(feature = "cluster"), expect(unused_variables))]
    pub async fn run_beside(&self, rooms: &Rooms, serving: impl Future<Output = ()>) {
        #[cfg(feature = "cluster")]
        if let Some(node) = &self.node {
            return node.run_beside(rooms, serving).await;
        }
        serving.await;
    }

    pub async fn close(self) {
        if let Some(task) = self.daily_backups {
            task.abort();
            let _ = task.await;
        }
        if let Err(error) = self.store.close().await {
            tracing::warn!(%error, "the latest games are in parlor.db-wal, so keep it with parlor.db");
        }
    }
}

impl DataOptions {
    pub fn place(&self) -> anyhow::Result<Data> {
        let usual = || dirs::data_local_dir().map(|folder| folder.join("parlor"));
        let path = self
            .data
            .clone()
            .or_else(usual)
            .context("This user has no data folder. Name one with --data DIR.")?;
        match path
            .to_str()
            .and_then(|text| Some((text, text.split_once("://")?.0)))
        {
            Some((url, "postgres" | "postgresql")) => Ok(Data::Postgres(url.to_owned())),
            Some(_) => {
                anyhow::bail!("--data takes a folder, or an address that starts with postgres://.")
            }
            None => Ok(Data::Folder(path)),
        }
    }

    pub async fn open(&self) -> anyhow::Result<Backend> {
        match self.place()? {
            Data::Folder(folder) => {
                ensure!(
                    self.nats.is_none(),
                    "A cluster keeps its games in PostgreSQL. Give --data postgres://… too."
                );
                let mut backend = Backend::alone(Sqlite::open(&folder).await?);
                backend.daily_backups =
                    (self.backups > 0).then(|| store::start_daily_backups(folder, self.backups));
                Ok(backend)
            }
            Data::Postgres(url) => {
                postgres::for_server(&url, self.nats.as_deref(), self.nats_ca.as_deref()).await
            }
        }
    }
}

impl Data {
    /// For a command that runs whether or not a server is using the data.
    pub async fn open_beside_server(&self, access: Access) -> anyhow::Result<Box<dyn Store>> {
        match self {
            Self::Folder(folder) => Ok(Box::new(Sqlite::open_beside_server(folder, access)?)),
            Self::Postgres(url) => postgres::for_command(url).await,
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        if let Self::Folder(folder) = self {
            Some(folder)
        } else {
            None
        }
    }
}

impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(f),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

#[cfg(feature = "cluster")]
mod postgres {
    use super::{Arc, Backend, Path, Store};
    use crate::cluster::Node;
    use crate::store::{Postgres, Role};

    pub async fn for_server(
        url: &str,
        nats: Option<&str>,
        ca: Option<&Path>,
    ) -> anyhow::Result<Backend> {
        let Some(nats) = nats else {
            return Ok(Backend::alone(Postgres::open(url, Role::Alone).await?));
        };
        let store = Arc::new(Postgres::open(url, Role::Node).await?);
        let node = Some(Node::join(store.clone(), nats, ca).await?);
        Ok(Backend {
            store,
            daily_backups: None,
            node,
        })
    }

    pub async fn for_command(url: &str) -> anyhow::Result<Box<dyn Store>> {
        Ok(Box::new(Postgres::open(url, Role::Command).await?))
    }
}

#[cfg(not(feature = "cluster"))]
mod postgres {
    use super::{Backend, Path, Store, cluster_not_built};

    pub async fn for_server(_: &str, _: Option<&str>, _: Option<&Path>) -> anyhow::Result<Backend> {
        Err(cluster_not_built())
    }

    pub async fn for_command(_: &str) -> anyhow::Result<Box<dyn Store>> {
        Err(cluster_not_built())
    }
}

#[cfg(any(test, not(feature = "cluster")))]
pub fn cluster_not_built() -> anyhow::Error {
    anyhow::anyhow!(
        "This parlor-server was built without PostgreSQL and NATS. Build it with the feature \
         \"cluster\": cargo build --release -p parlor-server --features cluster"
    )
}

#[test]
fn a_build_without_the_cluster_says_how_to_get_it() {
    assert!(
        cluster_not_built()
            .to_string()
            .ends_with("cargo build --release -p parlor-server --features cluster")
    );
}
