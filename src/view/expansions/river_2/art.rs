//! The ship in the harbour, and the herd of pigs.

use crate::{rules::tiles::Sign, view::art::brushes::*};

const MUD: Rgb = Rgb::hex(0x96703f);
const HIDE: Rgb = Rgb::hex(0xf7b3ae);

pub fn symbol(ornament: Ornament) -> Option<Symbol> {
    match ornament {
        Ornament::Sign(Sign::Harbour) => Some(Symbol::printed(13.0, ship)),
        Ornament::Sign(Sign::Herd) => Some(Symbol::built(20.0, Siting::Field, herd).on(wallow)),
        _ => None,
    }
}

fn ship(canvas: &mut Canvas) {
    canvas.fill(&Shape::ellipse(pt(1.4, 9.6), 13.0, 2.6), Wash(Rgb::hex(0x2c4f55), 0.35));
    canvas.stroke(
        &Shape::svg("M -13 10 Q -10 12 -7 11 M 5 11.6 Q 9 12.4 13 10"),
        Wash(IVORY, 0.8),
        0.6,
    );
    canvas.stroke(&Shape::svg("M -11 0 L 0 -13 L 12 1"), Wash(INK, 0.7), 0.35);
    canvas.stroke(&Shape::svg("M 0 4 L 0 -16"), INK, 1.0);
    canvas.inked(&Shape::svg("M 0 -16.4 L 6 -15 L 0 -13.4 Z"), GILT, 0.4);
    let sail = Shape::svg("M -7 -11.6 L 7 -11.6 Q 9.6 -5 7 1 Q 0 -0.6 -7 1 Q -4.6 -5 -7 -11.6 Z");
    canvas.fill(&sail, IVORY);
    canvas.clipped(&sail, |canvas| {
        for x in [-3.0, 3.4] {
            canvas.stroke(
                &Shape::svg("M 0 -12 Q 2.4 -5 0 1").moved(x, 0.0),
                Rgb::hex(0xd1402f),
                2.8,
            );
        }
    });
    canvas.stroke(&sail, INK, 0.55);
    let hull = "M -12.6 -0.6 L -6.6 -0.6 L -6.6 3 L 7.6 3 L 8 0.6 L 13 0 Q 11 10 5 10 L -6 10 \
        Q -11.6 9 -12.6 -0.6 Z";
    canvas.inked(
        &Shape::svg(hull),
        gradient(pt(0.0, 0.0), pt(0.0, 10.0), &[WOOD.lighten(0.35), WOOD]),
        0.6,
    );
    canvas.stroke(
        &Shape::svg("M -11 4.6 Q 0 6.4 11 4.6 M -9 7.4 Q 0 8.8 9 7.4"),
        Wash(INK, 0.5),
        0.35,
    );
}

fn wallow(canvas: &mut Canvas) {
    let pools =
        [(pt(-3.0, 0.0), 16.0, 11.0), (pt(5.0, 6.0), 14.0, 9.6), (pt(4.0, -6.0), 11.0, 7.0)];
    let mud: Shape = pools.into_iter().map(|(at, x, y)| Shape::ellipse(at, x, y)).collect();
    canvas.grown(&mud, MUD.mix(GRASS, 0.5), 1.4);
    canvas.fill(&mud, MUD);
    canvas.fill(&Shape::ellipse(pt(0.0, 5.0), 9.0, 4.0), MUD.darken(0.25));
}

fn herd() -> Vec<Sprite> {
    let sty = House {
        plaster: WOOD.lighten(0.4),
        ..House::new(pt(7.0, -8.0), 16.0, [13.0, 8.0, 4.4, 4.6], Rgb::hex(0xdcb85a))
    };
    let pigs = [
        (-9.0, -1.0, 1.0, 1.0),
        (10.0, 6.0, -1.0, 1.0),
        (-5.0, 11.0, 1.0, 1.1),
        (7.0, 14.0, -1.0, 0.65),
    ];
    let pigs = pigs.map(|(x, y, facing, size)| pig(facing).placed(pt(x, y), size));
    pigs.into_iter().chain([sty.sprite()]).collect()
}

/// `facing` is 1 for east and -1 for west.
fn pig(facing: f32) -> Sprite {
    Sprite::new(ORIGIN, Shape::ellipse(pt(1.0, 0.0), 5.6, 1.6), move |canvas| {
        canvas.within(Transform::from_scale(facing, 1.0), |canvas| {
            let legs = [-2.8, 2.2].map(|x| Shape::rect(pt(x, -1.0), 1.6, 2.6));
            let body = [
                Shape::ellipse(pt(0.0, -4.2), 5.2, 3.3),
                Shape::rounded(pt(5.2, -3.8), 3.2, 2.6, 0.7),
            ];
            let pig: Shape = legs.into_iter().chain(body).collect();
            canvas.stroke(&Shape::svg("M -5 -5 C -8 -5 -6.6 -8.4 -6 -6.4"), INK, 0.45);
            canvas.grown(&pig, INK, 0.5);
            canvas.fill(
                &pig,
                gradient(pt(0.0, -7.0), pt(0.0, 0.0), &[HIDE.lighten(0.3), HIDE.darken(0.1)]),
            );
            canvas.inked(&Shape::svg("M 1.6 -6.4 L 3.4 -8.6 L 3.8 -5.8 Z"), HIDE.darken(0.2), 0.35);
            canvas.dot(pt(4.0, -4.8), 0.45, Wash(INK, 1.0));
        });
    })
}
