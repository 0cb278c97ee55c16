//! What each port serves.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::Path,
    http::{HeaderMap, StatusCode, Uri},
    middleware,
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::{
    files::{self, A_SECOND, File, REVALIDATE},
    gallery::Gallery,
    guard::{self, Guard},
    stream,
};
use crate::{
    broadcast::{OVERLAYS, channel::Frames, edition::Issues},
    view::text::Language,
};

pub fn for_spectators(
    address: SocketAddr,
    frames: Frames,
    editions: Vec<Issues>,
    seats: Arc<Semaphore>,
) -> Router {
    let mut routes = shared(frames.clone(), A_SECOND)
        .route("/", get(async |headers: HeaderMap| answer(files::page("spectator"), &headers)));
    // The language is part of the path, since caches may ignore a query.
    for Issues { language, state, story } in &editions {
        for (name, frames) in [("state", state), ("story", story)] {
            let path = format!("/{name}/{}.json", language.code());
            routes = routes.route(&path, latest(frames.clone(), A_SECOND));
        }
    }
    let events = async move |address: Uri| {
        let mut pairs = address.query().unwrap_or_default().split('&');
        let Some(code) = pairs.find_map(|pair| pair.strip_prefix("language=")) else {
            return stream::open(frames, seats);
        };
        match editions.into_iter().find(|it| it.language.code() == code) {
            Some(edition) => stream::open(edition.state, seats),
            None => {
                let codes = Language::ALL.map(Language::code).join(", ");
                (StatusCode::NOT_FOUND, format!("The languages are {codes}.\n")).into_response()
            }
        }
    };
    guarded(
        routes.route("/events", get(events)),
        Guard { address, policy: guard::PAGE_POLICY, is_read_only: true },
    )
}

pub fn for_overlays(address: SocketAddr, frames: Frames) -> Router {
    let overlay = async |Path(name): Path<String>, headers: HeaderMap| {
        answer(files::page("overlay").filter(|_| OVERLAYS.contains(&name.as_str())), &headers)
    };
    let routes = shared(frames, REVALIDATE).route("/overlay/{name}", get(overlay));
    guarded(routes, Guard { address, policy: guard::OVERLAY_POLICY, is_read_only: true })
}

fn latest(frames: Frames, caching: &'static str) -> MethodRouter {
    get(move |headers: HeaderMap| async move { newest(&frames, caching, &headers) })
}

pub fn newest(frames: &Frames, caching: &'static str, request: &HeaderMap) -> Response {
    let frame = frames.borrow().clone();
    File::tagged(frame.json.clone(), &frame.id, "application/json", caching).answer(request)
}

/// Each port has its own gallery: how soon a picture comes would tell what the other has shown.
fn shared(frames: Frames, state_caching: &'static str) -> Router {
    parts().route("/state.json", latest(frames, state_caching))
}

/// The pictures, scripts, styles and fonts of the pages. It may be nested in a path with captures.
pub fn parts() -> Router {
    #[derive(Deserialize)]
    struct Named {
        name: String,
        #[serde(default)]
        height: String,
    }
    let gallery = Arc::new(Gallery::default());
    let art = move |Path(it): Path<Named>, headers: HeaderMap| async move {
        answer(gallery.find(&it.height, &it.name).await.as_ref(), &headers)
    };
    let part =
        async |Path(it): Path<Named>, headers: HeaderMap| answer(files::part(&it.name), &headers);
    Router::new().route("/art/{height}/{name}", get(art)).route("/web/{name}", get(part))
}

fn guarded(routes: Router, guard: Guard) -> Router {
    let routes = routes.fallback(async || not_found());
    routes.layer(middleware::from_fn_with_state(guard, guard::check))
}

fn answer(file: Option<&File>, request: &HeaderMap) -> Response {
    file.map_or_else(not_found, |file| file.answer(request))
}

fn not_found() -> Response {
    let reason = "There is no such page. The spectators' port serves /, and the overlays' port \
        serves /overlay/scores, /overlay/board, /overlay/events and /overlay/vote.\n";
    (StatusCode::NOT_FOUND, reason).into_response()
}
