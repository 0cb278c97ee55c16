//! Points on the board, in tile sides. A square's centre has the square's own coordinates.

use super::{
    Layout,
    geometry::{self, SIDE},
};
use crate::{
    rules::{
        Figure, Game, Spot, Square,
        tiles::{Anchor, Axis, PartName},
    },
    view::room::ask,
};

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
    let (layout, local) =
        (Layout::of(tile.kind, tile.rotation), [point[0] - x + 0.5, point[1] - y + 0.5]);
    let quarter =
        layout.window.and_then(|it| it.quarter_at(geometry::pt(local[0], local[1]) * SIDE));
    if let Some(kind) = quarter {
        return Some(Spot {
            square: Square::new(0, 0),
            part: PartName { anchor: Anchor::Inner, kind },
        });
    }
    let is_hit =
        |span: &Spot| Axis::through(span.part).is_some_and(|it| layout.is_on_span(it, local));
    let below = tile.face().parts.get(layout.part_at(local));
    game.span_on(square).filter(is_hit).or(below.map(|it| Spot { square, part: it.name }))
}

pub fn standing_point(game: &Game, spot: Spot) -> Point {
    on_part(game, spot, Layout::standing_spot, |[figure, _]| figure)
}

/// Where a figure stands: on its part's spot, unless an expansion has a place for it.
pub fn figure_point(game: &Game, figure: Figure) -> Point {
    ask(|room| room.footing(game, figure)).unwrap_or_else(|| standing_point(game, figure.spot))
}

/// How many figures came to its spot before this one. One that is not there yet comes last.
pub fn rank_on_spot(game: &Game, figure: Figure) -> usize {
    game.figures().filter(|it| it.spot == figure.spot).take_while(|it| it.id != figure.id).count()
}

pub fn token_point(game: &Game, spot: Spot) -> Point {
    on_part(game, spot, Layout::token_spot, |[_, token]| token)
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

/// A road that the tile itself lacks is a span, built or not.
fn on_part(
    game: &Game,
    spot: Spot,
    place: fn(&Layout, usize) -> Point,
    on_span: fn([Point; 2]) -> Point,
) -> Point {
    on_tile(game, spot.square, |layout| match layout.face.part_named(spot.part) {
        Some(part) => place(layout, part),
        None => Axis::through(spot.part).map_or([0.5; 2], |axis| on_span(layout.span_spots(axis))),
    })
}

fn on_tile(game: &Game, square: Square, place: impl Fn(&Layout) -> Point) -> Point {
    let [x, y] = centre(square);
    let local = game.tile_at(square).map(|tile| place(Layout::of(tile.kind, tile.rotation)));
    local.map_or([x, y], |[across, down]| [x + across - 0.5, y + down - 0.5])
}
