//! A seat at a table elsewhere, for `lazaret join`.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak, mpsc},
    thread,
    time::{Duration, Instant},
};

use serde::Deserialize;
use serde_json::{Value, json};
use ureq::{
    Agent, Body,
    http::{Response, Uri, header},
};

use super::{Link, Order, limits::LONGEST_WAIT, link, routes::SeatFacts};
use crate::{
    broadcast::follower::{
        rebuild::Rebuilder,
        source::{MAX_STATE, configured_for},
    },
    host::{Clock, Request, Standing, Token},
    record::{Controller, Record, printable},
    rules::{Move, Seat},
    view::text::{Language, Texts, t},
};

/// Before the next attempt. It doubles while they fail.
const PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);

/// The table as its host last showed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seated {
    /// Valid, but made up beyond its first `draws` draws. This window's seats are a person's, and
    /// those of all other people are a guest's.
    pub record: Record,
    pub draws: usize,
    pub party: Vec<Seat>,
    pub standing: Standing,
    pub clocks: Vec<Clock>,
    pub received: Instant,
    /// The whole game, once it is over.
    pub save: Option<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The server cannot be reached, or cannot answer just now.
    Lost(String),
    /// It has refused, with this status and in these words.
    Refused(u16, String),
    /// What came is not what Lazaret sends.
    Unusable(String),
}

impl From<ureq::Error> for Trouble {
    fn from(error: ureq::Error) -> Self {
        Self::Lost(printable(&io::Error::to_string(&error.into_io())))
    }
}

impl Trouble {
    fn unusable(cause: impl ToString) -> Self {
        Self::Unusable(printable(&cause.to_string()))
    }

    pub fn explain(&self, texts: &Texts) -> String {
        match self {
            Self::Lost(cause) => t!(texts, "join-lost", cause = cause.as_str()),
            Self::Refused(_, words) => words.clone(),
            Self::Unusable(cause) => t!(texts, "join-unusable", cause = cause.as_str()),
        }
    }
}

/// Its threads end soon after it is dropped.
pub struct Remote {
    news: Arc<Mutex<News>>,
    letters: mpsc::Sender<(&'static str, Value)>,
}

#[derive(Default)]
struct News {
    seated: Option<Arc<Seated>>,
    trouble: Option<Trouble>,
    refusal: Option<Trouble>,
}

impl Remote {
    /// `wake` is called, on another thread, whenever there is news.
    pub fn join(link: Link, language: Language, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (news, (letters, outbox)) = (Arc::default(), mpsc::channel());
        let agent = agent_for(&link.server);
        let line =
            Line { link, language, agent, news: Arc::downgrade(&news), wake: Arc::new(wake) };
        let listener = line.clone();
        thread::spawn(move || listener.listen());
        thread::spawn(move || {
            outbox.into_iter().for_each(|(route, body)| line.deliver(route, &body))
        });
        Self { news, letters }
    }

    /// It outlasts a lost connection.
    pub fn seated(&self) -> Option<Arc<Seated>> {
        lock(&self.news).seated.clone()
    }

    /// Why the table is not being followed, while it is not.
    pub fn trouble(&self) -> Option<Trouble> {
        lock(&self.news).trouble.clone()
    }

    /// Why the last move or request came to nothing, once.
    pub fn take_refusal(&self) -> Option<Trouble> {
        lock(&self.news).refusal.take()
    }

    /// It is sent until the server has answered. The revision keeps it from being played twice.
    pub fn play(&self, revision: u64, choice: Move) {
        _ = self
            .letters
            .send(("moves", json!({ "revision": revision, "move": choice.to_string() })));
    }

    pub fn request(&self, request: &Request) {
        _ = self.letters.send(("requests", json!(request)));
    }
}

fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}

fn agent_for(server: &Uri) -> Agent {
    let config = configured_for(server).http_status_as_error(false).max_redirects(0);
    config.timeout_global(Some(LONGEST_WAIT + LONGEST_PAUSE)).build().into()
}

fn text_of(mut response: Response<Body>) -> Result<String, Trouble> {
    #[derive(Deserialize)]
    struct Refusal {
        error: String,
    }
    let (status, text) =
        (response.status(), response.body_mut().with_config().limit(MAX_STATE).read_to_string()?);
    let words = || serde_json::from_str(&text).map(|it: Refusal| printable(&it.error));
    match status.as_u16() {
        200 => Ok(text),
        500.. => Err(Trouble::Lost(words().unwrap_or_else(|_| status.to_string()))),
        code => {
            Err(words().map_or_else(|_| Trouble::unusable(status), |it| Trouble::Refused(code, it)))
        }
    }
}

