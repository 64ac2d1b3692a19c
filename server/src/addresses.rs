//! The addresses at which this server can be reached. Each URL ends in a slash.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use tokio::sync::watch;

pub struct Addresses {
    bound: SocketAddr,
    /// A tunnel's address comes and goes while we serve.
    public: watch::Sender<Option<String>>,
}

impl Addresses {
    pub fn new(bound: SocketAddr, public: Option<String>) -> Self {
        Self {
            bound,
            public: watch::Sender::new(public),
        }
    }

    /// Where another program on this computer connects. It then comes from the same IP address.
    pub fn own(&self) -> SocketAddr {
        let ip = match self.bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.bound.port())
    }

    /// For a browser on this computer.
    pub fn local(&self) -> String {
        if self.bound.ip().is_unspecified() {
            format!("http://localhost:{}/", self.bound.port())
        } else {
            self.url(self.bound.ip())
        }
    }

    pub fn public(&self) -> Option<String> {
        self.public.borrow().clone()
    }

    pub fn watch_public(&self) -> watch::Receiver<Option<String>> {
        self.public.subscribe()
    }

    /// Returns the previous address.
    pub fn set_public(&self, url: Option<String>) -> Option<String> {
        self.public.send_replace(url)
    }

    /// For others on this network, the likeliest first. Read afresh each time, since a laptop
    /// moves.
    pub fn lan(&self) -> Vec<String> {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| {
            let is_served = self.bound.ip() == interface.ip()
                || self.bound.ip().is_unspecified() && interface.ip().is_ipv4();
            is_served && !interface.is_loopback() && !interface.is_link_local()
        });
        interfaces.sort_by_key(|interface| {
            (
                !interface.is_oper_up(),
                rank(&interface.name, interface.ip()),
            )
        });
        interfaces
            .iter()
            .map(|interface| self.url(interface.ip()))
            .collect()
    }

    fn url(&self, ip: IpAddr) -> String {
        format!("http://{}/", SocketAddr::new(ip, self.bound.port()))
    }
}

/// Phones are seldom on a container's or a VPN's network, and most often on 192.168.
fn rank(interface: &str, ip: IpAddr) -> (bool, bool) {
    const VIRTUAL: [&str; 11] = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "vmnet",
        "vbox",
        "tun",
        "utun",
        "tap",
        "wg",
        "tailscale",
    ];
    let interface = interface.to_ascii_lowercase();
    let is_usual = matches!(ip, IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, ..]));
    (
        VIRTUAL.iter().any(|prefix| interface.starts_with(prefix)),
        !is_usual,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_comes_before_containers_and_tunnels() {
        let mut found = [
            ("docker0", "172.17.0.1"),
            ("tun0", "192.168.9.2"),
            ("eth0", "10.0.0.5"),
            ("wlan0", "192.168.1.7"),
        ];
        found.sort_by_key(|(name, ip)| rank(name, ip.parse().unwrap()));
        assert_eq!(found.map(|(name, _)| name)[..2], ["wlan0", "eth0"]);
    }

    #[test]
    fn server_on_loopback_offers_no_lan_address() {
        assert!(
            Addresses::new("127.0.0.1:7420".parse().unwrap(), None)
                .lan()
                .is_empty()
        );
    }
}
