//! Trees, ewes, haystacks and rocks.

use std::f32::consts::TAU;

use tiny_skia::Transform;

use super::sprite::Sprite;
use crate::view::art::{
    canvas::{Wash, gradient},
    dice::Dice,
    geometry::{ORIGIN, Point, pt, spokes},
    palette::{INK, IVORY, Rgb},
    shape::Shape,
};

const BARK: Rgb = Rgb::hex(0x553820);
const LEAF_LINE: Rgb = Rgb::hex(0x24381c);

#[derive(Clone, Copy, PartialEq)]
pub enum Tree {
    Oak,
    Fir,
    Autumn,
    Apple,
}

impl Tree {
    /// The middle of the crown of a tree with this radius.
    pub fn crown(foot: Point, radius: f32) -> Point {
        foot.moved(0.0, -1.2 * radius)
    }

    pub fn sprite(self, foot: Point, radius: f32, dice: &mut Dice) -> Sprite {
        let leaves = Rgb::hex(match self {
            Self::Oak => dice.pick(&[0x4c8238, 0x5a8f39, 0x417839]),
            Self::Fir => 0x336a45,
            Self::Autumn => 0xd09a32,
            Self::Apple => 0x5c9440,
        });
        let lobes: Vec<Point> = spokes(7, dice.between(0.0, TAU))
            .map(|spoke| Self::crown(ORIGIN, radius) + pt(0.56 * spoke.x, 0.48 * spoke.y) * radius)
            .collect();
        let shadow = Shape::ellipse(pt(0.45, -0.05) * radius, 1.05 * radius, 0.5 * radius);
        Sprite::new(foot, shadow, move |canvas| {
            canvas.rule(ORIGIN, pt(0.0, -radius), Wash(BARK, 1.0), 0.3 * radius);
            if self == Self::Fir {
                for tier in [0.0, 1.0, 2.0] {
                    let (half, hem) = (0.85 - 0.2 * tier, -0.35 - 0.55 * tier);
                    let [tip, middle] = [hem - 1.1, hem + 0.2].map(|y| pt(0.0, y) * radius);
                    let [left, right] = [-half, half].map(|x| pt(x, hem) * radius);
                    canvas.facet(&[tip, right, middle, left], leaves.darken(0.18), 0.45);
                    let lit =
                        [tip.moved(0.0, 0.5), middle.moved(-0.3, -0.3), left.moved(0.6, -0.2)];
                    canvas.facet(&lit, leaves.mix(Rgb::hex(0xb7d47a), 0.22), 0.0);
                }
                return;
            }
            let middle = Self::crown(ORIGIN, radius);
            let tones = [
                (LEAF_LINE, 1.0, 0.47 * radius + 0.4, ORIGIN),
                (leaves.mix(Rgb::hex(0x1c3a30), 0.42), 1.0, 0.47 * radius, ORIGIN),
                (leaves, 0.78, 0.42 * radius, pt(-0.1, -0.14) * radius),
            ];
            for (colour, spread, size, shift) in tones {
                for &lobe in lobes.iter().chain([&middle]) {
                    canvas.dot(middle.lerp(lobe, spread) + shift, size, Wash(colour, 1.0));
                }
            }
            let sunlit = Wash(leaves.mix(Rgb::hex(0xe6ee86), 0.38), 1.0);
            for (x, y, size) in [(-0.42, -0.3, 0.3), (0.02, -0.54, 0.25), (-0.02, -0.06, 0.18)] {
                canvas.dot(middle + pt(x, y) * radius, size * radius, sunlit);
            }
            if self == Self::Apple {
                lobes.iter().for_each(|&at| canvas.dot(at, 0.5, Wash(Rgb::hex(0xf06a4a), 1.0)));
            }
        })
    }
}

/// `facing` is 1 for east and -1 for west.
pub fn ewe(foot: Point, facing: f32) -> Sprite {
    Sprite::new(foot, Shape::ellipse(pt(0.7, 0.0), 2.7, 1.0), move |canvas| {
        canvas.within(Transform::from_scale(facing, 1.0), |canvas| {
            for x in [-1.2, 1.1] {
                canvas.rule(pt(x, -1.0), pt(x, 0.3), Wash(INK, 1.0), 0.55);
            }
            let fleece = [(INK, 1.25, 0.0), (IVORY.darken(0.14), 0.95, 0.0), (IVORY, 0.75, -0.22)];
            for (colour, size, lift) in fleece {
                for curl in spokes(7, 0.0).chain([ORIGIN]) {
                    canvas.dot(
                        pt(1.4 * curl.x, 0.65 * curl.y - 2.1 + lift),
                        size,
                        Wash(colour, 1.0),
                    );
                }
            }
            canvas.fill(&Shape::ellipse(pt(2.6, -2.2), 1.0, 0.85), Rgb::hex(0x382c28));
        });
    })
}

pub fn haystack(foot: Point) -> Sprite {
    Sprite::new(foot, Shape::ellipse(pt(1.4, 0.0), 3.0, 1.3), |canvas| {
        let stack = Shape::svg("M -2.6 0 Q -2.4 -4.6 0 -5.2 Q 2.4 -4.6 2.6 0 Q 0 1.3 -2.6 0 Z");
        let straw = [Rgb::hex(0xf7dc7c), Rgb::hex(0xc0912f)];
        canvas.inked(&stack, gradient(pt(-2.6, 0.0), pt(2.6, 0.0), &straw), 0.4);
        canvas.rule(pt(0.0, -5.0), pt(0.0, -6.4), Wash(BARK, 1.0), 0.45);
    })
}

pub fn rock(foot: Point, radius: f32) -> Sprite {
    const GRANITE: Rgb = Rgb::hex(0xd3cab6);
    let shadow = Shape::ellipse(pt(2.0, 1.0), radius, radius / 2.0);
    Sprite::new(foot, shadow, move |canvas| {
        let [peak, shoulder, right, base, crease] =
            [(-0.1, -1.2), (0.65, -0.8), (1.0, 0.1), (0.1, 0.4), (0.15, -0.5)]
                .map(|(x, y)| pt(x, y) * radius);
        let [left, brow] = [pt(-1.0, 0.1) * radius, pt(-0.7, -0.7) * radius];
        canvas.facet(&[peak, shoulder, right, base, left, brow], GRANITE, 0.0);
        canvas.facet(&[peak, shoulder, right, base, crease], Rgb::hex(0x9f968f), 0.0);
        canvas.facet(&[peak, crease, brow], GRANITE.lighten(0.6), 0.0);
        canvas.stroke(&Shape::polygon([peak, shoulder, right, base, left, brow]), INK, 0.55);
    })
}
