//! A whole board in one picture.

use std::collections::HashMap;

use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::{
    Layout, Overlay, Piece, PlayerColour, paint_overlay, paint_piece, paint_tile, palette::TABLE,
};
use crate::rules::{FeatureKind, Game, PlacedTile, Rotation, Spot, Square, TileKind};

/// The picture's greatest width and height, in pixels.
const MAX_SIDE: u32 = 4096;

/// How far apart pieces on one spot stand, in tile sides.
const ELBOW_ROOM: f32 = 0.13;

/// Paints the tiles and all that lies on them. `colours` has one for each seat.
///
/// A tile is `tile_size` pixels wide, or less if the picture would exceed 4096 either way.
pub fn paint_board(game: &Game, colours: &[PlayerColour], tile_size: u32) -> Pixmap {
    let mut board = Board::around(game, tile_size);
    board.lay_tiles();
    board.tint_infection();
    board.lay_plague();
    board.lay_infection_tokens();
    board.build_barns(colours);
    board.stand_figures(colours);
    board.stand_neutrals();
    board.picture
}

/// A picture that may be needed many times.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stamp {
    Tile(TileKind, Rotation),
    Infection(TileKind, Rotation, usize),
    Piece(Piece),
}

impl Stamp {
    fn paint(self, tile_size: u32) -> Pixmap {
        match self {
            Self::Tile(kind, rotation) => paint_tile(kind, rotation, tile_size),
            Self::Infection(kind, rotation, part) => {
                paint_overlay(kind, rotation, part, Overlay::Infection, tile_size)
            }
            Self::Piece(piece) => {
                paint_piece(piece, (piece.side() * tile_size as f32).ceil() as u32)
            }
        }
    }
}

struct Board<'a> {
    game: &'a Game,
    picture: Pixmap,
    tile_size: u32,
    margin: u32,
    north_west: Square,
    stamps: HashMap<Stamp, Pixmap>,
}

impl<'a> Board<'a> {
    const MIDDLE: [f32; 2] = [0.5, 0.5];

    /// An empty table, with a quarter of a tile to spare on each side.
    fn around(game: &'a Game, tile_size: u32) -> Self {
        let span = |along: fn(Square) -> i16| {
            let lines = game.tiles().map(|tile| along(tile.square));
            let (first, last) = lines.fold((0, 0), |(low, high), at| (at.min(low), at.max(high)));
            (first, u32::from(last.abs_diff(first)) + 1)
        };
        let ((west, columns), (north, rows)) = (span(|it| it.x), span(|it| it.y));
        let tile_size = tile_size.min(MAX_SIDE / (columns.max(rows) + 1)).max(1);
        let margin = tile_size / 4;
        let [width, height] = [columns, rows].map(|tiles| tiles * tile_size + 2 * margin);
        let mut picture = Pixmap::new(width, height).expect("neither side is 0 or too long");
        picture.fill(Color::from_rgba8(TABLE.0, TABLE.1, TABLE.2, u8::MAX));
        let north_west = Square::new(west, north);
        Self { game, picture, tile_size, margin, north_west, stamps: HashMap::new() }
    }

    fn lay_tiles(&mut self) {
        for tile in self.game.tiles() {
            self.stamp(Stamp::Piece(Piece::TileShadow), tile.square, Self::MIDDLE);
        }
        for PlacedTile { square, kind, rotation, .. } in self.game.tiles() {
            self.stamp(Stamp::Tile(kind, rotation), square, Self::MIDDLE);
        }
    }

    fn tint_infection(&mut self) {
        for tile @ PlacedTile { square, kind, rotation, .. } in self.game.tiles() {
            for (index, part) in tile.face().parts.iter().enumerate() {
                if self.game.is_infected(Spot { square, part: part.name }) {
                    self.stamp(Stamp::Infection(kind, rotation, index), square, Self::MIDDLE);
                }
            }
        }
    }

    fn lay_infection_tokens(&mut self) {
        let tokens = self.game.infection_tokens().map(|spot| (Piece::InfectionToken, spot));
        self.put_on_parts(&tokens.collect::<Vec<_>>(), Layout::token_spot);
    }

