//! The great building of each district, about the middle of a precinct 92 wide and 48 high.

use crate::view::art::brushes::*;

const SLATE: Rgb = Rgb::hex(0x3f5c94);
const IRON: Rgb = Rgb::hex(0x4c454c);
const FIRE: Rgb = Rgb::hex(0xf2602a);

fn drawn(foot: Point, scale: f32, draw: impl FnOnce(&mut Canvas) + 'static) -> Sprite {
    Sprite::new(ORIGIN, Shape::ellipse(pt(2.6, 0.6), 6.0, 2.4), draw).placed(foot, scale)
}

fn enlarged(sprites: impl IntoIterator<Item = Sprite>, origin: Point, scale: f32) -> Vec<Sprite> {
    sprites.into_iter().map(|it| it.placed(origin, scale)).collect()
}

pub fn castle() -> Vec<Sprite> {
    let hall =
        |at, size, hip| House { hip, plaster: STONE_TOP, ..church(at, 6.0, size, SLATE) }.sprite();
    let halls = [
        hall(pt(-14.0, 1.0), [22.0, 11.0, 10.0, 7.0], 0.0),
        hall(pt(14.0, 3.0), [22.0, 11.0, 10.0, 7.0], 0.0),
        hall(pt(0.0, 4.0), [16.0, 15.0, 22.0, 11.0], 0.8),
    ];
    let mut sprites = enlarged(halls, pt(0.0, 2.0), 1.4);
    for (x, y, scale) in
        [(-37.0, 6.0, 2.0), (37.0, 8.0, 2.0), (-27.0, 21.0, 1.5), (27.0, 21.0, 1.5)]
    {
        sprites.push(drawn(pt(x, y), scale, |canvas| walls::tower(canvas, Some(SLATE))));
    }
    sprites.push(drawn(pt(0.0, 18.0), 1.0, |canvas| {
        let line = fractions(28).map(|t| pt(60.0 * t - 30.0, 0.0) * -1.0).collect();
        let wall = Wall { line, towers: Vec::new(), gates: Vec::new(), faces_inner_field: false };
        walls::paint_bare(canvas, &wall, &mut Dice::named("castle"));
        canvas.stroke(&Shape::svg("M 0 -56 L 0 -67"), INK, 0.9);
        canvas.inked(&Shape::svg("M 0 -67 L 13 -66 L 9 -63.6 L 13 -61 L 0 -60.6 Z"), GILT, 0.5);
    }));
    sprites.push(walls::gate(ORIGIN, pt(0.0, 1.0)).placed(pt(0.0, 22.0), 1.2));
    sprites
}

pub fn cathedral() -> Vec<Sprite> {
    let rose = Sprite::new(pt(5.0, 9.0), Shape::line([]), |canvas| {
        canvas.inked(&Shape::circle(pt(0.0, -12.0), 3.6), GILT, 0.4);
        for (pane, glass) in spokes(8, 0.0).zip([0x2f6fd0, 0xd1352f].into_iter().cycle()) {
            canvas.dot(pt(0.0, -12.0) + pane * 2.2, 0.9, Wash(Rgb::hex(glass), 1.0));
        }
    });
    let mut sprites = vec![
        church(pt(2.0, 0.0), -4.0, [50.0, 15.0, 14.0, 10.0], COPPER).sprite(),
        House { hip: 0.7, ..church(pt(28.0, 0.5), -4.0, [11.0, 12.0, 10.0, 7.0], COPPER) }.sprite(),
        church(pt(4.6, 4.0), 86.0, [13.0, 14.0, 14.0, 9.0], COPPER).sprite(),
        rose,
    ];
    for foot in [pt(-26.0, 2.0), pt(-17.0, 8.0)] {
        sprites.extend(steeple(foot, -10.0, [9.0, 9.0, 24.0, 14.0], Rgb::hex(0xe8b23f)));
    }
    enlarged(sprites, pt(0.0, 9.0), 1.35)
}

