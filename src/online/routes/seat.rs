//! `/api/tables/ID/…`: what a token opens.

use std::{sync::Arc, time::Instant};

use axum::{
    Router,
    body::Bytes,
    extract::FromRequestParts,
    http::{Uri, header, request::Parts},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Found, Site, json, query, read_json};
use crate::{
    broadcast::feed::{ClockFacts, History},
    host::{Host, Request, Standing, Token},
    online::{
        audience::snapshot,
        fault::Fault,
        page::{self, Pointing},
        shared::{Inner, tag},
    },
    protocol,
    record::{Record, ranks},
    rules::Seat,
};

pub fn routes() -> Router<Arc<Site>> {
    let routes = [
        ("seat", get(seat)),
        ("moves", post(play)),
        ("requests", post(request)),
        ("save", get(save)),
        ("view", get(view)),
        ("preview", get(preview)),
        ("aids", get(aids)),
        ("glance", get(glance)),
    ];
    routes.into_iter().fold(Router::new(), |all, (name, it)| {
        all.route(&format!("/api/tables/{{table}}/{name}"), it)
    })
}

/// What a seat's state has besides the protocol's.
#[derive(Serialize, Deserialize)]
pub struct SeatFacts {
    pub revision: u64,
    pub tag: String,
    /// Those that the token plays.
    pub seats: Vec<Seat>,
    pub winners: Vec<Seat>,
    pub table: Standing,
    /// One for each person, if there are clocks.
    pub clocks: Vec<ClockFacts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<History>,
}

struct Guest {
    found: Found,
    token: Token,
}

impl FromRequestParts<Arc<Site>> for Guest {
    type Rejection = Fault;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Self, Fault> {
        let found = Found::from_request_parts(request, site).await?;
        let given = request
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|it| it.to_str().ok()?.split_once(' '));
        let (_, token) = given
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or(Fault::WrongToken)?;
        Ok(Self { found, token: Token::new(token.trim()) })
    }
}

impl Guest {
    /// The seats are looked up each time, since a rematch moves them.
    async fn ask<T>(
        &self,
        act: impl FnOnce(&mut Inner, &[Seat]) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let admitted = |inner: &mut Inner| {
            let party = inner.host.admit(&self.token).ok_or(Fault::WrongToken)?;
            act(inner, &party)
        };
        self.found.table.ask(admitted).await
    }

    /// Waits for as long as the state has the tag that the guest knows.
    async fn await_news(&self, known: Option<&str>) -> Result<(), Fault> {
        if let Some(known) = known.and_then(|tag| u64::from_str_radix(tag, 16).ok()) {
            let _place = self.found.site.clients.wait(self.found.asker.client)?;
            self.ask(|_, _| Ok(())).await?;
            self.found.table.news_after(known).await;
        }
        Ok(())
    }
}

pub fn clocks(host: &Host) -> Vec<ClockFacts> {
    (0..host.game().players()).filter_map(|seat| host.clock(seat)).map(Into::into).collect()
}

fn state(host: &Host, party: &[Seat], with_history: bool) -> Value {
    let (game, record) = (host.game(), host.record());
    let events = &host.position().events;
    let latest = &events[events.partition_point(|(made, _)| *made < record.moves.len())..];
    let mut state = protocol::describe(game, &Vec::from_iter(latest.iter().map(|it| it.1.clone())));
    if !host.is_asking(party) {
        state["moves"] = Value::Array(Vec::new());
    }
    let ranks = ranks(game.scores(), &record.resignations);
    let facts = SeatFacts {
        revision: host.revision(),
        tag: format!("{:x}", tag(host)),
        seats: party.into(),
        winners: (0..ranks.len()).filter(|&seat| game.is_over() && ranks[seat] == 1).collect(),
        table: host.standing(),
        clocks: clocks(host),
        history: with_history.then(|| snapshot(host).game.as_ref().map(History::of)).flatten(),
    };
    crate::broadcast::feed::with(facts, state)
}

async fn seat(guest: Guest, address: Uri) -> Result<Response, Fault> {
    #[derive(Deserialize)]
    struct Wish {
        after: Option<String>,
        history: Option<String>,
    }
    let Wish { after, history } = query(&address)?;
    guest.await_news(after.as_deref()).await?;
    let describe = |inner: &mut Inner, party: &[Seat]| {
        inner.followed = history.as_ref().map(|_| Instant::now()).or(inner.followed);
        Ok(state(&inner.host, party, history.is_some()))
    };
    guest.ask(describe).await.map(json)
}

async fn play(guest: Guest, body: Bytes) -> Result<Response, Fault> {
    #[derive(Deserialize)]
    struct Answer {
        revision: u64,
        r#move: String,
    }
    let answer = read_json::<Answer>(&body);
    let play = |Inner { host, .. }: &mut Inner, party: &[Seat]| {
        let Answer { revision, r#move } = answer?;
        // A misspelt move is the least of its faults.
        host.check_turn(party, revision)?;
        host.play_for(party, revision, r#move.parse().map_err(Fault::invalid)?)?;
        Ok(state(host, party, false))
    };
    guest.ask(play).await.map(json)
}

async fn request(guest: Guest, body: Bytes) -> Result<Response, Fault> {
    let request = read_json::<Request>(&body);
    let ask = |Inner { host, .. }: &mut Inner, party: &[Seat]| {
        host.request(party, request?)?;
        Ok(state(host, &host.party_of(&guest.token), false))
    };
    guest.ask(ask).await.map(json)
}

/// A save holds the seed and the whole pile, so there is none before the end.
async fn save(guest: Guest) -> Result<Response, Fault> {
    let write = |Inner { host, .. }: &mut Inner, _: &[Seat]| {
        let mut record: Record =
            host.game().is_over().then(|| host.record().clone()).ok_or(Fault::NotOver)?;
        record.players.iter_mut().for_each(|it| it.controller = it.controller.at_one_screen());
        Ok((
            record.started.strftime("%Y-%m-%d-%H%M%S").to_string(),
            record.text_at(host.position()),
        ))
    };
    let (date, text) = guest.ask(write).await?;
    let disposition = format!("attachment; filename=\"lazaret-{date}.ron\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], text).into_response())
}

async fn view(guest: Guest, address: Uri) -> Result<Response, Fault> {
    #[derive(Deserialize)]
    struct Wish {
        after: Option<String>,
        #[serde(default)]
        have: String,
    }
    let Wish { after, have } = query(&address)?;
    guest.await_news(after.as_deref()).await?;
    let texts = guest.found.texts();
    let describe = |inner: &mut Inner, party: &[Seat]| {
        inner.followed = Some(Instant::now());
        Ok(inner.pages.view(&inner.host, texts, party, &have))
    };
    guest.ask(describe).await.map(json)
}

async fn preview(guest: Guest, address: Uri) -> Result<Response, Fault> {
    let (pointing, texts): (Pointing, _) = (query(&address)?, guest.found.texts());
    guest.ask(|inner, party| page::preview(&inner.host, texts, party, &pointing)).await.map(json)
}

async fn aids(guest: Guest) -> Result<Response, Fault> {
    guest.ask(|inner, _| Ok(page::aids(&inner.host))).await.map(json)
}

/// Looking at a list of tables is not coming to one, so this starts no clock.
async fn glance(Guest { found, token }: Guest) -> Result<Response, Fault> {
    let describe = |Inner { host, .. }: &mut Inner| {
        let party = Some(host.party_of(&token)).filter(|party| !party.is_empty());
        Ok(page::glance(host, found.texts(), &party.ok_or(Fault::WrongToken)?))
    };
    found.table.ask(describe).await.map(json)
}
