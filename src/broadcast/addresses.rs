//! Where a broadcast can be found.

use std::net::{IpAddr, Ipv4Addr};

/// The pages under `/overlay/`.
pub const OVERLAYS: [&str; 4] = ["scores", "board", "events", "vote"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Addresses {
    /// The ports that were opened, which tells what a 0 picked.
    pub port: u16,
    pub overlay_port: u16,
    /// The spectators' page, from this machine.
    pub spectators: String,
    /// The same from others, if the port is public and this machine is on a network.
    pub network: Option<String>,
    /// Each of [`OVERLAYS`], with its URL.
    pub overlays: [(&'static str, String); 4],
}

impl Addresses {
    pub(super) fn new(port: u16, overlay_port: u16, is_public: bool) -> Self {
        let home = Ipv4Addr::LOCALHOST;
        let overlay = |name| (name, format!("http://{home}:{overlay_port}/overlay/{name}"));
        let network = is_public.then(network_address).flatten();
        Self {
            port,
            overlay_port,
            spectators: format!("http://{home}:{port}/"),
            network: network.map(|address| format!("http://{address}:{port}/")),
            overlays: OVERLAYS.map(overlay),
        }
    }
}

pub fn network_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let wired = interfaces.filter(|interface| interface.is_oper_up() && !interface.is_p2p());
    likeliest(wired.map(|interface| interface.ip()))
}

/// The address that a phone in the same house most likely reaches. Containers and virtual
/// machines favour `172.*`, so those come last.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let usable = addresses.filter_map(|address| match address {
        IpAddr::V4(it) if !it.is_loopback() && !it.is_link_local() => Some(it),
        _ => None,
    });
    usable.min_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 3,
        _ => 2,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred() {
        let choose = |list: &str| likeliest(list.split(' ').map(|it| it.parse().unwrap()));
        let all = "127.0.0.1 ::1 172.17.0.1 10.8.0.2 192.168.1.20";
        assert_eq!(choose(all), Some(Ipv4Addr::new(192, 168, 1, 20)));
        assert_eq!(choose("172.17.0.1 10.8.0.2"), Some(Ipv4Addr::new(10, 8, 0, 2)));
        assert_eq!(choose("127.0.0.1 169.254.3.4 fe80::1"), None);
    }
}
