//! Paints a tile from its layout, layer by layer.
//!
//! The terrain is turned first and painted afterwards, so buildings always stand upright.

mod crossings;
pub(in crate::view) mod house;
pub(in crate::view) mod landmarks;
pub(in crate::view) mod meadow;
pub(in crate::view) mod monastery;
pub(in crate::view) mod nature;
mod roads;
pub(in crate::view) mod sprite;
pub(in crate::view) mod stronghold;
mod town;
pub(in crate::view) mod walls;
mod water;

use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::{
    canvas::{Canvas, Wash},
    dice::Dice,
    geometry::{SIDE, pt},
    layout::{City, Layout},
    palette::{GRASS_SHADOW, INK, Rgb, SOOT},
    shape::Shape,
};
use crate::{
    rules::{PlacedTile, Rotation, Square, TileKind},
    view::room::ask,
};

/// How far a veil may fade out beyond its shape.
const VEIL_FRINGE: f32 = 8.0;

/// Paints all the squares of a piece, in the middle of a picture `size` pixels wide.
pub fn paint_whole(kind: TileKind, rotation: Rotation, size: u32) -> Pixmap {
    let tiles: Vec<_> = PlacedTile { square: Square::default(), kind, rotation }.whole().collect();
    let bounds = |along: fn(Square) -> i16| {
        let all = || tiles.iter().map(|it| i32::from(along(it.square)));
        let first = all().min().unwrap_or(0);
        (first, all().max().unwrap_or(0) - first + 1)
    };
    let ((left, width), (top, height)) = (bounds(|it| it.x), bounds(|it| it.y));
    let side = (size as i32 / width.max(height)).max(1);
    let mut whole = Pixmap::new(size, size).expect("a picture has a size");
    for tile in &tiles {
        let x = (size as i32 - width * side) / 2 + (i32::from(tile.square.x) - left) * side;
        let y = (size as i32 - height * side) / 2 + (i32::from(tile.square.y) - top) * side;
        let picture = paint_tile(tile.kind, rotation, side as u32);
        whole.draw_pixmap(
            x,
            y,
            picture.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    whole
}

/// Paints a tile as it lies when turned, `size` pixels wide.
pub fn paint_tile(kind: TileKind, rotation: Rotation, size: u32) -> Pixmap {
    let layout = Layout::of(kind, rotation);
    let dice = &mut Dice::named(&format!("{} {}", kind.id(), rotation.degrees()));
    let mut tile = Canvas::tile(size);
    let canvas = &mut tile;

    match ask(|room| room.walled_tile(kind)) {
        Some(paint) => paint(canvas, dice),
        None => landscape(canvas, layout, dice),
    }
    for &(symbol, site) in &layout.ornaments {
        canvas.at(site.at, site.scale, symbol.print);
    }
    cardboard(canvas, dice);
    tile.finish()
}

fn landscape(canvas: &mut Canvas, layout: &Layout, dice: &mut Dice) {
    let mut meadow = meadow::Meadow::new(layout);
    let mut sprites = landmarks::buildings(layout, &mut meadow, dice);
    meadow.paint(canvas, layout, dice);
    if let Some((wash, shape)) = &layout.veil {
        canvas.shade_in(shape, -VEIL_FRINGE, wash);
    }
    water::paint(canvas, layout, dice);
    landmarks::paint_roadside_yards(canvas, layout);
    roads::paint(canvas, layout, dice);

    landmarks::paint_grounds(canvas, layout, dice);
    sprites.extend(meadow.scenery(dice));
    sprite::paint_all(canvas, sprites, Wash(GRASS_SHADOW, 0.3));
    let (low, raised) = City::levels(&layout.cities);
    town::paint(canvas, layout, low, dice);
    crossings::paint_water_gates(canvas, layout);
    walls::paint(canvas, low, dice);
    crossings::paint_flyovers(canvas, low, raised);
    town::paint(canvas, layout, raised, dice);
    walls::paint(canvas, raised, dice);
    for tunnel in &layout.routes.tunnels {
        crossings::paint_tunnel(canvas, tunnel, low);
    }
    if let Some(window) = layout.window {
        window.paint(canvas);
    }
}

/// The grain of the print, and the bevel of the cut.
fn cardboard(canvas: &mut Canvas, dice: &mut Dice) {
    const SPECKS: usize = 250;
    const LIGHT: Rgb = Rgb::hex(0xfff6d8);
    const BEVEL: f32 = 0.8;
    for colour in [LIGHT, INK] {
        for _ in 0..SPECKS {
            canvas.dot(dice.on_tile(0.0), dice.between(0.15, 0.4), Wash(colour, 0.09));
        }
    }
    let (near, far, middle) = (BEVEL / 2.0, SIDE - BEVEL / 2.0, SIDE / 2.0);
    for (line, wash) in [(near, Wash(LIGHT, 0.2)), (far, Wash(SOOT, 0.3))] {
        canvas.fill(&Shape::rect(pt(middle, line), SIDE, BEVEL), wash);
        canvas.fill(&Shape::rect(pt(line, middle), BEVEL, SIDE), wash);
    }
}
