//! A table's server answers every request, and gives the cause of each that it refuses.
//!
//! The first line orders a table. Each further one is a route, and a body to post after a tab. A
//! line that begins with `#` plays on, a legal move for each of its bytes.
#![no_main]

use std::{io::ErrorKind, num::NonZeroU32, sync::LazyLock, time::Duration};

use governor::Quota;
use lazaret::online::{Limits, Server, ServerOptions};
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

const MOST_LINES: usize = 12;
const MOST_MOVES: usize = 12;

struct Site {
    server: Server,
    agent: Agent,
    _data: TempDir,
}

static SITE: LazyLock<Site> = LazyLock::new(|| {
    let (data, plenty) = (TempDir::new().unwrap(), Quota::per_second(NonZeroU32::MAX));
    let limits = Limits {
        idle: Duration::from_secs(1),
        client_requests: plenty,
        client_tables: plenty,
        ..Limits::default()
    };
    let (port, is_public, shard, proxies) = (0, false, None, Vec::new());
    let options =
        ServerOptions { port, is_public, data: data.path().into(), shard, proxies, limits };
    let agent = Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
    Site { server: Server::start(options).unwrap(), agent: agent.build().into(), _data: data }
});

/// What the server has granted, if the request could be written and the answer is JSON.
fn ask(path: &str, token: &str, body: Option<&str>) -> Option<Value> {
    let address: ureq::http::Uri =
        format!("http://127.0.0.1:{}/{path}", SITE.server.port()).parse().ok()?;
    let bearer = format!("Bearer {token}");
    let answer = match body {
        Some(body) => SITE.agent.post(address).header("Authorization", bearer).send(body),
        None => SITE.agent.get(address).header("Authorization", bearer).call(),
    };
    // The fuzzer's own timer interrupts a read now and then.
    if matches!(&answer, Err(ureq::Error::Io(cause)) if cause.kind() == ErrorKind::Interrupted) {
        return None;
    }
    let mut answer = answer.expect("the server answers");
    let status = answer.status();
    assert!(!status.is_server_error(), "{status} for {path}");
    answer.body().mime_type().filter(|&it| it == "application/json")?;
    let said: Value = serde_json::from_reader(answer.body_mut().as_reader()).expect("it is JSON");
    assert!(status.is_success() || said["cause"].is_string() && said["error"].is_string());
    status.is_success().then_some(said)
}

fn play_on(api: &str, token: &str, choice: u8) -> Option<()> {
    let state = ask(&format!("{api}/seat"), token, None)?;
    let moves = state["moves"].as_array().filter(|it| !it.is_empty())?;
    let answer = &moves[usize::from(choice) % moves.len()];
    let body = json!({ "revision": state["revision"], "move": answer }).to_string();
    ask(&format!("{api}/moves"), token, Some(&body)).map(drop)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some(table) = ask("api/tables", "", lines.next()) else { return };
    let id = table["table"].as_str().unwrap();
    let token = table["tokens"].as_array().unwrap().iter().find_map(Value::as_str).unwrap_or("");
    let api = format!("api/tables/{id}");
    // These two would wait for news.
    for line in lines.take(MOST_LINES).filter(|it| !it.contains("after=") && !it.contains("events"))
    {
        let (route, body) = line.split_once('\t').map_or((line, None), |it| (it.0, Some(it.1)));
        match route.as_bytes() {
            [b'#', choices @ ..] => {
                _ = choices.iter().take(MOST_MOVES).try_for_each(|&it| play_on(&api, token, it));
            }
            [b'/', ..] => _ = ask(&format!("t/{id}{route}"), token, body),
            _ => _ = ask(&format!("{api}/{route}"), token, body),
        }
    }
});
