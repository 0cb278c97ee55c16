//! What a guest's page is sent. As in the feed, every position and sentence is worked out here.
//!
//! A view is made of parts, each with a fingerprint. The page says which it has, and gets the others.
//! So the server keeps nothing for a guest, and a guest who comes back after anything is simply up to date.

mod aids;
mod catalogue;
mod offer;
mod preview;
mod table;

pub use aids::aids;
pub use catalogue::catalogue;
pub use preview::{Pointing, preview};
use serde::Serialize;
use serde_json::{Value, json};
pub use table::glance;

use super::{audience::snapshot, routes::clocks, shared::tag};
use crate::{
    broadcast::{channel::fingerprint, feed},
    host::Host,
    rules::Seat,
    view::text::{Language, Texts},
};

/// The messages that a guest's page shows as they are, besides the spectators'.
const WORDS: &str = "aid-dead-squares aid-field-owners aid-projected aid-tiles-left bar-rotate play-alerts \
    play-alerts-refused play-cancel play-confirm play-copied play-copy play-download play-invite play-keys play-move \
    play-name play-next play-previous play-sending play-share play-sound play-spectators play-sure play-table \
    play-wait play-your-decision play-your-turn set-delegate web-at-end";

/// A line of a note, and the seat in whose colour it is written.
#[derive(Serialize)]
struct Line {
    seat: Option<Seat>,
    text: String,
}

impl From<(Option<Seat>, String)> for Line {
    fn from((seat, text): (Option<Seat>, String)) -> Self {
        Self { seat, text }
    }
}

struct Part {
    name: &'static str,
    print: String,
    json: Box<str>,
}

impl Part {
    fn new(name: &'static str, value: &impl Serialize) -> Self {
        let json = serde_json::to_string(value).expect("a part is plain JSON");
        Self { name, print: fingerprint(json.as_bytes()), json: json.into() }
    }
}

/// The parts that all guests of one language share, as they were at some number of saves.
#[derive(Default)]
pub struct Pages([Option<(u64, Vec<Part>)>; Language::ALL.len()]);

impl Pages {
    /// `have` holds the fingerprints of the parts that the page has.
    pub fn view(&mut self, host: &Host, texts: &Texts, party: &[Seat], have: &str) -> String {
        let kept = &mut self.0[texts.language() as usize];
        kept.take_if(|(saves, _)| *saves != host.saves());
        let (_, shared) = kept.get_or_insert_with(|| (host.saves(), shared_parts(host, texts)));
        let players = feed::fit_for_sentences(&host.record().players);
        let offer = host.is_asking(party).then(|| offer::describe(texts, host.game(), &players));
        let own = [
            Part::new("offer", &offer),
            Part::new("table", &table::describe(host, texts, party, &players)),
        ];
        let parts = || shared.iter().chain(&own).chain([words(texts)]);

        let head = json!({
            "version": feed::VERSION,
            "language": texts.language().code(),
            "tag": format!("{:x}", tag(host)),
            "revision": host.revision(),
            "seats": party,
            "clocks": clocks(host),
            "prints": Vec::from_iter(parts().map(|part| &part.print)),
        });
        // By hand, so that the shared parts are not written out again for each guest.
        let mut text = head.to_string();
        text.pop();
        for Part { name, json, .. } in parts().filter(|part| !have.contains(&part.print)) {
            text.extend([",\"", name, "\":", json]);
        }
        text + "}"
    }
}

fn shared_parts(host: &Host, texts: &Texts) -> Vec<Part> {
    let public = snapshot(host).game.expect("a table has a game");
    let game = feed::describe_for_a_page(texts, &public);
    vec![
        Part::new("tiles", &game.tiles),
        Part::new("pieces", &game.pieces),
        Part::new("players", &game.players),
        Part::new("legend", &game.legend),
        Part::new("turns", &game.turns),
        Part::new("game", &game.rest),
        Part::new("outlook", &aids::outlook(host.game())),
    ]
}

fn words(texts: &Texts) -> &'static Part {
    static ALL: std::sync::LazyLock<Vec<Part>> = std::sync::LazyLock::new(|| {
        let of = |texts| {
            Value::from_iter(
                [feed::WORDS, WORDS].into_iter().flat_map(|ids| feed::words(texts, ids)),
            )
        };
        Texts::all().iter().map(|texts| Part::new("words", &of(texts))).collect()
    });
    &ALL[texts.language() as usize]
}
