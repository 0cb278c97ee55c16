//! A snapshot as the JSON of `docs/feed.md`. Every position and sentence is worked out here, so
//! that a page needs no rule.

mod board;
mod clock;
mod history;
mod panels;
mod story;
mod vote;

use std::time::Duration;

pub use board::{Length, Sprite};
pub use clock::ClockFacts;
pub use history::{History, Seated};
use serde_json::{Map, Value, json};
pub use vote::{OutcomeFacts, VoteFacts};

use super::{PublicGame, Snapshot};
use crate::{
    record::{Player, ranks},
    rules::Game,
    view::{
        art::{PlayerColour, Rgb, arrange_pieces},
        room::rooms,
        text::{Company, Story, Texts, id_of, t},
    },
};

/// Rises when a field goes or changes its meaning, and not when one is added.
pub const VERSION: u64 = 1;

/// So many of the story's last turns are in the state.
const RECENT_TURNS: usize = 4;

/// The messages that the pages show as they are.
pub const WORDS: &str = "bar-fit chronicle results-graph results-total tests web-behind web-board \
    web-idle web-idle-delayed web-language web-leads web-legend web-lost web-newest web-nominated web-players \
    web-results web-tap web-tile-laid web-to-move web-vote web-vote-grace web-vote-last web-vote-paused web-vote-tab \
    web-zoom-in web-zoom-out";

/// The state while nothing is being played.
pub fn idle(texts: &Texts) -> Value {
    json!({
        "feed": "lazaret",
        "version": VERSION,
        "language": texts.language().code(),
        "words": words(texts, WORDS),
        "delay": 0,
        "game": null,
        "vote": null,
        "outcome": null,
        "clock": null,
        "halt": null,
    })
}

/// Messages by their ids, which stand between spaces.
pub fn words(texts: &Texts, ids: &str) -> Map<String, Value> {
    ids.split_whitespace().map(|id| (id.into(), t!(texts, id).into())).collect()
}

/// What every part of the feed is written from.
struct Scene<'a> {
    texts: &'a Texts,
    public: &'a PublicGame,
    game: &'a Game,
    /// Their names are fit to stand in a sentence.
    company: Company,
    colours: Vec<PlayerColour>,
    ranks: Vec<usize>,
}

impl<'a> Scene<'a> {
    fn new(texts: &'a Texts, public: &'a PublicGame) -> Self {
        let company = Company {
            players: fit_for_sentences(&public.company.players),
            ..public.company.clone()
        };
        let colours = company.players.iter().map(|player| player.colour).collect();
        let ranks = ranks(public.game.scores(), &company.resignations);
        Self { texts, public, game: &public.game, company, colours, ranks }
    }

    fn players(&self) -> &[Player] {
        &self.company.players
    }
}

pub fn fit_for_sentences(players: &[Player]) -> Vec<Player> {
    players.iter().map(|it| Player { name: isolated(&it.name), ..*it }).collect()
}

/// A name that may be written from right to left, between the marks that keep it from reordering
/// the words round it.
fn isolated(name: &str) -> String {
    const FIRST_SUCH_SCRIPT: char = '\u{590}';
    if name.chars().all(|letter| letter < FIRST_SUCH_SCRIPT) {
        return name.into();
    }
    let is_isolating = |letter| ('\u{2066}'..='\u{2069}').contains(&letter);
    format!("\u{2068}{}\u{2069}", name.trim().replace(is_isolating, ""))
}

/// The state's `game`, and the whole story.
pub fn describe_game(texts: &Texts, public: &PublicGame) -> (Value, Vec<Value>) {
    let (scene, mut story) = (Scene::new(texts, public), Story::default());
    story.read(texts, &scene.company, &public.events);
    let turns = scene.turns(&story);
    let Present { tiles, pieces, legend, players, turns: recent, rest: mut described } =
        describe_present(&scene, &turns);
    described["board"]["tiles"] = json!(tiles);
    described["board"]["pieces"] = json!(pieces);
    described["legend"] = json!(legend);
    described["players"] = players.into();
    described["turns"] = recent.into();
    described["log"] = story::log(&story).into();
    described["history"] = json!(History::of(public));
    (described, turns)
}

