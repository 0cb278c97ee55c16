//! City walls, with their towers and gates.

use std::f32::consts::PI;

use tiny_skia::Transform;

use super::sprite::{self, Sprite};
use crate::view::art::{
    canvas::{Canvas, Wash, gradient},
    dice::Dice,
    geometry::{Point, length, pt, resample, spokes},
    layout::{City, WALL_REACH, Wall},
    palette::{GRASS_SHADOW, INK, Rgb, STONE_FACE, STONE_TOP},
    shape::Shape,
};

const HEIGHT: f32 = 7.0;
const MERLON_SPACING: f32 = 4.5;
const RED_CONE: Rgb = Rgb::hex(0xc8502f);
const BLUE_CONE: Rgb = Rgb::hex(0x4f6b94);
const SLIT: Rgb = Rgb::hex(0x40333a);
/// A tower closer to a gate than this many steps of the wall is left out.
const GATE_CLEARANCE: usize = 13;

pub fn paint(canvas: &mut Canvas, cities: &[City], dice: &mut Dice) {
    let (mut walls, mut sprites) = (Vec::new(), Vec::new());
    for city in cities {
        let cone = dice.pick(&[RED_CONE, BLUE_CONE, BLUE_CONE]);
        for wall in &city.walls {
            let masonry = Masonry::new(wall);
            let foot = |at: usize| masonry.point(at, 0.0, 0.0).moved(0.0, 0.8);
            for &at in &wall.towers {
                if wall.gates.iter().all(|gate| gate.abs_diff(at) > GATE_CLEARANCE) {
                    let cone = dice.chance(0.75).then_some(cone);
                    let shadow = Shape::ellipse(pt(3.0, 0.8), 6.0, 3.2);
                    sprites.push(Sprite::new(foot(at), shadow, move |canvas| tower(canvas, cone)));
                }
            }
            sprites.extend(wall.gates.iter().map(|&at| gate(foot(at), wall.outward(at))));
            walls.push(masonry);
        }
    }
    // Where two walls run into one corner, the southern one is in front.
    walls.sort_by_cached_key(|it| it.wall.line.iter().map(|at| at.y as i32).sum::<i32>());
    walls.iter().for_each(|masonry| masonry.paint(canvas, dice));
    sprite::paint_all(canvas, sprites, Wash(GRASS_SHADOW, 0.3));
}

/// One wall, with no towers or gates.
pub fn paint_bare(canvas: &mut Canvas, wall: &Wall, dice: &mut Dice) {
    Masonry::new(wall).paint(canvas, dice);
}

/// A wall as a solid. It dwindles toward its ends, so that it meets any neighbour's at the corner.
struct Masonry<'a> {
    wall: &'a Wall,
    /// From 0 at the ends to 1 along most of it.
    bulk: Vec<f32>,
}

impl<'a> Masonry<'a> {
    fn new(wall: &'a Wall) -> Self {
        let last = (wall.line.len() - 1) as f32;
        let bulk = |at| (3.2 * (PI * at as f32 / last).sin()).clamp(0.0, 1.0);
        Self { wall, bulk: (0..wall.line.len()).map(bulk).collect() }
    }

    /// `out` runs from -1 at the inner face to 1 at the outer, and `up` from 0 at the foot to 1.
    fn point(&self, at: usize, out: f32, up: f32) -> Point {
        let half_thickness = WALL_REACH * (0.6 + 0.4 * self.bulk[at]);
        let height = HEIGHT * (0.2 + 0.8 * self.bulk[at]);
        let middle = self.wall.line[at] + self.wall.outward(at) * (out * half_thickness - 1.2);
        middle.moved(0.0, height * (0.45 - up))
    }

    fn line(&self, out: f32, up: f32) -> impl DoubleEndedIterator<Item = Point> {
        (0..self.bulk.len()).map(move |at| self.point(at, out, up))
    }

    /// The surface between two lines along the wall, each given as `out` and `up`.
    fn strip(&self, one: (f32, f32), other: (f32, f32)) -> Shape {
        Shape::polygon(self.line(one.0, one.1).chain(self.line(other.0, other.1).rev()))
    }

    /// Fills both faces of a wall of this relative thickness.
    fn fill_sides(&self, canvas: &mut Canvas, out: f32, colour: Rgb) {
        for side in [-out, out] {
            canvas.fill(&self.strip((side, 0.0), (side, 1.0)), colour);
        }
    }

    /// Courses of stones on the face that looks south, which is the one that shows.
    fn lay_stones(&self, canvas: &mut Canvas, dice: &mut Dice) {
        const COURSES: usize = 3;
        for course in 0..COURSES {
            let [low, high] = [0.04, 0.96].map(|up| (course as f32 + up) / COURSES as f32);
            for at in (course % 2..self.bulk.len() - 2).step_by(2) {
                let outward = self.wall.outward(at + 1);
                let face = outward.y.signum();
                let [left, right] = [at, at + 2].map(|end| self.point(end, face, low));
                let rise = self.point(at + 1, face, high) - self.point(at + 1, face, low);
                let right = right.lerp(left, 0.06);
                let light = dice.between(-0.1, 0.04) - 0.28 * outward.x * face;
                canvas.facet(&[left, right, right + rise, left + rise], STONE_FACE.lit(light), 0.0);
            }
        }
    }

