//! A game to broadcast, and plain clients to look at it with.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use lazaret::{
    bot::Bot,
    broadcast::{Broadcast, Options, Snapshot, StartError},
    chat::{Vote, VoteOption, VotePhase},
    record::{Controller, Player, Position, Record},
    rules::{Decision, Game, Move, RuleSet, Setup, Square},
};
use serde_json::Value;
use ureq::{Agent, http::Response};

/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[track_caller]
pub fn eventually<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

pub fn free_ports() -> Options {
    Options { port: 0, overlay_port: 0, ..Options::default() }
}

pub fn start() -> Broadcast {
    Broadcast::start(&free_ports()).unwrap()
}

/// The options that give a broadcast's ports to the next one.
pub fn ports_of(broadcast: &Broadcast) -> Options {
    let addresses = broadcast.addresses();
    Options { port: addresses.port, overlay_port: addresses.overlay_port, ..Options::default() }
}

/// Another test's connection or child process can hold a freed port for a moment.
pub fn restart(options: &Options) -> Broadcast {
    eventually("the ports", || match Broadcast::start(options) {
        Err(StartError::PortInUse(_)) => None,
        started => Some(started.unwrap()),
    })
}

#[derive(Clone)]
pub struct Match {
    pub record: Record,
    pub position: Position,
}

impl Match {
    pub fn new(players: usize, rules: RuleSet, seed: u64) -> Self {
        let seats = Player::seated(vec![Controller::Computer(Bot::Random); players]);
        Self::of(Record::new(seats, Setup::new(players, rules, seed)))
    }

    pub fn of(record: Record) -> Self {
        Self { position: record.position(record.moves.len()), record }
    }

    pub fn game(&self) -> &Game {
        &self.position.game
    }

    /// Plays so many moves, or up to the end. The hidden order has no say in the choice.
    pub fn play(&mut self, moves: usize) -> &mut Self {
        for _ in 0..moves {
            let seed = self.record.moves.len() as u64;
            // Chance alone would hardly ever build one.
            let barn = self.game().moves().into_iter().find(|it| matches!(it, Move::Barn(_)));
            let any = || Bot::Random.choose(self.game(), seed, &AtomicBool::new(false));
            let Some(choice) = barn.or_else(any) else { break };
            self.position.play(choice).unwrap();
            self.record.moves.push(choice);
        }
        self
    }

    /// Plays on until a tile is to be placed.
    pub fn play_to_a_tile(&mut self) -> &mut Self {
        while self.play(1).game().decision() != Some(Decision::Tile) {}
        self
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.record, self.game(), &self.position.events)
    }

    /// A paused vote on places for the drawn tile, each with a figure if one can be placed.
    pub fn vote(&self, votes: &[u32]) -> Vote {
        let tiles = self.game().moves();
        let option = |(index, (letter, &votes)): (usize, (char, &u32))| {
            let tile = tiles[index * 7 % tiles.len()];
            let mut game = self.game().clone();
            game.apply(tile, &mut ()).unwrap();
            game.run_steps(&mut ());
            let figure = game.moves().into_iter().find(|it| matches!(it, Move::Figure(..)));
            let moves = [tile].into_iter().chain(figure).collect();
            let square = tile.target().map(|it| it.square());
            VoteOption { letter, moves, square, owns_square: true, votes, is_nominated: index >= 5 }
        };
        Vote {
            question: self.record.moves.len() as u64,
            seat: self.game().decider().unwrap(),
            options: ('A'..).zip(votes).enumerate().map(option).collect(),
            others: Vec::new(),
            example: None,
            is_heard: true,
            phase: VotePhase::Paused,
            remaining: Duration::from_secs(20),
            length: Duration::from_secs(30),
        }
    }

    /// As many options as there can be, each with as many moves as a turn can have. Only their tiles are legal.
    pub fn longest_vote(&self) -> Vote {
        let rest = "figure large 0,0 monastery; infect 0,0 monastery; flea 0,0; flee meeple 0,0 city:N; \
            figure phantom 0,0 monastery";
        let mut vote = self.vote(&[1200, 0, 35, 7, 7, 120, 1, 1]);
        for option in &mut vote.options {
            option.moves.truncate(1);
            option.moves.extend(rest.split("; ").map(|it| it.parse::<Move>().unwrap()));
        }
        let others = (10..15).map(|x| (Square::new(-x, -10), 1)).collect();
        Vote { others, example: Some(Square::new(-10, 10)), ..vote }
    }

    /// Publishes the game, and returns the state once `port` shows it.
    pub fn show(&self, broadcast: &Broadcast, port: u16) -> Value {
        broadcast.publish(self.snapshot());
        let moves: Vec<_> = self.record.moves.iter().map(Move::to_string).collect();
        state_where(port, |state| state["game"]["history"]["moves"] == Value::from(&moves[..]))
    }
}

pub fn agent() -> Agent {
    let config = Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_per_read(Some(PATIENCE)).build().into()
}

pub fn get(port: u16, path: &str, headers: &[(&str, &str)]) -> Response<Vec<u8>> {
    let request = agent().get(format!("http://127.0.0.1:{port}{path}"));
    let request =
        headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    request.call().unwrap().map(|mut body| body.read_to_vec().unwrap())
}

pub fn state(port: u16) -> Value {
    serde_json::from_slice(get(port, "/state.json", &[]).body()).unwrap()
}

#[track_caller]
pub fn state_where(port: u16, holds: impl Fn(&Value) -> bool) -> Value {
    eventually("a state", || Some(state(port)).filter(&holds))
}

/// Sends a request as it is, and returns the connection with the answer's first line.
pub fn ask(port: u16, request: &str) -> (BufReader<TcpStream>, String) {
    let mut socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.write_all(request.as_bytes()).unwrap();
    let (mut socket, mut line) = (BufReader::new(socket), String::new());
    socket.read_line(&mut line).unwrap();
    (socket, line)
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Update {
    pub name: String,
    pub id: String,
    pub data: String,
}

/// A viewer of `/events`.
pub struct Viewer(BufReader<Box<dyn Read>>);

impl Viewer {
    pub fn new(port: u16) -> Self {
        Self::at(port, "/events")
    }

    pub fn at(port: u16, path: &str) -> Self {
        let response = agent().get(format!("http://127.0.0.1:{port}{path}")).call().unwrap();
        assert_eq!(response.status(), 200);
        Self(BufReader::new(Box::new(response.into_body().into_reader())))
    }

    pub fn update(&mut self) -> Update {
        eventually("an update", || Some(self.event()).filter(|it| it.name != "alive"))
    }

    pub fn event(&mut self) -> Update {
        let (mut update, start) = (Update::default(), Instant::now());
        for line in self.0.by_ref().lines().map(Result::unwrap) {
            assert!(start.elapsed() < PATIENCE, "waited in vain for an update");
            match line.split_once(": ") {
                Some(("event", name)) => update.name = name.into(),
                Some(("id", id)) => update.id = id.into(),
                Some(("data", data)) => update.data = data.into(),
                _ if update.name.is_empty() => {}
                _ => return update,
            }
        }
        panic!("the stream has ended");
    }
}
