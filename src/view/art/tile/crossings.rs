//! Where one thing passes under another without meeting it: tunnels, and cities on arches.

use tiny_skia::Transform;

use crate::view::art::{
    canvas::{Canvas, Wash, gradient},
    geometry::{CENTRE, Point, mean, offset, pt, ramp},
    layout::{City, Layout, ROAD_HALF_WIDTH, Tunnel},
    palette::{GRASS_SHADOW, INK, IVORY, Rgb, SOOT, STONE_FACE, STONE_TOP},
    shape::Shape,
};

const GLOOM: Rgb = Rgb::hex(0x24160f);

/// Two mouths, and between them the broken lines with which a map shows a road underground.
pub fn paint_tunnel(canvas: &mut Canvas, tunnel: &Tunnel, cities: &[City]) {
    const DASHES: [f32; 2] = [2.2, 3.6];
    let is_in_town = |at: &Point| cities.iter().any(|city| city.ground.at(*at) > 0.0);
    // Among the roofs the lines need a dark bed. On grass that would look like a border.
    let in_town = Shape::line(tunnel.line.iter().copied().filter(is_in_town));
    canvas.stroke(&in_town, Wash(GLOOM, 0.48), 2.0 * ROAD_HALF_WIDTH - 2.0);
    for side in [-1.0, 1.0] {
        let verge = offset(&tunnel.line, side * (ROAD_HALF_WIDTH - 1.0));
        let bold = Shape::line(verge.iter().copied().filter(is_in_town));
        for run in verge.split(is_in_town) {
            canvas.dashed(&Shape::line(run.to_vec()), Wash(IVORY, 0.7), 0.7, &[1.2, 2.0]);
        }
        canvas.dashed(&bold, INK, 2.4, &DASHES);
        canvas.dashed(&bold, IVORY, 1.5, &DASHES);
    }
    for (sill, outward) in tunnel.mouths() {
        facing(canvas, sill, outward, mouth);
    }
}

/// The shadow and the arches of the cities that are raised over the low ones.
pub fn paint_flyovers(canvas: &mut Canvas, low: &[City], raised: &[City]) {
    const CAST: Point = pt(5.0, 6.0);
    const ARCH_HEIGHT: f32 = 11.0;
    for city in raised {
        let cast = city.ground.map_at(|at, _| city.ground.at(at - CAST));
        canvas.shade_in(&cast, -7.0, |at, depth| {
            Wash(SOOT, 0.42 * ramp(-7.0, -2.0, depth) * ramp(42.0, 26.0, at.distance(CENTRE)))
        });
        for wall in &city.walls {
            let is_low = |&at: &usize| low.iter().all(|it| it.ground.at(wall.line[at]) < 0.0);
            let places: Vec<usize> = (0..wall.line.len()).collect();
            // A wall also grazes the low city in a corner, where nothing passes under it.
            for span in places.split(is_low).filter(|span| span.len() > 3) {
                let middle = mean(span.iter().map(|&at| wall.line[at])).unwrap_or(CENTRE);
                let outward = wall.outward(span[span.len() / 2]);
                let height = ARCH_HEIGHT + 2.0 * outward.y.abs();
                facing(canvas, middle + outward * height, outward, span_of_flyover);
            }
        }
    }
}

/// The arches on which a city stands over a river. They are wide, since the banks pass under too.
pub fn paint_water_gates(canvas: &mut Canvas, layout: &Layout) {
    const ARCH_HEIGHT: f32 = 13.5;
    for river in layout.routes.rivers.iter().filter(|river| river.is_through()) {
        for wall in layout.cities.iter().flat_map(|city| &city.walls) {
            let depth = |at: &usize| river.depth.at(wall.line[*at]);
            let wettest = (0..wall.line.len()).max_by(|a, b| depth(a).total_cmp(&depth(b)));
            let Some(at) = wettest.filter(|at| depth(at) > ROAD_HALF_WIDTH) else { continue };
            let outward = wall.outward(wall.line.len() / 2);
            facing(
                canvas,
                wall.line[at] + outward * (ARCH_HEIGHT + outward.y.abs()),
                outward,
                |canvas| {
                    canvas.within(Transform::from_scale(1.5, 1.1), span_of_flyover);
                },
            );
        }
    }
}

/// Draws with the origin at `foot`, and `y` running `outward`.
///
/// An arch that faced the viewer, as a gate does, would not show which way the passage runs.
fn facing(canvas: &mut Canvas, foot: Point, outward: Point, draw: impl FnOnce(&mut Canvas)) {
    let Point { x, y } = outward;
    canvas.within(Transform::from_row(y, -x, x, y, foot.x, foot.y), draw);
}

/// A stone arch in a grassy bank.
fn mouth(canvas: &mut Canvas) {
    const TURF: Rgb = Rgb::hex(0x6d9c42);
    let bank = Shape::svg(
        "M -12.6 1 C -12.6 -15 12.6 -15 12.6 1 Q 9 2.4 5 1 L 0 -4 L -5 1 Q -9 2.4 -12.6 1 Z",
    );
    canvas.stroke(&bank, Wash(GRASS_SHADOW, 0.25), 2.6);
    canvas.inked(
        &bank,
        gradient(pt(0.0, -11.0), pt(0.0, 2.0), &[TURF.lighten(0.3), TURF.darken(0.15)]),
        0.5,
    );
    arch(canvas, pt(4.8, 6.4), 7);
}

fn span_of_flyover(canvas: &mut Canvas) {
    let face = Shape::svg("M -19 -13 L 19 -13 L 14.4 0.6 L 9 0.6 L 0 -8 L -9 0.6 L -14.4 0.6 Z");
    canvas.inked(&face, STONE_FACE.darken(0.1), 0.7);
    arch(canvas, pt(9.4, 6.6), 9);
}

/// A ring of so many stones round a dark opening of this half width and height.
fn arch(canvas: &mut Canvas, opening: Point, stones: usize) {
    const RING: f32 = 2.8;
    let on_ring = |joint: usize, margin: f32| {
        let spoke = Point::heading(-std::f32::consts::PI * joint as f32 / stones as f32);
        pt(spoke.x * (opening.x + margin), spoke.y * (opening.y + margin + 1.0) + 1.0)
    };
    // The dark thins out toward the daylight.
    for sill in [3.4, 2.2, 1.0, -0.2, -1.4] {
        let vault = (0..=stones).map(|joint| on_ring(joint, 0.0));
        let vault = vault.map(|at| pt(at.x, at.y.min(sill)));
        let floor = [pt(-0.9 * opening.x, sill), pt(0.9 * opening.x, sill)];
        canvas.fill(
            &Shape::polygon(vault.chain(floor)),
            Wash(GLOOM, if sill > 2.0 { 0.22 } else { 0.6 }),
        );
    }
    for stone in 0..stones {
        let corners = [(stone, 0.0), (stone, RING), (stone + 1, RING), (stone + 1, 0.0)];
        let shade = STONE_TOP.darken(0.1 * (stone % 2) as f32);
        canvas.facet(&corners.map(|(joint, margin)| on_ring(joint, margin)), shade, 0.55);
    }
}
