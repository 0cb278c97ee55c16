//! How soon a real `lazaret serve` answers at 2,000 live tables, with 100,000 more on the disk and
//! without, and what that costs. It needs Linux.
//!
//! `cargo bench --no-default-features --bench tables`

mod line;
#[path = "../../tests/suite/headless/process.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod process;

use std::{
    fs, io,
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::{Duration, Instant},
};

use lazaret::{
    bot::Bot,
    host::{Desk, Host, TimeControl},
    online::Order,
    record::{Controller, Player, Record},
    rules::Setup,
    view::text::Language,
};
use line::Line;
use process::Running;
use serde_json::{Value, json};
use tokio::{task::JoinSet, time::sleep_until};

const TABLES: usize = 2000;
const STORED: usize = 100_000;
const RULES: &str = "farmers,covid-early,courier,plague";

/// Each table moves this often. Nothing is measured until the tables have come into memory.
const BEAT: Duration = Duration::from_secs(2);
const ARRIVAL: Duration = Duration::from_secs(16);
const RUN: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Measures {
    previews: Vec<Duration>,
    moves: Vec<Duration>,
    /// From sending a move until a player of that table has the view after it.
    views: Vec<Duration>,
    bytes: Vec<usize>,
}

struct Table {
    id: String,
    /// When its first move is due.
    first: Instant,
    /// The revision that the last move led to, and when that was sent.
    sent: Mutex<(u64, Instant)>,
}

fn main() -> io::Result<()> {
    rlimit::increase_nofile_limit(4 * TABLES as u64 + 1000)?;
    let orders: Arc<[String]> = (0..200).map(order).collect();
    for stored in [0, STORED] {
        let data = tempfile::tempdir()?;
        let server = Running::serve(data.path(), &[]);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(create(server.port, &orders, stored))?;
        let tables = runtime.block_on(create(server.port, &orders, TABLES))?;
        let status = |name| fs::read_to_string(format!("/proc/{}/{name}", server.child.id()));
        let before = processor_time(&status("stat")?);
        let measures = runtime.block_on(play(server.port, &tables))?;
        let cores = (processor_time(&status("stat")?) - before) / (ARRIVAL / 2 + RUN).as_secs_f64();
        let disk = fs::metadata(data.path().join("tables.sqlite"))?.len() / 1_000_000;
        println!("{TABLES} live tables and {stored} more: {disk} MB on the disk, {cores:.2} cores");
        println!(
            "  {}",
            status("status")?.lines().find(|it| it.starts_with("VmHWM")).unwrap_or_default()
        );
        println!("  {:.0} moves a second", measures.moves.len() as f64 / RUN.as_secs_f64());
        report("a move's answer", measures.moves);
        report("a preview", measures.previews);
        report("from a move to each player's view", measures.views);
        report("a view's bytes", measures.bytes);
    }
    Ok(())
}

/// A game that two journeymen have played to any point that leaves enough moves for the run.
fn order(seed: u64) -> String {
    let setup = Setup::new(2, RULES.parse().expect("they are rules"), seed);
    let record = Record::new(Player::seated([Controller::Guest; 2]), setup);
    let mut host =
        Host::new(record, TimeControl::default(), Box::new(Desk::new(0, || {})), Instant::now());
    let left = 16 + seed as usize % (host.game().tiles_left() - 15);
    while host.game().tiles_left() > left {
        let answer = Bot::Journeyman.choose_within(
            Duration::from_micros(500),
            host.game(),
            seed,
            &AtomicBool::new(false),
        );
        host.play(answer.expect("one is asked")).expect("its move is legal");
    }
    json!(Order::for_game_of(&host, Language::English)).to_string()
}

async fn create(port: u16, orders: &Arc<[String]>, count: usize) -> io::Result<Vec<Value>> {
    const AT_ONCE: usize = 50;
    let make = |orders: Arc<[String]>, first: usize| async move {
        let (mut line, mut made) = (Line::open(port).await?, Vec::new());
        for index in (first..count).step_by(AT_ONCE) {
            let answer = line.ask("/api/tables", "", &orders[index % orders.len()]).await?;
            made.extend((count <= TABLES).then(|| answer.parse::<Value>()).transpose()?);
        }
        io::Result::Ok(made)
    };
    let makers = JoinSet::from_iter((0..AT_ONCE).map(|first| make(orders.clone(), first)));
    Ok(makers.join_all().await.into_iter().collect::<io::Result<Vec<_>>>()?.concat())
}

