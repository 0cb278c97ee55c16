//! The two ports, on threads of their own.

pub mod connections;
pub mod files;
mod gallery;
pub mod guard;
mod patient;
pub mod routes;
pub mod stream;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use connections::Door;
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::{self, Runtime},
    sync::Semaphore,
};

use super::{Options, StartError, studio::Channels};

/// Connections besides those that grow with the viewers' limit, and all that the overlays get.
const SPARE_CONNECTIONS: usize = 256;

/// Open files that are left to the rest of the program, so that a crowd cannot stop a save.
const RESERVED_FILES: usize = 128;

pub struct Server {
    pub port: u16,
    pub overlay_port: u16,
    /// A permit for each stream that may yet be opened.
    seats: Arc<Semaphore>,
    max_viewers: usize,
    runtime: Option<Runtime>,
}

impl Server {
    pub fn start(options: &Options, channels: Channels) -> Result<Self, StartError> {
        if options.port == options.overlay_port && options.port != 0 {
            return Err(StartError::SamePort(options.port));
        }
        let mut builder = runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(2).thread_name("broadcast").enable_all().build();
        let runtime = runtime.map_err(StartError::Threads)?;
        let context = runtime.enter();

        let host = if options.is_public { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let (listener, address) = listen(host, options.port)?;
        let (overlay_listener, overlay_address) =
            listen(Ipv4Addr::LOCALHOST, options.overlay_port)?;
        let (max_viewers, max_connections) = limits(options.max_viewers);
        let seats = Arc::new(Semaphore::new(max_viewers));
        let spectators =
            routes::for_spectators(address, channels.delayed, channels.editions, seats.clone());
        let overlays = routes::for_overlays(overlay_address, channels.live);
        runtime.spawn(connections::serve(listener, spectators, Door::for_all(max_connections)));
        runtime.spawn(connections::serve(
            overlay_listener,
            overlays,
            Door::for_all(SPARE_CONNECTIONS),
        ));

        drop(context);
        let (port, overlay_port) = (address.port(), overlay_address.port());
        Ok(Self { port, overlay_port, seats, max_viewers, runtime: Some(runtime) })
    }

    pub fn viewers(&self) -> usize {
        self.max_viewers - self.seats.available_permits()
    }
}

impl Drop for Server {
    /// Waits until the sockets are closed, but not for ever.
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_timeout(Duration::from_secs(5));
        }
    }
}

pub fn listen(host: Ipv4Addr, port: u16) -> Result<(TcpListener, SocketAddr), StartError> {
    const BACKLOG: u32 = 4096;
    let open = || {
        let socket = TcpSocket::new_v4()?;
        // This lets a restart have the port at once. On Windows it would let anyone have it.
        socket.set_reuseaddr(!cfg!(windows))?;
        socket.bind((host, port).into())?;
        let address = socket.local_addr()?;
        Ok((socket.listen(BACKLOG)?, address))
    };
    open().map_err(|cause: io::Error| match cause.kind() {
        io::ErrorKind::AddrInUse => StartError::PortInUse(port),
        _ => StartError::Port { port, cause },
    })
}

/// The most streams and connections on the spectators' port, as far as the system allows that
/// many open files. Streams take half at most, so that pictures and polling always have room.
fn limits(max_viewers: usize) -> (usize, usize) {
    const MOST_VIEWERS: usize = 1 << 20;
    const ELSEWHERE: usize = SPARE_CONNECTIONS + RESERVED_FILES;
    let wanted = 2 * max_viewers.min(MOST_VIEWERS) + SPARE_CONNECTIONS;
    let files = rlimit::increase_nofile_limit((wanted + ELSEWHERE) as u64);
    let files = files.ok().and_then(|files| usize::try_from(files).ok()).unwrap_or(usize::MAX);
    let connections = files.saturating_sub(ELSEWHERE).clamp(SPARE_CONNECTIONS / 4, wanted);
    (max_viewers.min(connections / 2), connections)
}
