//! A guest's link. Its token stands after the `#`, which a browser sends to no server and no referrer.

use std::str::FromStr;

use thiserror::Error;
use ureq::http::Uri;

use crate::{broadcast::follower::source::root_of, host::Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where the server's routes begin.
    pub(super) server: Uri,
    table: String,
    pub(super) token: Token,
}

/// Neither quotes the link, which may hold a token.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum LinkError {
    #[error("that is not a link to a seat, such as http://192.168.1.20:7880/t/TABLE/play#TOKEN")]
    NotALink,
    #[error("the link lacks its end: {} letters and digits follow its `#`", Token::LENGTH)]
    NoToken,
    #[error("that is not the address of a server, such as https://games.example.org/")]
    NotAServer,
}

pub(super) fn path(table: &str, token: &Token) -> String {
    format!("t/{table}/play#{}", token.reveal())
}

/// An address as people paste it: in brackets or quotes, or before a full stop.
pub(super) fn server(address: &str) -> Result<Uri, LinkError> {
    root_of(bare(address)).ok_or(LinkError::NotAServer)
}

fn bare(text: &str) -> &str {
    text.trim_matches(|letter: char| !letter.is_alphanumeric() && !"[/".contains(letter))
}

pub(super) fn route(server: &Uri, path: &str) -> String {
    format!("{}/{path}", server.to_string().trim_end_matches('/'))
}

impl Link {
    pub fn new(address: &str, table: &str, token: Token) -> Result<Self, LinkError> {
        Ok(Self { server: server(address)?, table: table.into(), token })
    }

    pub fn can_begin_with(address: &str) -> bool {
        server(address).is_ok()
    }

    /// The whole link, token and all.
    pub fn reveal(&self) -> String {
        route(&self.server, &path(&self.table, &self.token))
    }

    /// The table's page for spectators, which gives nothing away.
    pub fn spectators(&self) -> String {
        route(&self.server, &format!("t/{}/", self.table))
    }

    pub(super) fn api(&self, name: &str) -> String {
        route(&self.server, &format!("api/tables/{}/{name}", self.table))
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let (page, token) = bare(text).split_once('#').unwrap_or((bare(text), ""));
        let (server, rest) = page.rsplit_once("/t/").ok_or(LinkError::NotALink)?;
        let table = rest.split(['/', '?']).next().unwrap_or_default();
        let is_plain =
            |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric());
        let link = Self::new(server, table, Token::new(token)).ok().filter(|_| is_plain(table));
        let link = link.ok_or(LinkError::NotALink)?;
        (is_plain(token) && token.len() >= Token::LENGTH).then_some(link).ok_or(LinkError::NoToken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_taken_as_people_paste_it() {
        let clean = "https://example.org/games/t/abc/play#0123456789abcdefABCDEF";
        let read = |text: &str| text.parse().map(|link: Link| link.reveal());
        for pasted in [
            format!(" <{clean}>.\r\n"),
            format!("“{clean}”"),
            clean.replace('#', "?from=chat#"),
            clean.replace("https", "HTTPS"),
        ] {
            assert_eq!(read(&pasted).as_deref(), Ok(clean));
        }
        assert_eq!(read(&clean[8..]), Ok(clean.replace("https", "http")));
        assert_eq!(read(&clean[..clean.len() - 1]), Err(LinkError::NoToken));
        assert_eq!(read("https://example.org/t/abc/"), Err(LinkError::NoToken));
        assert_eq!(read("https://example.org/"), Err(LinkError::NotALink));
        assert!(!format!("{:?}", clean.parse::<Link>()).contains("0123"));
    }
}
