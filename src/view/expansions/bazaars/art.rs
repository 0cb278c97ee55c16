//! A bazaar, and one of its stalls.

use crate::{
    rules::tiles::Mark,
    view::{art::brushes::*, room::Drawing, text::id_of},
};

const SAND: Rgb = Rgb::hex(0xf0d9a0);
const CRIMSON: Rgb = Rgb::hex(0xcf3544);
const AZURE: Rgb = Rgb::hex(0x2a86c8);
const SAFFRON: Rgb = Rgb::hex(0xf2b02a);
const JADE: Rgb = Rgb::hex(0x1f9f86);

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    (ornament == Ornament::Mark(Mark::Bazaar)).then(|| Symbol::hub(ground, stalls))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Stall,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        vec![Self::Stall]
    }

    fn name(&self) -> String {
        id_of("piece", self)
    }

    fn span(&self) -> f32 {
        38.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.at(pt(0.0, 14.0), 1.7, |canvas| motifs::stall(canvas, AZURE));
    }
}

fn ground(canvas: &mut Canvas) {
    let sand = Shape::ellipse(ORIGIN, HUB.x, HUB.y);
    canvas.fill(&sand, gradient(-HUB, HUB, &[SAND.lighten(0.3), SAND.darken(0.08)]));
    canvas.stroke(&sand, SAND.darken(0.6), 0.6);
    for (at, degrees, wool) in [(pt(-5.0, 16.0), 10.0, CRIMSON), (pt(7.0, 16.6), -14.0, AZURE)] {
        canvas.at(at, 1.0, |canvas| canvas.turned(degrees, |canvas| carpet(canvas, wool)));
    }
}

fn carpet(canvas: &mut Canvas, wool: Rgb) {
    canvas.inked(&Shape::rect(ORIGIN, 10.6, 6.6), wool, 0.4);
    canvas.stroke(&Shape::rect(ORIGIN, 8.6, 4.6), GILT, 0.5);
    canvas.fill(&Shape::svg("M -2.6 0 L 0 -1.5 L 2.6 0 L 0 1.5 Z"), IVORY);
}

fn stalls() -> Vec<Sprite> {
    let stalls =
        [(-14.0, -7.0, JADE), (14.0, -7.0, CRIMSON), (-16.0, 10.0, AZURE), (16.0, 10.0, SAFFRON)];
    let shadow = || Shape::ellipse(pt(2.4, 0.0), 9.6, 2.6);
    let stall = |(x, y, cloth)| {
        Sprite::new(ORIGIN, shadow(), move |canvas| motifs::stall(canvas, cloth))
            .placed(pt(x, y), 0.92)
    };
    let mut sprites: Vec<_> = stalls.map(stall).into();
    sprites.push(Sprite::new(pt(0.0, 1.0), shadow(), pavilion));
    sprites
}

/// The auctioneer's, under an onion dome.
fn pavilion(canvas: &mut Canvas) {
    canvas.inked(
        &Shape::svg("M -7 0 L -6.4 -11 L 6.4 -11 L 7 0 Q 0 2.6 -7 0 Z"),
        gradient(pt(-7.0, 0.0), pt(7.0, 0.0), &[IVORY, IVORY.darken(0.25)]),
        0.55,
    );
    canvas.fill(&Shape::svg("M -3.2 1 Q -3.4 -6 0 -8.4 Q 3.4 -6 3.2 1 Z"), CRIMSON.darken(0.6));
    let dome = Shape::svg("M -7 -11 C -11 -19 -2 -20 0 -26 C 2 -20 11 -19 7 -11 Q 0 -9 -7 -11 Z");
    canvas.inked(
        &dome,
        gradient(pt(-8.0, 0.0), pt(8.0, 0.0), &[GILT.lighten(0.5), SAFFRON, SAFFRON.darken(0.35)]),
        0.6,
    );
    canvas.stroke(&Shape::svg("M -3 -10.4 Q -5 -17 0 -24 Q 5 -17 3 -10.4"), Wash(INK, 0.4), 0.35);
    canvas.inked(&Shape::svg("M 0 -26 L 0 -31 L 5.6 -29.4 L 0 -28 Z"), CRIMSON, 0.45);
}
