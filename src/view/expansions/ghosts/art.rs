//! Mist, what stands in it, the ghosts, and the guard who does not fear them.

use crate::{
    rules::{FeatureKind, tiles::Mark},
    view::{art::brushes::*, room::Drawing},
};

const MIST: Rgb = Rgb::hex(0xdfe8ee);
const GLOOM: Rgb = Rgb::hex(0x3a3550);
const GLOW: Rgb = Rgb::hex(0x9cf0d0);
const WEATHERED: Rgb = Rgb::hex(0xa9adb4);
const MIDDLE: Point = pt(100.0, 100.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Ghost,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        vec![Self::Ghost]
    }

    fn name(&self) -> String {
        "piece-ghost".into()
    }

    fn span(&self) -> f32 {
        28.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        let sheet = Shape::svg("M -7 9 L -7 -2 C -7 -12 7 -12 7 -2 L 7 9 L 3.5 6 L 0 9 L -3.5 6 Z");
        canvas.grown(&sheet, GLOW, 2.2);
        canvas.grown(&sheet, SOOT, 0.9);
        canvas.fill(&sheet, WHITE);
        for (at, height) in [(pt(-2.7, -3.0), 1.9), (pt(2.7, -3.0), 1.9), (pt(0.0, 2.0), 1.5)] {
            canvas.fill(&Shape::ellipse(at, 1.3, height), SOOT);
        }
    }
}

/// In a pointed helmet, with a halberd.
pub const GUARD: Carving =
    Carving { outline: guard, lying: Some(guard), icon_fit: (1.8, 0.88), ..Carving::MEEPLE };

fn guard() -> Vec<Shape> {
    let arms = "M -7.6 -13 L 0 -22 L 7.6 -13 Z M 11.4 16.4 L 11.4 -16 L 13 -22 L 14.4 -16 L 19 -18 L 19 -9 L 14.4 -11 L 14.4 16.4 Z";
    (Carving::MEEPLE.outline)().into_iter().chain([Shape::svg(arms)]).collect()
}

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    Some(match ornament {
        Ornament::Mark(Mark::Mist) => Symbol::veil(mist),
        Ornament::Site(FeatureKind::HauntedCastle) => {
            Symbol::hub(|canvas| stronghold::ground(canvas, GLOOM.lighten(0.25)), castle)
        }
        Ornament::Site(FeatureKind::Cemetery) => {
            Symbol::hub(|canvas| stronghold::ground(canvas, Rgb::hex(0x55684a)), graves)
        }
        _ => return None,
    })
}

/// Its swirls repeat with the tiles, so that they run on across a seam.
fn mist(at: Point, depth: f32) -> Wash {
    let (x, y) = (at.x / SIDE * TAU, at.y / SIDE * TAU);
    let swirl = (3.0 * y + 1.6 * (2.0 * x).sin()).sin() * (x + y.cos()).cos();
    Wash(
        MIST.mix(Rgb::hex(0xa9b8cf), 0.3 - 0.3 * swirl),
        (0.7 + 0.1 * swirl) * ramp(-5.0, 4.0, depth + 2.0 * swirl),
    )
}

fn castle() -> Vec<Sprite> {
    let dark = |at, size| {
        House { plaster: GLOOM.lighten(0.3), hip: 1.0, ..church(at, -10.0, size, GLOOM) }.sprite()
    };
    let lights = |canvas: &mut Canvas| {
        for at in [pt(-16.0, -21.0), pt(-3.0, -17.0), pt(12.0, -25.0)] {
            canvas.dot(at, 3.6, Wash(GLOW, 0.35));
            canvas.dot(at, 1.5, Wash(GLOW, 1.0));
        }
    };
    vec![
        dark(pt(12.0, -5.0), [9.0, 9.0, 20.0, 14.0]),
        dark(pt(-3.0, 0.0), [20.0, 14.0, 15.0, 11.0]),
        dark(pt(-16.0, 7.0), [9.0, 9.0, 22.0, 15.0]),
        Sprite::new(pt(0.0, 10.0), Shape::line([]), lights),
    ]
}

fn graves() -> Vec<Sprite> {
    let grave = |(index, at): (usize, Point)| {
        let stone = [
            "M -3.4 0 L -3.4 -7 Q 0 -12 3.4 -7 L 3.4 0 Z",
            "M -1.2 0 L -1.2 -6 L -4 -6 L -4 -8.4 L -1.2 -8.4 L -1.2 -12 L 1.2 -12 L 1.2 -8.4 L 4 -8.4 L 4 -6 L 1.2 -6 L 1.2 0 Z",
        ][index % 2];
        Sprite::new(at, Shape::ellipse(pt(2.0, 0.6), 4.4, 1.6), move |canvas| {
            canvas.inked(&Shape::svg(stone), WEATHERED.lighten(0.4), 0.6)
        })
    };
    let places = [
        pt(-13.0, -7.0),
        pt(-2.0, -10.0),
        pt(9.0, -8.0),
        pt(-19.0, 6.0),
        pt(-9.0, 5.0),
        pt(1.0, 5.0),
        pt(-11.0, 17.0),
        pt(0.0, 18.0),
    ];
    let yew = Tree::Fir.sprite(pt(20.0, -3.0), 5.0, &mut Dice::named("yew"));
    places.into_iter().enumerate().map(grave).chain([yew]).collect()
}

/// Where the start piece's roads end.
pub static RUIN: Panorama = Panorama {
    depth: |at| 21.0 - at.distance(MIDDLE),
    gates: &[pt(88.0, 90.0), pt(110.0, 88.0), pt(112.0, 110.0), pt(90.0, 112.0)],
    quarters: &[],
    stands: (&[], 0.0),
    paint: |canvas, window| {
        canvas.at(window.place(MIDDLE), 1.0, |canvas| {
            canvas.inked(&Shape::circle(ORIGIN, 21.0), WEATHERED.darken(0.1), 0.6);
            let rubble =
                [pt(11.0, 8.0), pt(2.0, 14.0), pt(12.0, -4.0)].map(|at| nature::rock(at, 4.0));
            sprite::paint_all(
                canvas,
                rubble.into_iter().chain([tower(pt(-5.0, 6.0), 1.6, None)]).collect(),
                stronghold::SHADOW,
            );
        });
    },
    side: 3.0,
};
