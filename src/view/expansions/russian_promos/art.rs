//! A hut on hen's legs, a robber in his oak, and a spirit in his lake.

use crate::{rules::FeatureKind, view::art::brushes::*};

const FOREST_FLOOR: Rgb = Rgb::hex(0x5d6b3a);

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    let clearing = |canvas: &mut Canvas| stronghold::ground(canvas, FOREST_FLOOR);
    Some(match ornament {
        Ornament::Site(FeatureKind::Hut) => Symbol::plot(24.0, clearing, hut),
        Ornament::Site(FeatureKind::Razboynik) => Symbol::plot(23.0, clearing, oak),
        Ornament::Site(FeatureKind::Vodyanoy) => Symbol::plot(24.0, lake, Vec::new),
        _ => return None,
    })
}

fn hut() -> Vec<Sprite> {
    let draw = |canvas: &mut Canvas| {
        let legs = Shape::svg(
            "M -5 -12 L -7 -6 L -5 0 M -9 1 L -5 0 L -1.6 1 M 5 -12 L 3 -6 L 5 0 M 1.4 1 L 5 0 L 9 1",
        );
        canvas.stroke(&legs, INK, 2.8);
        canvas.stroke(&legs, GILT, 1.7);
        canvas.inked(
            &Shape::svg("M -11 -11 L -12 -24 L 0 -33 L 12 -24 L 11 -11 Z"),
            WOOD.lighten(0.25),
            0.6,
        );
        canvas.stroke(
            &Shape::svg("M -11 -14.4 L 11 -14.4 M -11.4 -18 L 11.4 -18 M -11.6 -21.6 L 11.6 -21.6"),
            Wash(INK, 0.6),
            0.5,
        );
        canvas.inked(&Shape::rect(pt(0.0, -19.0), 6.0, 6.0), Rgb::hex(0xb6f05a), 0.6);
        let roof = Shape::svg("M -15 -22 L 0 -34 L 15 -22");
        canvas.stroke(&roof, INK, 4.6);
        canvas.stroke(&roof, Rgb::hex(0xc9a24a), 3.4);
    };
    let dice = &mut Dice::named("hut");
    let mut sprites: Vec<_> = [pt(-22.0, -2.0), pt(17.0, -8.0), pt(-18.0, 13.0)]
        .map(|at| Tree::Fir.sprite(at, 5.0, dice))
        .into();
    sprites.push(Sprite::new(pt(-3.0, 10.0), Shape::ellipse(pt(3.0, 0.6), 11.0, 3.0), draw));
    sprites
}

fn oak() -> Vec<Sprite> {
    let robber = |canvas: &mut Canvas| {
        canvas.inked(&Shape::svg("M -7 -12 Q -7 -22 0 -22 Q 7 -22 7 -12 Z"), BLOOD, 0.7);
        canvas.inked(&Shape::circle(pt(0.0, -24.0), 5.0), SKIN, 0.7);
        canvas.inked(&Shape::svg("M -6 -26 Q 0 -35 6 -26 Z"), SOOT, 0.6);
        canvas.inked(&Shape::circle(pt(1.4, -22.0), 1.2), SOOT, 0.3);
        canvas.stroke(&Shape::svg("M 8 -26 Q 11 -23 8 -20 M 12 -29 Q 17 -23 12 -17"), IVORY, 1.3);
    };
    let tree = Tree::Oak.sprite(pt(0.0, 9.0), 16.0, &mut Dice::named("razboynik"));
    vec![tree, Sprite::new(pt(0.0, 9.5), Shape::line([]), robber)]
}

fn lake(canvas: &mut Canvas) {
    const WEED: Rgb = Rgb::hex(0x63b06a);
    stronghold::ground(canvas, WATER.darken(0.3));
    for reach in [11.0, 16.0, 21.0] {
        canvas.dashed(
            &Shape::ellipse(pt(0.0, -3.0), reach, 0.7 * reach),
            Wash(IVORY, 0.45),
            0.7,
            &[9.0, 4.0],
        );
    }
    canvas.inked(&Shape::svg("M -9 -4 C -10 -24 10 -24 9 -4 Q 0 0 -9 -4 Z"), WEED, 0.6);
    canvas.inked(
        &Shape::svg("M -7 -9 Q 0 -12 7 -9 L 5 1 L 2 -2 L 0 3 L -2 -2 L -5 1 Z"),
        WEED.darken(0.45),
        0.5,
    );
    for x in [-3.8, 3.8] {
        canvas.inked(&Shape::circle(pt(x, -14.0), 2.5), GILT, 0.5);
        canvas.dot(pt(x, -14.0), 1.0, Wash(SOOT, 1.0));
    }
    for at in [pt(-17.0, 7.0), pt(14.0, 11.0), pt(19.0, -3.0)] {
        canvas.inked(&Shape::ellipse(at, 3.6, 2.2), WEED, 0.4);
    }
}

pub fn key(canvas: &mut Canvas) {
    let key: Shape = [
        Shape::circle(pt(-6.0, -6.0), 4.6),
        Shape::svg("M -2.6 -2.6 L 10 10 M 9 9 L 5.6 12.4 M 5 5 L 2.4 7.6"),
    ]
    .into_iter()
    .collect();
    canvas.stroke(&key, SOOT, 5.0);
    canvas.stroke(&key, GILT, 2.8);
}