    fn paint(&self, canvas: &mut Canvas, dice: &mut Dice) {
        const INKED: f32 = 1.42;
        let shadow = self.strip((-1.8, 0.0), (1.8, 0.0)).moved(1.8, 1.3);
        canvas.fill(&shadow, Wash(GRASS_SHADOW, 0.33));
        self.fill_sides(canvas, INKED, INK);
        canvas.fill(&self.strip((-INKED, 1.0), (INKED, 1.0)), INK);
        self.fill_sides(canvas, 1.0, STONE_FACE.darken(0.32));
        self.lay_stones(canvas, dice);
        canvas.inked(&self.strip((-1.0, 1.0), (1.0, 1.0)), STONE_TOP, 0.4);
        canvas.fill(&self.strip((-0.5, 1.0), (0.1, 1.0)), Rgb::hex(0xc4b492));

        let parapet: Vec<Point> = self.line(0.62, 1.0).collect();
        let mut merlons = resample(&parapet, (length(&parapet) / MERLON_SPACING) as usize);
        merlons.truncate(merlons.len() - 2);
        merlons.drain(..2);
        merlons.sort_by(|a, b| a.y.total_cmp(&b.y));
        merlons.into_iter().for_each(|at| merlon(canvas, at, 1.2));
    }
}

fn merlon(canvas: &mut Canvas, foot: Point, half_width: f32) {
    let block = |half: f32, top: f32, bottom: f32| {
        [(-half, top), (half, top), (half, bottom), (-half, bottom)]
            .map(|(x, y)| foot + pt(x, y) * half_width)
    };
    canvas.facet(&block(1.0, -1.65, 0.75), Rgb::hex(0xcdbfa2), 0.38);
    canvas.facet(&block(0.82, -1.48, -0.35), Rgb::hex(0xfff9e8), 0.0);
}

/// A round tower 8 wide, with a cone of this colour or with battlements.
pub fn tower(canvas: &mut Canvas, cone: Option<Rgb>) {
    let lit = |colours: &[Rgb]| gradient(pt(-4.5, 0.0), pt(4.5, 0.0), colours);
    let drum = Shape::svg("M -4.1 -9.5 L -4.35 0 C -4.1 2.9 4.1 2.9 4.35 0 L 4.1 -9.5 Z");
    canvas.inked(&drum, lit(&[0xe8d9b2, 0xf6ebcd, 0xc6b18a, 0x8f7a62].map(Rgb::hex)), 0.65);
    let courses = Shape::svg("M -4.1 -1.9 Q 0 1.9 4.1 -1.9 M -4.1 -4.3 Q 0 -0.5 4.1 -4.3");
    canvas.stroke(&courses, Wash(INK, 0.25), 0.25);
    canvas.rule(pt(0.0, -4.2), pt(0.0, -1.4), Wash(SLIT, 1.0), 1.1);
    if let Some(cone) = cone {
        let roof = "M -4.9 -9.5 C -4.9 -6.3 4.9 -6.3 4.9 -9.5 Q 1.7 -12.9 0 -17.6 \
            Q -1.7 -12.9 -4.9 -9.5 Z";
        canvas.inked(&Shape::svg(roof), lit(&[cone.lighten(0.35), cone, cone.darken(0.42)]), 0.6);
        return;
    }
    canvas.inked(&Shape::ellipse(pt(0.0, -8.7), 4.9, 3.0), STONE_FACE.darken(0.1), 0.6);
    canvas.inked(&Shape::ellipse(pt(0.0, -9.9), 4.9, 3.0), STONE_TOP, 0.5);
    canvas.fill(&Shape::ellipse(pt(0.0, -9.8), 3.0, 1.8), Rgb::hex(0x857563));
    let mut ring: Vec<Point> =
        spokes(7, 0.22).map(|it| pt(4.0 * it.x, 2.4 * it.y - 10.0)).collect();
    ring.sort_by(|a, b| a.y.total_cmp(&b.y));
    ring.into_iter().for_each(|at| merlon(canvas, at, 0.85));
}

/// A gatehouse always shows its arch, and leans to follow a slanting wall.
pub fn gate(foot: Point, outward: Point) -> Sprite {
    let slope = -0.55 * outward.x * outward.y;
    Sprite::new(foot, Shape::ellipse(pt(3.0, 1.0), 11.0, 3.2), move |canvas| {
        canvas.within(Transform::from_skew(0.0, slope), |canvas| {
            let stone = gradient(pt(0.0, -9.0), pt(0.0, 2.0), &[STONE_TOP, STONE_FACE]);
            canvas.inked(&Shape::rect(pt(0.0, -3.5), 12.0, 11.0), stone, 0.6);
            [-2.3, 0.0, 2.3].into_iter().for_each(|x| merlon(canvas, pt(x, -9.0), 0.8));
            let arch = Shape::svg("M -3 2.2 L -3 -2.5 C -3 -7 3 -7 3 -2.5 L 3 2.2 Z");
            canvas.inked(&arch, Rgb::hex(0x3a261e), 0.5);
            let portcullis = "M -1.5 -5.2 L -1.5 -1.6 M 0 -5.6 L 0 -1.6 M 1.5 -5.2 L 1.5 -1.6 \
                M -2.8 -3 L 2.8 -3";
            canvas.stroke(&Shape::svg(portcullis), Rgb::hex(0xb08a52), 0.35);
        });
        for x in [-6.8, 6.8] {
            canvas.at(pt(x, 1.4 + slope * x), 0.8, |canvas| tower(canvas, Some(RED_CONE)));
        }
    })
}
