//! Tints that mark one part of a tile. Their patterns run on across seams.

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, Wash, coverage},
    geometry::{Point, SIDE, ramp, stripe_distance},
    layout::Layout,
    palette::{INK, WHITE},
};
use crate::rules::{FeatureKind, Rotation, TileKind};

/// A way to mark a part.
#[derive(Clone, Copy)]
pub struct Overlay {
    pub name: &'static str,
    pub(in crate::view) wash: fn(Sample) -> Wash,
}

known_by_name!(Overlay);

/// A point of the part that is being tinted.
#[derive(Clone, Copy)]
pub struct Sample {
    pub feature: FeatureKind,
    pub at: Point,
    /// How far inside the part it lies.
    pub depth: f32,
    /// A pixel's width.
    pub pixel: f32,
}

impl Overlay {
    /// A white wash with a bright border, to be tinted. The dark line keeps the border apart from pale roads and walls.
    pub const HIGHLIGHT: Self = Self { name: "highlight", wash: highlight };
    /// White stripes, to be tinted. Without their dark edges, yellow and green are lost in the grass.
    pub const OWNERSHIP: Self = Self { name: "ownership", wash: stripes };
}

fn highlight(Sample { depth, pixel, .. }: Sample) -> Wash {
    Wash(WHITE, 0.2 + 0.2 * ramp(11.0, 0.0, depth))
        .under(Wash(INK, 0.85 * coverage(HIGHLIGHT_WIDTH + 1.3 - depth, pixel)))
        .under(Wash(WHITE, coverage(HIGHLIGHT_WIDTH - depth, pixel)))
}

fn stripes(Sample { at, pixel, .. }: Sample) -> Wash {
    let stripe =
        |width: f32| coverage(width / 2.0 - stripe_distance(at.x - at.y, STRIPE_PERIOD), pixel);
    Wash(WHITE, 0.08).under(Wash(INK, 0.4 * stripe(4.2))).under(Wash(WHITE, 0.95 * stripe(2.6)))
}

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
    canvas.shade_in(&shape, 0.0, |at, depth| {
        (overlay.wash)(Sample { feature, at, depth, pixel }).faded((depth / pixel).min(1.0))
    });
    canvas.finish()
}
