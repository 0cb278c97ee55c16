//! The ring, the stage and the big top.

use crate::view::art::brushes::*;

pub const SCARLET: Rgb = Rgb::hex(0xd6352f);
pub const NAVY: Rgb = Rgb::hex(0x2f5fb0);
const SAWDUST: Rgb = Rgb::hex(0xf0cf8a);

fn star(radius: f32) -> Shape {
    let tips = spokes(10, -FRAC_PI_2).zip([1.0, 0.45].into_iter().cycle());
    Shape::polygon(tips.map(|(spoke, reach)| spoke * (reach * radius)))
}

/// Sawdust within a red and white kerb.
pub fn ring(canvas: &mut Canvas) {
    const BLOCKS: usize = 20;
    let on_ring = |spoke: Point, reach: f32| pt(spoke.x * HUB.x, spoke.y * (HUB.y - 1.0)) * reach;
    let floor = Shape::ellipse(ORIGIN, HUB.x - 1.0, HUB.y - 2.0);
    canvas.fill(&Shape::ellipse(pt(1.6, 2.4), HUB.x, HUB.y), Wash(GRASS_SHADOW, 0.3));
    canvas
        .fill(&floor, gradient(-HUB, HUB, &[SAWDUST.darken(0.15), SAWDUST, SAWDUST.lighten(0.3)]));
    canvas.within(Transform::from_scale(1.0, 0.82).post_translate(0.0, 0.8), |canvas| {
        canvas.dashed(&Shape::circle(ORIGIN, 16.6), Wash(WOOD, 0.35), 0.6, &[3.0, 1.6]);
        canvas.inked(&star(12.0), SCARLET, 0.4);
        canvas.fill(&star(6.0), GILT);
    });
    let spokes: Vec<_> = spokes(2 * BLOCKS, 0.0).collect();
    for (down, shade) in [(1.4, 0.35), (-1.0, 0.0)] {
        for block in 0..BLOCKS {
            let arc = [0, 1, 2].map(|step| spokes[(2 * block + step) % spokes.len()]);
            let outline = arc
                .map(|it| on_ring(it, 1.0))
                .into_iter()
                .chain(arc.map(|it| on_ring(it, 0.83)).into_iter().rev());
            let paint = if block % 2 == 0 { SCARLET } else { IVORY };
            canvas.inked(&Shape::polygon(outline).moved(0.0, down), paint.darken(shade), 0.45);
        }
    }
}

pub fn flags() -> Vec<Sprite> {
    let flag = |(x, cloth): (f32, Rgb)| {
        Sprite::new(pt(x, -15.0), Shape::ellipse(pt(2.0, 0.0), 2.6, 0.8), move |canvas| {
            pole(canvas, 15.0);
            canvas.inked(&Shape::svg("M 0.6 -14 L 8 -11.6 L 0.6 -9 Z"), cloth, 0.45);
        })
    };
    [(-18.0, NAVY), (18.0, GILT)].map(flag).into()
}

fn pole(canvas: &mut Canvas, height: f32) {
    let pole = Shape::line([ORIGIN, pt(0.0, -height)]);
    canvas.stroke(&pole, INK, 2.0);
    canvas.stroke(&pole, IVORY, 1.1);
    canvas.inked(&Shape::circle(pt(0.0, -height), 1.4), GILT, 0.4);
}

/// Square boards with a blue skirt, so that it is not taken for a ring.
pub fn stage(canvas: &mut Canvas) {
    const BOARDS: Rgb = Rgb::hex(0xd9a566);
    canvas.inked(&Shape::rounded(ORIGIN, 2.0 * HUB.x, 2.0 * HUB.y, 19.0), GRAVEL, 0.4);
    canvas.fill(&Shape::rounded(pt(2.0, 5.0), 46.0, 27.0, 3.0), Wash(GRASS_SHADOW, 0.3));
    canvas.inked(&Shape::rect(pt(0.0, 13.6), 46.0, 6.0), NAVY, 0.6);
    for t in fractions(6) {
        canvas.fill(&star(2.0).moved(39.0 * t - 19.5, 13.9), GILT);
    }
    let floor = Shape::svg("M -20 -11 L 20 -11 L 23 10.6 L -23 10.6 Z");
    canvas.inked(
        &floor,
        gradient(pt(0.0, -11.0), pt(0.0, 10.0), &[BOARDS.darken(0.15), BOARDS.lighten(0.3)]),
        0.6,
    );
    for x in fractions(10).map(|t| 2.0 * t - 1.0) {
        canvas.rule(pt(20.0 * x, -11.0), pt(23.0 * x, 10.6), Wash(WOOD, 0.5), 0.35);
    }
    // A mat for each acrobat.
    for at in [pt(-10.0, 4.4), pt(10.0, 4.4), pt(0.0, -4.4)] {
        canvas.inked(&Shape::ellipse(at, 6.6, 3.8), IVORY, 0.4);
        canvas.fill(&Shape::ellipse(at, 4.8, 2.5), NAVY);
    }
}

