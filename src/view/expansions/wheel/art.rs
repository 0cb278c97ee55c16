//! The wheel, which lies flat and so turns with its piece, its pig, and the marks that move it.

use crate::{
    rules::{Sector, tiles::Mark},
    view::{art::brushes::*, room::Drawing, text::id_of},
};

const MIDDLE: Point = pt(200.0, 200.0);
const RADIUS: f32 = 158.0;
pub const CROWNS_RADIUS: f32 = 120.0;
pub const BETWEEN_CROWNS: f32 = 30.0;
/// Fortune's bearing. It is off the axes, so that each sector's crowns lie on one square.
const FIRST: f32 = -75.0;

/// A sun, a purse, a broken ear of grain, lightning, a cross and a skull.
const SECTORS: [(u32, &str); 6] = [
    (
        0xf2c45a,
        "M 7 0 C 7 9 -7 9 -7 0 C -7 -9 7 -9 7 0 M 0 -11 L 0 -15 M 0 11 L 0 15 M 11 0 L 15 0 M -11 0 L -15 0 M 8 8 L 11 11 M -8 8 L -11 11 M 8 -8 L 11 -11 M -8 -8 L -11 -11",
    ),
    (
        0x6f9bd8,
        "M -4 -7 L -7 -14 L 7 -14 L 4 -7 C 18 4 12 14 0 14 C -12 14 -18 4 -4 -7 L 4 -7 M 0 -1 L 0 9",
    ),
    (
        0xc99a62,
        "M -4 15 L -4 -8 Q -2 -16 10 -6 M 2 -11 L 2 -5 M 6 -9 L 6 -3 M 10 -6 L 11 0 M -4 6 L -11 0 M -4 9 L 4 4",
    ),
    (0x8fc4c0, "M 5 -15 L -9 3 L -1 3 L -5 15 L 9 -4 L 1 -4 Z"),
    (
        0xd9705a,
        "M -3 -15 L 3 -15 L 3 -7 L 10 -7 L 10 -1 L 3 -1 L 3 15 L -3 15 L -3 -1 L -10 -1 L -10 -7 L -3 -7 Z",
    ),
    (
        0xa592b8,
        "M -6 13 L -6 7 C -18 0 -12 -14 0 -14 C 12 -14 18 0 6 7 L 6 13 Z M -6 -3 L -3.6 -1 M 6 -3 L 3.6 -1 M -2 9 L -2 13 M 2 9 L 2 13",
    ),
];

pub static PANORAMA: Panorama = Panorama {
    depth: |at| RADIUS + 2.0 - at.distance(MIDDLE),
    gates: &[pt(250.0, 54.0), pt(54.0, 150.0), pt(316.0, 304.0)],
    quarters: &[],
    stands: (
        &[
            pt(231.06, 84.09),
            pt(315.91, 168.94),
            pt(284.85, 284.85),
            pt(168.94, 315.91),
            pt(84.09, 231.06),
            pt(115.15, 115.15),
        ],
        36.0,
    ),
    paint: |canvas, window| {
        canvas
            .at(window.place(MIDDLE), 1.0, |canvas| wheel(canvas, window.rotation.degrees().into()))
    },
    side: 8.0,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Art {
    Pig,
    Wheel,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        <Self as strum::VariantArray>::VARIANTS.into()
    }

    fn name(&self) -> String {
        id_of("piece-fortune", self)
    }

    fn span(&self) -> f32 {
        if *self == Self::Pig { 64.0 } else { 30.0 }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Pig => pig(canvas),
            Self::Wheel => canvas.at(ORIGIN, 1.2, |canvas| mark(canvas, None)),
        }
    }
}

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    let print: fn(&mut Canvas) = match ornament {
        Ornament::Mark(Mark::WheelOne) => |canvas| mark(canvas, Some(1)),
        Ornament::Mark(Mark::WheelTwo) => |canvas| mark(canvas, Some(2)),
        Ornament::Mark(Mark::WheelThree) => |canvas| mark(canvas, Some(3)),
        _ => return None,
    };
    Some(Symbol::printed(11.5, print))
}

