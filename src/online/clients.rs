//! Who is asking, and how much of their share they have used.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, PoisonError},
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, TryAcquireError};

use super::{Limits, fault::Fault};

pub struct Clients {
    /// Besides this machine.
    proxies: Vec<IpAddr>,
    limits: Limits,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    tables: DefaultKeyedRateLimiter<IpAddr>,
    shares: Mutex<HashMap<IpAddr, Share>>,
}

/// Without an address it is the operator, on the server's own machine, who has no limits of their own.
#[derive(Clone, Copy, Debug)]
pub struct Client(Option<IpAddr>);

#[derive(Clone)]
struct Share {
    connections: Arc<Semaphore>,
    waits: Arc<Semaphore>,
    /// One of a client's computers thinks at a time.
    thoughts: Arc<Semaphore>,
}

impl Clients {
    pub fn new(limits: &Limits, proxies: Vec<IpAddr>) -> Self {
        Self {
            proxies,
            limits: limits.clone(),
            requests: RateLimiter::keyed(limits.client_requests),
            tables: RateLimiter::keyed(limits.client_tables),
            shares: Mutex::default(),
        }
    }

    fn is_proxy(&self, peer: IpAddr) -> bool {
        peer.is_loopback() || self.proxies.contains(&peer)
    }

    /// Only a proxy is believed, and only about the address that it has added itself.
    pub fn identify(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lists = headers.get_all("x-forwarded-for").iter().filter(|_| self.is_proxy(peer));
        let address = match lists.last() {
            Some(list) => {
                let last = list.to_str().ok().and_then(|list| list.rsplit(',').next());
                Some(last.and_then(|it| it.trim().parse().ok()).unwrap_or(peer))
            }
            None => Some(peer).filter(|peer| !peer.is_loopback()),
        };
        Client(address.map(household))
    }

    pub fn count_request(&self, Client(address): Client) -> Result<(), Fault> {
        address.map_or(Ok(()), |it| self.requests.check_key(&it).or(Err(Fault::TooManyRequests)))
    }

    pub fn count_table(&self, Client(address): Client) -> Result<(), Fault> {
        address.map_or(Ok(()), |it| self.tables.check_key(&it).or(Err(Fault::TooManyTables)))
    }

    /// A proxy counts its clients' connections itself.
    pub fn connect(&self, peer: IpAddr) -> Result<Option<OwnedSemaphorePermit>, TryAcquireError> {
        let share = (!self.is_proxy(peer)).then(|| self.share(household(peer)));
        share.map(|it| it.connections.try_acquire_owned()).transpose()
    }

    pub fn wait(&self, Client(address): Client) -> Result<Option<OwnedSemaphorePermit>, Fault> {
        let place = address.map(|it| self.share(it).waits.try_acquire_owned());
        place.transpose().or(Err(Fault::TooManyRequests))
    }

    pub fn thoughts(&self, Client(address): Client) -> Option<Arc<Semaphore>> {
        address.map(|it| self.share(it).thoughts)
    }

    fn share(&self, address: IpAddr) -> Share {
        let fresh = || Share {
            connections: Semaphore::new(self.limits.client_connections).into(),
            waits: Semaphore::new(self.limits.client_waits).into(),
            thoughts: Semaphore::new(1).into(),
        };
        let mut shares = self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        shares.entry(address).or_insert_with(fresh).clone()
    }

    /// Forgets the clients that use nothing.
    pub fn sweep(&self) {
        self.requests.retain_recent();
        self.tables.retain_recent();
        let is_used = |it: &Share| {
            [&it.connections, &it.waits, &it.thoughts].map(Arc::strong_count) != [1; 3]
        };
        self.shares
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|_, share| is_used(share));
    }
}

/// One household has a whole /64 of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(it) => Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into(),
        plain => plain,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_can_say_who_is_asking() {
        let clients = Clients::new(&Limits::default(), vec!["10.0.0.2".parse().unwrap()]);
        let identify = |peer: &str, list: Option<&str>| {
            let headers = list.map(|it| ("x-forwarded-for".parse().unwrap(), it.parse().unwrap()));
            let Client(address) =
                clients.identify(peer.parse().unwrap(), &HeaderMap::from_iter(headers));
            address.map_or("operator".into(), |it| it.to_string())
        };
        assert_eq!(identify("127.0.0.1", None), "operator");
        assert_eq!(identify("127.0.0.1", Some("192.0.2.9, 192.0.2.1")), "192.0.2.1");
        assert_eq!(identify("127.0.0.1", Some("unknown")), "127.0.0.1");
        assert_eq!(identify("10.0.0.2", Some("2001:db8:0:1:2:3:4:5")), "2001:db8:0:1::");
        assert_eq!(identify("192.0.2.7", Some("192.0.2.1")), "192.0.2.7");
    }

    #[test]
    fn a_client_s_connections_are_counted_until_they_close() {
        let clients = Clients::new(&Limits { client_connections: 1, ..Limits::default() }, vec![]);
        let [one, other] = ["192.0.2.1", "192.0.2.2"].map(|it| it.parse().unwrap());
        let first = clients.connect(one).unwrap();
        clients.sweep();
        assert!(clients.connect(one).is_err() && clients.connect(other).is_ok());
        drop(first);
        assert!(clients.connect(one).is_ok());
    }
}
