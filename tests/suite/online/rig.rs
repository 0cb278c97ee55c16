//! Servers to play at, and a plain client.

use std::{path::Path, sync::Arc, time::Instant};

use lazaret::{
    host::{Desk, Host, TimeControl},
    online::{GuestServer, Limits, Server, ServerOptions, SharedHost},
    record::{Controller, Record},
    view::text::Language,
};
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::{Agent, http::Request};

use crate::broadcast::rig::{agent, eventually};

pub const EPIDEMIC: [&str; 4] = ["farmers", "covid-early", "courier", "plague"];

pub fn options(data: &Path, limits: Limits) -> ServerOptions {
    ServerOptions {
        port: 0,
        is_public: false,
        data: data.into(),
        shard: None,
        proxies: Vec::new(),
        limits,
    }
}

pub struct Served {
    pub server: Server,
    pub client: Client,
    pub data: TempDir,
}

impl Served {
    pub fn new() -> Self {
        Self::with(Limits::default())
    }

    pub fn with(limits: Limits) -> Self {
        let data = TempDir::new().unwrap();
        let server = Server::start(options(data.path(), limits)).unwrap();
        Self { client: Client::at(server.port()), server, data }
    }
}

#[derive(Clone)]
pub struct Client {
    pub root: String,
    pub agent: Agent,
    pub headers: Vec<(&'static str, String)>,
}

impl Client {
    pub fn at(port: u16) -> Self {
        Self { root: format!("http://127.0.0.1:{port}/"), agent: agent(), headers: Vec::new() }
    }

    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut headers = self.headers.clone();
        headers.retain(|it| it.0 != name);
        headers.push((name, value.into()));
        Self { headers, ..self.clone() }
    }

    /// With a body it is a POST. What is no JSON comes as a string.
    pub fn try_ask(&self, path: &str, body: Option<&str>) -> Result<(u16, Value), ureq::Error> {
        let request = Request::builder().uri(format!("{}{path}", self.root));
        let request =
            self.headers.iter().fold(request, |it, (name, value)| it.header(*name, value));
        let mut response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body)?),
            None => self.agent.run(request.body(())?),
        }?;
        let text = String::from_utf8_lossy(&response.body_mut().read_to_vec()?).into_owned();
        Ok((response.status().as_u16(), text.parse().unwrap_or(Value::String(text))))
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        self.try_ask(path, None).unwrap()
    }

    pub fn post(&self, path: &str, body: &Value) -> (u16, Value) {
        self.try_ask(path, Some(&body.to_string())).unwrap()
    }

    /// Makes a table, and returns the guest of each seat that has one.
    #[track_caller]
    pub fn table(&self, order: Value) -> Vec<Guest> {
        let (status, made) = self.post("api/tables", &order);
        assert_eq!(status, 200, "{made}");
        let tokens = made["tokens"].as_array().unwrap().iter().filter_map(Value::as_str);
        tokens.map(|token| self.guest(made["table"].as_str().unwrap(), token)).collect()
    }

    pub fn pair(&self) -> [Guest; 2] {
        self.table(json!({ "seats": ["guest", "guest"], "rules": EPIDEMIC }))
            .try_into()
            .ok()
            .unwrap()
    }

    pub fn guest(&self, table: &str, token: &str) -> Guest {
        Guest {
            client: self.with("authorization", &format!("Bearer {token}")),
            table: table.into(),
            token: token.into(),
        }
    }
}

#[derive(Clone)]
pub struct Guest {
    pub client: Client,
    pub table: String,
    pub token: String,
}

impl Guest {
    pub fn route(&self, name: &str) -> String {
        format!("api/tables/{}/{name}", self.table)
    }

    pub fn link(&self) -> String {
        format!("{}t/{}/play#{}", self.client.root, self.table, self.token)
    }

    #[track_caller]
    pub fn get(&self, name: &str) -> Value {
        let (status, answer) = self.client.get(&self.route(name));
        assert_eq!(status, 200, "{answer}");
        answer
    }

    pub fn state(&self) -> Value {
        self.get("seat")
    }

    pub fn play(&self, revision: &Value, choice: &Value) -> (u16, Value) {
        self.client.post(&self.route("moves"), &json!({ "revision": revision, "move": choice }))
    }

    /// Makes a move if this guest is asked for one, and returns the state then.
    pub fn step(&self) -> Option<Value> {
        let state = self.state();
        let (status, after) = self.play(&state["revision"], some_move(&state)?);
        assert_eq!(status, 200, "{after}");
        Some(after)
    }

    pub fn ask(&self, request: Value) -> (u16, Value) {
        self.client.post(&self.route("requests"), &request)
    }

    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || Some(self.state()).filter(&holds))
    }
}

/// The revision alone picks it.
pub fn some_move(state: &Value) -> Option<&Value> {
    let moves = state["moves"].as_array()?;
    moves.get((state["revision"].as_u64()? as usize * 7).checked_rem(moves.len())?)
}

pub fn play_to_the_end(guests: &[Guest]) -> Value {
    let is_over = |guest: &Guest| {
        while guest.step().is_some() {}
        Some(guest.state()).filter(|state| state["over"] == true)
    };
    eventually("the end", || guests.iter().find_map(is_over))
}

/// A table whose deal is known, since it is served as a window serves one. Every seat is a guest's.
pub struct Fixed {
    pub guests: Vec<Guest>,
    pub host: Arc<SharedHost>,
    _server: GuestServer,
}

impl Fixed {
    pub fn of(mut record: Record) -> Self {
        record.players.iter_mut().for_each(|player| player.controller = Controller::Guest);
        let mut host = Host::new(
            record,
            TimeControl::default(),
            Box::new(Desk::new(0, || {})),
            Instant::now(),
        );
        let tokens: Vec<_> = (0..host.game().players()).map(|seat| host.invite(&[seat])).collect();
        let host = Arc::new(SharedHost::new(host, Language::English, || {}));
        let server = GuestServer::start(host.clone(), 0, false).unwrap();
        let client = Client { root: server.address(), ..Client::at(0) };
        let guests =
            tokens.iter().map(|token| client.guest(server.table(), token.reveal())).collect();
        Self { guests, host, _server: server }
    }

    pub fn decider(&self) -> Option<&Guest> {
        self.host.read(|host| host.game().decider()).map(|seat| &self.guests[seat])
    }
}
