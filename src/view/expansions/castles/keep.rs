//! A castle. Its stone is grey, so that it stands off the town that it covers.

use crate::{rules::tiles::Axis, view::art::brushes::*};

const STONE: Rgb = Rgb::hex(0xb9bec8);
const SLATE: Rgb = Rgb::hex(0x3d5f9c);
const GLOOM: Rgb = Rgb::hex(0x2e2a36);

pub fn castle(canvas: &mut Canvas, axis: Axis) {
    let half = if axis == Axis::NorthSouth { pt(29.0, 17.0) } else { pt(21.0, 24.0) };
    let (back, front) = (5.0 - half.y, 7.0 + half.y);
    let motte = Shape::rounded(pt(0.0, 3.0), 2.0 * half.x + 17.0, 2.0 * half.y + 19.0, 17.0);
    lift(canvas, &motte, IVORY);
    canvas.fill(&motte, gradient(-half, half, &[GRASS, GRASS.darken(0.35)]));
    canvas.inked(&Shape::rect(pt(0.0, 4.0), 2.0 * half.x, 2.0 * half.y), GRAVEL.darken(0.1), 0.5);

    battlement(canvas, pt(0.0, back), 2.0 * half.x, 10.0);
    for x in [-half.x, half.x] {
        canvas.inked(&Shape::rect(pt(x, -2.0), 5.0, 2.0 * half.y), STONE.lighten(0.4), 0.6);
        tower(canvas, pt(x, back + 1.0));
    }
    keep(canvas, pt(0.0, back + 7.0));
    battlement(canvas, pt(0.0, front), 2.0 * half.x, 9.0);
    let gate = Shape::svg("M -4.4 0 L -4.4 -3 C -4.4 -8.6 4.4 -8.6 4.4 -3 L 4.4 0 Z");
    canvas.inked(&gate.moved(0.0, front), WOOD.darken(0.3), 0.6);
    [-half.x, half.x].into_iter().for_each(|x| tower(canvas, pt(x, front)));
}

/// The outline of a wall with merlons, which stands on `foot`.
fn crenellated(foot: Point, width: f32, height: f32) -> Shape {
    let gaps = (width / 7.0).round().max(1.0) as usize;
    let step = width / (2 * gaps + 1) as f32;
    let top = (0..=2 * gaps).flat_map(|index| {
        let up = height + if index % 2 == 0 { 2.8 } else { 0.0 };
        [index, index + 1].map(|at| pt(at as f32 * step - width / 2.0, -up))
    });
    Shape::polygon(top.chain([pt(width / 2.0, 0.0), pt(-width / 2.0, 0.0)]).map(|at| at + foot))
}

fn battlement(canvas: &mut Canvas, foot: Point, width: f32, height: f32) {
    let [left, right] = [-0.5, 0.5].map(|side| foot.moved(side * width, 0.0));
    let shades = [STONE.lighten(0.45), STONE, STONE.darken(0.25)];
    canvas.inked(&crenellated(foot, width, height), gradient(left, right, &shades), 0.7);
    for course in 1..(height / 3.0) as usize + 1 {
        let line = Shape::line([left.moved((course % 2) as f32 * 2.4, 0.0), right]);
        canvas.dashed(
            &line.moved(0.0, 1.0 - 3.0 * course as f32),
            Wash(GLOOM, 0.3),
            0.4,
            &[3.6, 1.4],
        );
    }
}

fn tower(canvas: &mut Canvas, foot: Point) {
    let lit = |colour: Rgb| {
        gradient(pt(-6.0, 0.0), pt(6.0, 0.0), &[colour.lighten(0.45), colour, colour.darken(0.4)])
    };
    canvas.at(foot, 1.0, |canvas| {
        canvas.inked(
            &Shape::svg("M -5.2 -14 L -5.6 0 C -5 3.4 5 3.4 5.6 0 L 5.2 -14 Z"),
            lit(STONE),
            0.7,
        );
        canvas.rule(pt(0.0, -7.6), pt(0.0, -3.6), Wash(GLOOM, 1.0), 1.3);
        let cone = "M -6.6 -14 C -6 -10 6 -10 6.6 -14 Q 2 -19 0 -25 Q -2 -19 -6.6 -14 Z";
        canvas.inked(&Shape::svg(cone), lit(SLATE), 0.7);
    });
}

fn keep(canvas: &mut Canvas, foot: Point) {
    canvas.at(foot, 1.0, |canvas| {
        canvas.stroke(&Shape::svg("M 0 -30 L 0 -43"), INK, 0.9);
        canvas.inked(
            &Shape::svg("M 0 -43 Q 5 -44.6 11 -42 L 7.6 -40 L 11 -37.6 Q 5 -39.6 0 -37.6 Z"),
            GILT,
            0.5,
        );
        canvas.inked(&Shape::svg("M -10 -24 L 0 -35 L 10 -24 Z"), SLATE, 0.7);
        battlement(canvas, ORIGIN, 25.0, 24.0);
        let window = Shape::svg("M -1.5 0 L -1.5 -3.6 Q 0 -6.4 1.5 -3.6 L 1.5 0 Z");
        [-6.6, 0.0, 6.6].into_iter().for_each(|x| canvas.fill(&window.moved(x, -15.0), GLOOM));
        canvas.inked(&window.scaled(2.0), WOOD, 0.5);
    });
}

pub fn icon(canvas: &mut Canvas) {
    battlement(canvas, pt(0.0, 15.0), 18.0, 27.0);
    [-11.0, 11.0].into_iter().for_each(|x| battlement(canvas, pt(x, 15.0), 10.0, 15.0));
    canvas.fill(&Shape::svg("M -3.6 15 L -3.6 8 C -3.6 3 3.6 3 3.6 8 L 3.6 15 Z"), GLOOM);
    canvas.stroke(&Shape::svg("M 0 -7 L 0 -2.6"), GLOOM, 2.4);
}

/// Battlements in the corners of a square.
pub fn fief(canvas: &mut Canvas) {
    let bracket = Shape::svg(
        "M -48 -48 L -26 -48 L -26 -41 L -30.4 -41 L -30.4 -44.4 L -34.6 -44.4 L -34.6 -41 L -41 -41 \
        L -41 -34.6 L -44.4 -34.6 L -44.4 -30.4 L -41 -30.4 L -41 -26 L -48 -26 Z",
    );
    in_each_corner(canvas, |canvas| {
        canvas.grown(&bracket, SOOT, 0.9);
        canvas.fill(&bracket, SLATE.mix(WHITE, 0.7));
    });
    canvas.at(pt(-32.0, -32.0), 0.42, icon);
}
