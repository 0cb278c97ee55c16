//! How soon a thousand viewers get each move of a real `lazaret broadcast`, and what that costs,
//! directly and through nginx. It needs Linux and nginx.
//!
//! `cargo bench --no-default-features --bench viewers`

mod crowd;
#[path = "../../tests/suite/headless/nginx.rs"]
mod nginx;
#[path = "../../tests/suite/headless/process.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod process;

use std::{
    collections::BTreeSet,
    error::Error,
    fs,
    process::ExitCode,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use crowd::Receipt;
use lazaret::{
    bot::Bot,
    record::{Controller, Player, Record},
    rules::{MAX_PLAYERS, Rule, RuleSet, Setup},
};
use nginx::Nginx;
use process::Running;
use serde_json::Value;
use tokio::{
    net::TcpStream,
    sync::mpsc::{self, UnboundedReceiver},
    time,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

const VIEWERS: usize = 1000;
/// Besides those: they never read.
const STALLED: usize = 100;
const MOVES: usize = 100;
const PACE: Duration = Duration::from_millis(200);
const REFUSALS: usize = 200;

const LATENCY_TARGET: Duration = Duration::from_millis(250);
const MEGABYTES_TARGET: f64 = 150.0;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<ExitCode> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (record, folder) = (big_game(), tempfile::tempdir()?);
    let path = folder.path().join("game.ron");
    record.write(&path)?;
    let from = record.moves.len() - MOVES;
    let tiles = record.position(from).game.tiles().len();
    println!("the last {MOVES} of {} moves, from {tiles} tiles on", record.moves.len());
    let arguments = format!("--from {from} --pace 3600 --max-viewers {}", VIEWERS + STALLED);
    let mut is_met = true;
    for is_proxied in [false, true] {
        let mut game = Running::broadcast(arguments.split(' ').chain(path.to_str()));
        let nginx = is_proxied.then(|| Nginx::in_front_of(game.port));
        let load = fs::read_to_string("/proc/loadavg")?;
        let route = if is_proxied { "through nginx" } else { "directly" };
        println!("{route}, at a load of {}", load.split(' ').next().unwrap_or_default());
        is_met &= measure(&mut game, nginx.as_ref(), from).await?;
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn big_game() -> Record {
    let large = Rule::ALL.iter().filter(|&&rule| rule < Rule::GermanMonasteries);
    let rules = large.fold(RuleSet::default(), |set, &rule| set.switched(rule, true));
    let players = Player::seated([Controller::Computer(Bot::Random); MAX_PLAYERS]);
    let mut record = Record::new(players, Setup::new(MAX_PLAYERS, rules, 1));
    let (mut position, stop) = (record.position(0), AtomicBool::new(false));
    while let Some(made) = Bot::Random.choose(&position.game, record.moves.len() as u64, &stop) {
        position.play(made).expect("the move is legal");
        record.moves.push(made);
    }
    record
}

/// Says whether the targets are met.
async fn measure(game: &mut Running, nginx: Option<&Nginx>, from: usize) -> Outcome<bool> {
    let port = nginx.map_or(game.port, |nginx| nginx.port);
    println!("  {} pictures fetched", fetch_pictures(port)?);
    let (sender, mut receipts) = mpsc::unbounded_channel();
    let mut stalled = Vec::new();
    for viewer in 0..VIEWERS + STALLED {
        let (stream, status) = crowd::ask(port, viewer < STALLED).await?;
        assert_eq!(status, 200);
        if viewer < STALLED {
            stalled.push(stream);
        } else {
            tokio::spawn(crowd::follow(stream, sender.clone()));
        }
    }
    println!("  the whole state: {} bytes", everyone(&mut receipts, from).await?[0].bytes);
    report("refusing a stream", crowd::refusals(port, REFUSALS).await?);

    let (mut latencies, mut bytes) = (Vec::new(), Vec::new());
    for moves in from + 1..=from + MOVES {
        let ordered = Instant::now();
        game.order("step");
        let received = everyone(&mut receipts, moves).await?;
        latencies.extend(received.iter().map(|receipt| receipt.at - ordered));
        bytes.push(received[0].bytes);
        time::sleep_until((ordered + PACE).into()).await;
    }
    bytes.sort_unstable();
    println!("  a move: median {} bytes, longest {}", bytes[MOVES / 2], bytes[MOVES - 1]);
    let latency = report("from a move to its receipt", latencies);
    let megabytes = peak_megabytes(game.child.id())?;
    println!("  the game's peak memory: {megabytes:.0} MB");
    match nginx {
        Some(nginx) => {
            println!("  nginx's peak memory: {:.0} MB", peak_megabytes(nginx.child.id())?)
        }
        None => _ = report("refusing a connection", refusals_when_full(port).await?),
    }
    Ok(latency <= LATENCY_TARGET && megabytes <= MEGABYTES_TARGET)
}

/// Asks for each picture of the state as a page would, since the game keeps what it has painted.
fn fetch_pictures(port: u16) -> Outcome<usize> {
    fn names(value: &Value) -> Vec<&str> {
        match value {
            Value::Array(items) => items.iter().flat_map(names).collect(),
            Value::Object(fields) => {
                fields.values().flat_map(names).chain(value["picture"].as_str()).collect()
            }
            _ => Vec::new(),
        }
    }
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let get = |path: &str| {
        agent.get(format!("http://127.0.0.1:{port}/{path}")).call()?.into_body().read_to_vec()
    };
    let mut state = Value::Null;
    while state["game"].is_null() {
        state = serde_json::from_slice(&get("state.json")?)?;
    }
    let pictures: BTreeSet<_> = names(&state).into_iter().collect();
    for name in &pictures {
        get(&format!("art/256/{name}.png"))?;
    }
    Ok(pictures.len())
}

/// Waits until every viewer who reads has this move.
async fn everyone(
    receipts: &mut UnboundedReceiver<Receipt>,
    moves: usize,
) -> Outcome<Vec<Receipt>> {
    let mut received = Vec::new();
    while received.len() < VIEWERS {
        let receipt = time::timeout(Duration::from_secs(60), receipts.recv()).await;
        received.push(receipt.ok().flatten().ok_or("a viewer did not get a move")?);
    }
    assert!(received.iter().all(|receipt| receipt.moves == moves), "a viewer got another move");
    Ok(received)
}

/// Takes all the connections that streams leave, with sockets that say nothing.
async fn refusals_when_full(port: u16) -> Outcome<Vec<Duration>> {
    let mut idle = Vec::new();
    for _ in 0..2 * (VIEWERS + STALLED) {
        idle.push(TcpStream::connect(("127.0.0.1", port)).await?);
    }
    Ok(crowd::refusals(port, REFUSALS).await?)
}

/// Prints the times, and gives their 99th percentile.
fn report(what: &str, mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    let [median, high, longest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("  {what}: median {median:.1?}, 99th percentile {high:.1?}, longest {longest:.1?}");
    high
}

/// Of a process and its children.
fn peak_megabytes(process: u32) -> Outcome<f64> {
    let mut kilobytes = 0.0;
    let statuses = fs::read_dir("/proc")?.flatten().map(|entry| entry.path().join("status"));
    for status in statuses.filter_map(|path| fs::read_to_string(path).ok()) {
        let field = |name| {
            let line = status.lines().find_map(|line| line.strip_prefix(name))?;
            line.split_whitespace().next()?.parse::<u32>().ok()
        };
        if [field("Pid:"), field("PPid:")].contains(&Some(process)) {
            kilobytes += f64::from(field("VmHWM:").unwrap_or(0));
        }
    }
    Ok(kilobytes * 1024.0 / 1e6)
}
