//! The two servers, each on threads of its own.

use std::{
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use thiserror::Error;
use tokio::{
    runtime::{self, Runtime},
    sync::Semaphore,
};

use super::{
    Limits, SharedHost, StoreError,
    clients::Clients,
    routes::{self, Site, Venue},
    store::Store,
    tables::{Tables, new_id},
};
use crate::broadcast::{
    StartError, network_address,
    server::{
        connections::{self, Door},
        listen,
    },
};

/// A player may think for a while between two requests on one connection.
const IDLE_CONNECTION: Duration = Duration::from_secs(75);

/// Open files that are left to the rest of the program, so that a crowd cannot stop a save.
const RESERVED_FILES: usize = 128;

#[derive(Clone, Debug)]
pub struct ServerOptions {
    /// 0 picks a free one.
    pub port: u16,
    pub is_public: bool,
    pub data: PathBuf,
    /// The first letter of every id, by which a proxy tells this server's tables from another's.
    pub shard: Option<char>,
    /// Proxies on other machines, whose word on a client's address is taken.
    pub proxies: Vec<IpAddr>,
    pub limits: Limits,
}

#[derive(Debug, Error)]
pub enum ServeError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// Many tables, and the front page that makes them. Dropping it closes its port and its database.
pub struct Server {
    port: Port,
    tables: Arc<Tables>,
}

impl Server {
    pub fn start(options: ServerOptions) -> Result<Self, ServeError> {
        let ServerOptions { port, is_public, data, shard, proxies, limits } = options;
        let tables = Arc::new(Tables::new(Store::open(&data)?, limits.clone(), shard));
        let port = Port::open(port, is_public, Venue::Many(tables.clone()), &limits, proxies)?;
        Ok(Self { port, tables })
    }

    pub fn port(&self) -> u16 {
        self.port.number
    }

    /// Where its front page is, from this machine and, if it is public, from the network.
    pub fn addresses(&self) -> impl Iterator<Item = String> {
        self.port.addresses()
    }

    /// How many tables are in memory, and how many on the disk.
    pub fn counts(&self) -> [usize; 2] {
        self.tables.counts()
    }
}

/// The one table of a window.
pub struct GuestServer {
    port: Port,
    id: String,
}

impl GuestServer {
    /// If the port is taken, another is: the links say which.
    pub fn start(table: Arc<SharedHost>, port: u16, is_public: bool) -> Result<Self, StartError> {
        let (id, limits) = (new_id(None), Limits { connections: 512, ..Limits::default() });
        let open = |port| {
            Port::open(port, is_public, Venue::One(id.clone(), table.clone()), &limits, Vec::new())
        };
        let port = match open(port) {
            Err(StartError::PortInUse(_)) => open(0),
            opened => opened,
        };
        Ok(Self { port: port?, id })
    }

    pub fn table(&self) -> &str {
        &self.id
    }

    /// The likeliest at which another device reaches it.
    pub fn address(&self) -> String {
        self.port.addresses().last().expect("it has one on this machine")
    }
}

struct Port {
    number: u16,
    network: Option<Ipv4Addr>,
    runtime: Option<Runtime>,
}

impl Port {
    fn open(
        port: u16,
        is_public: bool,
        venue: Venue,
        limits: &Limits,
        proxies: Vec<IpAddr>,
    ) -> Result<Self, StartError> {
        let mut builder = runtime::Builder::new_multi_thread();
        if let Venue::One(..) = venue {
            builder.worker_threads(1);
        }
        let runtime =
            builder.thread_name("tables").enable_all().build().map_err(StartError::Threads)?;
        let context = runtime.enter();
        let (listener, address) =
            listen(if is_public { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)?;
        let connections = room_for(limits.connections);
        let site = Arc::new(Site {
            venue,
            clients: Clients::new(limits, proxies),
            editions: Semaphore::new(limits.watched_tables).into(),
            streams: Semaphore::new(connections / 4).into(),
        });
        runtime.spawn(sweep(site.clone(), limits.idle));
        let routes = routes::all(site.clone(), address);
        let share = Box::new(move |peer| site.clients.connect(peer));
        runtime.spawn(connections::serve(
            listener,
            routes,
            Door { connections, patience: IDLE_CONNECTION, share },
        ));
        drop(context);
        Ok(Self {
            number: address.port(),
            network: is_public.then(network_address).flatten(),
            runtime: Some(runtime),
        })
    }

    fn addresses(&self) -> impl Iterator<Item = String> {
        let hosts = [Ipv4Addr::LOCALHOST].into_iter().chain(self.network);
        hosts.map(|host| format!("http://{host}:{}/", self.number))
    }
}

impl Drop for Port {
    /// Waits until the sockets are closed, but not for ever.
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_timeout(Duration::from_secs(5));
        }
    }
}

/// As many connections as are wanted, if the system allows that many open files.
fn room_for(wanted: usize) -> usize {
    let files = rlimit::increase_nofile_limit(wanted.saturating_add(RESERVED_FILES) as u64);
    let files = files.ok().and_then(|files| usize::try_from(files).ok()).unwrap_or(usize::MAX);
    wanted.min(files.saturating_sub(RESERVED_FILES).max(RESERVED_FILES))
}

async fn sweep(site: Arc<Site>, idle: Duration) {
    loop {
        tokio::time::sleep(idle / 10).await;
        site.clients.sweep();
        if let Venue::Many(tables) = &site.venue {
            tables.sweep(idle);
        }
    }
}
