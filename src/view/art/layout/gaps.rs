//! The course of one wall, by what lies beyond it.

use std::f32::consts::PI;

use super::{
    Wall,
    cities::{WALL_STEPS, crossed_by},
    edges_of, hubs, parts_of, touches,
};
use crate::{
    rules::{
        FeatureKind, Port,
        tiles::{Face, Part, Sign},
    },
    view::art::geometry::{
        Point, SIDE, corner, cubic, edge_middle, fractions, inward, pt, resample,
    },
};

/// How the wall of a city that crosses another narrows, from a corner on the city's edge: `x` runs
/// along that edge, and `y` into the tile.
const FUNNEL: [Point; 4] = [pt(0.0, 0.0), pt(29.0, 11.0), pt(37.0, 14.0), pt(37.0, 44.0)];

/// A run of edges that one wall cuts off from a city.
pub struct Gap<'a> {
    pub face: &'a Face,
    pub city: usize,
    pub first: usize,
    pub count: usize,
    /// One end is the tip of a horn.
    pub is_horn: bool,
}

impl Gap<'_> {
    pub fn wall(&self) -> Wall {
        let rivals = (0..self.count).filter(|&step| self.is_rival(step)).count();
        let has_tunnel = self.middle_part(0).is_some_and(|part| part.has(Sign::Tunnel));
        let (line, towers) = match self.count {
            1 if rivals == 1 && self.crosses() => (self.waist(), Vec::new()),
            // A tower would hide the sliver of field between two cities, or what passes the wall.
            1 if rivals == 1 || has_tunnel || self.crosses() => (self.lens(), Vec::new()),
            1 if self.spans_river() => (self.lens(), Vec::new()),
            1 => (self.lens(), vec![30]),
            2 if self.is_horn && rivals == 2 => (self.diagonal(rivals), Vec::new()),
            2 => (self.diagonal(rivals), vec![13, 30, 47]),
            _ if self.crosses() => return self.spur(),
            _ if self.face.parts[self.city].has(Sign::Wedge) => return self.wedge(),
            _ => self.cap(),
        };
        let line = resample(&line, WALL_STEPS);
        let faces_inner_field = rivals == self.count || self.faces_horn();
        Wall { line, towers, gates: Vec::new(), faces_inner_field }
    }

    fn crosses(&self) -> bool {
        crossed_by(self.face, self.city).is_some()
    }

    fn spans_river(&self) -> bool {
        self.middle_part(0).is_some_and(|part| part.kind() == FeatureKind::River)
    }

    /// Whether another city's horn lies between this wall and the field at the tile's rim.
    fn faces_horn(&self) -> bool {
        let is_screened = |step: usize| {
            let field = self.field_at(step, 0).filter(|_| self.middle_part(step).is_none());
            field.is_some_and(|field| !touches(&self.face.parts[self.city], field))
        };
        let steps = || 0..self.count;
        steps().any(|step| self.is_rival(step)) && steps().any(is_screened)
    }

    /// The field at one of the three ports of the gap's edge with this number.
    fn field_at(&self, step: usize, port: usize) -> Option<usize> {
        self.face.part_at(Port::ALL[(self.first + step) % 4 * 3 + port])
    }

    fn middle_part(&self, step: usize) -> Option<&Part> {
        let port = Port::ALL[(self.first + step) % 4 * 3 + 1];
        self.face.part_at(port).filter(|&at| at != self.city).map(|at| &self.face.parts[at])
    }

    /// Whether another city holds the gap's edge with this number.
    fn is_rival(&self, step: usize) -> bool {
        self.middle_part(step).is_some_and(|part| part.kind() == FeatureKind::City)
    }

    /// The straight line across the gap, pushed into the city by `bulge` of sin πt.
    fn bowed(&self, bulge: impl Fn(f32) -> f32) -> Vec<Point> {
        let (from, to) = (corner(self.first), corner(self.first + self.count));
        let into_city = (to - from).unit().right();
        let point = |t: f32| from.lerp(to, t) + into_city * bulge((PI * t).sin());
        fractions(WALL_STEPS).map(point).collect()
    }

    fn lens(&self) -> Vec<Point> {
        let has_garden = parts_of(self.face, FeatureKind::Garden).next().is_some();
        let is_neck = edges_of(&self.face.parts[self.city]).count() == 2;
        let has_road = self.middle_part(0).is_some();
        let has_tunnel = self.middle_part(0).is_some_and(|part| part.has(Sign::Tunnel));
        let is_one_field = self.field_at(0, 0) == self.field_at(0, 2);
        let faces_rival = self.is_rival(2);
        // `arc` deepens the whole lens, and `peak` only its middle.
        let (arc, peak) = match () {
            () if self.is_rival(0) => (49.0, 0.0),
            () if self.crosses() => (30.0, 6.0),
            // The field passes between the tunnel's mouth and the wall.
            () if has_tunnel && is_one_field => (35.0, 0.0),
            () if faces_rival => (19.0, -1.0),
            () if self.is_horn => (21.0, 6.0),
            () if has_road => (27.0, 2.0),
            () if is_neck => (23.0, 2.0),
            () if has_garden => (27.0, 11.0),
            () => (23.0, 6.0),
        };
        self.bowed(|s| arc * s + peak * s.powi(3))
    }

    fn diagonal(&self, rivals: usize) -> Vec<Point> {
        let passes = |part: &Part| part.kind() != FeatureKind::City && edges_of(part).count() == 2;
        let (arc, peak) = match rivals {
            2 if self.is_horn => (-2.0, 0.0),
            2 => (12.0, 0.0),
            _ if self.faces_horn() => (17.0, 6.0),
            1 => (4.0, 0.0),
            _ if hubs::is_on(self.face) => (13.0, 0.0),
            _ if self.is_horn => (-8.0, -3.0),
            _ if self.middle_part(0).is_some_and(passes) => (2.0, -4.0),
            _ => (2.0, -9.0),
        };
        self.bowed(|s| arc * s + peak * s.powi(3))
    }

    /// One side of a city that narrows to cross another.
    fn waist(&self) -> Vec<Point> {
        let (from, to) = (corner(self.first), corner(self.first + 1));
        let (along, into) = ((to - from).unit(), inward(self.first));
        mirrored(&[FUNNEL], |at| pt(at.x, SIDE - at.y))
            .map(|at| from + into * at.x + along * at.y)
            .collect()
    }

    /// A city on one edge that reaches across another, and ends in a bastion beyond it.
    fn spur(&self) -> Wall {
        const STEPS: usize = 3 * WALL_STEPS / 2;
        let bastion = [pt(37.0, 64.0), pt(31.0, 74.0), pt(37.0, 84.0), pt(50.0, 84.0)];
        self.symmetric(&[FUNNEL, bastion], STEPS)
    }

    /// The wall of a city on one edge, from the curves of its first half.
    fn symmetric(&self, half: &[[Point; 4]], steps: usize) -> Wall {
        let edge = self.first + 3;
        let from = corner(edge + 1);
        let (along, into) = ((corner(edge) - from).unit(), inward(edge));
        let line = mirrored(half, |at| pt(SIDE - at.x, at.y));
        let line: Vec<Point> = line.map(|at| from + along * at.x + into * at.y).collect();
        let line = resample(&line, steps);
        Wall { line, towers: Vec::new(), gates: Vec::new(), faces_inner_field: false }
    }

    /// A city on one edge that parts the fields with its point: at the far edge, or at another's point.
    fn wedge(&self) -> Wall {
        const STEPS: usize = 3 * WALL_STEPS / 2;
        let (side, towers) = match self.is_rival(1) {
            true => ([pt(0.0, 0.0), pt(22.0, 20.0), pt(44.0, 49.0), pt(50.0, 49.0)], vec![22, 68]),
            false => ([pt(0.0, 0.0), pt(36.0, 34.0), pt(36.0, 99.0), pt(50.0, 99.0)], vec![20, 70]),
        };
        Wall { towers, ..self.symmetric(&[side], STEPS) }
    }

    /// A city on one edge. It leans away from a city beside it, so that grass shows between them.
    fn cap(&self) -> (Vec<Point>, Vec<usize>) {
        let edge = self.first + 3;
        let (from, to) = (corner(edge + 1), corner(edge));
        let (along, into) = ((to - from).unit(), inward(edge));
        let crowded = [self.is_rival(0), self.is_rival(2)];
        let is_squeezed =
            self.is_rival(1) && self.middle_part(0).is_some() || hubs::is_on(self.face);
        let (lean, depth, apex_handles, towers) = match crowded {
            [true, true] => (0.0, 22.0, [15.0, 15.0], vec![30]),
            [true, false] => (10.0, 27.0, [16.0, 18.0], vec![36]),
            [false, true] => (-10.0, 27.0, [18.0, 16.0], vec![24]),
            [false, false] => (0.0, if is_squeezed { 25.0 } else { 31.0 }, [24.0; 2], vec![19, 41]),
        };
        let apex = edge_middle(edge) + along * lean + into * depth;
        let [start, end] = crowded.map(|is| if is { pt(26.0, 10.0) } else { pt(14.0, 15.0) });
        let halves = [
            [from, from + along * start.x + into * start.y, apex - along * apex_handles[0], apex],
            [apex, apex + along * apex_handles[1], to - along * end.x + into * end.y, to],
        ];
        let points = |half| fractions(WALL_STEPS / 2).map(move |t| cubic(half, t));
        (halves.into_iter().flat_map(points).collect(), towers)
    }
}

/// Points along the curves, and then back along their mirror image.
fn mirrored(
    curves: &[[Point; 4]],
    mirror: fn(Point) -> Point,
) -> impl Iterator<Item = Point> + use<> {
    let points = |&curve| fractions(WALL_STEPS / 2).map(move |t| cubic(curve, t));
    let half: Vec<Point> = curves.iter().flat_map(points).collect();
    half.clone().into_iter().chain(half.into_iter().rev().map(mirror))
}
