//! A whole board in one picture.

use std::collections::HashMap;

use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::{Motif, Picture, PlayerColour, arrange_pieces, palette::TABLE, places::centre};
use crate::rules::{Game, Square};

/// The picture's greatest width and height, in pixels.
const MAX_SIDE: u32 = 4096;

/// Paints the tiles and all that lies on them. `colours` has one for each seat.
///
/// A tile is `tile_size` pixels wide, or less if the picture would exceed 4096 either way.
pub fn paint_board(game: &Game, colours: &[PlayerColour], tile_size: u32) -> Pixmap {
    let span = |along: fn(Square) -> i16| {
        let lines = game.tiles().map(|tile| along(tile.square));
        let (first, last) = lines.fold((0, 0), |(low, high), at| (at.min(low), at.max(high)));
        (first, u32::from(last.abs_diff(first)) + 1)
    };
    let ((west, columns), (north, rows)) = (span(|it| it.x), span(|it| it.y));
    let tile_size = tile_size.min(MAX_SIDE / (columns.max(rows) + 1)).max(1);
    let margin = tile_size / 4;
    let [width, height] = [columns, rows].map(|tiles| tiles * tile_size + 2 * margin);
    let mut board = Pixmap::new(width, height).expect("neither side is 0 or too long");
    board.fill(Color::from_rgba8(TABLE.0, TABLE.1, TABLE.2, u8::MAX));

    let shadows = game.tiles().map(|it| (Motif::TileShadow.into(), centre(it.square)));
    let tiles = game.tiles().map(|it| (Picture::Tile(it.kind, it.rotation), centre(it.square)));
    let pieces = arrange_pieces(game, colours).into_iter().map(|it| (it.picture, it.at));
    let mut painted = HashMap::new();
    for (picture, [x, y]) in shadows.chain(tiles).chain(pieces) {
        let paint = || picture.paint((picture.side() * tile_size as f32).ceil() as u32);
        let image = painted.entry(picture).or_insert_with(paint);
        let start = |middle: f32, first: i16| {
            let middle = margin as f32 + (middle - f32::from(first) + 0.5) * tile_size as f32;
            (middle - image.width() as f32 / 2.0).round() as i32
        };
        let (left, top, plain) = (start(x, west), start(y, north), PixmapPaint::default());
        board.draw_pixmap(left, top, image.as_ref(), &plain, Transform::identity(), None);
    }
    board
}
