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
    rustls::{
        ClientConfig, RootCertStore,
        crypto::{CryptoProvider, ring},
    },
};
use twitch_irc::transport::tcp::{MakeConnection, TCPTransportConnectError};

use super::Server;

pub trait Duplex: AsyncRead + AsyncWrite + Send + Sync {}

impl<T: AsyncRead + AsyncWrite + Send + Sync> Duplex for T {}

pub type Socket = Pin<Box<dyn Duplex>>;

pub async fn dial(server: &Server) -> io::Result<Socket> {
    dial_trusting(server, RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() }).await
}

async fn dial_trusting(server: &Server, roots: RootCertStore) -> io::Result<Socket> {
    let plain = TcpStream::connect((&*server.host.to_str(), server.port)).await?;
    if !server.is_encrypted {
        return Ok(Box::pin(plain));
    }
    let config = ClientConfig::builder_with_provider(cryptography())
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(Box::pin(TlsConnector::from(Arc::new(config)).connect(server.host.clone(), plain).await?))
}

#[expect(deprecated, reason = "ring has no post-quantum keys, and we send no secret")]
fn cryptography() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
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

#[cfg(test)]
mod tests {
    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt},
        net::TcpListener,
    };
    use tokio_rustls::{TlsAcceptor, rustls::ServerConfig};

    use super::*;

    /// A server on loopback that greets each client over TLS, and the roots that vouch for its name.
    async fn server_named(name: &str) -> (Server, RootCertStore) {
        let own = rcgen::generate_simple_self_signed([name.into()]).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(own.cert.der().clone()).unwrap();
        let config = ServerConfig::builder_with_provider(cryptography())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![own.cert.into()], own.signing_key.into());
        let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server = format!("ircs://{}", listener.local_addr().unwrap()).parse().unwrap();
        tokio::spawn(async move {
            while let Ok((plain, _)) = listener.accept().await {
                let Ok(mut client) = acceptor.accept(plain).await else { continue };
                client.write_all(b"PING").await.unwrap();
                client.shutdown().await.unwrap();
            }
        });
        (server, roots)
    }

    #[tokio::test]
    async fn tls_reaches_only_a_server_that_is_trusted_under_its_name() {
        let (server, roots) = server_named("127.0.0.1").await;
        let mut greeting = String::new();
        dial_trusting(&server, roots).await.unwrap().read_to_string(&mut greeting).await.unwrap();
        assert_eq!(greeting, "PING");

        let refusal = dial(&server).await.err().unwrap().to_string();
        assert!(refusal.contains("UnknownIssuer"), "{refusal}");
        let (server, roots) = server_named("another.example").await;
        let refusal = dial_trusting(&server, roots).await.err().unwrap().to_string();
        assert!(refusal.contains("not valid for name"), "{refusal}");
    }
}
