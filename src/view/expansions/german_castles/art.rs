//! A castle on a crag, across the seam of its two squares. The crag turns, and the castle stays upright.

use crate::view::art::brushes::*;

const MIDDLE: Point = pt(100.0, 50.0);
const CRAG: Point = pt(40.0, 23.0);
const ROCK: Rgb = Rgb::hex(0xa39a8c);
const SLATE: Rgb = Rgb::hex(0x3f5c94);

pub static PANORAMA: Panorama = Panorama {
    depth: |at| ellipse_depth(MIDDLE, CRAG, at),
    gates: &[pt(68.0, 50.0), pt(132.0, 50.0)],
    quarters: &[],
    stands: (&[pt(72.0, 50.0), pt(128.0, 50.0)], SIDE),
    paint,
    side: 3.0,
};

fn paint(canvas: &mut Canvas, window: Window) {
    canvas.at(window.place(MIDDLE), 1.0, |canvas| {
        canvas.turned(f32::from(window.rotation.degrees() % 180), |canvas| {
            let crag = Shape::ellipse(ORIGIN, CRAG.x, CRAG.y);
            canvas.stroke(&crag, Wash(GRASS_SHADOW, 0.3), 3.4);
            canvas.inked(&crag, ROCK, 0.6);
            canvas.inked(&Shape::ellipse(ORIGIN, CRAG.x - 4.0, CRAG.y - 4.0), GRAVEL, 0.4);
        });
        sprite::paint_all(canvas, castle(), stronghold::SHADOW);
    });
}

fn castle() -> Vec<Sprite> {
    let hall = |at, size| House { plaster: IVORY, ..House::new(at, -6.0, size, SLATE) }.sprite();
    vec![
        tower(pt(-6.0, -5.0), 1.9, Some(SLATE)),
        hall(pt(5.0, 3.0), [26.0, 13.0, 17.0, 9.0]),
        tower(pt(-15.0, 12.0), 1.2, Some(SLATE)),
        tower(pt(16.0, 13.0), 1.2, Some(SLATE)),
        walls::gate(ORIGIN, pt(0.0, 1.0)).placed(pt(0.0, 16.0), 1.0),
    ]
}

/// A double tile.
pub fn icon(canvas: &mut Canvas) {
    canvas.inked(&Shape::rounded(pt(0.0, 5.0), 34.0, 18.0, 2.0), GRASS, 1.0);
    canvas.at(pt(0.0, 3.0), 0.5, |canvas| sprite::paint_all(canvas, castle(), stronghold::SHADOW));
}
