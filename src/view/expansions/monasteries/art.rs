//! Three ways to build a monastery, and the compass rose on which its prior stands.

use crate::{
    rules::{FeatureKind, tiles::Sign},
    view::art::brushes::*,
};

const SLATE: Rgb = Rgb::hex(0x4d5a72);
const SANDSTONE: Rgb = Rgb::hex(0xe0a088);
const BRICK: Rgb = Rgb::hex(0xb8583c);
const LACQUER: Rgb = Rgb::hex(0xcf3a2a);

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    let yard = |canvas: &mut Canvas| stronghold::ground(canvas, GRAVEL);
    Some(match ornament {
        Ornament::Sign(Sign::Minster) => Symbol::hub(yard, minster),
        Ornament::Sign(Sign::Beguinage) => Symbol::hub(yard, beguinage),
        Ornament::Sign(Sign::Pagoda) => Symbol::hub(raked_gravel, pagoda),
        Ornament::Site(FeatureKind::Prior) => Symbol::plot(14.0, compass_rose, Vec::new),
        _ => return None,
    })
}

fn minster() -> Vec<Sprite> {
    let red = |house: House| House { plaster: SANDSTONE, ..house }.sprite();
    let mut sprites = vec![red(church(pt(6.0, -3.0), 0.0, [30.0, 13.0, 11.0, 8.0], SLATE))];
    for x in [-17.0, -7.0] {
        let spire = church(pt(x, 7.0), -8.0, [9.0, 9.0, 22.0, 11.0], SLATE);
        sprites.push(red(House { hip: 1.0, ..spire }));
    }
    sprites
}

fn beguinage() -> Vec<Sprite> {
    let brick = |house: House| House { plaster: BRICK, ..house }.sprite();
    let mut sprites: Vec<_> = [-1.0, 8.5, 18.0]
        .map(|x| brick(House::new(pt(x, -4.0), 84.0, [13.0, 9.0, 10.0, 8.0], SLATE)))
        .into();
    sprites.extend(steeple(pt(-14.0, 7.0), -10.0, [10.0, 10.0, 24.0, 12.0], Rgb::hex(0xe8862e)));
    let tulips = |canvas: &mut Canvas| {
        for (row, colour) in [(0.0, LACQUER), (3.0, GILT), (6.0, Rgb::hex(0xf58fb0))] {
            fractions(6).for_each(|t| canvas.dot(pt(14.0 * t + row, row), 1.1, Wash(colour, 1.0)));
        }
    };
    sprites.push(Sprite::new(pt(-14.0, 12.0), Shape::line([]), tulips));
    sprites
}

fn raked_gravel(canvas: &mut Canvas) {
    stronghold::ground(canvas, Rgb::hex(0xe6e2d6));
    for inset in [2.5, 5.0, 7.5] {
        canvas.stroke(&Shape::ellipse(ORIGIN, HUB.x - inset, HUB.y - inset), Wash(INK, 0.2), 0.5);
    }
}

fn pagoda() -> Vec<Sprite> {
    let storeys = |canvas: &mut Canvas| {
        let roof = Shape::svg(
            "M -16 -2.4 Q -9 -2 -6 -7 L 6 -7 Q 9 -2 16 -2.4 Q 14 1 10 1 L -10 1 Q -14 1 -16 -2.4 Z",
        );
        for (up, scale) in [(0.0, 1.0), (11.0, 0.84), (20.4, 0.68)] {
            canvas.at(pt(0.0, -up), scale, |canvas| {
                canvas.inked(&Shape::rect(pt(0.0, -4.0), 17.0, 8.0), LACQUER, 0.6);
                canvas.fill(&Shape::rect(pt(0.0, -3.2), 7.0, 4.6), IVORY);
                canvas.inked(&roof.moved(0.0, -8.0), SLATE, 0.6);
            });
        }
        let finial = Shape::svg("M 0 -30 L 0 -38 M -1.6 -33 L 1.6 -33 M -1.2 -35.4 L 1.2 -35.4");
        canvas.stroke(&finial, INK, 1.7);
        canvas.stroke(&finial, GILT, 0.9);
    };
    let cherry = |canvas: &mut Canvas| {
        canvas.stroke(&Shape::svg("M 0 0 L 0 -7"), WOOD, 1.6);
        for at in [pt(-3.0, -8.0), pt(3.0, -8.4), pt(0.0, -11.0)] {
            canvas.inked(&Shape::circle(at, 4.0), Rgb::hex(0xf9c3d4), 0.4);
        }
    };
    let shadow = |width| Shape::ellipse(pt(3.0, 0.6), width, 3.0);
    vec![
        Sprite::new(pt(-7.0, 9.0), shadow(12.0), storeys),
        Sprite::new(pt(16.0, -4.0), shadow(4.0), cherry),
    ]
}

/// Its points show the four lines that he scores.
fn compass_rose(canvas: &mut Canvas) {
    stronghold::ground(canvas, Rgb::hex(0x2c4fa0));
    let star = spokes(8, 0.0).zip([1.12, 0.34].into_iter().cycle());
    let star =
        Shape::polygon(star.map(|(spoke, reach)| pt(spoke.x * HUB.x, spoke.y * HUB.y) * reach));
    canvas.inked(&star, GILT, 1.4);
}
