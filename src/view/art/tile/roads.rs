//! Roads, the square where they meet, and the bridge on which one crosses.

use crate::view::art::{
    canvas::{Canvas, Wash},
    dice::Dice,
    geometry::{Point, length, offset, resample, spokes, tangent},
    layout::{Layout, ROAD_HALF_WIDTH, Route, SQUARE_RADIUS},
    palette::{GRASS_SHADOW, INK, Rgb, STONE_FACE, STONE_TOP},
    shape::Shape,
};

const VERGE: Rgb = Rgb::hex(0x4c7a34);
const EDGE: Rgb = Rgb::hex(0x6f5230);
const BED: Rgb = Rgb::hex(0xe3c88c);
const CROWN: Rgb = Rgb::hex(0xf7e7b9);
const GRIT: Rgb = Rgb::hex(0xa9854e);
const PAVING: Rgb = Rgb::hex(0xe0d0ac);

pub fn paint(canvas: &mut Canvas, layout: &Layout, dice: &mut Dice) {
    let routes = &layout.routes;
    let lines = || routes.roads.iter().map(|road| &road.line).chain(&routes.lanes);
    let all: Shape = lines().map(|line| Shape::line(line.iter().copied())).collect();
    let layers = [(Wash(VERGE, 0.38), 2.1), (Wash(EDGE, 1.0), 0.0), (Wash(BED, 1.0), -0.7)];
    for (wash, margin) in layers.into_iter().chain([(Wash(CROWN, 1.0), -1.8)]) {
        if let Some(square) = routes.square {
            canvas.dot(square, SQUARE_RADIUS + margin, wash);
        }
        canvas.stroke(&all, wash, 2.0 * (ROAD_HALF_WIDTH + margin));
    }
    for road in &routes.roads {
        wear(canvas, road, &routes.roads, dice);
    }
    if let Some(square) = routes.square {
        cobble(canvas, square, dice);
    }
    for span in &routes.humpbacks {
        bridge(canvas, span);
    }
}

/// Ruts, pebbles and creeping grass. They are uneven, since even dashes look like a motorway.
fn wear(canvas: &mut Canvas, road: &Route, all: &[Route], dice: &mut Dice) {
    let line = &road.line;
    for side in [-1.5, 1.5] {
        let dashes = [dice.between(16.0, 30.0), 2.0, 9.0, 4.0];
        canvas.dashed(&Shape::line(offset(line, side)), Wash(GRIT, 0.2), 0.6, &dashes);
    }
    let steps = resample(line, (length(line) / 2.6) as usize + 1);
    for (index, &at) in steps.iter().enumerate() {
        canvas.dot(dice.near(at, 2.3), dice.between(0.22, 0.48), Wash(GRIT, 0.55));
        if index < steps.len() * 3 / 4 || road.is_through() {
            let aside = tangent(&steps, index).right() * (dice.sign() * (ROAD_HALF_WIDTH + 0.6));
            let weed = Rgb::hex(dice.pick(&[0x5d8a3a, 0x6f9a42, 0x4f7a34]));
            let (root, size) = (dice.near(at + aside, 0.3), dice.between(0.45, 0.85));
            // Where a road forks, one branch's verge is another's middle.
            if !all.iter().any(|branch| branch.part == road.part && branch.depth.at(root) > 0.5) {
                canvas.dot(root, size, Wash(weed, 1.0));
            }
        }
    }
}

fn cobble(canvas: &mut Canvas, square: Point, dice: &mut Dice) {
    canvas.dot(square, SQUARE_RADIUS - 0.8, Wash(Rgb::hex(0xb49f78), 1.0));
    for (radius, stones) in [(4.6, 13), (6.6, 18), (8.5, 24)] {
        for spoke in spokes(stones, radius) {
            let stone = PAVING.lit(dice.between(-0.12, 0.4));
            canvas.dot(square + spoke * radius, 0.98, Wash(stone, 1.0));
        }
    }
}

fn bridge(canvas: &mut Canvas, span: &[Point]) {
    const HALF_WIDTH: f32 = 5.2;
    const STEPS: usize = 10;
    if span.len() < 2 {
        return;
    }
    let span = resample(span, STEPS);
    // The hump shows as parapets that rise toward the middle.
    let side = |distance: f32, rise: f32| -> Vec<Point> {
        let hump = |step: usize| rise * (std::f32::consts::PI * step as f32 / STEPS as f32).sin();
        let line = offset(&span, distance).into_iter().enumerate();
        line.map(|(step, at)| at.moved(0.0, -hump(step))).collect()
    };
    let between = |one: Vec<Point>, other: Vec<Point>| {
        Shape::polygon(one.into_iter().chain(other.into_iter().rev()))
    };
    let shadow = between(side(-HALF_WIDTH - 1.0, -1.5), side(HALF_WIDTH + 1.0, -1.5));
    canvas.fill(&shadow.moved(1.6, 1.8), Wash(GRASS_SHADOW, 0.42));
    canvas.fill(&between(side(-HALF_WIDTH, 0.0), side(HALF_WIDTH, 0.0)), PAVING.lighten(0.35));
    for (left, right) in side(-HALF_WIDTH, 0.8).into_iter().zip(side(HALF_WIDTH, 0.8)) {
        canvas.rule(left, right, Wash(GRIT, 0.45), 0.35);
    }
    for distance in [-HALF_WIDTH, HALF_WIDTH] {
        let foot = Shape::line(side(distance, 0.3)).moved(0.0, 1.0);
        let top = side(distance, 1.4);
        let coping = Shape::line(top.iter().copied()).moved(0.0, -0.4);
        canvas.stroke(&foot, INK, 3.2);
        canvas.stroke(&coping, INK, 3.2);
        canvas.stroke(&foot, STONE_FACE.darken(0.12), 2.2);
        canvas.stroke(&coping, STONE_TOP, 2.2);
        for post in [top[0], top[STEPS]] {
            canvas.inked(&Shape::rounded(post.moved(0.0, -0.4), 3.2, 3.2, 0.6), STONE_TOP, 0.5);
        }
    }
}
