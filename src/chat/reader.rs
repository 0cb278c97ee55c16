//! The connection's own thread: it dials, joins, reads, and backs off.
//!
//! `twitch-irc` logs in, answers pings, sends its own, and hangs up when asked to reconnect.

use std::{io, time::Duration};

use tokio::time::{self, Instant, MissedTickBehavior};
use twitch_irc::{
    ClientConfig, TwitchIRCClient, login::StaticLoginCredentials, message::ServerMessage,
    transport::tcp::TCPTransport,
};

use super::{
    Channel, ConnectionState, Loss, Patience, Server,
    connection::Shared,
    said::Said,
    socket::{self, Handover, Socket},
};

type Client = TwitchIRCClient<TCPTransport<Handover>, StaticLoginCredentials>;

/// The least time between two wakes for ballots.
const WAKE_EVERY: Duration = Duration::from_millis(100);

/// A connection that has lasted so long was no failure, and the waits start again from none.
const STEADY: Duration = Duration::from_secs(60);

pub struct Reader<W> {
    pub server: Server,
    pub channel: Channel,
    pub patience: Patience,
    pub shared: Shared,
    pub wake: W,
}

impl<W: Fn()> Reader<W> {
    pub async fn run(&self) {
        let Patience { answer, first_wait, longest_wait } = self.patience;
        let mut wait = Duration::ZERO;
        loop {
            let started = Instant::now();
            let loss = match time::timeout(answer, socket::dial(&self.server)).await {
                Ok(Ok(socket)) => self.read(socket).await,
                Ok(Err(cause)) => cause.into(),
                Err(_) => io::Error::from(io::ErrorKind::TimedOut).into(),
            };
            self.report(ConnectionState::Retrying(loss));
            if started.elapsed() >= STEADY {
                wait = Duration::ZERO;
            }
            // Chance spreads out the clients that lost the server at one moment.
            time::sleep(wait.mul_f32(rand::random_range(0.75..=1.0))).await;
            wait = (wait * 2).max(first_wait).min(longest_wait);
        }
    }

    /// Reads until the socket is lost.
    async fn read(&self, socket: Socket) -> Loss {
        let mut lost = Handover::leave(socket);
        let config = ClientConfig { new_connection_every: Duration::ZERO, ..Default::default() };
        let (mut messages, client) = Client::new(config);
        let join = || client.join(self.channel.name().into()).expect("the name was checked");
        join();
        let mut overdue = every(self.patience.answer);
        let mut wakes = every(WAKE_EVERY);
        let (mut has_joined, mut is_suspended, mut has_ballots) = (false, false, false);
        let mut loss = Loss::Dropped;
        loop {
            tokio::select! {
                // What came before the socket was lost is read first.
                biased;
                _ = wakes.tick(), if has_ballots => {
                    has_ballots = false;
                    wakes.reset();
                    (self.wake)();
                }
                Some(message) = messages.recv() => match message {
                    ServerMessage::Join(joined) if joined.channel_login == self.channel.name() => {
                        has_joined = true;
                        self.report(ConnectionState::Joined);
                    }
                    ServerMessage::Notice(notice)
                        if notice.message_id.as_deref() == Some("msg_channel_suspended") =>
                    {
                        is_suspended = true;
                        self.report(ConnectionState::Suspended);
                    }
                    // Twitch has no id for these: it writes to no channel, and hangs up.
                    ServerMessage::Notice(notice) if notice.channel_login.is_none() && !has_joined => {
                        return Loss::Refused;
                    }
                    ServerMessage::Reconnect(_) => loss = Loss::Requested,
                    other => {
                        let said = Said::in_message(other.source(), &self.channel);
                        has_ballots |= said.is_some_and(|said| self.shared.lock().inbox.add(said));
                    }
                },
                _ = &mut lost => return loss,
                _ = overdue.tick(), if !has_joined => {
                    if !is_suspended {
                        self.report(ConnectionState::NeverJoined);
                    }
                    join();
                }
            }
        }
    }

    pub fn report(&self, state: ConnectionState) {
        if std::mem::replace(&mut self.shared.lock().state, state.clone()) == state {
            return;
        }
        (self.wake)();
    }
}

/// Its first tick is one period away.
fn every(period: Duration) -> time::Interval {
    let mut interval = time::interval_at(Instant::now() + period, period);
    interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
    interval
}
