//! Beside the cursor: what a choice will do, or what a feature or an empty square holds.

use bevy::prelude::*;

use super::{
    note::{Inked, Note},
    players,
    projection::Projection,
};
use crate::{
    app::{
        board::{Remark, View},
        common::{Aid, Aim, Menus, Settings},
        table::Table,
        ui::{Kit, theme},
    },
    rules::{Event, Move, Spot, Square, Target},
    view::{
        art::palette,
        assist::{self, Place, Point, Role},
        text::{Texts, t},
    },
};
use bevy_egui::egui::Color32;

pub fn show(
    mut kit: Kit,
    (table, aim, view): (Res<Table>, Res<Aim>, Res<View>),
    (settings, menus): (Res<Settings>, Res<Menus>),
    (holdings, remarks): (players::Holdings, Query<&Remark>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let Kit { frame, words, .. } = &mut kit;
    let map = Projection::new(&view, frame);
    if let Some(seat) = frame.pointed_card.filter(|_| !menus.is_open()) {
        let near = frame.to_point(frame.cards[seat]);
        players::explain(words, &holdings, &settings, seat).show(&ctx, frame, near);
        return Ok(());
    }
    let mut author = Author {
        texts: words,
        table: &table,
        settings: &settings,
        note: default(),
        subjects: Vec::new(),
    };
    let pointed = aim.cursor.chosen().zip(aim.cursor.place()).filter(|_| !aim.is_looking);
    let at = match (pointed, aim.inspected()) {
        _ if menus.is_open() || !table.is_quiet() => return Ok(()),
        (Some((choice, place)), _) => {
            author.choice(choice, place, &aim);
            aim.inspected().unwrap_or(place.at)
        }
        (None, Some(point)) => {
            author.inspection(point, &remarks);
            point
        }
        (None, None) => return Ok(()),
    };
    let square = map.square(assist::square_at(at));
    frame.clearing.keep([square]);
    frame.clearing.keep(author.subjects.iter().flat_map(|&spot| map.feature(table.game(), spot)));
    author.note.show(&ctx, frame, square.center());
    Ok(())
}

struct Author<'a> {
    texts: &'a Texts,
    table: &'a Table,
    settings: &'a Settings,
    note: Note,
    /// The features that it speaks of.
    subjects: Vec<Spot>,
}

impl Author<'_> {
    fn add(&mut self, line: String, ink: Color32) {
        self.note.add(line, ink);
    }

    fn add_dimly(&mut self, lines: Vec<String>) {
        lines.into_iter().for_each(|line| self.add(line, theme::DIM));
    }

    fn choice(&mut self, choice: Move, place: &Place, aim: &Aim) {
        let players = &self.table.record.players;
        let lines = self.texts.preview(choice, &place.stake, &aim.preview, players);
        self.note.lines = Inked::by_seat(lines, players, theme::TEXT);
        if !matches!(choice, Move::Tile(..)) {
            self.note.title = self.texts.choice(choice);
        }
        self.add_dimly(self.texts.asides(choice, &aim.preview));
        let scored = aim.preview.outcome.iter().filter_map(|event| match event {
            Event::Scored(scoring) => scoring.feature,
            _ => None,
        });
        match (Role::of(choice), place.target) {
            (_, Target::Feature(spot)) => self.subjects.push(spot),
            (Role::Figure, Target::Part(spot)) => self.subjects.extend(scored.chain([spot])),
            // The tile is not there yet, so its features are found through their figures.
            (Role::Tile, _) => {
                self.subjects.extend(scored.chain(aim.preview.at_risk.iter().map(|it| it.0.spot)))
            }
            _ => self.subjects.extend(place.stake.freed.iter().map(|it| it.feature)),
        }
        if self.settings.has(Aid::Worth) {
            self.add_dimly(self.texts.worth_of_choice(self.table.game(), choice));
        }
    }

    fn inspection(&mut self, point: Point, remarks: &Query<&Remark>) {
        let (game, square) = (self.table.game(), assist::square_at(point));
        let Some(spot) = assist::spot_at(game, point) else { return self.open_square(square) };
        let is_idle_land = assist::is_idle_land(game, spot);
        if self.settings.has(Aid::Worth) && !is_idle_land {
            self.note.title = self.texts.feature(game, spot);
            self.add_dimly(self.texts.worth(game, spot));
            for (seat, line) in self.texts.majority(game, spot, &self.table.record.players) {
                self.add(line, theme::player_ink(self.table.player(seat).colour));
            }
        }
        let is_under_pointer = |remark: &&Remark| match remark.over {
            Target::Part(own) => own == spot,
            Target::Feature(own) => game.feature_name(own) == game.feature_name(spot),
            other => other.square() == square,
        };
        let mut found: Vec<_> = remarks.iter().filter(is_under_pointer).collect();
        let is_remarked =
            found.iter().any(|it| matches!(it.over, Target::Part(_) | Target::Feature(_)));
        self.subjects.extend((!is_idle_land || is_remarked).then_some(spot));
        found.sort_by_key(|remark| (remark.ink == palette::DIM, remark.message));
        found.dedup_by_key(|remark| remark.message);
        for remark in found {
            self.add(t!(self.texts, remark.message), theme::colour(remark.ink));
        }
    }

    fn open_square(&mut self, square: Square) {
        let game = self.table.game();
        if self.settings.has(Aid::TilesLeft)
            && !game.is_ending()
            && game.open_squares().any(|open| open == square)
        {
            let fitting: Vec<_> = assist::fitting_copies(game, square).collect();
            self.add(
                t!(
                    self.texts,
                    "note-fitting",
                    count = fitting.iter().map(|it| it.1).sum::<usize>()
                ),
                theme::DIM,
            );
            self.note.tiles = fitting.into_iter().map(|(tile, _)| tile).collect();
        }
    }
}
