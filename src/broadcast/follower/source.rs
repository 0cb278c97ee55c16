//! A broadcast's address, and the two ways to get its state.

use std::{io, net::IpAddr, sync::Arc, time::Duration};

use serde_json::Value;
use tokio_rustls::rustls::crypto::ring;
use ureq::{
    Agent,
    config::ConfigBuilder,
    http::{HeaderValue, StatusCode, Uri, header},
    tls::TlsConfig,
    typestate::AgentScope,
};

use super::{FollowError, events::Stream};
use crate::{broadcast::OVERLAYS, record::printable};

/// The most bytes in a state or an event.
pub const MAX_STATE: u64 = 1 << 20;

/// Longer than the ten seconds for which the oldest hosts stay silent.
const PATIENCE: Duration = Duration::from_secs(12);

pub enum Trouble {
    Lost(String),
    Silent,
    Unusable(FollowError),
}

impl From<FollowError> for Trouble {
    fn from(error: FollowError) -> Self {
        Self::Unusable(error)
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        match ureq::Error::from(error) {
            ureq::Error::Timeout(_) => Self::Silent,
            error => Self::Lost(printable(&error.into_io().to_string())),
        }
    }
}

impl From<ureq::Error> for Trouble {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::StatusCode(404 | 410) | ureq::Error::BodyExceedsLimit(_) => {
                FollowError::NotAFeed.into()
            }
            error => error.into_io().into(),
        }
    }
}

pub struct Source {
    /// Where the routes begin.
    root: Uri,
    agent: Agent,
}

impl Source {
    pub fn new(address: &str) -> Result<Self, FollowError> {
        let root = root_of(address).ok_or_else(|| FollowError::BadUrl(address.into()))?;
        let config = configured_for(&root).timeout_recv_response(Some(PATIENCE));
        Ok(Self { root, agent: config.timeout_per_read(Some(PATIENCE)).build().into() })
    }

    fn route(&self, name: &str) -> String {
        format!("{}/{name}", self.root.to_string().trim_end_matches('/'))
    }

    pub fn stream(&self) -> Result<Stream<impl io::Read + use<>>, Trouble> {
        let body = self.agent.get(self.route("events")).call()?.into_body();
        match body.mime_type() {
            Some("text/event-stream") => Ok(Stream::new(body.into_reader())),
            _ => Err(FollowError::NotAFeed.into()),
        }
    }

    /// The state, unless it still has the ETag that the last call left in `tag`.
    pub fn poll(&self, tag: &mut Option<HeaderValue>) -> Result<Option<Value>, Trouble> {
        let mut request = self.agent.get(self.route("state.json"));
        if let Some(tag) = tag {
            request = request.header(header::IF_NONE_MATCH, &*tag);
        }
        let mut response = request.config().timeout_global(Some(PATIENCE)).build().call()?;
        if response.status() == StatusCode::NOT_MODIFIED {
            return Ok(None);
        }
        *tag = response.headers().get(header::ETAG).cloned();
        let json = response.body_mut().with_config().limit(MAX_STATE).read_to_vec()?;
        Ok(Some(serde_json::from_slice(&json).or(Err(FollowError::NotAFeed))?))
    }
}

/// What every client of a Lazaret server begins with.
pub fn configured_for(server: &Uri) -> ConfigBuilder<AgentScope> {
    #[expect(deprecated, reason = "ring lacks post-quantum ciphers, and no secret here lasts")]
    let cryptography = Arc::new(ring::default_provider());
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography).build();
    let config = Agent::config_builder().tls_config(tls).timeout_connect(Some(PATIENCE));
    if server.host().is_some_and(is_this_machine) { config.proxy(None) } else { config }
}

/// Takes the address of any page or route of a broadcast, with or without its scheme.
pub fn root_of(address: &str) -> Option<Uri> {
    let address = address.trim().split(['?', '#']).next()?;
    let (scheme, rest) = address.split_once("://").unwrap_or(("http", address));
    let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let path = path.trim_end_matches('/');
    let routes = OVERLAYS.map(|name| format!("/overlay/{name}"));
    let mut routes = routes.iter().map(String::as_str).chain(["/state.json", "/events"]);
    let path = routes.find_map(|route| path.strip_suffix(route)).unwrap_or(path);
    let root: Uri = format!("{}://{host}{path}", scheme.to_ascii_lowercase()).parse().ok()?;
    let name = root.host().filter(|name| !name.is_empty())?;
    let has_sound_port = host.ends_with(name) || root.port().is_some();
    (has_sound_port && matches!(root.scheme_str(), Some("http" | "https"))).then_some(root)
}

fn is_this_machine(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|it: IpAddr| it.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_paste_it() {
        let events = |address| Source::new(address).ok().map(|source| source.route("events"));
        for (address, expected) in [
            ("localhost:7878", "http://localhost:7878/events"),
            (" http://[::1]:7878/ \n", "http://[::1]:7878/events"),
            ("HTTPS://example.org/live/?from=chat#top", "https://example.org/live/events"),
            ("https://example.org/a/b/state.json", "https://example.org/a/b/events"),
            ("127.0.0.1:7879/overlay/events", "http://127.0.0.1:7879/events"),
            ("http://events/events", "http://events/events"),
        ] {
            assert_eq!(events(address).as_deref(), Some(expected));
        }
        for address in ["", "two words", "ftp://example.org", "http://", "/live", "host:99999"] {
            assert_eq!(events(address), None, "{address}");
        }
    }
}
