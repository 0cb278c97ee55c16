//! How things stand between the people, and what a guest can ask of them.

use serde::Serialize;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::{
    host::{Host, Phrase, Request},
    record::Player,
    rules::Seat,
    view::text::{Texts, t},
};

#[derive(Serialize)]
pub struct Described {
    /// How many rematches there have been.
    game: u32,
    /// For each seat.
    notes: Vec<Option<String>>,
    arrived: Vec<bool>,
    name: Option<String>,
    clock: String,
    /// What the guest is being asked, or is waiting to hear.
    matter: Option<(String, Vec<Button>)>,
    requests: Vec<Button>,
    phrases: Vec<Button>,
    sayings: Vec<(u64, Seat, String)>,
}

#[derive(Serialize)]
struct Button {
    label: String,
    /// The body to send.
    request: Request,
}

pub fn describe(host: &Host, texts: &Texts, party: &[Seat], players: &[Player]) -> Described {
    let standing = host.standing();
    let buttons = |requests: Vec<Request>| {
        let button = |request| Button { label: texts.request(&request, party, players), request };
        Vec::from_iter(requests.into_iter().map(button))
    };
    let phrases = Phrase::VARIANTS
        .iter()
        .filter(|_| !party.is_empty())
        .map(|&phrase| Request::Say { phrase });
    let matter =
        texts.matter(&standing, party, players).map(|(words, answers)| (words, buttons(answers)));
    Described {
        game: standing.game,
        notes: standing.seats.iter().map(|seat| texts.seat_note(seat)).collect(),
        arrived: standing.seats.iter().map(|seat| seat.arrived).collect(),
        name: party.first().map(|&seat| standing.seats[seat].name.clone()),
        clock: format!("{}: {}", t!(texts, "front-clock"), texts.time_control(standing.clock)),
        matter: if party.is_empty() {
            Some((t!(texts, "table-unseated"), Vec::new()))
        } else {
            matter
        },
        requests: buttons(standing.requests(party)),
        phrases: buttons(phrases.collect()),
        sayings: standing
            .sayings
            .iter()
            .map(|&it| (it.number, it.seat, texts.saying(it, players)))
            .collect(),
    }
}

/// A table's line in the list of a browser's.
pub fn glance(host: &Host, texts: &Texts, party: &[Seat]) -> Value {
    let (game, is_due) = (host.game(), host.is_asking(party));
    let turn = t!(texts, "turn-number", number = game.turn_number());
    let status = match game.is_over() {
        true => t!(texts, "front-over"),
        false => format!(
            "{turn} · {}",
            t!(texts, if is_due { "play-your-turn" } else { "front-waiting" })
        ),
    };
    let players = host.record().players.iter().zip(game.scores());
    let players: Vec<_> =
        players.map(|(player, score)| format!("{} {score}", texts.player(player))).collect();
    json!({ "players": players, "status": status, "due": is_due })
}
