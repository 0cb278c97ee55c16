//! A chat server on loopback that speaks as much of Twitch's IRC as a reader needs.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard, Weak},
    thread,
    time::{Duration, Instant},
};

pub const CHANNEL: &str = "lazaret_live";

/// For so long, Twitch refuses a message that repeats the viewer's last.
const REPEAT: Duration = Duration::from_secs(30);

/// How the server takes a client.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Welcome {
    #[default]
    Join,
    /// As for a channel that does not exist.
    Silence,
    Suspended,
    HangUp,
    /// The login fails.
    Refusal,
}

pub struct Irc {
    address: SocketAddr,
    room: Arc<Mutex<Room>>,
}

#[derive(Default)]
struct Room {
    welcome: Welcome,
    /// The newest one.
    client: Option<TcpStream>,
    arrivals: Vec<Instant>,
    heard: Vec<String>,
    joins: usize,
    departures: usize,
    messages: u64,
    /// What each viewer said last, and when by the room's own clock.
    said: HashMap<usize, (String, Duration)>,
    clock: Duration,
}

impl Irc {
    pub fn start(welcome: Welcome) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let room = Arc::new(Mutex::new(Room { welcome, ..Room::default() }));
        let (address, weak) = (listener.local_addr().unwrap(), Arc::downgrade(&room));
        thread::spawn(move || accept(&listener, &weak));
        Self { address, room }
    }

    /// As `--chat-server` takes it.
    pub fn url(&self) -> String {
        format!("irc://{}", self.address)
    }

    pub fn welcome(&self, welcome: Welcome) {
        self.room().welcome = welcome;
    }

    /// Sends lines to the newest client.
    pub fn send(&self, lines: &str) {
        let mut client = self.room().client.as_ref().unwrap().try_clone().unwrap();
        client.write_all(format!("{lines}\r\n").as_bytes()).unwrap();
    }

    pub fn say(&self, user: usize, text: &str) {
        self.say_all([(user, text.into())]);
    }

    pub fn pass_time(&self, time: Duration) {
        self.room().clock += time;
    }

    /// Sends the messages as fast as the client takes them, but for those that Twitch would refuse.
    pub fn say_all(&self, messages: impl IntoIterator<Item = (usize, String)>) {
        let mut room = self.room();
        let line = |(user, text): (usize, String)| {
            let now = room.clock;
            if room
                .said
                .get(&user)
                .is_some_and(|(last, then)| *last == text && now - *then < REPEAT)
            {
                return None;
            }
            room.said.insert(user, (text.clone(), now));
            room.messages += 1;
            Some(message(&format!("message-{}", room.messages), user, &text) + "\r\n")
        };
        let lines: String = messages.into_iter().filter_map(line).collect();
        drop(room);
        lines.strip_suffix("\r\n").inspect(|lines| self.send(lines));
    }

    pub fn hang_up(&self) {
        _ = self.room().client.as_ref().map(|client| client.shutdown(Shutdown::Both));
    }

    pub fn heard(&self) -> Vec<String> {
        self.room().heard.clone()
    }

    pub fn arrivals(&self) -> Vec<Instant> {
        self.room().arrivals.clone()
    }

    /// How often it has let a client into the channel.
    pub fn joins(&self) -> usize {
        self.room().joins
    }

    pub fn departures(&self) -> usize {
        self.room().departures
    }

    fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap()
    }
}

/// Every viewer has the same name, since only the user id may tell them apart.
pub fn message(id: &str, user: usize, text: &str) -> String {
    format!(
        "@badge-info=;badges=;color=#1E90FF;display-name=Viewer;emotes=;first-msg=0;flags=;id={id};\
         mod=0;room-id=42;subscriber=0;tmi-sent-ts=1700000000000;turbo=0;user-id={user};user-type= \
         :viewer!viewer@viewer.tmi.twitch.tv PRIVMSG #{CHANNEL} :{text}"
    )
}

/// A copy of message `source` during Shared Chat. This channel's room is 42.
pub fn shared(id: &str, source: &str, room: u32, user: usize, text: &str) -> String {
    message(id, user, text).replacen('@', &format!("@source-id={source};source-room-id={room};"), 1)
}

pub fn joined() -> String {
    format!(":justinfan12345!justinfan12345@justinfan12345.tmi.twitch.tv JOIN #{CHANNEL}")
}

pub fn suspended() -> String {
    format!("@msg-id=msg_channel_suspended :tmi.twitch.tv NOTICE #{CHANNEL} :Suspended.")
}

fn accept(listener: &TcpListener, room: &Weak<Mutex<Room>>) {
    for client in listener.incoming().flatten() {
        let Some(room) = room.upgrade() else { return };
        let mut locked = room.lock().unwrap();
        locked.arrivals.push(Instant::now());
        if locked.welcome != Welcome::HangUp {
            client.set_nodelay(true).unwrap();
            locked.client = client.try_clone().ok();
            drop(locked);
            thread::spawn(move || serve(&client, &room));
        }
    }
}

fn serve(mut client: &TcpStream, room: &Mutex<Room>) {
    for line in BufReader::new(client).lines().map_while(Result::ok) {
        let mut room = room.lock().unwrap();
        let is_join = line == format!("JOIN #{CHANNEL}");
        let answer = match room.welcome {
            _ if line.starts_with("PING") => Some(":tmi.twitch.tv PONG tmi.twitch.tv".into()),
            Welcome::Refusal if line.starts_with("NICK") => {
                Some(":tmi.twitch.tv NOTICE * :Login authentication failed".into())
            }
            Welcome::Join if is_join => Some(joined()),
            Welcome::Suspended if is_join => Some(suspended()),
            _ => None,
        };
        _ = answer.map(|answer| client.write_all(format!("{answer}\r\n").as_bytes()));
        room.joins += usize::from(is_join && room.welcome == Welcome::Join);
        room.heard.push(line);
    }
    room.lock().unwrap().departures += 1;
}

impl Drop for Irc {
    fn drop(&mut self) {
        self.hang_up();
    }
}
