//! Shares the open ground out among a tile's fields.

use std::collections::BinaryHeap;

use super::{City, WALL_REACH, Wall, cities::WALL_STEPS, parts_of};
use crate::{
    rules::{FeatureKind, Port, tiles::Face},
    view::art::{
        depth::{DepthMap, ROW, nearest_node},
        geometry::{CENTRE, Point, corner, mean},
    },
};

/// Where a port lies on the rim.
pub fn port_point(port: Port) -> Point {
    let (edge, place) = (port as usize / 3, port as usize % 3);
    corner(edge).lerp(corner(edge + 1), 0.25 * (place + 1) as f32)
}

/// Each field's part and shape, given the ground that `solid` things take.
pub fn divide(face: &Face, cities: &[City], solid: &DepthMap) -> Vec<(usize, DepthMap)> {
    let mut springs = Vec::new();
    let mut inner_fields = Vec::new();
    for (index, part) in parts_of(face, FeatureKind::Field) {
        springs.extend(part.ports().map(|port| (port_point(port), index)));
        inner_fields.extend(part.ports().next().is_none().then_some(index));
    }
    for (places, &field) in inner_springs(cities).into_iter().zip(inner_fields.iter().cycle()) {
        springs.extend(places.into_iter().map(|at| (at, field)));
    }
    let owners = flood(solid, &springs);
    let shape = |field: usize| {
        solid.map(|at, depth| if owners[at] == Some(field) { -depth } else { -depth.abs() - 1.0 })
    };
    parts_of(face, FeatureKind::Field).map(|(field, _)| (field, shape(field))).collect()
}

/// Where each field that touches no edge starts to spread.
fn inner_springs(cities: &[City]) -> Vec<Vec<Point>> {
    let (low, raised) = City::levels(cities);
    let walls = low.iter().flat_map(|city| &city.walls).filter(|wall| wall.faces_inner_field);
    if raised.is_empty() {
        return vec![vec![mean(walls.map(|wall| wall.line[WALL_STEPS / 2])).unwrap_or(CENTRE)]];
    }
    // Such a field follows a low wall under the raised city, and so shows on both sides of it.
    let before = |wall: &Wall, at: usize| wall.line[at] + wall.outward(at) * (3.0 * WALL_REACH);
    let sides = |wall| [WALL_STEPS / 5, WALL_STEPS * 4 / 5].map(|at| before(wall, at)).to_vec();
    walls.map(sides).collect()
}

/// A watershed: each field spreads from its springs over the most open ground first, so two
/// fields meet under the road between them, or where a wall runs into a corner.
fn flood(solid: &DepthMap, springs: &[(Point, usize)]) -> Vec<Option<usize>> {
    const LEVELS_PER_UNIT: f32 = 16.0;
    let openness = |at: usize| (-solid.samples()[at] * LEVELS_PER_UNIT) as i32;
    let mut owners = vec![None; ROW * ROW];
    let mut shore = BinaryHeap::new();
    for &(spring, field) in springs {
        let at = nearest_node(spring);
        owners[at] = Some(field);
        shore.push((openness(at), at));
    }
    while let Some((_, at)) = shore.pop() {
        let (column, row) = (at % ROW, at / ROW);
        let neighbours = [
            (column > 0).then(|| at - 1),
            (column < ROW - 1).then(|| at + 1),
            (row > 0).then(|| at - ROW),
            (row < ROW - 1).then(|| at + ROW),
        ];
        for next in neighbours.into_iter().flatten() {
            if owners[next].is_none() {
                owners[next] = owners[at];
                shore.push((openness(next), next));
            }
        }
    }
    owners
}
