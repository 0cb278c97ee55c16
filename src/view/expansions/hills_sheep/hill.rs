//! A hill that fills its tile, about the tile's middle.

use crate::view::art::brushes::*;

const HEATH: Rgb = Rgb::hex(0xd9d673);
const SHADE: Rgb = Rgb::hex(0x3f6f3a);
const ROCK: Rgb = Rgb::hex(0xb08d62);

/// The brow of one slope.
struct Brow {
    centre: Point,
    radii: Point,
    /// 2 for an ellipse, and more for a shape that goes into the corners.
    fullness: f32,
    height: f32,
}

const BROWS: [Brow; 3] = [
    Brow { centre: pt(-0.5, -4.0), radii: pt(43.0, 40.0), fullness: 3.0, height: 8.5 },
    Brow { centre: pt(-1.5, -10.0), radii: pt(31.0, 26.0), fullness: 2.4, height: 8.0 },
    Brow { centre: pt(-2.5, -15.0), radii: pt(18.0, 13.0), fullness: 2.0, height: 7.0 },
];

pub fn slopes(canvas: &mut Canvas) {
    let dice = &mut Dice::named("hill");
    canvas.shade(|at| Wash(SHADE, 0.55 * ramp(0.0, 7.0, tile_depth(at))));
    for (level, brow) in BROWS.iter().enumerate() {
        let turf = GRASS.mix(HEATH, 0.25 + 0.33 * level as f32);
        slope(canvas, brow, turf, dice);
    }
}

/// Sun and shade over all that stands on it, so that its towns and roads are raised too.
pub fn light(canvas: &mut Canvas) {
    canvas.shade(|at| {
        let steepness = ramp(0.0, 4.0, tile_depth(at)) * ramp(26.0, 6.0, tile_depth(at));
        match (at.x + at.y) / SIDE * 2.0 {
            away @ 0.0.. => Wash(GRASS_SHADOW, 0.24 * steepness * away.min(1.0)),
            away => Wash(IVORY, 0.2 * steepness * (-away).min(1.0)),
        }
    });
}

fn slope(canvas: &mut Canvas, brow: &Brow, turf: Rgb, dice: &mut Dice) {
    const STEPS: usize = 56;
    let phase = dice.between(0.0, TAU);
    let rim = |spoke: Point| {
        let angle = spoke.y.atan2(spoke.x);
        let norm = (spoke.x.abs().powf(brow.fullness) + spoke.y.abs().powf(brow.fullness))
            .powf(brow.fullness.recip());
        let sway = 1.0 + 0.035 * (5.0 * angle + phase).sin() + 0.02 * (9.0 * angle).sin();
        pt(spoke.x * brow.radii.x, spoke.y * brow.radii.y) * (sway / norm) + brow.centre
    };
    let foot = |spoke: Point| {
        rim(spoke) + pt(3.4 * spoke.x, 2.0 * spoke.y + 0.5 * brow.height * (1.0 + 0.6 * spoke.y))
    };
    let spokes: Vec<Point> = spokes(STEPS, 0.0).collect();
    let [top, base] = [&rim as &dyn Fn(Point) -> Point, &foot]
        .map(|line| Shape::polygon(spokes.iter().map(|&it| line(it))));
    let across =
        |colours: &[Rgb]| gradient(brow.centre - brow.radii, brow.centre + brow.radii, colours);

    canvas.fill(&base.moved(1.8, 1.6), Wash(GRASS_SHADOW, 0.28));
    canvas.fill(&base, across(&[turf.lighten(0.1), turf.mix(SHADE, 0.5), SHADE.darken(0.15)]));
    for (index, &spoke) in spokes.iter().enumerate() {
        let next = spokes[(index + 1) % STEPS];
        let reach = dice.between(0.65, 1.0);
        // Rock breaks through in places only. All the way round, it would look like a wall.
        if spoke.y > -0.35 && (index as f32 * 0.62 + phase).sin() > -0.45 {
            let crag = [
                rim(spoke),
                rim(next),
                rim(next).lerp(foot(next), reach),
                rim(spoke).lerp(foot(spoke), reach),
            ];
            canvas.facet(&crag, ROCK.lit(dice.between(-0.1, 0.25) - 0.35 * spoke.x), 0.3);
        } else {
            canvas.rule(
                rim(spoke),
                rim(spoke).lerp(foot(spoke), reach),
                Wash(GRASS_SHADOW, 0.4),
                0.5,
            );
        }
    }
    canvas.fill(&top, across(&[turf.lighten(0.35), turf, turf.mix(SHADE, 0.2)]));
    canvas.dashed(&top, Wash(GRASS_SHADOW, 0.6), 0.6, &[19.0, 2.0, 8.0, 3.0]);
}
