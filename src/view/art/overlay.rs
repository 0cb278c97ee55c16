//! Tints that mark one part of a tile. Their patterns run on across seams.

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, Wash, coverage},
    geometry::{CENTRE, Point, SIDE, ramp, stripe_distance},
    layout::Layout,
    palette::{INK, WHITE},
    panorama::Window,
    span,
};
use crate::rules::{FeatureKind, Rotation, TileKind, tiles::Axis};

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

/// Paints the tint of one part, to be blended over its tile at the size of [`Picture::side`](super::Picture::side).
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
    if let Some(quarter) = layout.quarter(part) {
        return paint_shape(overlay, feature, overlay_side(kind, part), size, quarter.depth);
    }
    // A road's border goes on its verge, or no road would show inside it.
    let shape = layout.shapes[part].grown(if feature == FeatureKind::Road { 1.2 } else { 0.0 });
    let mut canvas = Canvas::tile(size);
    let pixel = canvas.pixel();
    canvas.shade_in(&shape, 0.0, |at, depth| {
        (overlay.wash)(Sample { feature, at, depth, pixel }).faded((depth / pixel).min(1.0))
    });
    canvas.finish()
}

/// Paints the tint of a span. It is wider than the span, and so shows from under it too.
pub fn paint_span_overlay(axis: Axis, overlay: Overlay, size: u32) -> Pixmap {
    paint_shape(overlay, FeatureKind::Road, 1.0, size, |at| span::depth(axis, at) + 3.6)
}

/// How many tile sides a part's tint covers: more than one for a quarter of a panorama.
pub fn overlay_side(kind: TileKind, part: usize) -> f32 {
    let is_quarter =
        |it: &Window| it.quarter(kind.face(Rotation::None).parts[part].kind()).is_some();
    Window::of(kind, Rotation::None).filter(is_quarter).map_or(1.0, |it| it.panorama.side)
}

fn paint_shape(
    overlay: Overlay,
    feature: FeatureKind,
    side: f32,
    size: u32,
    depth_at: impl Fn(Point) -> f32,
) -> Pixmap {
    let mut canvas = Canvas::centred(size, size, side * SIDE);
    let pixel = canvas.pixel();
    canvas.shade(|from_middle| {
        let at = CENTRE + from_middle;
        match depth_at(at) {
            ..=0.0 => Wash(WHITE, 0.0),
            depth => {
                (overlay.wash)(Sample { feature, at, depth, pixel }).faded((depth / pixel).min(1.0))
            }
        }
    });
    canvas.finish()
}