    fn lay_plague(&mut self) {
        let fleas = self.game.fleas().iter();
        let fleas = fleas.map(|it| (Piece::Flea { active: it.active }, it.square, Some(it.active)));
        let outbreaks = self.game.outbreaks().iter().map(|it| {
            let piece = Piece::Outbreak { number: it.number, active: it.active };
            // Figures may stand on an eradicated outbreak, so it has no haze.
            (piece, it.square, it.active.then_some(true))
        });
        for (piece, square, haze) in fleas.chain(outbreaks) {
            if let Some(active) = haze {
                self.stamp(Stamp::Piece(Piece::Miasma { active }), square, Self::MIDDLE);
            }
            self.put_on_tile(piece, square, Layout::flea_spot);
        }
    }

    fn build_barns(&mut self, colours: &[PlayerColour]) {
        const NORTH_WEST: [f32; 2] = [0.0, 0.0];
        for barn in self.game.barns() {
            self.stamp(
                Stamp::Piece(Piece::Barn(colours[barn.owner])),
                barn.spot.square,
                NORTH_WEST,
            );
        }
    }

    fn stand_figures(&mut self, colours: &[PlayerColour]) {
        let figures = self.game.figures().map(|figure| {
            let lying = figure.spot.part.kind == FeatureKind::Field;
            (Piece::Figure { kind: figure.kind, colour: colours[figure.owner], lying }, figure.spot)
        });
        self.put_on_parts(&figures.collect::<Vec<_>>(), Layout::standing_spot);
    }

    fn stand_neutrals(&mut self) {
        if let Some(square) = self.game.dragon() {
            self.stamp(Stamp::Piece(Piece::Dragon), square, Self::MIDDLE);
        }
        if let Some(square) = self.game.courier() {
            self.put_on_tile(Piece::Courier, square, Layout::courier_spot);
        }
        if let Some(square) = self.game.fairy() {
            let ward = self.game.fairy_ward().map(|ward| ward.spot.part);
            self.put_on_tile(Piece::Fairy, square, |layout| layout.fairy_spot(ward));
        }
    }

    fn put_on_tile(&mut self, piece: Piece, square: Square, place: impl Fn(&Layout) -> [f32; 2]) {
        if let Some(tile) = self.game.tile_at(square) {
            self.stamp(Stamp::Piece(piece), square, place(Layout::of(tile.kind, tile.rotation)));
        }
    }

    /// Pieces that share a part stand in a row.
    fn put_on_parts(&mut self, pieces: &[(Piece, Spot)], place: fn(&Layout, usize) -> [f32; 2]) {
        for (index, &(piece, spot)) in pieces.iter().enumerate() {
            let Some(tile) = self.game.tile_at(spot.square) else { continue };
            let Some(part) = tile.face().part_named(spot.part) else { continue };
            let here =
                |some: &[(Piece, Spot)]| some.iter().filter(|it| it.1 == spot).count() as f32;
            let shift = (here(&pieces[..index]) - here(&pieces[index + 1..])) / 2.0 * ELBOW_ROOM;
            let [x, y] = place(Layout::of(tile.kind, tile.rotation), part);
            self.stamp(Stamp::Piece(piece), spot.square, [x + shift, y]);
        }
    }

    /// Draws a stamp with its middle on a point of a square, given in tile sides.
    fn stamp(&mut self, stamp: Stamp, square: Square, [x, y]: [f32; 2]) {
        let image = self.stamps.entry(stamp).or_insert_with(|| stamp.paint(self.tile_size));
        let start = |tiles: i16, within: f32| {
            let middle = self.margin as f32 + (f32::from(tiles) + within) * self.tile_size as f32;
            (middle - image.width() as f32 / 2.0).round() as i32
        };
        let left = start(square.x - self.north_west.x, x);
        let top = start(square.y - self.north_west.y, y);
        let paint = PixmapPaint::default();
        self.picture.draw_pixmap(left, top, image.as_ref(), &paint, Transform::identity(), None);
    }
}
