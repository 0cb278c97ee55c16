//! Takes connections, as many as there is room for, and bounds what each can cost.

use std::{io::Write, sync::Arc, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use socket2::SockRef;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Semaphore,
};

use super::patient::Patient;

/// How long a connection may take over a request's head, or lie idle before one.
const HEAD_TIMEOUT: Duration = Duration::from_secs(10);

/// How long a viewer may leave its full buffers unread.
const STALL_TIMEOUT: Duration = Duration::from_secs(60);

/// The size of each buffer of a connection, hyper's and the system's, in bytes.
const BUFFER: usize = 32 << 10;

pub async fn serve(listener: TcpListener, routes: Router, limit: usize) {
    let room = Arc::new(Semaphore::new(limit));
    loop {
        let Ok((socket, _)) = listener.accept().await else {
            // Most likely the system is out of files. Trying again at once would only spin.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(place) = room.clone().try_acquire_owned() else {
            refuse(socket);
            continue;
        };
        let routes = routes.clone();
        tokio::spawn(async move {
            converse(socket, routes).await;
            drop(place);
        });
    }
}

/// A connection that fails concerns only its viewer, so no error is passed on.
async fn converse(socket: TcpStream, routes: Router) {
    let options = SockRef::from(&socket);
    _ = options.set_tcp_nodelay(true);
    _ = options.set_send_buffer_size(BUFFER);
    _ = options.set_recv_buffer_size(BUFFER);
    let socket = TokioIo::new(Patient::new(socket, STALL_TIMEOUT));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(BUFFER);
    _ = http.serve_connection(socket, TowerToHyperService::new(routes)).await;
}

/// Answers without waiting for the question, which would take the room that is lacking.
fn refuse(socket: TcpStream) {
    const ANSWER: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\n\
        retry-after: 5\r\ncache-control: no-store\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";
    _ = socket.into_std().and_then(|mut socket| socket.write_all(ANSWER));
}
