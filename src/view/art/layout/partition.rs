//! Two cities that reach the same edge: one town in outline, with a wall through it.

use std::f32::consts::PI;

use super::{City, DepthMap, Wall, cities::WALL_STEPS, edges_of, parts_of};
use crate::{
    rules::{FeatureKind, Port, tiles::Face},
    view::art::geometry::{Point, SIDE, corner, cubic, edge_middle, fractions, inward, resample},
};

/// How deep the field is that lies before both.
const FIELD_DEPTH: f32 = 40.0;
/// How far from the edge's middle the wall starts: between two of the houses on the seam.
const OFF_MIDDLE: f32 = 8.0;

/// The tile's cities, if it has two and they share an edge.
pub fn cities(face: &Face) -> Option<Vec<City>> {
    let (edge, holder, guest) = (0..4).find_map(|edge| {
        let port = Port::ALL[3 * edge + 1];
        let holder = face.part_at(port)?;
        let mut cities = parts_of(face, FeatureKind::City);
        Some((edge, holder, cities.find(|&(at, it)| at != holder && it.reaches(port))?.0))
    })?;
    let toward_guest = -inward(edges_of(&face.parts[guest]).next()?);
    let (from, to) = (corner(edge + 2), corner(edge + 3));
    let arc = |t: f32| from.lerp(to, t) - inward(edge) * (FIELD_DEPTH * (PI * t).sin());
    let outer = resample(&fractions(WALL_STEPS).map(arc).collect::<Vec<_>>(), WALL_STEPS);
    let (start, end) = (edge_middle(edge) + toward_guest * OFF_MIDDLE, arc(0.5));
    let course = [start, start + inward(edge) * 25.0, end - inward(edge) * 25.0, end];
    let inner: Vec<Point> = fractions(WALL_STEPS).map(|t| cubic(course, t)).collect();

    let beyond = |at: Point, step: Point| at + step * SIDE;
    let field: Vec<_> =
        outer.iter().copied().chain([to, from].map(|it| beyond(it, inward(edge)))).collect();
    let field = DepthMap::enclosed(&field, [&outer[..]]);
    let [near, far] = [beyond(start, -inward(edge)), beyond(end, inward(edge))];
    let round = [far, beyond(far, toward_guest), beyond(near, toward_guest), near];
    let side: Vec<_> = inner.iter().copied().chain(round).collect();
    let side = DepthMap::enclosed(&side, [&inner[..]]);

    let wall = |line, towers| Wall { line, towers, gates: Vec::new(), faces_inner_field: false };
    let city = |part: usize, walls, side: DepthMap| City {
        part,
        edges: edges_of(&face.parts[part]).collect(),
        is_raised: false,
        walls,
        ground: side.without(&field),
    };
    let walls = vec![wall(inner, vec![20]), wall(outer, vec![WALL_STEPS / 2])];
    Some(vec![city(holder, walls, side.map(|_, depth| -depth)), city(guest, Vec::new(), side)])
}
