//! Tints that mark one part of a tile. Their patterns run on across seams.

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, Wash, coverage},
    depth::DepthMap,
    geometry::{Point, SIDE, fractions, pt, ramp, stripe_distance},
    layout::Layout,
    palette::{INK, Rgb, WHITE},
    shape::Shape,
};
use crate::rules::{FeatureKind, Rotation, TileKind};

/// A way to mark a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlay {
    /// COVID-19: violet with a beaded border, and hatched on a field.
    Infection,
    /// A white wash with a bright border, to be tinted.
    Highlight,
    /// White stripes that cross the infection's, to be tinted.
    Ownership,
}

const INFECTED: Rgb = Rgb::hex(0x8629dc);
const HATCH: Rgb = Rgb::hex(0xa835d8);
const BORDER: Rgb = Rgb::hex(0x4d1166);
const BEAD: Rgb = Rgb::hex(0xe9a6ff);
const BORDER_WIDTH: f32 = 2.4;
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
        let border = coverage(BORDER_WIDTH - depth, pixel);
        let wash = match overlay {
            Overlay::Infection => {
                // A violet wash over green turns grey, so fields are hatched instead.
                let body = match feature {
                    FeatureKind::Field => Wash(HATCH.darken(0.12), 0.9 * stripe(at.x + at.y, 2.6)),
                    _ => Wash(INFECTED, 0.24),
                };
                body.under(Wash(HATCH, 0.1 * glow)).under(Wash(BORDER, 0.95 * border))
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
    if overlay == Overlay::Infection {
        let beads = beads(&shape).into_iter().map(|at| Shape::circle(at, 0.85));
        canvas.fill(&beads.collect(), BEAD);
    }
    canvas.finish()
}

/// Evenly spaced points along the middle of a shape's border.
fn beads(shape: &DepthMap) -> Vec<Point> {
    const SPACING: f32 = 3.2;
    const SCAN_STEPS: usize = 250;
    const TOLERANCE: f32 = 0.55 * SIDE / SCAN_STEPS as f32;
    let mut beads: Vec<Point> = Vec::new();
    for y in fractions(SCAN_STEPS) {
        for at in fractions(SCAN_STEPS).map(|x| pt(x, y) * SIDE) {
            if (shape.at(at) - BORDER_WIDTH / 2.0).abs() < TOLERANCE
                && at.rim_distance() > SPACING / 3.0
                && beads.iter().all(|bead| bead.distance(at) >= SPACING)
            {
                beads.push(at);
            }
        }
    }
    beads
}