/// The state's `game` less `log` and `history`, which no page reads. The long lists stand apart and
/// are typed: a server writes them a thousand times a second, and a `Value` allocates for every field.
pub struct Present {
    pub tiles: Vec<board::TileFacts>,
    pub pieces: Vec<board::PieceFacts>,
    pub legend: Vec<panels::LegendEntry>,
    pub players: Vec<Value>,
    pub turns: Vec<Value>,
    pub rest: Value,
}

/// Its cost does not grow with the story.
pub fn describe_for_a_page(texts: &Texts, public: &PublicGame) -> Present {
    let scene = Scene::new(texts, public);
    let story = Story::ending(texts, &scene.company, &public.events, RECENT_TURNS - 1);
    describe_present(&scene, &scene.turns(&story))
}

fn describe_present(scene: &Scene, turns: &[Value]) -> Present {
    let Scene { texts, public, game, .. } = *scene;
    let winners = (0..game.players()).filter(|&seat| game.is_over() && scene.ranks[seat] == 1);
    let winners: Vec<_> = winners.collect();
    let seat = (!game.is_ending()).then(|| game.decider().unwrap_or(game.active_seat()));
    let pieces = arrange_pieces(game, &scene.colours);
    let mut rest = json!({
        "turn": game.turn_number(),
        "seat": seat,
        "over": game.is_over(),
        "winners": winners,
        "status": scene.status(&winners),
        "headline": scene.headline(seat, &winners),
        "rules": texts.rules(game.rules()),
        "pile": scene.pile(),
        "supplies": scene.supplies(),
        "board": { "open": scene.open_squares() },
        "results": game.is_over().then(|| scene.results()),
    });
    for (key, value) in rooms().filter_map(|room| room.feed(texts, game, &public.events)) {
        rest[key] = value;
    }
    Present {
        tiles: game.tiles().map(|tile| scene.tile(tile)).collect(),
        pieces: pieces.iter().map(|piece| scene.piece(piece)).collect(),
        legend: scene.legend(&pieces),
        players: scene.cards(),
        turns: turns[turns.len().saturating_sub(RECENT_TURNS)..].into(),
        rest,
    }
}

/// `game` is what [`describe_game`] has made of the snapshot's.
pub fn describe(texts: &Texts, snapshot: &Snapshot, game: Value) -> Value {
    let mut state = idle(texts);
    let Some(public) = &snapshot.game else { return state };
    let (scene, is_on) = (Scene::new(texts, public), !public.game.is_over());
    // One left over from a larger game has nobody to show.
    let is_seated = |seat| seat < public.game.players();
    let vote = snapshot.vote.as_ref().filter(|it| is_seated(it.seat));
    let outcome = snapshot.outcome.as_ref().filter(|it| is_on && is_seated(it.seat));
    let halt = |cause| json!({ "cause": cause, "text": t!(texts, id_of("web", cause)) });
    state["game"] = game;
    state["vote"] = vote.map(|it| scene.vote(it)).into();
    state["outcome"] = outcome.map(|it| vote::describe_outcome(texts, it)).into();
    state["clock"] = json!(snapshot.clock.filter(|it| is_seated(it.seat)).map(ClockFacts::from));
    state["halt"] = snapshot.halt.filter(|_| is_on).map(halt).into();
    state
}

/// The state with a note of how far behind the game it is.
pub fn delayed(mut state: Value, delay: Duration) -> Value {
    state["delay"] = milliseconds(delay).into();
    state
}

pub fn moves_made(state: &Value) -> usize {
    state["game"]["history"]["moves"].as_array().map_or(0, Vec::len)
}

pub fn css_colour(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// The fields of `facts`, with further ones that only pages need.
pub fn with(facts: impl serde::Serialize, display: Value) -> Value {
    let mut all = json!(facts);
    if let (Value::Object(all), Value::Object(display)) = (&mut all, display) {
        all.extend(display);
    }
    all
}
