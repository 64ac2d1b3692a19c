//! What every HTTP connection shares.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use super::addresses::Addresses;
use super::app::App;
use crate::config::{Access, Limits};
use crate::health::Health;
use crate::limits::{ConnectionLimits, Proxies};
use crate::push::Push;
use crate::rooms::Rooms;
use crate::ws::Gateway;

pub struct Site {
    pub(super) gateway: Arc<Gateway>,
    pub addresses: Addresses,
    pub(super) app: App,
    pub(super) health: Health,
    pub(super) allowed_origins: Vec<String>,
    pub(super) proxies: Proxies,
    pub(super) connections: Arc<ConnectionLimits>,
}

/// The client's address: the other end of the connection, or whom a trusted proxy speaks for.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

/// The request's `Origin`, if that is this server's own and not merely an allowed one.
#[derive(Clone)]
pub(super) struct OwnOrigin(pub String);

impl Site {
    /// With `app_dir`, the app is served from there and not from the binary.
    pub fn new(
        rooms: Rooms,
        push: Arc<Push>,
        addresses: Addresses,
        access: &Access,
        limits: &Limits,
        app_dir: Option<PathBuf>,
    ) -> Self {
        Self {
            health: Health::new(rooms.clone()),
            gateway: Arc::new(Gateway::new(rooms, push, limits, access.server_key.clone())),
            addresses,
            app: App::new(app_dir),
            allowed_origins: access.allow_origin.clone(),
            proxies: Proxies(access.trusted_proxy.clone()),
            connections: ConnectionLimits::new(limits),
        }
    }

    /// For a tunnel that ends on this computer. Unless it is trusted to name each client, all its
    /// guests share one address, and so one set of limits.
    pub fn trust_local_proxy(&mut self, bound: SocketAddr) {
        let local = [
            Ipv4Addr::LOCALHOST.into(),
            Ipv6Addr::LOCALHOST.into(),
            bound.ip(),
        ];
        self.proxies.0.extend(local.map(ipnet::IpNet::from));
    }
}
