//! Whom a request is counted against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// An IPv4 address, or an IPv6 /64, since one subscriber has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl From<IpAddr> for Source {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// The proxies whose `X-Forwarded-For` is believed.
pub struct Proxies {
    networks: Vec<IpNet>,
    /// The address that the server listens on.
    own: IpAddr,
    trusts_this_computer: AtomicBool,
}

impl Proxies {
    pub fn new(networks: Vec<IpNet>, own: IpAddr) -> Self {
        Self {
            networks,
            own,
            trusts_this_computer: AtomicBool::new(false),
        }
    }

    /// For a tunnel that ends on this computer. Unless it is trusted to name each client, all its
    /// guests share one address, and so one set of limits.
    pub fn trust_this_computer(&self, is_trusted: bool) {
        self.trusts_this_computer
            .store(is_trusted, Ordering::Relaxed);
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        let is_local = address.is_loopback() || address == self.own;
        is_local && self.trusts_this_computer.load(Ordering::Relaxed)
            || self
                .networks
                .iter()
                .any(|network| network.contains(&address))
    }

    /// Each proxy appends its own peer. The client is the last address that is not a trusted proxy,
    /// since that client could have made up everything before it.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer;
        while self.trusts(client)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            client = hop;
        }
        client
    }
}

/// Some proxies add the port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let address = hop
        .parse()
        .or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()));
    address.ok().map(|address: IpAddr| address.to_canonical())
}
