//! Paints a tile from its layout, layer by layer.
//!
//! The terrain is turned first and painted afterwards, so buildings always stand upright.

mod abbey;
mod crossings;
mod house;
mod landmarks;
mod meadow;
mod monastery;
mod nature;
mod roads;
mod sprite;
mod town;
mod volcano;
mod walls;
mod water;

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, Wash},
    dice::Dice,
    geometry::{ORIGIN, SIDE, pt},
    layout::{City, Layout, Ornament},
    legends, motifs,
    palette::{GRASS_SHADOW, INK, IVORY, Rgb, SOOT, VIOLET},
    shape::Shape,
};
use crate::rules::{
    Good, Rotation, TileKind,
    tiles::{Mark, Sign},
};

/// Paints a tile as it lies when turned, `size` pixels wide.
pub fn paint_tile(kind: TileKind, rotation: Rotation, size: u32) -> Pixmap {
    let layout = Layout::of(kind, rotation);
    let dice = &mut Dice::named(&format!("{} {}", kind.id(), rotation.degrees()));
    let mut tile = Canvas::tile(size);
    let canvas = &mut tile;

    if layout.is_abbey {
        abbey::paint(canvas, dice);
    } else {
        landscape(canvas, layout, dice);
    }
    for &(ornament, site) in &layout.ornaments {
        canvas.at(site.at, site.scale, |canvas| symbol(canvas, ornament));
    }
    cardboard(canvas, dice);
    tile.finish()
}

fn landscape(canvas: &mut Canvas, layout: &Layout, dice: &mut Dice) {
    let mut meadow = meadow::Meadow::new(layout);
    let mut sprites = landmarks::buildings(layout, &mut meadow, dice);
    meadow.paint(canvas, layout, dice);
    water::paint(canvas, layout, dice);
    landmarks::paint_inn_yards(canvas, layout);
    roads::paint(canvas, layout, dice);
    landmarks::paint_grounds(canvas, layout, dice);
    sprites.extend(meadow.scenery(dice));
    sprite::paint_all(canvas, sprites, Wash(GRASS_SHADOW, 0.3));
    let (low, raised) = City::levels(&layout.cities);
    town::paint(canvas, layout, low, dice);
    walls::paint(canvas, low, dice);
    crossings::paint_flyovers(canvas, low, raised);
    town::paint(canvas, layout, raised, dice);
    walls::paint(canvas, raised, dice);
    for tunnel in &layout.routes.tunnels {
        crossings::paint_tunnel(canvas, tunnel, low);
    }
}

/// What is printed on top of the landscape.
fn symbol(canvas: &mut Canvas, ornament: Ornament) {
    let roundel = |canvas: &mut Canvas, radius: f32, ground: Rgb| {
        canvas.fill(&Shape::circle(pt(0.8, 1.1), radius + 0.4), Wash(SOOT, 0.35));
        canvas.inked(&Shape::circle(ORIGIN, radius), ground, 0.9);
    };
    match ornament {
        Ornament::Sign(Sign::Pennant) => motifs::pennant(canvas),
        Ornament::Sign(Sign::Wine) => motifs::good(canvas, Good::Wine),
        Ornament::Sign(Sign::Grain) => motifs::good(canvas, Good::Grain),
        Ornament::Sign(Sign::Cloth) => motifs::good(canvas, Good::Cloth),
        // A lozenge, so that nobody takes it for a token.
        Ornament::Sign(Sign::Covid) => canvas.turned(45.0, |canvas| {
            canvas.fill(&Shape::rounded(pt(1.2, 0.2), 13.6, 13.6, 3.0), Wash(SOOT, 0.35));
            canvas.inked(&Shape::rounded(ORIGIN, 13.0, 13.0, 3.0), Rgb::hex(0xfbeedd), 0.8);
            motifs::virus(canvas, 3.3, VIOLET, Some(IVORY));
        }),
        Ornament::Mark(Mark::Letter) => canvas.turned(-10.0, |canvas| {
            canvas.fill(&Shape::rounded(pt(1.0, 1.6), 23.0, 15.6, 1.6), Wash(SOOT, 0.35));
            canvas.at(ORIGIN, 1.4, motifs::envelope);
        }),
        Ornament::Mark(Mark::Source) => {
            roundel(canvas, 11.4, Rgb::hex(0xe9b949));
            canvas.stroke(&Shape::circle(ORIGIN, 10.2), Wash(INK, 0.6), 0.3);
            motifs::plague_doctor(canvas);
        }
        Ornament::Sign(Sign::Princess) => legends::princess(canvas),
        Ornament::Mark(Mark::Dragon) => legends::dragon_arms(canvas),
        Ornament::Mark(Mark::Portal) => legends::portal(canvas),
        // These are part of the landscape.
        Ornament::Sign(Sign::Cathedral | Sign::Inn | Sign::Spring | Sign::Lake | Sign::Tunnel)
        | Ornament::Mark(Mark::Volcano) => {}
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
