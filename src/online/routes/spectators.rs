//! `/t/ID/…`: a table's pages and its feed, which need no token.

use std::sync::Arc;

use axum::{
    Router,
    extract::Path,
    http::{HeaderMap, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use serde_json::Value;

use super::{Found, Site, json, language, page};
use crate::{
    broadcast::{
        OVERLAYS,
        channel::Frames,
        feed,
        server::{files::REVALIDATE, guard::OVERLAY_POLICY, routes::newest, stream},
    },
    online::{audience, fault::Fault},
    view::text::{Language, Texts},
};

pub fn routes() -> Router<Arc<Site>> {
    // The pages' addresses are relative to the slash. The id is checked, so it cannot lead elsewhere.
    let add_slash = async |_: Found, Path(id): Path<String>| Redirect::permanent(&format!("{id}/"));
    Router::new()
        .route("/t/{table}", get(add_slash))
        // These two are served for any id, and say themselves that a table is gone.
        .route("/t/{table}/", get(async |headers: HeaderMap| page("spectator", &headers)))
        .route("/t/{table}/play", get(async |headers: HeaderMap| page("play", &headers)))
        .route("/t/{table}/overlay/{name}", get(overlay))
        .route("/t/{table}/state.json", get(state))
        .route("/t/{table}/state/{name}", get(state_in))
        .route("/t/{table}/story/{name}", get(story))
        .route("/t/{table}/events", get(events))
}

impl Found {
    pub(super) fn texts(&self) -> &'static Texts {
        Texts::of(self.asker.language.unwrap_or(self.table.language))
    }

    async fn frames(&self, language: Language) -> Result<Frames, Fault> {
        audience::frames(&self.table, language, &self.site.editions).await
    }
}

fn language_of(file: &str) -> Result<Language, Fault> {
    file.strip_suffix(".json").and_then(|code| language(code).ok()).ok_or(Fault::NoSuchPage)
}

async fn overlay(
    Path((_, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    let overlay = OVERLAYS
        .contains(&name.as_str())
        .then(|| page("overlay", &headers))
        .ok_or(Fault::NoSuchPage)?;
    Ok(([(header::CONTENT_SECURITY_POLICY, OVERLAY_POLICY)], overlay).into_response())
}

async fn state(found: Found, headers: HeaderMap) -> Result<Response, Fault> {
    Ok(newest(&found.frames(found.texts().language()).await?, REVALIDATE, &headers))
}

async fn state_in(
    found: Found,
    Path((_, file)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    Ok(newest(&found.frames(language_of(&file)?).await?, REVALIDATE, &headers))
}

async fn story(found: Found, Path((_, file)): Path<(String, String)>) -> Result<Response, Fault> {
    let texts = Texts::of(language_of(&file)?);
    let snapshot = found.table.ask(|inner| Ok(audience::snapshot(&inner.host))).await?;
    Ok(json(Value::from(snapshot.game.map(|game| feed::describe_game(texts, &game).1))))
}

async fn events(found: Found) -> Result<Response, Fault> {
    let own = found.site.clients.wait(found.asker.client)?;
    let place = found.site.streams.clone().try_acquire_owned().or(Err(Fault::Full))?;
    Ok(stream::seated(found.frames(found.texts().language()).await?, (own, place)))
}
