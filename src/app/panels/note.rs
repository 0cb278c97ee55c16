//! A few lines on a plate that floats over the board.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, Context, Galley, Id, LayerId, Order, Painter, Pos2, Rect, vec2,
};

use crate::{
    app::{
        board::Picture,
        ui::{Frame, card, picture, theme},
    },
    record::Player,
    rules::{Rotation, Seat, TileKind},
};

/// With its padding, it fits over the sidebar.
const WIDTH: f32 = 256.0;
const PADDING: f32 = 10.0;
const THUMBNAIL: f32 = 39.0;
const MOST_THUMBNAILS: usize = 6;

/// Lines of text, each in its own colour.
#[derive(Default)]
pub struct Inked(pub Vec<(String, Color32)>);

impl Inked {
    /// A line that concerns a player is in their colour.
    pub fn by_seat(lines: Vec<(Option<Seat>, String)>, players: &[Player], other: Color32) -> Self {
        let ink =
            |seat: Option<Seat>| seat.map_or(other, |it| theme::player_ink(players[it].colour));
        Self(lines.into_iter().map(|(seat, line)| (line, ink(seat))).collect())
    }

    pub fn lay_out(&self, painter: &Painter, size: f32, width: f32) -> Arc<Galley> {
        let mut job = egui::text::LayoutJob::default();
        job.wrap.max_width = width;
        for (index, (line, ink)) in self.0.iter().enumerate() {
            let line = if index == 0 { line.clone() } else { format!("\n{line}") };
            job.append(&line, 0.0, egui::TextFormat::simple(theme::body(size), *ink));
        }
        painter.layout_job(job)
    }
}

#[derive(Default)]
pub struct Note {
    pub title: String,
    pub lines: Inked,
    pub tiles: Vec<TileKind>,
}

impl Note {
    pub fn add(&mut self, line: String, ink: Color32) {
        self.lines.0.push((line, ink));
    }

    /// Paints it where there is room near a point, unless it is empty.
    pub fn show(&self, ctx: &Context, frame: &mut Frame, near: Pos2) {
        let painter = &ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("notes")));
        let title = (!self.title.is_empty())
            .then(|| painter.layout(self.title.clone(), theme::bold(17.0), theme::GOLD, WIDTH));
        let lines = (!self.lines.0.is_empty()).then(|| self.lines.lay_out(painter, 16.0, WIDTH));
        let galleys: Vec<_> = title.into_iter().chain(lines).collect();
        if galleys.is_empty() {
            return;
        }
        // A long row of tiles tells nothing, so they are shown once few are left.
        let tiles = if self.tiles.len() <= 2 * MOST_THUMBNAILS { &self.tiles[..] } else { &[] };
        let (columns, rows) =
            (tiles.len().min(MOST_THUMBNAILS), tiles.len().div_ceil(MOST_THUMBNAILS));
        let grid = vec2(columns as f32, rows as f32) * (THUMBNAIL + 3.0);
        let inner = galleys
            .iter()
            .fold(grid, |size, it| vec2(size.x.max(it.size().x), size.y + it.size().y + 1.0));
        let rect = frame.place_note(inner + vec2(2.0 * PADDING, 1.4 * PADDING), near);
        card(painter, rect, theme::PANEL, theme::BRASS, true);
        let mut corner = rect.min + vec2(PADDING, 0.7 * PADDING);
        for galley in galleys {
            let height = galley.size().y + 1.0;
            painter.galley(corner, galley, theme::TEXT);
            corner.y += height;
        }
        for (index, &tile) in tiles.iter().enumerate() {
            let offset = vec2((index % MOST_THUMBNAILS) as f32, (index / MOST_THUMBNAILS) as f32)
                * (THUMBNAIL + 3.0);
            let rect =
                Rect::from_min_size(corner + offset + vec2(0.0, 2.0), egui::Vec2::splat(THUMBNAIL));
            picture(painter, Picture::Tile(tile, Rotation::None), rect);
        }
    }
}
