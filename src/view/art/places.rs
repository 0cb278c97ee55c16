//! Points on the board, in tile sides. A square's centre has the square's own coordinates.

use super::Layout;
use crate::rules::{Game, Spot, Square};

pub type Point = [f32; 2];

pub fn centre(square: Square) -> Point {
    [square.x.into(), square.y.into()]
}

pub fn square_at([x, y]: Point) -> Square {
    Square::new(x.round() as i16, y.round() as i16)
}

/// The square whose north-west corner is nearest.
pub fn corner_at(point: Point) -> Square {
    square_at(point.map(|it| it + 0.5))
}

pub fn distance([x, y]: Point, [other_x, other_y]: Point) -> f32 {
    (x - other_x).hypot(y - other_y)
}

/// The part of a tile that is painted at this point.
pub fn spot_at(game: &Game, point: Point) -> Option<Spot> {
    let square = square_at(point);
    let tile = game.tile_at(square)?;
    let [x, y] = centre(square);
    let part =
        Layout::of(tile.kind, tile.rotation).part_at([point[0] - x + 0.5, point[1] - y + 0.5]);
    Some(Spot { square, part: tile.face().parts[part].name })
}

pub fn standing_point(game: &Game, spot: Spot) -> Point {
    on_part(game, spot, Layout::standing_spot)
}

pub fn token_point(game: &Game, spot: Spot) -> Point {
    on_part(game, spot, Layout::token_spot)
}

pub fn marker_point(game: &Game, square: Square) -> Point {
    on_tile(game, square, Layout::marker_spot)
}

pub fn visitor_point(game: &Game, square: Square) -> Point {
    on_tile(game, square, Layout::visitor_spot)
}

pub fn badge_point(game: &Game, square: Square) -> Point {
    on_tile(game, square, Layout::badge_spot)
}

/// Beside the follower on a part of this tile, or alone on it.
pub fn companion_point(game: &Game, square: Square, beside: Option<Spot>) -> Point {
    on_tile(game, square, |layout| layout.companion_spot(beside.map(|spot| spot.part)))
}

/// The north-west corner, which is how the rules name one.
pub fn corner_point(square: Square) -> Point {
    centre(square).map(|along| along - 0.5)
}

fn on_part(game: &Game, spot: Spot, place: fn(&Layout, usize) -> Point) -> Point {
    match game.tile_at(spot.square).and_then(|tile| tile.face().part_named(spot.part)) {
        Some(part) => on_tile(game, spot.square, |layout| place(layout, part)),
        None => centre(spot.square),
    }
}

fn on_tile(game: &Game, square: Square, place: impl Fn(&Layout) -> Point) -> Point {
    let [x, y] = centre(square);
    let local = game.tile_at(square).map(|tile| place(Layout::of(tile.kind, tile.rotation)));
    local.map_or([x, y], |[across, down]| [x + across - 0.5, y + down - 0.5])
}
