//! Where chat is: the channel and the server, as people type them.

use std::{fmt, str::FromStr};

use thiserror::Error;
use tokio_rustls::rustls::pki_types::ServerName;
use twitch_irc::validate::{self, validate_login};

/// A channel's login name. It is read from `Name`, `#name`, `@name` or a link to the channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel(String);

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ChannelError {
    #[error("the channel has no name")]
    Empty,
    #[error("a channel's name has at most 25 characters")]
    TooLong,
    #[error("a channel's name has only the letters a to z, digits and `_`, and not {0:?}")]
    Character(char),
}

impl Channel {
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl FromStr for Channel {
    type Err = ChannelError;

    fn from_str(text: &str) -> Result<Self, ChannelError> {
        let text = text.trim().to_ascii_lowercase();
        let name = name_in_link(&text).unwrap_or_else(|| text.trim_start_matches(['#', '@']));
        match validate_login(name) {
            Ok(()) => Ok(Self(name.into())),
            Err(validate::Error::TooShort { .. }) => Err(ChannelError::Empty),
            Err(validate::Error::TooLong { .. }) => Err(ChannelError::TooLong),
            Err(validate::Error::InvalidCharacter { character, .. }) => {
                Err(ChannelError::Character(character))
            }
        }
    }
}

/// The channel in a link to its page, its pop-out chat or its dashboard.
fn name_in_link(link: &str) -> Option<&str> {
    const BEFORE_THE_NAME: [&str; 4] = ["popout", "moderator", "embed", "u"];
    let link = link.split_once("://").map_or(link, |(_, rest)| rest);
    let mut parts = link.split(['?', '#']).next()?.split('/');
    parts.next().filter(|&host| host == "twitch.tv" || host.ends_with(".twitch.tv"))?;
    Some(parts.find(|part| !BEFORE_THE_NAME.contains(part)).unwrap_or_default())
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A server that speaks Twitch's IRC: `irc://host:port`, or `ircs://host:port` over TLS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub(super) host: ServerName<'static>,
    pub(super) port: u16,
    pub(super) is_encrypted: bool,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ServerError {
    #[error("a chat server's address starts with irc:// or ircs://")]
    Scheme,
    #[error("{0:?} is neither a host's name nor an IP address")]
    Host(String),
    #[error("{0:?} is not a port from 1 to 65535")]
    Port(String),
}

impl Default for Server {
    /// Twitch, over TLS.
    fn default() -> Self {
        "ircs://irc.chat.twitch.tv:6697".parse().expect("the address is well formed")
    }
}

impl FromStr for Server {
    type Err = ServerError;

    fn from_str(text: &str) -> Result<Self, ServerError> {
        let (is_encrypted, usual_port, rest) = match text.trim().split_once("://") {
            Some(("irc", rest)) => (false, "6667", rest),
            Some(("ircs", rest)) => (true, "6697", rest),
            _ => return Err(ServerError::Scheme),
        };
        let rest = rest.trim_end_matches('/');
        let with_port = rest.rsplit_once(':').filter(|_| !rest.ends_with(']'));
        let (host, port) = with_port.unwrap_or((rest, usual_port));
        let bare = host.trim_start_matches('[').trim_end_matches(']');
        let host = bare.to_owned().try_into().map_err(|_| ServerError::Host(host.into()))?;
        let number = port.parse().ok().filter(|&port| port != 0);
        Ok(Self { host, port: number.ok_or_else(|| ServerError::Port(port.into()))?, is_encrypted })
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_encrypted { "ircs" } else { "irc" };
        match self.host.to_str() {
            host if host.contains(':') => write!(f, "{scheme}://[{host}]:{}", self.port),
            host => write!(f, "{scheme}://{host}:{}", self.port),
        }
    }
}