/// Two masts behind the stage, with bunting and a trapeze between them.
pub fn rigging() -> Vec<Sprite> {
    vec![Sprite::new(pt(0.0, -10.0), Shape::line([]), |canvas| {
        canvas.stroke(&Shape::svg("M -5 -19 L -5 -8 M 5 -19 L 5 -8"), INK, 0.5);
        canvas.inked(&Shape::rounded(pt(0.0, -8.0), 13.0, 1.8, 0.8), SCARLET, 0.45);
        bunting(canvas, pt(-20.0, -23.0), pt(20.0, -23.0), 8, 4.0);
        [-20.0, 20.0]
            .into_iter()
            .for_each(|x| canvas.at(pt(x, 0.0), 1.3, |canvas| pole(canvas, 19.0)));
    })]
}

fn bunting(canvas: &mut Canvas, from: Point, to: Point, flags: usize, sag: f32) {
    let down = (to - from).unit().right();
    let cord: Vec<_> =
        fractions(flags).map(|t| from.lerp(to, t) + down * (4.0 * sag * t * (1.0 - t))).collect();
    for (ends, cloth) in cord.windows(2).zip([SCARLET, IVORY, NAVY, GILT].into_iter().cycle()) {
        let tip = ends[0].lerp(ends[1], 0.5) + down * ends[0].distance(ends[1]);
        canvas.facet(&[ends[0], ends[1], tip], cloth, 0.5);
    }
}

pub fn bunting_in_corners(canvas: &mut Canvas) {
    in_each_corner(canvas, |canvas| {
        let cord = Shape::svg("M -47 -23 L -47 -47 L -23 -47");
        bunting(canvas, pt(-42.0, -46.4), pt(-23.0, -46.4), 3, 0.0);
        bunting(canvas, pt(-46.4, -23.0), pt(-46.4, -42.0), 3, 0.0);
        canvas.stroke(&cord, SOOT, 3.0);
        canvas.stroke(&cord, IVORY, 1.8);
    });
}

pub fn big_top(canvas: &mut Canvas) {
    const GORES: usize = 9;
    let peak = pt(0.0, -23.0);
    let round = |t: f32, radius: f32, y: f32| {
        let spoke = Point::heading((1.0 - t) * TAU / 2.0);
        pt(radius * spoke.x, y + 0.3 * radius * spoke.y)
    };
    let (eaves, hem) = (|t| round(t, 24.0, -4.0), |t| round(t, 22.0, 11.0));
    let seam = |t: f32| {
        fractions(6).map(move |down| {
            let straight = peak.lerp(eaves(t), down);
            pt(straight.x * (0.55 + 0.45 * down), straight.y)
        })
    };
    let flag = Shape::svg("M -0.6 -22 L -0.6 -32 L 10 -29 L 0.6 -26 L 0.6 -22 Z");
    let outline = seam(1.0)
        .chain(fractions(GORES).map(|t| hem(1.0 - t)))
        .chain(seam(0.0).collect::<Vec<_>>().into_iter().rev());
    lift(canvas, &[Shape::polygon(outline), flag.clone()].into_iter().collect(), GOLD);
    canvas.inked(&flag, NAVY, 0.5);
    let gores = (0..GORES).map(|gore| {
        let [from, to] = [gore, gore + 1].map(|it| it as f32 / GORES as f32);
        (from, to, if gore % 2 == 0 { SCARLET } else { IVORY }.lit(0.15 - 0.4 * from))
    });
    for (from, to, cloth) in gores.clone() {
        canvas.facet(&[eaves(from), eaves(to), hem(to), hem(from)], cloth.darken(0.12), 0.35);
    }
    canvas.inked(&Shape::svg("M -7 17.2 Q -2 12 0 4 Q 2 12 7 17.2 Q 0 18 -7 17.2 Z"), SOOT, 0.5);
    for (from, to, cloth) in gores {
        let scallop = Shape::ellipse(
            eaves(from).lerp(eaves(to), 0.5),
            (eaves(to).x - eaves(from).x) / 2.0,
            3.2,
        );
        canvas.inked(&scallop, GILT, 0.4);
        canvas.inked(
            &Shape::polygon(seam(from).chain(seam(to).collect::<Vec<_>>().into_iter().rev())),
            cloth,
            0.4,
        );
    }
    canvas.inked(&Shape::circle(peak, 1.8), GILT, 0.4);
}
