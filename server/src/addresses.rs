//! The addresses at which this server can be reached. Each URL ends in a slash.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use tokio::sync::watch;

pub struct Addresses {
    bound: SocketAddr,
    scheme: &'static str,
    /// The only name that the certificate is good for.
    domain: Option<String>,
    /// A tunnel's address comes and goes while we serve.
    public: watch::Sender<Option<String>>,
}

impl Addresses {
    pub fn new(bound: SocketAddr, public: Option<String>) -> Self {
        Self {
            bound,
            scheme: "http",
            domain: None,
            public: watch::Sender::new(public),
        }
    }

    /// A domain is also the public address, unless there is one already.
    pub fn with_https(mut self, domain: Option<String>) -> Self {
        self.scheme = "https";
        self.domain = domain;
        if self.domain.is_some() && self.public().is_none() {
            self.set_public(Some(self.local()));
        }
        self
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
        match &self.domain {
            Some(domain) => self.at_host(domain),
            None if self.bound.ip().is_unspecified() => self.at_host("localhost"),
            None => self.at_ip(self.bound.ip()),
        }
    }

    pub fn public(&self) -> Option<String> {
        self.public.borrow().clone()
    }

    pub fn watch_public(&self) -> watch::Receiver<Option<String>> {
        self.public.subscribe()
    }

    pub fn set_public(&self, url: Option<String>) {
        self.public.send_replace(url);
    }

    /// For others on this network, the likeliest first. Read afresh each time, since a laptop
    /// moves.
    pub fn lan(&self) -> Vec<String> {
        if self.domain.is_some() {
            return Vec::new();
        }
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| {
            let is_served = self.bound.ip() == interface.ip()
                || self.bound.ip().is_unspecified() && interface.ip().is_ipv4();
            is_served && !interface.is_loopback() && !interface.is_link_local()
        });
        // This only asks the routing table. No packet is sent.
        let default_route = (interfaces.len() > 1)
            .then(netdev::net::ip::get_local_ipaddr)
            .flatten();
        interfaces.sort_by_key(|interface| {
            let rank = rank(&interface.name, interface.ip(), default_route);
            (!interface.is_oper_up(), interface.is_p2p(), rank)
        });
        let ips = interfaces.iter().map(if_addrs::Interface::ip);
        ips.map(|ip| self.at_ip(ip)).collect()
    }

    pub fn at_host(&self, host: &str) -> String {
        match (self.scheme, self.bound.port()) {
            ("https", 443) => format!("https://{host}/"),
            (scheme, port) => format!("{scheme}://{host}:{port}/"),
        }
    }

    fn at_ip(&self, ip: IpAddr) -> String {
        match ip {
            IpAddr::V4(ip) => self.at_host(&ip.to_string()),
            IpAddr::V6(ip) => self.at_host(&format!("[{ip}]")),
        }
    }
}

/// Lowest first. Phones are on the network of the default route, unless a VPN has taken that over.
/// A hall's Wi-Fi may have no route out, and then the name and the address decide.
fn rank(interface: &str, ip: IpAddr, default_route: Option<IpAddr>) -> [bool; 4] {
    const VPN: [&str; 7] = [
        "tun",
        "tap",
        "wg",
        "vpn",
        "wireguard",
        "tailscale",
        "nordlynx",
    ];
    const VIRTUAL: [&str; 8] = [
        "docker",
        "br-",
        "bridge",
        "veth",
        "virbr",
        "vmnet",
        "vbox",
        "virtualbox",
    ];
    let interface = interface.to_ascii_lowercase();
    let is_one_of = |names: &[&str]| names.iter().any(|name| interface.contains(name));
    let is_usual = matches!(ip, IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, ..]));
    [
        is_one_of(&VPN),
        Some(ip) != default_route,
        is_one_of(&VIRTUAL),
        !is_usual,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_two(default_route: Option<&str>) -> [&'static str; 2] {
        let mut found = [
            ("docker0", "172.17.0.1"),
            ("utun3", "192.168.9.2"),
            ("VMware Network Adapter VMnet1", "192.168.56.1"),
            ("bridge100", "192.168.64.1"),
            ("vEthernet (External)", "10.1.0.4"),
            ("eth0", "10.0.0.5"),
            ("wlan0", "192.168.1.7"),
        ];
        let default_route = default_route.map(|ip| ip.parse().unwrap());
        found.sort_by_key(|(name, ip)| rank(name, ip.parse().unwrap(), default_route));
        [found[0].0, found[1].0]
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_vpn() {
        assert_eq!(first_two(Some("10.0.0.5")), ["eth0", "wlan0"]);
        assert_eq!(
            first_two(Some("10.1.0.4")),
            ["vEthernet (External)", "wlan0"]
        );
        assert_eq!(first_two(Some("192.168.9.2")), ["wlan0", "eth0"]);
    }

    #[test]
    fn with_no_route_out_wifi_comes_before_virtual_adapters() {
        assert_eq!(first_two(None), ["wlan0", "eth0"]);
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