fn wedges(canvas: &mut Canvas, radius: f32, turn: f32, line: f32) {
    for (index, (colour, _)) in SECTORS.into_iter().enumerate() {
        let arc = fractions(16).map(|t| {
            Point::heading((FIRST + turn + 60.0 * (index as f32 + t - 0.5)).to_radians()) * radius
        });
        canvas.inked(&Shape::polygon(arc.chain([ORIGIN])), Rgb::hex(colour), line);
    }
}

fn mark(canvas: &mut Canvas, steps: Option<u8>) {
    canvas.inked(&Shape::circle(ORIGIN, 11.0), WOOD, 0.8);
    wedges(canvas, 9.8, 0.0, 0.4);
    canvas.inked(&Shape::circle(ORIGIN, if steps.is_some() { 6.2 } else { 2.4 }), IVORY, 0.4);
    if let Some(steps) = steps {
        canvas.stroke(&numerals::of(steps).scaled(0.66), INK, 1.5);
    }
}

/// Its signs and crowns stay upright.
fn wheel(canvas: &mut Canvas, turn: f32) {
    canvas.stroke(&Shape::circle(pt(1.5, 2.5), RADIUS), Wash(GRASS_SHADOW, 0.35), 5.0);
    canvas.inked(&Shape::circle(ORIGIN, RADIUS), WOOD, 1.0);
    wedges(canvas, RADIUS - 11.0, turn, 1.0);
    canvas.stroke(&Shape::circle(ORIGIN, CROWNS_RADIUS), Wash(IVORY, 0.28), 40.0);
    for spoke in spokes(6, (FIRST + turn + 30.0).to_radians()) {
        let beam = Shape::line([ORIGIN, spoke * (RADIUS - 10.0)]);
        canvas.stroke(&beam, INK, 7.0);
        canvas.stroke(&beam, WOOD.lighten(0.15), 5.0);
        // It points the way that the pig goes.
        let (at, along) = (spoke * (RADIUS - 5.6), spoke.right());
        canvas.inked(
            &Shape::polygon([
                at + along * 9.0,
                at - along * 6.0 + spoke * 4.0,
                at - along * 6.0 - spoke * 4.0,
            ]),
            GILT,
            0.6,
        );
    }
    for ((spoke, (_, sign)), sector) in
        spokes(6, (FIRST + turn).to_radians()).zip(SECTORS).zip(Sector::ALL)
    {
        canvas.at(spoke * 78.0, 1.1, |canvas| canvas.stroke(&Shape::svg(sign), INK, 2.2));
        for place in 0..sector.crowns() {
            let aside = BETWEEN_CROWNS * (f32::from(place) - f32::from(sector.crowns() - 1) / 2.0);
            canvas.at(spoke * CROWNS_RADIUS + spoke.right() * aside, 1.0, |canvas| {
                canvas.inked(&Shape::circle(ORIGIN, 13.0), IVORY, 0.8);
                canvas.inked(
                    &Shape::svg("M -7 6 L -9 -5 L -4 -1 L 0 -8 L 4 -1 L 9 -5 L 7 6 Z"),
                    GILT,
                    0.9,
                );
            });
        }
    }
    canvas.inked(&Shape::circle(ORIGIN, 14.0), WOOD, 1.0);
    canvas.inked(&Shape::circle(ORIGIN, 7.0), GILT, 0.8);
}

/// Larger than a player's, and in a gold outline, as all that belongs to nobody.
fn pig(canvas: &mut Canvas) {
    const ROSE: Rgb = Rgb::hex(0xf7b7a8);
    let body = Shape::svg(
        "M -12 -9 L -13 -15 L -7 -11 C 6 -16 20 -10 19 1 Q 18 7 14 9 L 14 15 L 8 15 L 7 10 L -3 10 L -4 15 L -10 15 L -10 8 Q -15 6 -17 4 L -22 3 L -22 -4 L -17 -4 Z",
    );
    lift(canvas, &body, GOLD);
    canvas.inked(
        &body,
        gradient(pt(-10.0, -14.0), pt(12.0, 14.0), &[ROSE.lighten(0.4), ROSE.darken(0.15)]),
        0.6,
    );
    canvas.dot(pt(-12.4, -3.6), 1.2, Wash(INK, 1.0));
    canvas.inked(&Shape::svg("M -2 -12.4 Q 4 -14 9 -11.6 L 9 -1 L -2 -1 Z"), BLOOD, 0.6);
    canvas.dot(pt(3.5, -6.4), 2.2, Wash(GILT, 1.0));
}
