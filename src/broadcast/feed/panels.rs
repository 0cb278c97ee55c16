//! What stands beside the board: the players, the supplies, the legend and the results.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Scene, css_colour};
use crate::{
    rules::{Rotation, Seat},
    view::{
        art::{Arranged, Hand, Motif, Picture, Slot},
        assist::{Row, Summary},
        legend::{GRAVE, Legend, kind_id},
        room::{Supply, rooms},
        text::t,
    },
};

#[derive(Serialize)]
pub struct LegendEntry {
    id: String,
    pictures: Vec<Picture>,
    title: String,
    text: String,
}

impl Scene<'_> {
    pub(super) fn status(&self, winners: &[Seat]) -> String {
        match winners.first() {
            Some(&seat) => {
                let player = self.texts.player(&self.players()[seat]);
                t!(self.texts, "results-winners", count = winners.len(), player = player)
            }
            None if self.game.is_ending() => t!(self.texts, "prompt-final-scoring"),
            None => t!(self.texts, "turn-number", number = self.game.turn_number()),
        }
    }

    pub(super) fn headline(&self, seat: Option<Seat>, winners: &[Seat]) -> String {
        let Some(seat) = seat else { return self.status(winners) };
        let player = self.texts.player(&self.players()[seat]);
        let is_own_turn = seat == self.game.active_seat();
        t!(self.texts, if is_own_turn { "web-turn" } else { "web-decides" }, player = player)
    }

    fn hand(&self, seat: Seat) -> Hand {
        let own = self.game.pieces().into_iter().filter(|piece| piece.owner == Some(seat));
        Hand::of(self.game.rules(), self.colours[seat], own)
    }

    pub(super) fn cards(&self) -> Vec<Value> {
        (0..self.game.players()).map(|seat| self.card(seat)).collect()
    }

    fn card(&self, seat: Seat) -> Value {
        let Self { texts, game, .. } = self;
        let (player, scores, hand) =
            (&self.public.company.players[seat], game.scores(), self.hand(seat));
        let (score, is_person) = (scores[seat], player.controller.is_person());
        let rank = self.ranks[seat];
        let picture = |slot: &Slot| Picture::from(slot.motif);
        let counter =
            |(slot, count): &(Slot, usize)| json!({ "picture": picture(slot), "count": count });
        let held = |(id, motif, count): (String, Motif, usize)| json!({ "picture": Picture::from(motif), "count": count, "about": [id] });
        json!({
            "name": texts.player(player),
            "level": (!is_person).then(|| texts.controller(player.controller)),
            "colour": css_colour(player.colour.on_panel()),
            "emblem": Picture::from(Motif::Emblem(player.colour)),
            "score": score,
            "rank": rank,
            "leads": rank == 1 && self.ranks.iter().any(|&other| other > rank),
            "hand": Vec::from_iter(hand.slots.iter().map(picture)),
            "goods": Vec::from_iter(hand.counters.iter().map(counter)),
            "holds": Vec::from_iter(holdings(&hand).into_iter().map(held)),
            "notes": texts.hand(game.rules(), &hand),
        })
    }

    pub(super) fn pile(&self) -> Value {
        let (drawn, left) = (self.game.drawn_tile(), self.game.tiles_left());
        json!({
            "drawn": drawn.map(|tile| tile.piece_id()),
            "picture": drawn.map_or(Motif::TileBack.into(), |it| Picture::in_hand(it, Rotation::None)),
            "title": t!(self.texts, if drawn.is_some() { "tile-drawn" } else { "tile-pile" }),
            "left": left,
            "text": t!(self.texts, "tiles-left", count = left),
        })
    }

    pub(super) fn supplies(&self) -> Vec<Value> {
        let describe = |Supply { picture, count, message, about }| {
            let text = t!(self.texts, message, count = count);
            json!({ "picture": picture, "count": count, "text": text, "about": about })
        };
        rooms().flat_map(|room| room.supplies(self.game)).map(describe).collect()
    }

    pub(super) fn legend(&self, pieces: &[Arranged]) -> Vec<LegendEntry> {
        let held = (0..self.game.players()).flat_map(|seat| holdings(&self.hand(seat)));
        let legend = Legend::of(self.game, pieces, held.map(|(id, motif, _)| (id, motif)));
        let describe = |(id, pictures)| {
            let title = t!(self.texts, format!("legend-{id}"));
            let text = t!(self.texts, format!("legend-{id}-about"));
            LegendEntry { id, pictures, title, text }
        };
        legend.entries.into_iter().map(describe).collect()
    }

    pub(super) fn results(&self) -> Value {
        let Summary { points, fortunes } =
            Summary::of(self.game, self.public.events.iter().map(|(_, event)| event));
        let table = |prefix: &str, rows: Vec<Row>| {
            let describe = |row: Row| {
                let title = t!(self.texts, format!("{prefix}-{}", row.name));
                json!({ "title": title, "numbers": row.numbers[..self.game.players()] })
            };
            Vec::from_iter(rows.into_iter().map(describe))
        };
        json!({ "points": table("results", points), "fortunes": table("fortune", fortunes) })
    }
}

/// What a player has off the board, counted by kind, each with its entry of the legend. The first
/// kind, the plain followers, is there even when none is left.
fn holdings(Hand { slots, counters }: &Hand) -> Vec<(String, Motif, usize)> {
    let id = |slot: &Slot| if slot.is_dead { GRAVE.into() } else { kind_id(slot.kind) };
    let singles = slots.iter().map(|slot| (slot, usize::from(!slot.is_away)));
    let mut held: Vec<(String, Motif, usize)> = Vec::new();
    for (slot, count) in singles.chain(counters.iter().map(|(slot, count)| (slot, *count))) {
        match held.iter().position(|it| it.0 == id(slot)) {
            Some(known) => held[known].2 += count,
            None if count > 0 || held.is_empty() => held.push((id(slot), slot.motif, count)),
            None => {}
        }
    }
    held
}
