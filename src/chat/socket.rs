//! A socket to the chosen server, and the way to hand it to `twitch-irc`.

use std::{cell::RefCell, future, io, pin::Pin, sync::Arc};

use async_trait::async_trait;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    sync::oneshot,
};
use tokio_rustls::{
    TlsConnector,
    rustls::{ClientConfig, RootCertStore, crypto::ring},
};
use twitch_irc::transport::tcp::{MakeConnection, TCPTransportConnectError};

use super::Server;

pub trait Duplex: AsyncRead + AsyncWrite + Send + Sync {}

impl<T: AsyncRead + AsyncWrite + Send + Sync> Duplex for T {}

pub type Socket = Pin<Box<dyn Duplex>>;

pub async fn dial(server: &Server) -> io::Result<Socket> {
    let plain = TcpStream::connect((&*server.host.to_str(), server.port)).await?;
    if !server.is_encrypted {
        return Ok(Box::pin(plain));
    }
    let roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    #[expect(deprecated, reason = "ring has no post-quantum keys, and we send no secret")]
    let provider = Arc::new(ring::default_provider());
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(Box::pin(TlsConnector::from(Arc::new(config)).connect(server.host.clone(), plain).await?))
}

/// Gives a client one socket and no second, so that it cannot reconnect without backing off.
#[derive(Default)]
pub struct Handover {
    socket: Option<Socket>,
    lost: Option<oneshot::Sender<()>>,
}

thread_local! {
    /// `new_socket` takes no arguments. Each connection has a thread to itself, so this is its own.
    static HANDOVER: RefCell<Handover> = RefCell::default();
}

impl Handover {
    /// Leaves a socket for this thread's next client. The answer comes when the client has lost it.
    pub fn leave(socket: Socket) -> oneshot::Receiver<()> {
        let (lost, news) = oneshot::channel();
        HANDOVER.set(Self { socket: Some(socket), lost: Some(lost) });
        news
    }
}

#[async_trait]
impl MakeConnection for Handover {
    type Socket = Socket;

    async fn new_socket() -> Result<Socket, TCPTransportConnectError> {
        if let Some(socket) = HANDOVER.with_borrow_mut(|it| it.socket.take()) {
            return Ok(socket);
        }
        // Asking again is the only sign that the client gives of a lost connection.
        if let Some(lost) = HANDOVER.take().lost {
            _ = lost.send(());
        }
        future::pending().await
    }
}