async fn play(port: u16, tables: &[Value]) -> io::Result<Measures> {
    let (start, measures) = (Instant::now(), Arc::new(Mutex::new(Measures::default())));
    let mut players = JoinSet::new();
    for (index, made) in tables.iter().enumerate() {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let first = start + ARRIVAL.mul_f64(index as f64 / tables.len() as f64);
        let table =
            Arc::new(Table { id: text(&made["table"]), first, sent: Mutex::new((0, start)) });
        for seat in 0..2 {
            players.spawn(sit(
                port,
                table.clone(),
                text(&made["tokens"][seat]),
                start + ARRIVAL,
                measures.clone(),
            ));
        }
    }
    if let Ok(Some(ended)) =
        tokio::time::timeout_at((start + ARRIVAL + RUN).into(), players.join_next()).await
    {
        ended??;
    }
    Ok(std::mem::take(&mut measures.lock().expect("nothing has panicked")))
}

/// A player as a page is one: always waiting for news on one connection, and on a second asking for
/// a preview before each move.
async fn sit(
    port: u16,
    table: Arc<Table>,
    token: String,
    from: Instant,
    measures: Arc<Mutex<Measures>>,
) -> io::Result<()> {
    sleep_until(table.first.into()).await;
    let (mut news, mut orders) = (Line::open(port).await?, Line::open(port).await?);
    let note = |add: &dyn Fn(&mut Measures)| {
        if Instant::now() > from {
            add(&mut measures.lock().expect("nothing has panicked"));
        }
    };
    let route = |rest: &str| format!("/api/tables/{}/{rest}", table.id);
    let mut view = news.ask(&route("view"), &token, "").await?;
    let mut known = 0;
    loop {
        let revision: u64 =
            between(&view, "\"revision\":", ",").parse().map_err(io::Error::other)?;
        let (sent_revision, sent) = *table.sent.lock().expect("nothing has panicked");
        if std::mem::replace(&mut known, revision) < revision && sent_revision == revision {
            note(&|it| (it.views.push(sent.elapsed()), it.bytes.push(view.len())).0);
        }
        let have = between(&view, "\"prints\":[", "]").replace(['"', ','], "");
        let next = route(&format!("view?after={}&have={have}", between(&view, "\"tag\":\"", "\"")));
        let offered: Vec<_> =
            view.split("\"move\":\"").skip(1).filter_map(|it| it.split('"').next()).collect();
        let choice =
            offered.get(rand::random_range(0..offered.len().max(1))).map(|&it| it.to_owned());
        let answer = async {
            let Some(choice) = choice else { return io::Result::Ok(()) };
            sleep_until((table.first + BEAT * (revision as u32 + 1)).into()).await;
            let asked = Instant::now();
            orders
                .ask(&route(&format!("preview?move={}", choice.replace(' ', "+"))), &token, "")
                .await?;
            note(&|it| it.previews.push(asked.elapsed()));
            let sent = Instant::now();
            *table.sent.lock().expect("nothing has panicked") = (revision + 1, sent);
            orders
                .ask(
                    &route("moves"),
                    &token,
                    &json!({ "revision": revision, "move": choice }).to_string(),
                )
                .await?;
            note(&|it| it.moves.push(sent.elapsed()));
            Ok(())
        };
        view = tokio::try_join!(news.ask(&next, &token, ""), answer)?.0;
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).and_then(|(_, rest)| rest.split(end).next()).unwrap_or_default()
}

/// In seconds, from a process's `stat`, which counts in hundredths.
fn processor_time(stat: &str) -> f64 {
    stat.split(' ').skip(13).take(2).filter_map(|it| it.parse::<f64>().ok()).sum::<f64>() / 100.0
}

fn report<T: Ord + std::fmt::Debug>(what: &str, mut values: Vec<T>) {
    values.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| &values[(values.len() - 1) * percent / 100]);
    println!("  {what}: median {median:.1?}, 99th percentile {high:.1?}, most {most:.1?}");
}