pub fn smithy() -> Vec<Sprite> {
    let shop = |at, degrees, size| {
        House {
            facade: Facade::Timbered,
            plaster: Rgb::hex(0xd9c29a),
            ..House::new(at, degrees, size, IRON)
        }
        .sprite()
    };
    let shops = [
        shop(pt(-19.0, 0.0), -8.0, [24.0, 12.0, 8.0, 7.0]),
        shop(pt(24.0, -1.0), 78.0, [14.0, 13.0, 8.0, 7.0]),
    ];
    let mut sprites = enlarged(shops, pt(0.0, 9.0), 1.35);
    sprites.extend([drawn(pt(2.0, 16.0), 1.15, forge), drawn(pt(-16.0, 21.0), 1.0, anvil)]);
    sprites
}

fn forge(canvas: &mut Canvas) {
    const BRICK: Rgb = Rgb::hex(0xa85a40);
    canvas.fill(&Shape::ellipse(pt(0.0, 2.0), 14.0, 5.0), Wash(GILT, 0.45));
    for (x, y, size) in [(13.0, -31.0, 2.6), (8.0, -31.0, 3.4), (2.6, -29.6, 3.6)] {
        canvas.inked(&Shape::circle(pt(x, y), size), ASHEN, 0.45);
    }
    let hearth =
        Shape::svg("M -12 0 L -12 -11 L -4.6 -18 L -4 -27 L 4 -27 L 4.6 -18 L 12 -11 L 12 0 Z");
    canvas.inked(
        &hearth,
        gradient(pt(-12.0, 0.0), pt(12.0, 0.0), &[BRICK.lighten(0.3), BRICK.darken(0.3)]),
        0.6,
    );
    let courses = "M -4 -24 L 4 -24 M -4.4 -21 L 4.4 -21 M -4.6 -18 L 4.6 -18 M -8 -14.6 L 8 -14.6";
    canvas.stroke(&Shape::svg(courses), Wash(INK, 0.45), 0.4);
    canvas.inked(&Shape::svg("M -8 0 L -8 -5 C -8 -14 8 -14 8 -5 L 8 0 Z"), SOOT, 0.5);
    let flames =
        Shape::svg("M -7 0 L -6 -6 L -3.6 -4 L -2 -10 L 1 -5.6 L 3.4 -9 L 4.4 -4 L 6.4 -6 L 7 0 Z");
    canvas.fill(&flames, gradient(pt(0.0, -9.0), pt(0.0, 0.0), &[FIRE, GILT]));
}

fn anvil(canvas: &mut Canvas) {
    canvas.inked(&Shape::rounded(pt(0.0, -1.4), 7.0, 4.0, 1.0), WOOD, 0.5);
    let iron = "M -8 -9 L 6 -9 L 6 -6.6 Q 2 -6 3.4 -3 L -3.4 -3 Q -2 -6 -4 -6.4 Q -7 -7 -8 -9 Z";
    canvas.inked(&Shape::svg(iron), IRON.lighten(0.15), 0.5);
    canvas.stroke(&Shape::svg("M -2 -9.8 L 4 -9.8"), FIRE, 1.3);
}

pub fn market() -> Vec<Sprite> {
    let cloths = [0xcf3544, 0x4c9a3c, 0x2a86c8, 0xf2b02a].map(Rgb::hex);
    let places = [pt(-35.0, -2.0), pt(35.0, -4.0), pt(-31.0, 19.0), pt(31.0, 16.0)];
    let stall = |(foot, cloth)| drawn(foot, 1.1, move |canvas| motifs::stall(canvas, cloth));
    let mut sprites: Vec<_> = places.into_iter().zip(cloths).map(stall).collect();
    let hall = House::new(ORIGIN, -6.0, [28.0, 14.0, 9.0, 9.0], Rgb::hex(0xd1552f));
    sprites.push(
        House { facade: Facade::Timbered, hip: 0.3, ..hall }.sprite().placed(pt(0.0, 3.0), 1.35),
    );
    sprites.extend([-15.0, 10.0].map(|x| nature::haystack(ORIGIN).placed(pt(x, 18.0), 1.6)));
    sprites
}
