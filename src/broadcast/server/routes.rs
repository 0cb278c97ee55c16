//! What each port serves.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::Path,
    http::{HeaderMap, StatusCode},
    middleware,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::sync::Semaphore;

use super::{
    files::{self, A_SECOND, File, REVALIDATE},
    gallery::Gallery,
    guard::{self, Guard},
    stream,
};
use crate::broadcast::{OVERLAYS, channel::Frames};

pub fn for_spectators(address: SocketAddr, frames: Frames, seats: Arc<Semaphore>) -> Router {
    let routes = shared(frames.clone(), A_SECOND)
        .route("/", get(async |headers: HeaderMap| answer(files::page("spectator"), &headers)))
        .route("/events", get(async move || stream::open(frames, seats)));
    guarded(routes, Guard { address, policy: guard::PAGE_POLICY })
}

pub fn for_overlays(address: SocketAddr, frames: Frames) -> Router {
    let overlay = async |Path(name): Path<String>, headers: HeaderMap| {
        answer(files::page("overlay").filter(|_| OVERLAYS.contains(&name.as_str())), &headers)
    };
    let routes = shared(frames, REVALIDATE).route("/overlay/{name}", get(overlay));
    guarded(routes, Guard { address, policy: guard::OVERLAY_POLICY })
}

/// Each port has its own gallery: how soon a picture comes would tell what the other has shown.
fn shared(frames: Frames, state_caching: &'static str) -> Router {
    let state = move |headers: HeaderMap| async move {
        let frame = frames.borrow().clone();
        let file = File::tagged(frame.json.clone(), &frame.id, "application/json", state_caching);
        file.answer(&headers)
    };
    let gallery = Arc::new(Gallery::default());
    let art = move |Path((height, name)): Path<(String, String)>, headers: HeaderMap| async move {
        answer(gallery.find(&height, &name).await.as_ref(), &headers)
    };
    let part =
        async |Path(name): Path<String>, headers: HeaderMap| answer(files::part(&name), &headers);
    Router::new()
        .route("/state.json", get(state))
        .route("/art/{height}/{name}", get(art))
        .route("/web/{name}", get(part))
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