/// Makes a table at a server, and returns the link of each seat that has one. It waits for the answer.
pub fn open_table(
    address: &str,
    order: &Order,
    texts: &Texts,
) -> Result<Vec<Option<Link>>, String> {
    #[derive(Deserialize)]
    struct Made {
        table: String,
        tokens: Vec<Option<String>>,
    }
    let server = link::server(address).map_err(|_| t!(texts, "link-not-a-server"))?;
    let request = agent_for(&server)
        .post(link::route(&server, "api/tables"))
        .query("language", texts.language().code());
    let made = request.send(json!(order).to_string()).map_err(Trouble::from).and_then(text_of);
    let made = made.and_then(|text| serde_json::from_str::<Made>(&text).map_err(Trouble::unusable));
    let Made { table, tokens } = made.map_err(|trouble| trouble.explain(texts))?;
    Ok(tokens
        .into_iter()
        .map(|token| Link::new(address, &table, Token::new(&token?)).ok())
        .collect())
}

#[derive(Clone)]
struct Line {
    link: Link,
    language: Language,
    agent: Agent,
    news: Weak<Mutex<News>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Line {
    fn report(&self, change: impl FnOnce(&mut News)) {
        self.news.upgrade().inspect(|news| change(&mut lock(news)));
        (self.wake)();
    }

    fn authorised<B>(&self, request: ureq::RequestBuilder<B>) -> ureq::RequestBuilder<B> {
        let bearer = format!("Bearer {}", self.link.token.reveal());
        request.header(header::AUTHORIZATION, bearer).query("language", self.language.code())
    }

    fn get(&self, route: &str) -> Result<String, Trouble> {
        text_of(self.authorised(self.agent.get(self.link.api(route))).call()?)
    }

    fn listen(self) {
        let (mut rebuilder, mut known, mut pause) = (Rebuilder::default(), String::new(), PAUSE);
        while self.news.strong_count() > 0 {
            match self.look(&mut rebuilder, &known) {
                Ok((seated, tag)) => {
                    (known, pause) = (tag, PAUSE);
                    self.report(|news| (news.seated, news.trouble) = (Some(seated.into()), None));
                }
                Err(trouble) => {
                    self.report(|news| news.trouble = Some(trouble));
                    thread::sleep(pause);
                    (known, pause) = (String::new(), LONGEST_PAUSE.min(2 * pause));
                }
            }
        }
    }

    /// Waits until the table has another tag than the one that is `known`.
    fn look(&self, rebuilder: &mut Rebuilder, known: &str) -> Result<(Seated, String), Trouble> {
        let text = self.get(&format!("seat?history&after={known}"))?;
        let SeatFacts { tag, seats: party, table: standing, clocks, history, .. } =
            serde_json::from_str(&text).map_err(Trouble::unusable)?;
        let history = history.ok_or_else(|| Trouble::unusable("the history is missing"))?;
        let (mut record, draws) = rebuilder.record(history).map_err(Trouble::unusable)?;
        let clocks: Vec<Clock> = clocks.into_iter().map(Into::into).collect();
        let mut named = (party.iter().copied().chain(standing.undo))
            .chain(clocks.iter().map(|it| it.seat))
            .chain(standing.sayings.iter().map(|it| it.seat));
        if standing.seats.len() != record.players.len()
            || named.any(|seat| seat >= record.players.len())
        {
            return Err(Trouble::unusable("it names a seat that nobody has"));
        }
        for (seat, player) in record.players.iter_mut().enumerate() {
            if player.controller.is_person() && !party.contains(&seat) {
                player.controller = Controller::Guest;
            }
        }
        // A rematch may have begun meanwhile.
        let save = standing.over.then(|| Record::from_text(&self.get("save").ok()?).ok()).flatten();
        let seated =
            Seated { record, draws, party, standing, clocks, received: Instant::now(), save };
        Ok((seated, tag.chars().filter(char::is_ascii_hexdigit).collect()))
    }

    fn deliver(&self, route: &str, body: &Value) {
        let send = || {
            text_of(self.authorised(self.agent.post(self.link.api(route))).send(body.to_string())?)
        };
        let (mut pause, is_move) = (PAUSE, route == "moves");
        while self.news.strong_count() > 0 {
            match send() {
                Err(Trouble::Lost(_) | Trouble::Refused(429, _)) if is_move => {
                    thread::sleep(pause);
                    pause = LONGEST_PAUSE.min(2 * pause);
                }
                // The game has moved on, perhaps by this very move. The news of that is on its way.
                Err(Trouble::Refused(409, _)) if is_move => return,
                Err(trouble) => return self.report(|news| news.refusal = Some(trouble)),
                Ok(_) => return,
            }
        }
    }
}
