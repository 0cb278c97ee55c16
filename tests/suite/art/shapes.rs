//! Hit areas, spots and tints.

use std::collections::HashSet;

use super::{Case, Spot, around, cases, is_district, pixel, port_spot};
use lazaret::{
    rules::{FeatureKind, Rotation, TileKind},
    view::{
        art::{self, Layout, Motif, Overlay, Picture},
        expansions::covid,
    },
};

pub fn distance(one: Spot, other: Spot) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

#[test]
fn a_barn_hides_no_symbol() {
    let hidden = cases().filter(|case| case.layout.corner_overlap() > 0.0);
    let hidden: Vec<_> = hidden.map(|case| (case.name, case.layout.corner_overlap())).collect();
    assert_eq!(hidden, []);
}

#[test]
fn each_port_lies_in_its_part() {
    for Case { face, layout, name, .. } in cases() {
        for (index, part) in face.parts.iter().enumerate() {
            for port in part.ports() {
                assert_eq!(layout.part_at(port_spot(port, 0.01)), index, "{name}: {port:?}");
            }
        }
    }
}

#[test]
fn each_part_has_spots_that_can_be_hit_with_a_margin() {
    for Case { face, layout, name, .. } in cases() {
        for part in 0..face.parts.len() {
            let spots = [(layout.standing_spot(part), 0.025), (layout.token_spot(part), 0.015)];
            for at in spots.into_iter().flat_map(|(spot, margin)| around(spot, margin)) {
                let is_on_tile = at.iter().all(|it| (0.0..1.0).contains(it));
                assert!(is_on_tile || is_district(face, part), "{name}: {at:?} is off it");
                assert_eq!(layout.part_at(at), part, "{name}: {at:?}");
            }
        }
    }
}

#[test]
fn spots_keep_apart() {
    let marker = 0.5 * Motif::TargetRing.side();
    for Case { face, layout, name, .. } in cases() {
        for one in 0..face.parts.len() {
            for other in 0..one {
                let gap = distance(layout.standing_spot(one), layout.standing_spot(other));
                assert!(gap > marker, "{name}: parts {one} and {other} are {gap} apart");
            }
        }
        assert!(distance(layout.marker_spot(), layout.visitor_spot()) > 0.25, "{name}");
    }
}

#[test]
fn the_fairy_stands_on_her_tile_and_hides_no_follower() {
    for Case { face, layout, name, .. } in cases() {
        let followers = (0..face.parts.len())
            .filter(|&part| !is_district(face, part))
            .map(|part| (Some(face.parts[part].name), layout.standing_spot(part)));
        for (part, other) in followers.chain([(None, layout.visitor_spot())]) {
            let fairy = layout.companion_spot(part);
            assert!(fairy.iter().all(|it| (0.05..0.95).contains(it)), "{name}: {fairy:?}");
            assert!(distance(fairy, other) > 0.2, "{name}: {part:?}");
        }
    }
}

const STEPS: usize = 50;

/// Stands for mist, and for the ground within the walls of a piece.
const WALLED: usize = usize::MAX;

/// The part at each point of a grid over the tile, row by row.
fn grid(layout: &Layout) -> Vec<Vec<usize>> {
    let place = |step: usize| (step as f32 + 0.5) / STEPS as f32;
    let part = |at| if layout.is_off_the_land(at) { WALLED } else { layout.part_at(at) };
    let row = |y| (0..STEPS).map(|x| part([place(x), place(y)])).collect();
    (0..STEPS).map(row).collect()
}

/// The pairs of parts that lie side by side, each in both orders.
fn borders(layout: &Layout) -> HashSet<(usize, usize)> {
    let grid = grid(layout);
    let mut borders = HashSet::new();
    for (line, step) in (0..STEPS).flat_map(|line| (1..STEPS).map(move |step| (line, step))) {
        let across = (grid[line][step - 1], grid[line][step]);
        let down = (grid[step - 1][line], grid[step][line]);
        borders.extend([across, down].into_iter().flat_map(|(a, b)| [(a, b), (b, a)]));
    }
    borders
}

