//! Points and curves. Inside `art`, lengths are hundredths of a tile's side, and `y` grows down.

use std::ops::{Add, Mul, Neg, Sub};

/// The side of a tile.
pub const SIDE: f32 = 100.0;
pub const CENTRE: Point = pt(SIDE / 2.0, SIDE / 2.0);
pub const ORIGIN: Point = pt(0.0, 0.0);

/// A place, or the step from one place to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn pt(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The unit step at this angle, in radians clockwise from east.
    pub fn heading(angle: f32) -> Self {
        pt(angle.cos(), angle.sin())
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The same direction at length 1. No step stays no step.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Turned a quarter clockwise.
    pub fn right(self) -> Self {
        pt(-self.y, self.x)
    }

    pub fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * t
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        self + pt(x, y)
    }

    /// How far inside the tile's rim it lies.
    pub fn rim_distance(self) -> f32 {
        self.x.min(self.y).min(SIDE - self.x).min(SIDE - self.y)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        pt(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        pt(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        pt(self.x * factor, self.y * factor)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1.0
    }
}

/// The corner at which an edge starts. Edges count clockwise from the north one, and wrap.
pub fn corner(edge: usize) -> Point {
    [ORIGIN, pt(SIDE, 0.0), pt(SIDE, SIDE), pt(0.0, SIDE)][edge % 4]
}

pub fn edge_middle(edge: usize) -> Point {
    corner(edge).lerp(corner(edge + 1), 0.5)
}

/// The unit step from an edge into the tile.
pub fn inward(edge: usize) -> Point {
    (CENTRE - edge_middle(edge)).unit()
}

/// `steps + 1` even fractions, from 0 to 1.
pub fn fractions(steps: usize) -> impl Iterator<Item = f32> + Clone {
    (0..=steps).map(move |step| step as f32 / steps as f32)
}

/// `count` unit steps, evenly round the circle from the angle `start`.
pub fn spokes(count: usize, start: f32) -> impl Iterator<Item = Point> + Clone {
    let step = std::f32::consts::TAU / count as f32;
    (0..count).map(move |spoke| Point::heading(start + spoke as f32 * step))
}

pub fn mean(points: impl IntoIterator<Item = Point>) -> Option<Point> {
    let (sum, count) = points.into_iter().fold((ORIGIN, 0.0), |(sum, n), at| (sum + at, n + 1.0));
    (count > 0.0).then(|| sum * (1.0 / count))
}

/// The point at `t` on a cubic Bézier curve.
pub fn cubic([start, first, second, end]: [Point; 4], t: f32) -> Point {
    let u = 1.0 - t;
    start * (u * u * u) + first * (3.0 * u * u * t) + second * (3.0 * u * t * t) + end * (t * t * t)
}

/// The unit direction of a line at one of its points.
pub fn tangent(line: &[Point], at: usize) -> Point {
    (line[(at + 1).min(line.len() - 1)] - line[at.saturating_sub(1)]).unit()
}

/// The line that runs `distance` to the right of this one.
pub fn offset(line: &[Point], distance: f32) -> Vec<Point> {
    (0..line.len()).map(|at| line[at] + tangent(line, at).right() * distance).collect()
}

pub fn length(line: &[Point]) -> f32 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// The same line, cut into `steps` pieces of equal length.
pub fn resample(line: &[Point], steps: usize) -> Vec<Point> {
    let total = length(line);
    let (mut piece, mut passed) = (0, 0.0);
    let walk = |t: f32| loop {
        let span = line[piece].distance(line[piece + 1]);
        if passed + span >= t * total || piece + 2 == line.len() {
            let within = (t * total - passed) / span.max(f32::EPSILON);
            break line[piece].lerp(line[piece + 1], within);
        }
        passed += span;
        piece += 1;
    };
    fractions(steps).map(walk).collect()
}

/// The convex hull, clockwise like every other [`Shape`](super::shape::Shape).
pub fn hull(points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut points: Vec<Point> = points.into_iter().collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull: Vec<Point> = Vec::new();
    for _half in 0..2 {
        let start = hull.len();
        for &next in &points {
            while let [.., before, last] = hull[start..]
                && (last - before).right().dot(next - last) <= 0.0
            {
                hull.pop();
            }
            hull.push(next);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// About how far `at` lies inside an upright ellipse; negative outside.
pub fn ellipse_depth(centre: Point, radii: Point, at: Point) -> f32 {
    let step = at - centre;
    (1.0 - pt(step.x / radii.x, step.y / radii.y).length()) * radii.x.min(radii.y)
}

/// How far `at` lies inside a rounded box centred on the origin; negative outside.
pub fn box_depth(half_size: Point, radius: f32, at: Point) -> f32 {
    let over = pt(at.x.abs(), at.y.abs()) - half_size.moved(-radius, -radius);
    radius - pt(over.x.max(0.0), over.y.max(0.0)).length() - over.x.max(over.y).min(0.0)
}

/// The smaller of two depths, with the crease between them rounded over `blend`.
pub fn smooth_min(one: f32, other: f32, blend: f32) -> f32 {
    let overlap = (blend - (one - other).abs()).max(0.0) / blend;
    one.min(other) - overlap * overlap * blend / 4.0
}

/// Eases from 0 at `from` to 1 at `to`.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// How far `value` is from the nearest multiple of `period`.
pub fn stripe_distance(value: f32, period: f32) -> f32 {
    let turns = (value / period).abs();
    // Truncating by a cast is several times quicker than `round` on baseline x86-64.
    (turns - (turns + 0.5) as i32 as f32).abs() * period
}
