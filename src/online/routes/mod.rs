//! What a table's server answers, and what every request has to pass.

mod front;
mod seat;
mod spectators;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Extension, Router,
    body::{Bytes, HttpBody, to_bytes},
    extract::{FromRequestParts, Path, Query, Request, State},
    http::{HeaderMap, Method, Uri, header, request::Parts},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
pub use seat::{SeatFacts, clocks};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::{sync::Semaphore, time::timeout};

use super::{
    SharedHost,
    clients::{Client, Clients},
    fault::Fault,
    limits::{MAX_BODY, PATIENCE},
    tables::Tables,
};
use crate::{
    broadcast::server::{
        connections::Peer,
        files,
        guard::{self, Guard},
        routes::parts,
    },
    view::text::{Language, Texts},
};

pub struct Site {
    pub venue: Venue,
    pub clients: Clients,
    /// A permit for each feed that may yet be begun, and for each stream of one.
    pub editions: Arc<Semaphore>,
    pub streams: Arc<Semaphore>,
}

pub enum Venue {
    /// A window's table, with its id.
    One(String, Arc<SharedHost>),
    Many(Arc<Tables>),
}

pub fn all(site: Arc<Site>, address: SocketAddr) -> Router {
    let mut routes = seat::routes().merge(spectators::routes());
    if let Venue::Many(_) = site.venue {
        routes = routes.merge(front::routes());
    }
    let (parts, guard) =
        (parts(), Guard { address, policy: guard::PAGE_POLICY, is_read_only: false });
    (routes.with_state(site.clone()).nest("/t/{table}", parts.clone()).merge(parts))
        .fallback(async || Fault::NoSuchPage)
        .layer(middleware::from_fn_with_state(site, admit))
        .layer(middleware::from_fn_with_state(guard, guard::check))
}

/// Who is asking, and in which language, if they have said.
#[derive(Clone, Copy)]
struct Asker {
    client: Client,
    language: Option<Language>,
}

impl Asker {
    fn texts(self) -> &'static Texts {
        Texts::of(self.language.unwrap_or(Language::English))
    }
}

async fn admit(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    #[derive(Deserialize)]
    struct Wish {
        language: Option<String>,
    }
    let language =
        query(request.uri()).and_then(|it: Wish| it.language.as_deref().map(language).transpose());
    let client = site.clients.identify(peer, request.headers());
    let asker = Asker { client, language: language.clone().ok().flatten() };
    let source = request.headers().get("sec-fetch-site");
    let is_foreign =
        request.method() == Method::POST && source.is_some_and(|it| it == "cross-site");
    let admitted = site.clients.count_request(client).and(language);
    let mut response = match receive(request).await.and_then(|it| admitted.and(Ok(it))) {
        Err(fault) => fault.into_response(),
        Ok(_) if is_foreign => Fault::ForeignSite.into_response(),
        Ok(mut request) => {
            request.extensions_mut().insert(asker);
            next.run(request).await
        }
    };
    response
        .extensions_mut()
        .remove::<Fault>()
        .map_or(response, |fault| fault.explain(asker.texts()))
}

/// Even a request that will be refused is heard out. hyper hangs up after an answer that comes
/// before the body, and the client's next request on that connection would be lost.
async fn receive(request: Request) -> Result<Request, Fault> {
    let (head, body) = request.into_parts();
    if body.size_hint().lower() > MAX_BODY as u64 {
        return Err(Fault::TooLarge);
    }
    let bytes = timeout(PATIENCE, to_bytes(body, MAX_BODY)).await.or(Err(Fault::TooSlow))?;
    Ok(Request::from_parts(head, bytes.or(Err(Fault::TooLarge))?.into()))
}

pub fn language(code: &str) -> Result<Language, Fault> {
    let codes = || Language::ALL.map(Language::code).join(", ");
    Language::with_code(code)
        .ok_or_else(|| Fault::Invalid(format!("the languages are {}", codes())))
}

/// The table that the path names.
struct Found {
    table: Arc<SharedHost>,
    asker: Asker,
    site: Arc<Site>,
}

impl FromRequestParts<Arc<Site>> for Found {
    type Rejection = Fault;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Named {
            table: String,
        }
        let Path(Named { table: id }) =
            Path::from_request_parts(request, site).await.or(Err(Fault::NoSuchTable))?;
        let asker = *request.extensions.get::<Asker>().expect("every request has been admitted");
        let table = match &site.venue {
            Venue::One(own, table) => {
                Some(table.clone()).filter(|_| *own == id).ok_or(Fault::NoSuchTable)
            }
            Venue::Many(tables) => tables.find(&id, || site.clients.thoughts(asker.client)).await,
        };
        Ok(Self { table: table?, asker, site: site.clone() })
    }
}

fn query<T: DeserializeOwned>(address: &Uri) -> Result<T, Fault> {
    Query::try_from_uri(address)
        .map(|Query(it)| it)
        .map_err(|cause| Fault::Malformed(cause.body_text()))
}

/// Whatever type the request gives it, since `curl -d` gives the wrong one.
fn read_json<T: DeserializeOwned>(body: &Bytes) -> Result<T, Fault> {
    serde_json::from_slice(body).map_err(|cause| Fault::Malformed(cause.to_string()))
}

fn json(text: impl ToString) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text.to_string()).into_response()
}

fn page(name: &str, request: &HeaderMap) -> Response {
    files::page(name).expect("the pages are embedded").answer(request)
}
