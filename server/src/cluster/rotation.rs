//! Moving from a NATS server that works to another, which may be on the right side of a split.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use async_nats::{Client, ConnectOptions, ReconnectToServer, Server};

/// Left to itself, the client never goes back to a server that has failed while another works.
#[derive(Default)]
pub struct Rotation {
    is_wanted: AtomicBool,
    next: AtomicUsize,
}

impl Rotation {
    pub fn install(self: Arc<Self>, options: ConnectOptions) -> ConnectOptions {
        options.reconnect_to_server_callback(move |servers, _| {
            std::future::ready(self.choose(&servers))
        })
    }

    /// Connects to the next of the known servers. If that fails, the client finds one as usual.
    pub async fn advance(&self, client: &Client) {
        if client
            .server_pool()
            .await
            .is_ok_and(|servers| servers.len() > 1)
        {
            self.is_wanted.store(true, Ordering::SeqCst);
            let _ = client.force_reconnect().await;
        }
    }

    fn choose(&self, servers: &[Server]) -> Option<ReconnectToServer> {
        if !self.is_wanted.swap(false, Ordering::SeqCst) {
            return None;
        }
        let index = self
            .next
            .fetch_add(1, Ordering::SeqCst)
            .checked_rem(servers.len())?;
        Some(ReconnectToServer {
            addr: servers[index].addr.clone(),
            delay: None,
        })
    }
}
