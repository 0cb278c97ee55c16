//! `lazaret broadcast` as a process, on its own and behind nginx.

mod command;
#[cfg(target_os = "linux")]
pub mod nginx;
pub mod process;
#[cfg(target_os = "linux")]
mod proxied;

use serde_json::Value;
use ureq::{Agent, Body, http::Response};

use crate::chat::eventually;

fn get(port: u16, path: &str, headers: &[(&str, &str)]) -> Response<Body> {
    let agent: Agent =
        Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let request = agent.get(format!("http://127.0.0.1:{port}{path}"));
    headers
        .iter()
        .fold(request, |request, &(name, value)| request.header(name, value))
        .call()
        .unwrap()
}

fn state(port: u16) -> Value {
    serde_json::from_reader(get(port, "/state.json", &[]).into_body().into_reader()).unwrap()
}

#[track_caller]
fn await_state(port: u16, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
    eventually(what, || Some(state(port)).filter(&holds))
}

fn moves(state: &Value) -> &[Value] {
    state["game"]["history"]["moves"].as_array().map_or(&[], Vec::as_slice)
}
