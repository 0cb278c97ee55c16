//! Jumping between marked points with a d-pad.

use super::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();

    /// How far an offset goes in this direction, and how far to the right of it.
    pub fn split(self, [x, y]: Point) -> Point {
        match self {
            Self::Up => [-y, x],
            Self::Right => [x, y],
            Self::Down => [y, -x],
            Self::Left => [-x, -y],
        }
    }
}

/// The nearest of `points` in a direction from `from`.
///
/// The four quarters round a point do not overlap, and distance is counted along the axes. Then a
/// jump into the quarter that holds a goal never leads away from it, so every point can be reached.
pub fn nearest(
    from: Point,
    points: impl Iterator<Item = Point>,
    direction: Direction,
) -> Option<usize> {
    let rank = |(index, point): (usize, Point)| {
        let [ahead, aside] = direction.split([point[0] - from[0], point[1] - from[1]]);
        let is_outside_quarter = aside > ahead || aside <= -ahead;
        (ahead > 0.0)
            .then(|| ((is_outside_quarter, ahead + aside.abs(), ahead.hypot(aside)), index))
    };
    let best = points
        .enumerate()
        .filter_map(rank)
        .reduce(|best, it| if it.0 < best.0 { it } else { best });
    best.map(|(_, index)| index)
}
