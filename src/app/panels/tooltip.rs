//! Beside the cursor: what a choice will do, or what a feature or an empty square holds.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Id, LayerId, Order, Painter, Rect, vec2};

use crate::{
    app::{
        board::{Picture, View},
        menus::Menus,
        seats::Aim,
        settings::{Aid, Settings},
        table::Table,
        ui::{Kit, card, picture, theme},
    },
    assist::{self, Point},
    rules::{FeatureKind, Move, Rotation, Spot, Square, TileKind},
    text::{Texts, id_of, t},
};

const WIDTH: f32 = 290.0;
const PADDING: f32 = 10.0;
const THUMBNAIL: f32 = 42.0;
const MOST_THUMBNAILS: usize = 6;

#[derive(Default)]
struct Note {
    title: String,
    lines: Vec<(String, Color32)>,
    tiles: Vec<TileKind>,
}

pub fn show(
    mut kit: Kit,
    (table, aim, view): (Res<Table>, Res<Aim>, Res<View>),
    (settings, menus): (Res<Settings>, Res<Menus>),
) -> Result {
    let (ctx, safe) = kit.open()?;
    let mut author =
        Author { texts: &kit.words, table: &table, settings: &settings, note: default() };
    let pointed = aim.cursor.chosen().zip(aim.cursor.place()).filter(|_| !aim.is_looking);
    let at = match (pointed, aim.inspected()) {
        _ if menus.is_open() || !table.is_quiet() => return Ok(()),
        (Some((choice, place)), _) => {
            author.choice(choice, &aim);
            aim.inspected().unwrap_or(place.at)
        }
        (None, Some(point)) => {
            author.inspection(point);
            point
        }
        (None, None) => return Ok(()),
    };
    if !author.note.lines.is_empty() || !author.note.title.is_empty() {
        // It stands clear of the whole square, so that it never hides what it speaks of.
        let round = |point: Point, tiles: f32| {
            let side = tiles * view.tile_size() / kit.frame.zoom + 20.0;
            Rect::from_center_size(
                kit.frame.to_point(view.to_screen(point)),
                egui::Vec2::splat(side),
            )
        };
        let mut square = round(assist::centre(assist::square_at(at)), 1.0);
        // Nor may it hide the piece that is steered, or that piece's other ways.
        if let Some(hub) = pointed.and(aim.cursor.group()).and_then(|group| group.hub) {
            square = Rect::from_x_y_ranges(round(hub, 3.0).x_range(), square.y_range());
        }
        let room = kit.frame.board_in_points().intersect(safe);
        author.note.paint(
            &ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("tooltip"))),
            square,
            room,
        );
    }
    Ok(())
}

struct Author<'a> {
    texts: &'a Texts,
    table: &'a Table,
    settings: &'a Settings,
    note: Note,
}

