//! `/`, where tables are made.

use std::sync::Arc;

use axum::{
    Extension, Router,
    body::Bytes,
    extract::State,
    http::HeaderMap,
    response::Response,
    routing::{get, post},
};
use serde_json::json;

use super::{Asker, Site, Venue, json, page, read_json};
use crate::{
    broadcast::OVERLAYS,
    host::Token,
    online::{Order, fault::Fault, link, page::catalogue},
};

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/", get(async |headers: HeaderMap| page("front", &headers)))
        .route(
            "/api/catalogue",
            get(async |Extension(asker): Extension<Asker>| json(catalogue(asker.texts()))),
        )
        .route("/api/tables", post(create))
}

async fn create(
    State(site): State<Arc<Site>>,
    Extension(asker): Extension<Asker>,
    body: Bytes,
) -> Result<Response, Fault> {
    let Venue::Many(tables) = &site.venue else { return Err(Fault::NoSuchPage) };
    let order: Order = read_json(&body)?;
    let record = order.deal(rand::random())?;
    site.clients.count_table(asker.client)?;
    let (id, tokens) = tables.create(&order, record).await?;
    Ok(json(json!({
        "ok": true,
        "table": id,
        "tokens": Vec::from_iter(tokens.iter().map(|it| it.as_ref().map(Token::reveal))),
        "links": Vec::from_iter(tokens.iter().map(|it| it.as_ref().map(|it| link::path(&id, it)))),
        "spectators": format!("t/{id}/"),
        "overlays": OVERLAYS.map(|name| format!("t/{id}/overlay/{name}")),
    })))
}
