//! A volcano, within a radius of 34.

use crate::view::art::brushes::*;

const ROCK: Rgb = Rgb::hex(0x94786a);
const LAVA: Rgb = Rgb::hex(0xe23d1c);
const SPARK: Rgb = Rgb::hex(0xffdf62);

const CONE: &str = "M -8 -12 L -11 -5 L -14.6 -2 L -18 6 L -23 9 L -26 14.6 L -31 18 \
    Q -27 23 -21 22.6 Q -16 27.6 -8 26 Q 0 30 8 26.4 Q 16 27.6 21 23 Q 28 23 31.6 18 L 25.6 13 \
    L 22.6 7 L 17.6 4 L 14 -4 L 10.6 -7 L 8.4 -12 Z";
const SHADED: &str = "M 3 -10 L 8.4 -12 L 10.6 -7 L 14 -4 L 17.6 4 L 22.6 7 L 25.6 13 L 31.6 18 \
    Q 28 23 21 23 Q 16 27.6 8 26.4 L 10.6 19 L 6 12 L 7.6 5 L 3.6 -2 Z \
    M -5 -6 L -7 4 L -12 11 L -11 17 L -15 25.4 L -8 26 L -5 17 L -7.4 11 L -3.6 3 Z \
    M -15 3 L -18 12 L -24.6 22.2 L -21 22.6 L -15.4 13 Z";
const SUNLIT: &str = "M -8 -11 L -10.4 -4.6 L -14 -1.4 L -17.4 6.4 L -22.4 9.6 L -25.4 15 L -29 18 \
    L -22 15 L -19.6 10 L -14.6 2 L -9 -1 Z M 12 2 L 14 11 L 20 19 L 17.4 10 Z";
const FLOWS: &str = "M -6.6 -11 L 6.6 -11 Q 6.6 -6 9 -2 Q 12.6 2 12 6 Q 15.6 10 14.6 13.6 \
    Q 12 13 11.6 10 Q 8.6 7.6 8.6 3.6 Q 5 0 3.6 -5 Q 1 -3 1.6 2 Q 4 7 1.4 12 Q 0.6 16 3.6 19.6 \
    Q 5 23.6 0.4 23.4 Q -4 23.6 -2.6 19 Q -4.4 14 -1.6 9.6 Q -0.6 6 -2.6 2 Q -3 -3 -3.6 -5 \
    Q -6 -3 -7.6 1 Q -8 5 -11.6 6.6 Q -12.4 3 -10 0 Q -9 -6 -6.6 -11 Z";
const CURRENTS: &str = "M -0.6 -9 Q -1.4 -3 -0.2 2 Q 1.6 7 -0.2 11 Q -1.8 16 0.6 21 \
    M 4 -9 Q 6 -3 9 1.6 Q 10.4 6 12.4 9 M -4.4 -9 Q -7.4 -4 -9.4 2";

pub fn sprite() -> Sprite {
    let shadow = Shape::ellipse(pt(3.0, 19.0), 31.0, 11.0);
    Sprite::new(ORIGIN, shadow, |canvas| {
        mountain(canvas);
        smoke(canvas);
        crater(canvas);
    })
}

fn mountain(canvas: &mut Canvas) {
    let shades = [ROCK.darken(0.35), ROCK, ROCK.lighten(0.2), Rgb::hex(0x8f9c56)];
    let cone = Shape::svg(CONE);
    canvas.fill(&cone, gradient(pt(0.0, -12.0), pt(0.0, 30.0), &shades));
    canvas.fill(&Shape::svg(SHADED), Wash(ROCK.darken(0.85), 0.5));
    canvas.fill(&Shape::svg(SUNLIT), Wash(ROCK.lighten(0.8), 0.45));
    canvas.stroke(&cone, INK, 0.8);
    let flows = Shape::svg(FLOWS);
    canvas.stroke(&flows, Wash(LAVA, 0.3), 3.0);
    canvas.inked(
        &flows,
        gradient(pt(0.0, -12.0), pt(0.0, 12.0), &[LAVA.mix(SPARK, 0.4), LAVA]),
        0.45,
    );
    canvas.stroke(&Shape::svg(CURRENTS), SPARK, 0.9);
}

fn smoke(canvas: &mut Canvas) {
    const ASH: Rgb = Rgb::hex(0xb3aaa6);
    const PUFFS: [(f32, f32, f32); 8] = [
        (20.4, -25.4, 2.6),
        (15.4, -26.6, 3.8),
        (9.4, -27.4, 4.8),
        (2.6, -27.4, 5.0),
        (-3.0, -24.4, 4.0),
        (6.0, -22.0, 4.2),
        (0.6, -20.4, 4.4),
        (0.4, -15.6, 3.6),
    ];
    PUFFS.iter().for_each(|&(x, y, size)| canvas.dot(pt(x, y), size + 0.55, Wash(INK, 1.0)));
    for (x, y, size) in PUFFS {
        canvas.dot(pt(x, y), size, Wash(ASH.darken(0.3), 1.0));
        canvas.dot(pt(x - 0.15 * size, y - 0.18 * size), 0.76 * size, Wash(ASH.lighten(0.4), 1.0));
    }
}

fn crater(canvas: &mut Canvas) {
    canvas.stroke(&Shape::ellipse(pt(0.2, -12.0), 7.6, 2.4), INK, 2.2);
    canvas.fill(&Shape::ellipse(pt(0.2, -11.8), 7.9, 2.7), LAVA);
    let fire = "M -5.6 -11.4 L -6 -16 L -3 -14 L -2 -19 L 0.4 -15.6 L 3 -20 L 3.6 -14.4 L 6.6 -16.4 \
        L 5.8 -11.4 Q 0 -9 -5.6 -11.4 Z";
    canvas.fill(&Shape::svg(fire), gradient(pt(0.0, -20.0), pt(0.0, -12.0), &[LAVA, SPARK]));
    for (x, y) in [(-10.4, -18.0), (-13.4, -13.0), (12.0, -16.0)] {
        canvas.dot(pt(x, y), 1.3, Wash(LAVA, 1.0));
        canvas.dot(pt(x, y), 0.6, Wash(SPARK, 1.0));
    }
}
