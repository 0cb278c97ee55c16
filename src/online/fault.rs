//! Why a request is refused.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::json;

use super::limits::MAX_BODY;
use crate::{
    host::Refusal,
    record::printable,
    view::text::{Texts, id_of, t},
};

/// A cause may quote the request, so it is cut at so many characters.
const LONGEST_CAUSE: usize = 300;

/// Each has the message `online-NAME`.
#[derive(Clone, Debug)]
pub enum Fault {
    NoSuchPage,
    NoSuchTable,
    WrongToken,
    Refused(Refusal),
    /// The request cannot be read, for this cause.
    Malformed(String),
    /// It can be read, but asks for something impossible.
    Invalid(String),
    NotOver,
    ForeignSite,
    TooLarge,
    TooSlow,
    TooManyRequests,
    TooManyTables,
    Full,
    /// The disk does not take it, or does not give it.
    Storage,
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Fault {
    pub fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::WrongToken => StatusCode::UNAUTHORIZED,
            Self::Refused(Refusal::OutOfTurn) | Self::NotOver | Self::ForeignSite => {
                StatusCode::FORBIDDEN
            }
            Self::NoSuchPage | Self::NoSuchTable => StatusCode::NOT_FOUND,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::Refused(Refusal::OldRevision | Refusal::NotNow | Refusal::NothingToUndo) => {
                StatusCode::CONFLICT
            }
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Refused(Refusal::Illegal(_) | Refusal::LongName) | Self::Invalid(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::Refused(Refusal::TooSoon) | Self::TooManyRequests | Self::TooManyTables => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::Full | Self::Storage => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    pub fn explain(&self, texts: &Texts) -> Response {
        let (name, words) = match self {
            Self::Refused(refusal) => (id_of("", refusal), texts.host_refusal(*refusal)),
            Self::Malformed(cause) | Self::Invalid(cause) => {
                let cause: String = printable(cause).chars().take(LONGEST_CAUSE).collect();
                (id_of("", self), t!(texts, id_of("online", self), cause = cause))
            }
            _ => (id_of("", self), t!(texts, id_of("online", self), longest = MAX_BODY >> 10)),
        };
        let body = json!({ "ok": false, "cause": name[1..], "error": words }).to_string();
        let mut response =
            (self.status(), [(header::CONTENT_TYPE, "application/json")], body).into_response();
        let advice = match self {
            Self::WrongToken => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Self::TooManyRequests | Self::Full | Self::Storage => Some((header::RETRY_AFTER, "5")),
            Self::TooManyTables => Some((header::RETRY_AFTER, "120")),
            // The rest of the body is never read.
            Self::TooLarge | Self::TooSlow => Some((header::CONNECTION, "close")),
            _ => None,
        };
        response
            .headers_mut()
            .extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

/// The routes' outermost layer [explains](Fault::explain) it, since that knows the language.
impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}
