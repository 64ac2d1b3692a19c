//! What every HTTP connection shares.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use super::app::App;
use crate::addresses::Addresses;
use crate::config::{Access, Limits};
use crate::health::Health;
use crate::limits::{ConnectionLimits, Proxies};
use crate::push::Push;
use crate::rooms::Rooms;
use crate::tls::Tls;
use crate::ws::Gateway;

pub struct Site {
    pub(super) gateway: Arc<Gateway>,
    pub addresses: Arc<Addresses>,
    pub(super) tls: Option<Tls>,
    pub(super) app: App,
    pub(super) health: Health,
    pub(super) allowed_origins: Vec<String>,
    pub proxies: Arc<Proxies>,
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
        tls: Option<Tls>,
        access: &Access,
        limits: &Limits,
        app_dir: Option<PathBuf>,
    ) -> Self {
        Self {
            health: Health::new(rooms.clone()),
            gateway: Arc::new(Gateway::new(rooms, push, limits, access.server_key.clone())),
            app: App::new(app_dir),
            allowed_origins: access.allow_origin.clone(),
            proxies: Arc::new(Proxies::new(
                access.trusted_proxy.clone(),
                addresses.own().ip(),
            )),
            addresses: Arc::new(addresses),
            tls,
            connections: ConnectionLimits::new(limits),
        }
    }
}
