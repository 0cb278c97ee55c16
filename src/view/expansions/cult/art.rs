//! A shrine: standing stones round a fire, on dark heath. It has none of a monastery's colours.

use crate::{rules::tiles::Sign, view::art::brushes::*};

const HEATH: Rgb = Rgb::hex(0x5b4a3e);
const STONE: Rgb = Rgb::hex(0xa9adb4);
const OCHRE: Rgb = Rgb::hex(0xc23a2a);

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    (ornament == Ornament::Sign(Sign::Shrine)).then(|| Symbol::hub(heath, stones))
}

fn heath(canvas: &mut Canvas) {
    let dice = &mut Dice::named("shrine");
    let rim = spokes(26, 0.0).map(|it| pt(it.x * HUB.x, it.y * HUB.y) * dice.between(0.98, 1.06));
    let ground = Shape::softened(&rim.collect::<Vec<_>>(), 3.0);
    canvas.stroke(&ground, Wash(GRASS_SHADOW, 0.3), 3.0);
    canvas.inked(&ground, gradient(-HUB, HUB, &[HEATH.lighten(0.2), HEATH]), 0.5);
    for radius in [14.0, 11.0, 8.0] {
        canvas.fill(&Shape::ellipse(pt(0.0, 6.0), radius, 0.72 * radius), Wash(GILT, 0.16));
    }
    canvas.dashed(&Shape::ellipse(pt(0.0, 5.0), 15.0, 10.6), Wash(IVORY, 0.7), 0.9, &[2.6, 1.8]);
}

fn stones() -> Vec<Sprite> {
    let ring = [
        (-17.0, -8.0, 14.0),
        (17.0, -8.0, 13.0),
        (-22.6, 4.0, 13.0),
        (22.6, 4.0, 14.0),
        (-16.6, 15.6, 10.0),
        (16.6, 15.6, 10.0),
        (-6.4, 21.0, 6.6),
        (6.4, 21.0, 6.0),
    ];
    let mut sprites: Vec<_> = ring
        .map(|(x, y, height)| {
            let shadow = Shape::ellipse(pt(3.0, 0.4), 5.0, 1.8);
            Sprite::new(pt(x, y), shadow, move |canvas| menhir(canvas, ORIGIN, height))
        })
        .into();
    sprites.push(Sprite::new(pt(0.0, -9.0), Shape::ellipse(pt(4.0, 1.0), 13.0, 3.0), trilithon));
    sprites.push(Sprite::new(pt(0.0, 7.0), Shape::line([]), fire));
    sprites
}

fn menhir(canvas: &mut Canvas, foot: Point, height: f32) {
    let at = |x: f32, up: f32| foot.moved(x, -up * height);
    let outline = [
        at(-3.2, 0.0),
        at(-3.0, 0.6),
        at(-1.6, 1.0),
        at(1.8, 0.94),
        at(3.0, 0.5),
        at(3.2, 0.0),
        at(0.6, -0.08),
    ];
    canvas.facet(&outline, STONE.lighten(0.25), 0.0);
    canvas.facet(
        &[at(0.4, 0.96), outline[3], outline[4], outline[5], outline[6]],
        STONE.darken(0.3),
        0.0,
    );
    canvas.stroke(&Shape::polygon(outline), INK, 0.6);
}

/// Two stones under a third, which bears a horned skull.
fn trilithon(canvas: &mut Canvas) {
    for x in [-6.6, 6.6] {
        canvas.at(pt(x, 0.0), 1.2, |canvas| menhir(canvas, ORIGIN, 16.0));
        canvas.stroke(
            &Shape::svg("M -1.8 -12 L 0.6 -10 L -1.8 -8 L 0.6 -6 L -1.8 -4").moved(x, 0.0),
            OCHRE,
            0.9,
        );
    }
    let lintel = Shape::svg("M -12.6 -17 L -11.6 -23 L 11 -23.6 L 12.6 -17.4 L 0 -16.4 Z");
    canvas.inked(
        &lintel,
        gradient(pt(0.0, -23.0), pt(0.0, -16.0), &[STONE.lighten(0.5), STONE.darken(0.15)]),
        0.65,
    );
    let horns = Shape::svg("M -2 -22 Q -8 -23 -6.6 -29 M 2 -22 Q 8 -23 6.6 -29");
    canvas.stroke(&horns, INK, 2.5);
    canvas.stroke(&horns, IVORY, 1.5);
    canvas.inked(
        &Shape::svg("M -3.2 -23.4 L 3.2 -23.4 L 2.8 -19 L 1.4 -15 L -1.4 -15 L -2.8 -19 Z"),
        IVORY,
        0.5,
    );
    [-1.4, 1.4].into_iter().for_each(|x| canvas.dot(pt(x, -20.6), 0.8, Wash(SOOT, 1.0)));
}

fn fire(canvas: &mut Canvas) {
    canvas.inked(&Shape::rounded(pt(0.0, 0.6), 12.0, 5.0, 1.6), STONE.darken(0.25), 0.55);
    canvas.inked(&Shape::ellipse(pt(0.0, -1.4), 6.0, 2.4), STONE.lighten(0.3), 0.5);
    let flame = Shape::svg(
        "M 0 0 C -6 0 -5 -5 -3.4 -8 L -2 -5.6 Q -2 -10 0.6 -13 Q 1.4 -9 3 -7 L 4 -8.6 C 5.6 -4 5 0 0 0 Z",
    );
    canvas.inked(&flame.moved(0.0, -1.0), OCHRE.mix(GILT, 0.2), 0.45);
    canvas.fill(&flame.scaled(0.6).moved(0.0, -1.2), GILT);
}
