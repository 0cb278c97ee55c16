//! Every tile on one sheet.

use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::{paint_tile, palette::PANEL};
use crate::rules::{Rotation, TileKind};

const COLUMNS: u32 = 14;

/// Paints every tile of every set, unrotated and `size` pixels wide, in the catalogue's order.
///
/// # Panics
/// If the sheet is too large to allocate.
pub fn paint_sheet(size: u32) -> Pixmap {
    let gap = size / 16 + 1;
    let start = |line: u32| gap + line * (size + gap);
    let rows = (TileKind::all().len() as u32).div_ceil(COLUMNS);
    let mut sheet = Pixmap::new(start(COLUMNS), start(rows)).expect("a size that fits in memory");
    sheet.fill(Color::from_rgba8(PANEL.0, PANEL.1, PANEL.2, u8::MAX));
    for (index, kind) in (0..).zip(TileKind::all()) {
        let tile = paint_tile(kind, Rotation::None, size);
        let [x, y] = [index % COLUMNS, index / COLUMNS].map(|line| start(line) as i32);
        let paint = PixmapPaint::default();
        sheet.draw_pixmap(x, y, tile.as_ref(), &paint, Transform::identity(), None);
    }
    sheet
}
