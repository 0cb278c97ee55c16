//! Shapes as signed distances, which makes union, difference, margin and hit test one line each.

use super::geometry::{Point, SIDE, pt};

/// Samples along one side, from rim to rim.
pub const ROW: usize = 51;
const STEP: f32 = SIDE / (ROW - 1) as f32;
/// Farther than anything on a tile.
const FAR: f32 = 2.0 * SIDE;

/// How far each point of a tile lies inside a shape; negative outside.
///
/// The tile's rim is no border: a city goes on into the next tile.
#[derive(Clone)]
pub struct DepthMap(Vec<f32>);

/// Where the sample with this index lies.
pub fn node(index: usize) -> Point {
    pt((index % ROW) as f32 * STEP, (index / ROW) as f32 * STEP)
}

/// The index of the sample nearest to a point of the tile.
pub fn nearest_node(at: Point) -> usize {
    let snap = |along: f32| ((along / STEP + 0.5) as usize).min(ROW - 1);
    snap(at.y) * ROW + snap(at.x)
}

/// The sample before a coordinate, and how far the coordinate is toward the next.
pub fn cell(along: f32) -> (usize, f32) {
    let steps = along.clamp(0.0, SIDE) / STEP;
    let whole = (steps as i32).min(ROW as i32 - 2);
    (whole as usize, steps - whole as f32)
}

/// Reads a row of samples at a [`cell`].
#[inline]
pub fn between(samples: &[f32], (index, within): (usize, f32)) -> f32 {
    samples[index] + (samples[index + 1] - samples[index]) * within
}

impl DepthMap {
    /// No shape at all.
    pub fn empty() -> Self {
        Self(vec![-FAR; ROW * ROW])
    }

    pub fn from_fn(depth_at: impl FnMut(Point) -> f32) -> Self {
        Self((0..ROW * ROW).map(node).map(depth_at).collect())
    }

    /// Everything within `half_width` of any of the lines.
    pub fn band<'a>(lines: impl IntoIterator<Item = &'a [Point]>, half_width: f32) -> Self {
        // The curves are gentle, so every third point is enough.
        const STRIDE: usize = 3;
        let mut squares = vec![FAR * FAR; ROW * ROW];
        let columns: [f32; ROW] = std::array::from_fn(|column| node(column).x);
        for line in lines {
            for start in (0..line.len() - 1).step_by(STRIDE) {
                let (from, to) = (line[start], line[(start + STRIDE).min(line.len() - 1)]);
                let span = to - from;
                let per_length = span * (1.0 / span.dot(span).max(f32::EPSILON));
                for (row, y) in squares.chunks_exact_mut(ROW).zip(columns) {
                    for (square, x) in row.iter_mut().zip(columns) {
                        let step = pt(x, y) - from;
                        let miss = step - span * step.dot(per_length).clamp(0.0, 1.0);
                        *square = square.min(miss.dot(miss));
                    }
                }
            }
        }
        Self(squares.into_iter().map(|square| half_width - square.sqrt()).collect())
    }

    /// The inside of `polygon`, whose only borders that count are `borders`.
    pub fn enclosed<'a>(polygon: &[Point], borders: impl IntoIterator<Item = &'a [Point]>) -> Self {
        let mut map = Self::band(borders, 0.0);
        for (index, row) in map.0.chunks_exact_mut(ROW).enumerate() {
            let y = index as f32 * STEP;
            let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
            let crossings: Vec<f32> = (sides.filter(|(from, to)| (from.y > y) != (to.y > y)))
                .map(|(from, &to)| from.lerp(to, (y - from.y) / (to.y - from.y)).x)
                .collect();
            for (column, depth) in row.iter_mut().enumerate() {
                if crossings.iter().filter(|&&x| x < column as f32 * STEP).count() % 2 == 1 {
                    *depth = -*depth;
                }
            }
        }
        map
    }

    /// The depth at a point. Outside the tile, it is that of the nearest point of the rim.
    pub fn at(&self, point: Point) -> f32 {
        let ((column, across), (row, down)) = (cell(point.x), cell(point.y));
        let in_row = |row: usize| between(&self.0[row * ROW..], (column, across));
        between(&[in_row(row), in_row(row + 1)], (0, down))
    }

    /// The depths of the samples' columns at one height, to be read with [`between`].
    pub fn slice(&self, y: f32) -> [f32; ROW] {
        let (row, down) = cell(y);
        let column = |x: usize| [self.0[row * ROW + x], self.0[(row + 1) * ROW + x]];
        std::array::from_fn(|x| between(&column(x), (0, down)))
    }

    /// The samples, row by row; [`node`] says where each lies.
    pub fn samples(&self) -> &[f32] {
        &self.0
    }

    /// A new map, from each sample's index and depth.
    pub fn map(&self, mut change: impl FnMut(usize, f32) -> f32) -> Self {
        Self(self.0.iter().enumerate().map(|(index, &depth)| change(index, depth)).collect())
    }

    /// A new map, from each sample's place and depth.
    pub fn map_at(&self, change: impl Fn(Point, f32) -> f32) -> Self {
        self.map(|index, depth| change(node(index), depth))
    }

    /// How many samples lie inside.
    pub fn area(&self) -> usize {
        self.0.iter().filter(|&&depth| depth > 0.0).count()
    }

    pub fn grown(&self, margin: f32) -> Self {
        self.map(|_, depth| depth + margin)
    }

    pub fn union(&self, other: &Self) -> Self {
        self.map(|index, depth| depth.max(other.0[index]))
    }

    pub fn without(&self, other: &Self) -> Self {
        self.map(|index, depth| depth.min(-other.0[index]))
    }

    pub fn deepest(&self) -> f32 {
        self.0.iter().copied().fold(-FAR, f32::max)
    }

    /// The sample with the highest `score`, from its place and depth, of those `least` deep.
    ///
    /// A shape too thin for that offers its deeper samples, so there is always an answer.
    pub fn best(&self, least: f32, score: impl Fn(Point, f32) -> f32) -> Point {
        let deepest = self.deepest();
        let least = least.min(deepest - 0.25 * deepest.abs());
        let candidates = self.0.iter().enumerate().filter(|&(_, &depth)| depth >= least);
        let scored = candidates.map(|(index, &depth)| (index, score(node(index), depth)));
        node(scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index))
    }
}
