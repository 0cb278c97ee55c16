//! What lies inside the walls: the ground, and houses packed as close as they will go.

use super::{
    house::{CLAY_ROOFS, House, ROOFS},
    landmarks, monastery,
    nature::Tree,
    sprite::{self, Sprite},
};
use crate::{
    rules::FeatureKind,
    view::art::{
        canvas::{Canvas, Wash, coverage},
        depth::DepthMap,
        dice::Dice,
        geometry::{Point, SIDE, edge_middle, ellipse_depth, fractions, pt, ramp},
        layout::{City, Layout},
        palette::Rgb,
        symbols::Siting,
    },
};

const GROUND: Rgb = Rgb::hex(0xdfb877);
const SHADOW: Rgb = Rgb::hex(0x5a2f24);
/// How far inside the outline a house has to stay, to be clear of the wall.
const FROM_WALL: f32 = 2.4;

/// Paints some of the layout's cities.
pub fn paint(canvas: &mut Canvas, layout: &Layout, cities: &[City], dice: &mut Dice) {
    if cities.is_empty() {
        return;
    }
    let mut ground = cities.iter().fold(DepthMap::empty(), |all, it| all.union(&it.ground));
    paint_ground(canvas, &ground, dice);

    let mut sprites: Vec<Sprite> = Vec::new();
    for (symbol, site) in layout.sited(Siting::Close) {
        canvas.at(site.at, site.scale, landmarks::paint_close);
        canvas.at(site.at, site.scale, symbol.ground);
        sprites.extend(
            (symbol.buildings)().into_iter().map(|sprite| sprite.placed(site.at, site.scale)),
        );
        let close = |at| ellipse_depth(site.at, landmarks::CLOSE * (0.86 * site.scale), at);
        ground = ground.without(&DepthMap::from_fn(close));
    }
    if let Some(site) = layout.town_monastery() {
        canvas.at(site.at.moved(0.0, -3.0), 1.1 * site.scale, landmarks::paint_close);
        monastery::paint_yard(canvas, layout, site);
        let buildings = monastery::buildings(dice).into_iter();
        sprites.extend(buildings.map(|sprite| sprite.placed(site.at, site.scale)));
        ground = ground.without(&layout.shape_of(FeatureKind::Monastery).grown(1.0));
    }
    let edges = cities.iter().flat_map(|city| &city.edges);
    let mut houses: Vec<House> = edges.flat_map(|&edge| seam_houses(edge)).collect();
    let lots = lots(&ground, dice);
    pack(&mut houses, &lots, &ground, dice);
    sprites.extend(trees(&houses, &lots, &ground, dice));
    sprites.extend(houses.into_iter().map(House::sprite));
    sprite::paint_all(canvas, sprites, Wash(SHADOW, 0.36));
}

fn paint_ground(canvas: &mut Canvas, ground: &DepthMap, dice: &mut Dice) {
    const COBBLES: usize = 420;
    let pixel = canvas.pixel();
    canvas.shade_in(ground, -pixel, |_, depth| {
        Wash(GROUND.mix(SHADOW, 0.24 * ramp(9.0, 3.0, depth)), coverage(depth, pixel))
    });
    for _ in 0..COBBLES {
        let (at, stone) = (dice.on_tile(0.0), Rgb::hex(dice.pick(&[0xf0d49c, 0xa17a48])));
        if ground.at(at) > 1.0 {
            canvas.dot(at, 0.7, Wash(stone, 0.45));
        }
    }
}

/// The houses that straddle an edge. Every tile has the same ones, so their halves meet.
fn seam_houses(edge: usize) -> [House; 5] {
    let is_level = edge.is_multiple_of(2);
    let mut dice = Dice::named(if is_level { "level seam" } else { "upright seam" });
    // The outer two are small enough for the wall of the narrowest city to hide their corners.
    let row = [(-27.5, 0.62), (-15.0, 0.88), (0.0, 0.88), (15.0, 0.88), (27.5, 0.62)];
    row.map(|(along, scale)| {
        // A house rises above its foot, so the feet are set a little low.
        let place = if is_level { pt(along, 4.0 * scale) } else { pt(0.0, 0.86 * along + 3.5) };
        // A slate roof would catch the eye as it came round at every seam.
        House::random(edge_middle(edge) + place, scale, CLAY_ROOFS, &mut dice)
    })
}

/// The points of a jittered grid that lie in town, row by row.
fn lots(ground: &DepthMap, dice: &mut Dice) -> Vec<Point> {
    const STEPS: usize = 40;
    let grid = fractions(STEPS).flat_map(|y| fractions(STEPS).map(move |x| pt(x, y) * SIDE));
    let is_inside = |&at: &Point| ground.at(at) > FROM_WALL + 1.5 && at.rim_distance() > 2.0;
    grid.map(|at| dice.near(at, 1.0)).filter(is_inside).collect()
}

/// Tries a house on every lot, then smaller ones in the gaps.
fn pack(houses: &mut Vec<House>, lots: &[Point], ground: &DepthMap, dice: &mut Dice) {
    for (scale, gap) in [(1.0, 2.7), (0.84, 2.0), (0.7, 1.6), (0.6, 1.2)] {
        for &lot in lots {
            // The latest houses are the nearest, so they are asked first.
            if houses.iter().rev().any(|other| other.covers(lot, gap + 3.7 * scale)) {
                continue;
            }
            let house = House::random(lot, scale, &ROOFS, dice);
            let is_inside = |at: Point| ground.at(at) > FROM_WALL && at.rim_distance() > 0.2;
            if house.footprint().into_iter().chain(house.roof_points()).all(is_inside)
                && !houses.iter().rev().any(|other| house.crowds(other, gap))
            {
                houses.push(house);
            }
        }
    }
}

fn trees(houses: &[House], lots: &[Point], ground: &DepthMap, dice: &mut Dice) -> Vec<Sprite> {
    const RADIUS: f32 = 3.0;
    const SPACING: f32 = 17.0;
    let mut feet: Vec<Point> = Vec::new();
    for _ in 0..lots.len() / 5 {
        let foot = dice.pick(lots);
        let crown = Tree::crown(foot, RADIUS);
        if ground.at(crown).min(crown.rim_distance()) > RADIUS + FROM_WALL + 0.6
            && feet.iter().all(|other| other.distance(foot) > SPACING)
            && !houses.iter().any(|house| house.covers(foot, 2.4))
        {
            feet.push(foot);
        }
    }
    feet.into_iter().map(|foot| Tree::Oak.sprite(foot, RADIUS, dice)).collect()
}
