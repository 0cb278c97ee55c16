//! A timber bridge on trestles. It is narrow and open, so that the tile shows under it.

use crate::{
    rules::tiles::Axis,
    view::{art::brushes::*, room::Drawing, text::id_of},
};

const PLANK: Rgb = Rgb::hex(0xe6bd7c);
const BEAM: Rgb = Rgb::hex(0x9a5a2c);
const PLANKS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Bridge(Axis),
    /// One in a player's hand.
    Icon,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        Axis::ALL.map(Self::Bridge).into_iter().chain([Self::Icon]).collect()
    }

    fn name(&self) -> String {
        match self {
            Self::Bridge(axis) => id_of("bridge", axis),
            Self::Icon => "icon-bridge".into(),
        }
    }

    fn span(&self) -> f32 {
        if *self == Self::Icon { 38.0 } else { 108.0 }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::Bridge(axis) => canvas.at(-CENTRE, 1.0, |canvas| bridge(canvas, axis)),
            Self::Icon => icon(canvas),
        }
    }
}

fn bridge(canvas: &mut Canvas, axis: Axis) {
    let across = if axis == Axis::EastWest { pt(0.0, 1.0) } else { pt(1.0, 0.0) };
    // As wide as a road at its ends, and wider where it is nearer to the eye.
    let edge =
        |t: f32, side: f32| span::deck(axis, t) + across * (side * (4.8 + 0.16 * span::height(t)));
    let ground = |t: f32, side: f32| edge(t, side).moved(0.0, span::height(t));
    let strip = |place: &dyn Fn(f32, f32) -> Point| {
        let side = |side: f32| {
            fractions(PLANKS).map(move |t| place(if side < 0.0 { t } else { 1.0 - t }, side))
        };
        Shape::polygon(side(-1.0).chain(side(1.0)))
    };
    canvas.fill(
        &strip(&|t, side| ground(t, side) + pt(0.95, 0.2) * span::height(t)),
        Wash(SOOT, 0.36),
    );
    for (t, side) in [0.2, 0.35, 0.65, 0.8].into_iter().flat_map(|t| [(t, -1.0), (t, 1.0)]) {
        let splay = if axis == Axis::EastWest { pt(0.0, 2.0) } else { across * (4.0 * side) };
        timber(
            canvas,
            &Shape::line([edge(t, side), ground(t, side) + splay]),
            BEAM.darken(0.2),
            2.0,
        );
    }
    if axis == Axis::EastWest {
        let brace = |(from, to)| Shape::line([ground(from, 1.0).moved(0.0, 1.0), edge(to, 1.0)]);
        let braces = [(0.35, 0.45), (0.65, 0.55), (0.35, 0.26), (0.65, 0.74)].map(brace);
        timber(canvas, &braces.into_iter().collect(), BEAM.darken(0.2), 1.2);
    }
    let dice = &mut Dice::named("bridge");
    for from in fractions(PLANKS).take(PLANKS) {
        let to = from + 1.0 / PLANKS as f32;
        let wood = PLANK.lit(dice.between(-0.06, 0.14) + 0.45 * (0.5 - from));
        canvas.facet(
            &[edge(from, -1.0), edge(to, -1.0), edge(to, 1.0), edge(from, 1.0)],
            wood,
            0.25,
        );
    }
    for side in [-1.0, 1.0] {
        let rail = |t: f32| edge(t, side).moved(0.0, -2.8) + across * (side * 0.6);
        timber(canvas, &Shape::line(fractions(PLANKS).map(|t| edge(t, side))), BEAM, 1.5);
        let posts = || fractions(8).map(|t| 0.04 + 0.92 * t);
        timber(
            canvas,
            &posts().map(|t| Shape::line([edge(t, side), rail(t)])).collect(),
            BEAM,
            1.2,
        );
        timber(
            canvas,
            &Shape::line(fractions(PLANKS).map(|t| rail(0.04 + 0.92 * t))),
            BEAM.lighten(0.25),
            0.9,
        );
        posts().for_each(|t| canvas.inked(&Shape::circle(rail(t), 1.05), PLANK, 0.4));
    }
}

fn timber(canvas: &mut Canvas, line: &Shape, wood: Rgb, width: f32) {
    canvas.stroke(line, SOOT, width + 1.0);
    canvas.stroke(line, wood, width);
}

fn icon(canvas: &mut Canvas) {
    let rails = "M -14.6 -2 Q 0 -20 14.6 -2 M -14.6 -2 L -14.6 4 M -7.4 -8.6 L -7.4 -1 M 0 -11 L 0 -3 \
        M 7.4 -8.6 L 7.4 -1 M 14.6 -2 L 14.6 4";
    timber(canvas, &Shape::svg(rails), BEAM.lighten(0.35), 2.0);
    let arch = Shape::svg("M -17 5 Q 0 -14 17 5 L 17 12 L 9.6 12 C 8 -1 -8 -1 -9.6 12 L -17 12 Z");
    canvas.fill(&arch, gradient(pt(0.0, -5.0), pt(0.0, 12.0), &[PLANK, BEAM.lighten(0.2)]));
    canvas.stroke(&arch, SOOT, 0.9);
}
