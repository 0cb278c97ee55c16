//! Tints that mark one part of a tile. Their patterns run on across seams.

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, Wash, coverage},
    geometry::{Point, SIDE, pt, ramp, stripe_distance},
    layout::Layout,
    palette::{INK, Rgb, WHITE},
};
use crate::rules::{FeatureKind, Rotation, TileKind};

/// A way to mark a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlay {
    /// COVID-19: a rash of violet spots inside a violet line, which leaves the land its colours.
    Infection,
    /// A white wash with a bright border, to be tinted.
    Highlight,
    /// White stripes, to be tinted.
    Ownership,
}

const INFECTED: Rgb = Rgb::hex(0x8629dc);
const SPOT: Rgb = Rgb::hex(0x7d1fb0);
const HALO: Rgb = Rgb::hex(0xf6dcff);
const BORDER_WIDTH: f32 = 1.7;
const HIGHLIGHT_WIDTH: f32 = 2.8;
/// A whole number of stripes fits a side, so that they meet the next tile's.
const STRIPE_PERIOD: f32 = SIDE / 6.0;

/// Paints the tint of one part, to be blended over its tile.
///
/// # Panics
/// If the tile has no such part.
pub fn paint_overlay(
    kind: TileKind,
    rotation: Rotation,
    part: usize,
    overlay: Overlay,
    size: u32,
) -> Pixmap {
    let layout = Layout::of(kind, rotation);
    let feature = layout.face.parts[part].kind();
    // A road's border goes on its verge, or no road would show inside it.
    let shape = layout.shapes[part].grown(if feature == FeatureKind::Road { 1.2 } else { 0.0 });
    let mut canvas = Canvas::tile(size);
    let pixel = canvas.pixel();
    let stripe = |across: f32, width: f32| {
        coverage(width / 2.0 - stripe_distance(across, STRIPE_PERIOD), pixel)
    };
    canvas.shade_in(&shape, 0.0, |at, depth| {
        let glow = ramp(11.0, 0.0, depth);
        let wash = match overlay {
            Overlay::Infection => {
                // A violet wash over green turns grey, and a band is too narrow for spots.
                let (body, has_spots) = match feature {
                    FeatureKind::Field => (0.0, true),
                    FeatureKind::Road | FeatureKind::River => (0.42, false),
                    _ => (0.16, true),
                };
                let off = spot_distance(at);
                let size = f32::from(has_spots) * ramp(3.0, 8.0, depth);
                Wash(INFECTED, body + 0.14 * ramp(6.0, 0.0, depth))
                    .under(Wash(HALO, 0.85 * size * coverage(3.7 * size - off, pixel)))
                    .under(Wash(SPOT, size * coverage(2.7 * size - off, pixel)))
                    .under(Wash(SPOT, 0.9 * coverage(BORDER_WIDTH - depth, pixel)))
            }
            // The dark line keeps the border apart from pale roads and walls.
            Overlay::Highlight => Wash(WHITE, 0.2 + 0.2 * glow)
                .under(Wash(INK, 0.85 * coverage(HIGHLIGHT_WIDTH + 1.3 - depth, pixel)))
                .under(Wash(WHITE, coverage(HIGHLIGHT_WIDTH - depth, pixel))),
            // Without their dark edges, yellow and green stripes are lost in the grass.
            Overlay::Ownership => Wash(WHITE, 0.08)
                .under(Wash(INK, 0.4 * stripe(at.x - at.y, 4.2)))
                .under(Wash(WHITE, 0.95 * stripe(at.x - at.y, 2.6))),
        };
        wash.faded((depth / pixel).min(1.0))
    });
    canvas.finish()
}

/// How far a point is from the nearest spot of the rash. No spot lies on a seam.
fn spot_distance(at: Point) -> f32 {
    const PERIOD: f32 = SIDE / 2.0;
    let [u, v] = [at.x + at.y - PERIOD / 2.0, at.x - at.y].map(|it| stripe_distance(it, PERIOD));
    pt(u, v).length() / std::f32::consts::SQRT_2
}
