//! Where a road goes underground, and where it comes up again.

use super::{City, DepthMap, curves::sweep};
use crate::{
    rules::{Port, tiles::Face},
    view::art::geometry::{Point, edge_middle, ellipse_depth, pt, tangent},
};

/// The stretch of a road that runs underground.
pub struct Tunnel {
    pub part: usize,
    /// From the back of one mouth to the back of the other.
    pub line: Vec<Point>,
}

impl Tunnel {
    /// The tunnel between two edges, and the two stretches of its road that are in the open.
    ///
    /// Where the road parts two fields it goes under at the wall. Where it does not, it goes under
    /// early, and the field passes over it.
    pub fn dig(
        face: &Face,
        part: usize,
        cities: &[City],
        [from, to]: [usize; 2],
    ) -> (Self, [Vec<Point>; 2]) {
        const EARLY: f32 = 18.0;
        let in_the_open = [(from, to), (to, from)].map(|(from, to)| {
            let [left, right] = [0, 2].map(|port| face.part_at(Port::ALL[3 * from + port]));
            let reach = if left == right { EARLY } else { 1.8 * EARLY };
            let is_open = |at: &Point| {
                at.distance(edge_middle(from)) < reach
                    && cities.iter().all(|city| city.ground.at(*at) < 0.0)
            };
            sweep(from, to).into_iter().take_while(is_open).collect::<Vec<_>>()
        });
        let whole = sweep(from, to);
        let line = whole[in_the_open[0].len() - 1..=whole.len() - in_the_open[1].len()].to_vec();
        (Self { part, line }, in_the_open)
    }

    /// The sill of each mouth, and the unit step out of it.
    pub fn mouths(&self) -> [(Point, Point); 2] {
        const DEPTH: f32 = 8.0;
        [(0, -1.0), (self.line.len() - 1, 1.0)].map(|(end, sign)| {
            let outward = tangent(&self.line, end) * sign;
            (self.line[end] + outward * DEPTH, outward)
        })
    }

    /// The banks that the mouths are set in, which count as road.
    pub fn banks(&self) -> DepthMap {
        let bank = |(sill, outward): (Point, Point), at: Point| {
            let own = pt((at - sill).dot(outward.right()), (at - sill).dot(outward));
            ellipse_depth(pt(0.0, -3.6), pt(11.6, 6.4), own)
        };
        let [one, other] = self.mouths();
        DepthMap::from_fn(|at| bank(one, at).max(bank(other, at)))
    }
}
