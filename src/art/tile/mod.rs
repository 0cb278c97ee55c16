//! Paints a tile from its layout, layer by layer.

use tiny_skia::Pixmap;

use super::{
    canvas::{Canvas, Wash},
    layout::Layout,
    palette::Rgb,
};
use crate::rules::{FeatureKind, Rotation, TileKind};

/// Paints a tile as it lies when turned, `size` pixels wide.
pub fn paint_tile(kind: TileKind, rotation: Rotation, size: u32) -> Pixmap {
    let layout = Layout::of(kind, rotation);
    let mut canvas = Canvas::tile(size);
    canvas.shade(|at| {
        let part = layout.part_at([at.x / 100.0, at.y / 100.0]);
        let colour = Rgb::hex(match layout.face.parts[part].kind() {
            FeatureKind::City => 0xd1552f,
            FeatureKind::Road => 0xf7e7b9,
            FeatureKind::River => 0x5cb0c8,
            FeatureKind::Field => 0x98b254,
            _ => 0x3f8f8c,
        });
        Wash(colour.darken(0.06 * part as f32), 1.0)
    });
    canvas.finish()
}