impl Author<'_> {
    fn add(&mut self, line: String, ink: Color32) {
        self.note.lines.push((line, ink));
    }

    fn choice(&mut self, choice: Move, aim: &Aim) {
        let lines = self.texts.preview(&aim.preview, &self.table.record.players);
        if !matches!(choice, Move::Tile(..)) {
            self.note.title = self.texts.choice(choice);
        }
        lines.into_iter().for_each(|line| self.add(line, theme::TEXT));
        if let Some(taken) = aim.preview.taken {
            self.add(t!(self.texts, format!("preview-{}", taken.verb())), theme::DIM);
        }
        if let Move::Figure(_, spot) = choice
            && aim.preview.outcome.is_empty()
        {
            self.worth(spot);
        }
    }

    fn inspection(&mut self, point: Point) {
        let (game, square) = (self.table.game(), assist::square_at(point));
        let Some(spot) = assist::spot_at(game, point) else { return self.open_square(square) };
        if self.settings.has(Aid::Worth) {
            let state = if game.is_complete(spot) { "feature-complete" } else { "feature" };
            self.note.title = t!(self.texts, state, feature = spot.part.kind.name());
            self.worth(spot);
            self.majority(spot);
        }
        if game.is_infected(spot) {
            self.add(t!(self.texts, "note-infected"), theme::LILAC);
        }
        let fleas = game.fleas().iter().map(|it| ("flea", it.square, it.active));
        let outbreaks = game.outbreaks().iter().map(|it| ("outbreak", it.square, it.active));
        if let Some((what, _, active)) = fleas.chain(outbreaks).find(|it| it.1 == square) {
            let (state, ink) =
                if active { ("active", theme::PLAGUE) } else { ("latent", theme::DIM) };
            self.add(t!(self.texts, format!("note-{what}-{state}")), ink);
        }
        let neutrals = [
            ("note-courier", game.courier()),
            ("note-dragon", game.dragon()),
            ("note-fairy", game.fairy()),
        ];
        for (id, _) in neutrals.into_iter().filter(|(_, own)| *own == Some(square)) {
            self.add(t!(self.texts, id), theme::DIM);
        }
        if game.barns().any(|barn| game.feature_name(barn.spot) == game.feature_name(spot)) {
            self.add(t!(self.texts, "note-barn"), theme::DIM);
        }
    }

    fn worth(&mut self, spot: Spot) {
        if self.settings.has(Aid::Worth) && spot.part.kind != FeatureKind::River {
            let game = self.table.game();
            let holder = game.appraise(spot).and_then(|it| Some(it.awards.first()?.seat));
            let items = game.worth_at(spot, holder.unwrap_or(self.table.acting_seat()));
            let points: i32 = items.iter().map(|item| item.points()).sum();
            self.add(
                t!(self.texts, "note-worth", points = points, items = self.texts.items(&items)),
                theme::DIM,
            );
        }
    }

    fn majority(&mut self, spot: Spot) {
        let Some(scoring) = self.table.game().appraise(spot) else { return };
        for (seat, &strength) in
            scoring.strengths.iter().enumerate().filter(|(_, strength)| **strength > 0)
        {
            let standing = if scoring.awards.iter().any(|award| award.seat == seat) {
                Standing::Holds
            } else {
                Standing::Trails
            };
            let player = self.table.player(seat);
            let line = t!(
                self.texts,
                id_of("note", standing),
                player = self.texts.player(player),
                strength = strength
            );
            self.add(line, theme::colour(player.colour.on_panel()).lerp_to_gamma(theme::TEXT, 0.4));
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

#[derive(Debug)]
enum Standing {
    Holds,
    Trails,
}

impl Note {
    fn paint(&self, painter: &Painter, beside: Rect, room: Rect) {
        let width = WIDTH - 2.0 * PADDING;
        let title = (!self.title.is_empty())
            .then(|| painter.layout(self.title.clone(), theme::bold(17.0), theme::GOLD, width));
        let lines = self
            .lines
            .iter()
            .map(|(line, ink)| painter.layout(line.clone(), theme::body(16.0), *ink, width));
        let galleys: Vec<_> = title.into_iter().chain(lines).collect();
        // A long row of tiles tells nothing, so they are shown once few are left.
        let tiles = if self.tiles.len() <= 2 * MOST_THUMBNAILS { &self.tiles[..] } else { &[] };
        let grid = vec2(
            tiles.len().min(MOST_THUMBNAILS) as f32,
            tiles.len().div_ceil(MOST_THUMBNAILS) as f32,
        ) * (THUMBNAIL + 3.0);
        let inner = galleys
            .iter()
            .fold(grid, |size, it| vec2(size.x.max(it.size().x), size.y + it.size().y + 1.0));
        let size = inner + vec2(2.0 * PADDING, 1.4 * PADDING);

        let x = if beside.right() + size.x <= room.right() {
            beside.right()
        } else {
            (beside.left() - size.x).max(room.left())
        };
        let y = (beside.center().y - size.y / 2.0).min(room.bottom() - size.y).max(room.top());
        let rect = Rect::from_min_size(egui::pos2(x, y), size);
        card(painter, rect, theme::PANEL.gamma_multiply(0.96), theme::BRASS, true);
        let mut corner = rect.min + vec2(PADDING, 0.7 * PADDING);
        for galley in galleys {
            let height = galley.size().y + 1.0;
            painter.galley(corner, galley, theme::TEXT);
            corner.y += height;
        }
        for (index, &tile) in tiles.iter().enumerate() {
            let offset = vec2((index % MOST_THUMBNAILS) as f32, (index / MOST_THUMBNAILS) as f32)
                * (THUMBNAIL + 3.0);
            picture(
                painter,
                Picture::Tile(tile, Rotation::None),
                Rect::from_min_size(corner + offset + vec2(0.0, 2.0), egui::Vec2::splat(THUMBNAIL)),
            );
        }
    }
}
