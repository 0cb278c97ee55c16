//! Viewers of `/events`, as plain sockets.

use std::{
    io,
    net::Ipv4Addr,
    time::{Duration, Instant},
};

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpSocket, TcpStream},
    sync::mpsc::UnboundedSender,
};

pub type Stream = BufReader<TcpStream>;

/// A viewer has read the whole of an event that shows so many moves.
pub struct Receipt {
    pub moves: usize,
    pub at: Instant,
    pub bytes: usize,
}

/// The stream after its head, and the status. One that will stall gets a small buffer, so that the
/// first event fills it.
pub async fn ask(port: u16, will_stall: bool) -> io::Result<(Stream, u16)> {
    let socket = TcpSocket::new_v4()?;
    if will_stall {
        socket.set_recv_buffer_size(1024)?;
    }
    let mut stream = BufReader::new(socket.connect((Ipv4Addr::LOCALHOST, port).into()).await?);
    stream.write_all(b"GET /events HTTP/1.1\r\nhost: localhost\r\n\r\n").await?;
    let status = line(&mut stream).await?.split(' ').nth(1).and_then(|it| it.parse().ok());
    while !line(&mut stream).await?.is_empty() {}
    Ok((stream, status.ok_or(io::ErrorKind::InvalidData)?))
}

/// Reads the chunks of a stream until it ends.
pub async fn follow(mut stream: Stream, receipts: UnboundedSender<Receipt>) -> io::Result<()> {
    let mut unread = Vec::new();
    loop {
        let size =
            usize::from_str_radix(&line(&mut stream).await?, 16).map_err(io::Error::other)?;
        let old = unread.len();
        unread.resize(old + size, 0);
        stream.read_exact(&mut unread[old..]).await?;
        line(&mut stream).await?;
        if !unread.ends_with(b"\n\n") {
            continue;
        }
        let at = Instant::now();
        for event in str::from_utf8(&unread).map_err(io::Error::other)?.split("\n\n") {
            let id = event.lines().find_map(|line| line.strip_prefix("id: "));
            if let Some(moves) = id.and_then(|id| id.split('-').next()?.parse().ok()) {
                _ = receipts.send(Receipt { moves, at, bytes: event.len() });
            }
        }
        unread.clear();
    }
}

/// How long each of so many viewers waits to be turned away.
pub async fn refusals(port: u16, viewers: usize) -> io::Result<Vec<Duration>> {
    let mut waits = Vec::new();
    for _ in 0..viewers {
        let started = Instant::now();
        let (_, status) = ask(port, false).await?;
        assert_eq!(status, 503, "a viewer past the limit was let in");
        waits.push(started.elapsed());
    }
    Ok(waits)
}

async fn line(stream: &mut Stream) -> io::Result<String> {
    let mut line = String::new();
    match stream.read_line(&mut line).await? {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        _ => Ok(line.trim_end().into()),
    }
}
