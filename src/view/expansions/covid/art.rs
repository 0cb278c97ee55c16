//! The virus, its token, and the rash on what it infects.

use crate::view::art::brushes::*;

/// Means COVID-19, and nothing else.
pub const VIOLET: Rgb = Rgb::hex(0x9127b3);

const INFECTED: Rgb = Rgb::hex(0x8629dc);

const SPOT: Rgb = Rgb::hex(0x7d1fb0);

const HALO: Rgb = Rgb::hex(0xf6dcff);

const BORDER_WIDTH: f32 = 1.7;

/// How far a point is from the nearest spot of the rash. No spot lies on a seam.
fn spot_distance(at: Point) -> f32 {
    const PERIOD: f32 = SIDE / 2.0;
    let [u, v] = [at.x + at.y - PERIOD / 2.0, at.x - at.y].map(|it| stripe_distance(it, PERIOD));
    pt(u, v).length() / std::f32::consts::SQRT_2
}

/// A virus whose body has this radius; its spikes reach 1.7 times as far.
pub fn virus(canvas: &mut Canvas, radius: f32, colour: Rgb, pores: Option<Rgb>) {
    canvas.at(ORIGIN, radius, |canvas| {
        for tip in spokes(8, 0.39).map(|spoke| spoke * 1.46) {
            canvas.stroke(&Shape::line([ORIGIN, tip]), colour, 0.2);
            canvas.fill(&Shape::circle(tip, 0.24), colour);
        }
        canvas.fill(&Shape::circle(ORIGIN, 1.0), colour);
        if let Some(pores) = pores {
            for (x, y, size) in [(-0.35, -0.25, 0.24), (0.38, -0.1, 0.16), (0.0, 0.45, 0.19)] {
                canvas.fill(&Shape::circle(pt(x, y), size), pores);
            }
        }
    });
}

pub fn infection(canvas: &mut Canvas) {
    const PALE: Rgb = Rgb::hex(0xfdf0ff);
    disc(canvas, 11.4, VIOLET, PALE);
    virus(canvas, 4.9, PALE, Some(VIOLET));
}

/// The sign on the tile: a lozenge, so that nobody takes it for a token.
pub fn lozenge(canvas: &mut Canvas) {
    canvas.turned(45.0, |canvas| {
        canvas.fill(&Shape::rounded(pt(1.2, 0.2), 13.6, 13.6, 3.0), Wash(SOOT, 0.35));
        canvas.inked(&Shape::rounded(ORIGIN, 13.0, 13.0, 3.0), Rgb::hex(0xfbeedd), 0.8);
        virus(canvas, 3.3, VIOLET, Some(IVORY));
    });
}

pub fn rash(Sample { feature, at, depth, pixel }: Sample) -> Wash {
    use crate::rules::FeatureKind::{Field, River, Road};
    // A violet wash over green turns grey, and a band is too narrow for spots.
    let (body, has_spots) = match feature {
        Field => (0.0, true),
        Road | River => (0.42, false),
        _ => (0.16, true),
    };
    let off = spot_distance(at);
    let size = f32::from(has_spots) * ramp(3.0, 8.0, depth);
    Wash(INFECTED, body + 0.14 * ramp(6.0, 0.0, depth))
        .under(Wash(HALO, 0.85 * size * coverage(3.7 * size - off, pixel)))
        .under(Wash(SPOT, size * coverage(2.7 * size - off, pixel)))
        .under(Wash(SPOT, 0.9 * coverage(BORDER_WIDTH - depth, pixel)))
}

pub fn cure(canvas: &mut Canvas) {
    infection(canvas);
    let bar = Shape::line([pt(-11.0, 11.0), pt(11.0, -11.0)]);
    canvas.stroke(&bar, Rgb::hex(0xffffff), 6.5);
    canvas.stroke(&bar, Rgb::hex(0x1f8a5b), 4.2);
}