/// A farmer scores the cities that its field touches, so the picture has to show just those.
#[test]
fn a_field_borders_exactly_the_cities_that_it_touches() {
    for Case { face, layout, name, .. } in cases() {
        let borders = borders(layout);
        let of_kind = |kind| (0..face.parts.len()).filter(move |&at| face.parts[at].kind() == kind);
        for field in of_kind(FeatureKind::Field) {
            for city in of_kind(FeatureKind::City) {
                let touches = face.parts[field].touches().any(|other| other == city);
                assert_eq!(borders.contains(&(field, city)), touches, "{name}: {field}, {city}");
            }
        }
    }
}

#[test]
fn a_field_is_in_one_piece() {
    // There a field passes under a city, a viaduct or mist, or behind a lord's castle.
    let is_plain = |it: &Case| {
        !["river2-07", "son-08", "lords-04", "ghosts-31", "ghosts-32"].contains(&it.kind.id())
    };
    let mut torn = Vec::new();
    for Case { face, layout, name, .. } in cases().filter(is_plain) {
        let grid = grid(layout);
        let cell = |port| port_spot(port, 0.01).map(|along| (along * STEPS as f32) as usize);
        let fields = face.parts.iter().enumerate().filter(|it| it.1.kind() == FeatureKind::Field);
        for (index, field) in fields {
            let mut reached = HashSet::new();
            let mut shore: Vec<[usize; 2]> = field.ports().take(1).map(cell).collect();
            while let Some([x, y]) = shore.pop() {
                if x < STEPS && y < STEPS && grid[y][x] == index && reached.insert([x, y]) {
                    shore.extend([[x + 1, y], [x, y + 1]]);
                    shore.extend([[x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]]);
                }
            }
            if !field.ports().all(|port| reached.contains(&cell(port))) {
                torn.push(format!("{name}: {index}"));
            }
        }
    }
    assert_eq!(torn, [""; 0]);
}

#[test]
fn something_lies_between_any_two_fields() {
    for Case { face, layout, name, .. } in cases() {
        let is_field =
            |part: usize| part != WALLED && face.parts[part].kind() == FeatureKind::Field;
        let is_road = |part: usize| face.parts[part].kind() == FeatureKind::Road;
        // Where roads meet, the square and its lanes lie between, and belong to no part.
        if (0..face.parts.len()).any(|at| is_road(at) && face.parts[at].touches().any(is_road)) {
            continue;
        }
        for (one, other) in borders(layout) {
            assert!(one == other || !is_field(one) || !is_field(other), "{name}: {one}, {other}");
        }
    }
}

#[test]
fn a_tint_covers_its_own_spot_and_no_other() {
    for Case { kind, rotation, face, layout, name } in cases() {
        for part in 0..face.parts.len() {
            let tint = art::paint_overlay(kind, rotation, part, Overlay::HIGHLIGHT, 64);
            let side = Picture::Overlay(kind, rotation, part, Overlay::HIGHLIGHT).side();
            for other in 0..face.parts.len() {
                let spot = layout.standing_spot(other).map(|along| (along - 0.5) / side + 0.5);
                let is_covered = pixel(&tint, spot).alpha() > 0;
                assert_eq!(is_covered, other == part, "{name}: tint {part}, spot {other}");
            }
        }
    }
}

#[test]
fn tints_run_on_across_seams_without_a_border() {
    const SIZE: u32 = 120;
    let meadow = TileKind::from_id("courier-6").unwrap();
    for overlay in [covid::RASH, Overlay::HIGHLIGHT, Overlay::OWNERSHIP] {
        let tint = art::paint_overlay(meadow, Rotation::None, 0, overlay, SIZE);
        let alpha = |x: u32, y: u32| tint.pixel(x % SIZE, y % SIZE).unwrap().alpha();
        // Half a tile away the pattern repeats, with no seam in it.
        for (along, seam) in (0..SIZE).flat_map(|along| [(along, 0), (along, SIZE - 1)]) {
            let middle = seam + SIZE / 2;
            assert!(alpha(seam, along).abs_diff(alpha(middle, along)) <= 2, "{overlay:?}");
            assert!(alpha(along, seam).abs_diff(alpha(along, middle)) <= 2, "{overlay:?}");
        }
    }
}
